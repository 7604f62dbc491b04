#pragma once

#include "game-estimate.h"
#include "game-options.h"

/* A subcommand's command line, after main.c has checked it. An option that was left out, or that
 * the subcommand does not take, has its default. */
typedef struct
{
  GameOptions options;
  GameHistory *history; /* the game in FILE, or else a new one */
  GStrv files;          /* in its place, for a subcommand that takes several */
  GameEffort effort;
  guint n_games;
  guint max_moves;
  guint move; /* to show; G_MAXUINT for the current one */
  gboolean wants_table;
  gboolean warns;
  char *save_path; /* or NULL */
} GameArguments;

/* Each subcommand has a file of its own and a row in main.c, which prints its error. */
gboolean game_autoplay_command_run (const GameArguments *arguments, GError **error);
gboolean game_habits_command_run (const GameArguments *arguments, GError **error);
gboolean game_hint_command_run (const GameArguments *arguments, GError **error);
gboolean game_lessons_command_run (const GameArguments *arguments, GError **error);
gboolean game_odds_command_run (const GameArguments *arguments, GError **error);
gboolean game_play_command_run (const GameArguments *arguments, GError **error);
gboolean game_review_command_run (const GameArguments *arguments, GError **error);
gboolean game_show_command_run (const GameArguments *arguments, GError **error);

/* Prints a board as "show" does. Scripts read it, so it is the same in every language. */
void game_show_command_print (const GameState *state);
