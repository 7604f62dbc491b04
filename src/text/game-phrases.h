#pragma once

#include "game-statistics.h"

/* The translated phrases that several widgets use. */

char *game_phrase_points (guint64 score);                         /* "1,024 points" */
char *game_phrase_moves (guint moves);                            /* "120 moves" */
char *game_phrase_with_rules (const char *text, GameRules rules); /* Classic goes without saying */
char *game_phrase_kind (GameSize size, GameRules rules);          /* "4 × 4 · Double" */
char *game_phrase_goal (GameSize size);                           /* "Goal 2048" */
char *game_phrase_duration (guint64 seconds);                     /* "12 min", or "" if untimed */
char *game_phrase_date (guint64 unix_time);                       /* "25 Dec 2026" */
char *game_phrase_exact_duration (guint64 seconds);               /* "12:05" or "1:12:05" */
char *game_phrase_day (GameDay day);                              /* "25 Dec 2026" */
char *game_phrase_daily_game (GameDay day);                       /* "Daily game, 25 Dec 2026" */
char *game_phrase_largest_tile (GameExponent largest);            /* "Largest tile 512" */

/* "Goal 2048", and after that "Next 4096". Returns NULL if no larger tile can be made. */
char *game_phrase_next_tile (const GameState *state);

/* "Played for 12 min · Rank 3 of 12". The rank needs a rival. */
char *game_phrase_ending (guint64 seconds, GameRank rank);

/* "Nothing moves left." */
const char *game_phrase_blocked (GameDirection direction);

/* How the game has ended, and which keys go on from there. */
const char *game_phrase_game_over (const GameState *state);

/* "From a file", "Assisted", or NULL for a game that is neither. */
const char *game_phrase_standing (gboolean is_assisted, gboolean is_from_file);

/* Returns the phrases, up to a NULL, with dots between those that are not empty. */
char *game_phrase_join (const char *first, ...) G_GNUC_NULL_TERMINATED;
