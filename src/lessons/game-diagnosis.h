#pragma once

#include "game-habit.h"
#include "game-history.h"

#include <gio/gio.h>

/* A diagnosis needs this many games that were won or lost, unless fewer already show a lack. */
#define GAME_MIN_DIAGNOSED_GAMES 3

/* The habits are followed over this many games. */
#define GAME_MAX_FOLLOWED_GAMES 20

typedef enum
{
  GAME_FINDING_TOO_FEW_GAMES,
  GAME_FINDING_LACKS_HABITS,
  GAME_FINDING_KEEPS_ALL,
  GAME_FINDING_MOSTLY_WINS, /* so whatever the player does works, and no lack is looked for */
} GameFinding;

/* A move that broke a habit, beside a slide that keeps it and that the judgement accepts. */
typedef struct
{
  guint game; /* its place among the games, where 0 is the newest */
  guint move; /* the number of moves before it */
  GamePosition before;
  GameDirection played;
  GameDirection better;
} GameBreak;

/* What the games say about the player's habits. It owns no memory: copy it by assignment. */
typedef struct
{
  GameFinding finding;
  GameSymmetry home; /* the player's own; the bottom left for one who has none yet */
  guint n_won;
  guint n_lost;

  guint n_lacks;
  GameHabit lacks[GAME_N_HABITS]; /* the one to learn next comes first */
  gboolean has_example;
  GameBreak example; /* of that one */

  /* The evidence, from the lost games. */
  guint n_breaks[GAME_N_HABITS];
  guint n_departures;   /* of the largest tile from its corner */
  guint percent_astray; /* of the moves, after which it stood in no corner */

  /* How well each game kept each habit, the newest first: from 0, for no better than by chance,
   * to 100. It is -1 where the habit never mattered. */
  guint n_followed;
  int kept[GAME_MAX_FOLLOWED_GAMES][GAME_N_HABITS];
} GameDiagnosis;

/* Whether the habits are known to help on such a board: Classic on 4×4. */
gboolean game_diagnosis_covers (GameKind kind);

/* `games` holds GameHistory, the newest first. The finding goes by the first `n_recent` of those
 * that were won or lost, and a game that is all but stuck counts as lost. This blocks, on any
 * thread, and returns FALSE if cancelled. */
gboolean game_diagnosis_compute (GameDiagnosis *self,
                                 GPtrArray *games,
                                 guint n_recent,
                                 GCancellable *cancellable);

/* Returns the habit to learn next, or GAME_NO_HABIT. `self` may be NULL. */
int game_diagnosis_get_next_habit (const GameDiagnosis *self);
