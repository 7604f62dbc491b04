#pragma once

#include "game-history.h"

/* The exit status of both programs after a wrong option or position. */
#define GAME_EXIT_USAGE 2

/* The command-line options that both programs take, and their FILE. */
typedef struct
{
  gboolean wants_version;
  gboolean has_size; /* a position has one too */
  gboolean has_rules;
  GameDay day;     /* of --daily, or GAME_NO_DAY */
  GameSetup setup; /* valid where the flags above and its own say so */
  char *file;      /* or NULL */
  char *notice;    /* on the size of --position, as game-file.h explains; or NULL */
} GameOptions;

/* `argv` starts with the program's name, and `more` may be NULL. On --help, this prints the help
 * and exits. Clear the options afterwards, even after a failure. */
gboolean game_options_parse (GameOptions *self,
                             const char *summary,
                             const GOptionEntry *more,
                             const char *const *argv,
                             GError **error);
void game_options_clear (GameOptions *self);

/* Sets the error for the text of an option, and returns FALSE. */
gboolean game_options_set_error (GError **error, const char *text, const char *reason);

gboolean game_options_ask_for_game (const GameOptions *self);

/* Starts the game that the options ask for. Where they are silent, it is of that kind. */
GameHistory *game_options_start_game (const GameOptions *self, GameKind kind);

/* Replaces what was read from FILE with a game by the options' rules and seed, if they name any.
 * That fails for a game that has moves. */
gboolean
game_options_apply_to_file (const GameOptions *self, GameHistory **history, GError **error);

/* Reads FILE, and applies the other options to it. game-file.h explains `notice`. */
GameHistory *game_options_read_file (const GameOptions *self, char **notice, GError **error);

/* The exit status after an error with FILE, which a wrong option may have caused. */
int game_options_get_exit_status (const GError *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameOptions, game_options_clear)
