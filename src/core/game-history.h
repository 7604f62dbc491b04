#pragma once

#include "game-day.h"

/* One move with the tiles that followed it, so that replaying it needs no generator. */
typedef struct
{
  guint8 direction; /* a GameDirection */
  GameNewTiles tiles;
  guint16 check; /* of the position afterwards; it lets a reader notice a damaged move */
} GameTurn;

/* Why the state of a game has changed. */
typedef enum
{
  GAME_CAUSE_START, /* another game, new or loaded: every earlier tile is gone */
  GAME_CAUSE_MOVE,
  GAME_CAUSE_UNDO, /* the move backward: new tiles dissolve, and a merged one sheds a new one */
  GAME_CAUSE_REDO,
  GAME_CAUSE_SEEK, /* a jump within the game: every earlier tile is gone */
} GameCause;

/* The last second of the year 9999, where GDateTime ends. */
#define GAME_MAX_TIME G_GUINT64_CONSTANT (253402300799)

/* What is known about a game besides its moves. */
typedef struct
{
  GameAssists assists;
  guint64 played_at; /* the Unix time of the last move, or 0 if unknown */
  guint64 seconds_played;
  gboolean from_file;      /* it was opened, and the player has not said that it is their own */
  GameDay day;             /* of a daily game, or GAME_NO_DAY */
  guint64 score_to_beat;   /* from the result that the game was started from, or 0 */
  guint64 seconds_to_goal; /* of those played, or 0 if unknown */
  gboolean is_untimed;     /* the time played lacks some move before the goal */
} GameMetadata;

/* A whole game: its start, its turns and a cursor between them. Undo and redo move the cursor.
 * It is reference-counted. Only one thread may use it at a time, so give a worker a copy. */
typedef struct GameHistory
{
  GameMetadata metadata; /* add help by game_history_add_assist(), which keeps the earlier record */

  /*< private >*/
  GArray *turns;       /* of GameTurn */
  GArray *checkpoints; /* of GameState; the first is the start */
  guint cursor;
  struct GameHistory *unassisted; /* a copy from before the first help, or NULL */
} GameHistory;

GameHistory *game_history_new (const GameSetup *setup);
GameHistory *game_history_new_daily (GameDay day); /* its seed counts as chosen */
GameHistory *game_history_copy (const GameHistory *self);

/* Returns a new game with the moves before the cursor, and fresh tiles from there on. Going back
 * to try again counts as an undo. The time played, the day and the records stay with the original.
 */
GameHistory *game_history_new_branch (const GameHistory *original);

GameHistory *game_history_ref (GameHistory *self);
void game_history_unref (GameHistory *self);

/* Whether both are the same game at the same move, whatever their metadata says. */
gboolean game_history_equal (const GameHistory *a, const GameHistory *b);

/* Whether it has the other's start and all of its turns, wherever the cursors are. */
gboolean game_history_continues (const GameHistory *self, const GameHistory *other);

/* The history owns what these return. */
const GameState *game_history_get_start (const GameHistory *self);
const GameTurn *game_history_get_turn (const GameHistory *self, guint index);

/* Returns the game as it stood before its first help, which is the game itself if it has had none.
 * Returns NULL if it was assisted from its first move. */
const GameHistory *game_history_get_unassisted (const GameHistory *self);

/* How many of its turns were made before its first help. */
guint game_history_count_unassisted (const GameHistory *self);

/* Call it before the help has any effect on the game. */
void game_history_add_assist (GameHistory *self, GameAssists assist);

/* Records a move at this Unix time. The time since the last one counts as played, unless it was a
 * long pause. */
void game_history_add_activity (GameHistory *self, guint64 now);

/* Records that nobody knows how long a move took. */
void game_history_mark_untimed (GameHistory *self);

/* Notes the time played so far as the time that the goal took, if every move was timed. */
void game_history_mark_goal (GameHistory *self);

/* Whether its seed alone deals its opening and its new tiles. */
gboolean game_history_follows_seed (const GameHistory *self);

GameKind game_history_get_kind (const GameHistory *self);
guint game_history_get_length (const GameHistory *self);
guint game_history_get_cursor (const GameHistory *self);

/* The state after that many moves. It takes as long at move 1,000,000 as at move 1,000. */
GameState game_history_get_state_at (const GameHistory *self, guint move);
GameState game_history_get_state (const GameHistory *self);

void game_history_seek (GameHistory *self, guint move);

/* Whether the turns after the cursor are more than a few, or hold the game's win or its end. */
gboolean game_history_has_notable_redo (const GameHistory *self);

/* Drops the turns after the cursor. */
void game_history_truncate (GameHistory *self);

/* Records the move that leads from the cursor to `after`. It replaces the turns after the cursor,
 * unless it is the very one that was undone. */
void game_history_push (GameHistory *self,
                        GameDirection direction,
                        const GameNewTiles *tiles,
                        const GameState *after);

/* Takes the state from before the turn to after it. */
void game_turn_replay (const GameTurn *self, GameState *state);

guint16 game_history_compute_check (const GameState *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameHistory, game_history_unref)
