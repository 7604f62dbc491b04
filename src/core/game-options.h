#pragma once

#include "game-state.h"

/* The exit status of both programs after a wrong option or position. */
#define GAME_EXIT_USAGE 2

/* The command-line options that both programs take. */
typedef struct
{
  gboolean wants_version;
  gboolean has_size; /* a position has one too */
  gboolean has_rules;
  gboolean has_seed;
  GameSetup setup; /* valid where the flags above say so */
} GameOptions;

/* `argv` starts with the program's name. On --help, this prints the help and exits. */
gboolean game_options_parse (GameOptions *self,
                             const char *summary,
                             const char *const *argv,
                             GError **error);

gboolean game_options_ask_for_game (const GameOptions *self);

/* Overrides the parts of the setup that the options name. */
void game_options_apply (const GameOptions *self, GameSetup *setup);
