#pragma once

#include "game-options.h"

/* A position that the player sets up by hand. It is no game: it has no score and no generator, and
 * nothing of it is stored. After a slide the player places the new tiles, which is how a game that
 * is played elsewhere can be followed. */
typedef struct _GameEditor GameEditor;

typedef enum
{
  GAME_EDITOR_READY, /* it can be slid, judged and played */
  GAME_EDITOR_EMPTY,
  GAME_EDITOR_NEEDS_TILE,
  GAME_EDITOR_STUCK,
} GameEditorStatus;

GameEditor *game_editor_new (void);
void game_editor_free (GameEditor *self);

/* Starts from the state's position and rules. Undo leads back to what was set up before. */
void game_editor_load (GameEditor *self, const GameState *state);

/* An exponent of 0 frees the cell. Returns FALSE, changing nothing, if the tiles would sum to more
 * than a game may start with. */
gboolean game_editor_set_tile (GameEditor *self, GameCell cell, GameExponent exponent);

/* Puts the smallest tile whose number starts with the digits typed so far: 1 gives 16, and a 2
 * after it gives 128. A 0 alone frees the cell. Returns FALSE if the digit leads to no tile. */
gboolean game_editor_type_digit (GameEditor *self, GameCell cell, char digit);

/* Makes the next digit the first of a number. */
void game_editor_end_number (GameEditor *self);

void game_editor_clear (GameEditor *self);

/* Returns FALSE if the position is not ready, or nothing would move. */
gboolean game_editor_slide (GameEditor *self, GameDirection direction);

/* Goes back to the position before the first slide. */
void game_editor_start_over (GameEditor *self);
gboolean game_editor_can_start_over (GameEditor *self);

void game_editor_undo (GameEditor *self);
gboolean game_editor_can_undo (GameEditor *self);

const GamePosition *game_editor_get_position (GameEditor *self);
GameEditorStatus game_editor_get_status (GameEditor *self);

/* Returns what game_session_new_game() needs to play the position. */
GameOptions game_editor_get_options (GameEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameEditor, game_editor_free)
