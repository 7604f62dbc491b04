#pragma once

#include "game-symmetry.h"

/* The habits that take a player to the goal, in teaching order. */
typedef enum
{
  GAME_HABIT_CORNER,    /* keep the largest tile in one corner, and never slide away from home */
  GAME_HABIT_LINE_UP,   /* take merges, and line up the next one */
  GAME_HABIT_LAST_CELL, /* with one cell left, check what a new tile there would allow */
  GAME_HABIT_NO_BLOCK,  /* leave no solid block that can only slide away from home */
  GAME_HABIT_CHAIN,     /* keep tiles falling in order from the corner, and bury no small one */
} GameHabit;

#define GAME_N_HABITS 5

/* For an int that holds a habit or nothing. */
#define GAME_NO_HABIT (-1)

/* What a slide does against the habits. Less is better, compared with another slide of the same
 * position. */
typedef struct
{
  gboolean leaves_home;   /* it goes away from the home edge */
  gboolean leaves_corner; /* no largest tile stands in the home corner afterwards */
  gint64 missed_points;   /* minus the points that it merges and lines up */
  int last_cell_jams;     /* with one cell left: of ten new tiles, those that leave no safe slide */
  gboolean risks_block;   /* with more cells left, one new tile can do so */
  int cells_off_chain;    /* those beyond the tiles that fall in order from the corner */
  int n_buried;           /* tiles that lie nearer to the home edge than a larger neighbour */
} GameFaults;

/* Each cell along the chain counts this much of the one before it. */
#define GAME_CHAIN_DECAY 0.62F

/* Names are for scripts, files and actions, so they are never translated. */
const char *game_habit_get_name (GameHabit self);
gboolean game_habit_from_name (const char *name, GameHabit *habit);

/* A player's home is a corner, and the edge along which the chain starts from it. It is given as
 * the symmetry that brings them to the top left and the top row. This finds the home that the
 * tiles suggest. */
GameSymmetry game_home_find (const GamePosition *position);

/* The sum of the tiles, each weighed by its place in a chain that snakes from the top left. */
float game_home_rate_chain (const GamePosition *position);

/* The slide must be legal. */
GameFaults
game_faults_find (const GamePosition *position, GameSymmetry home, GameDirection direction);

/* The faults that belong to one habit, as one number. */
gint64 game_habit_get_fault (GameHabit self,
                             const GamePosition *position,
                             GameSymmetry home,
                             GameDirection direction);
