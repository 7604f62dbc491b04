#pragma once

#include "game-packed.h"
#include "game-rules.h"

#define GAME_MAX_TUPLES 4
#define GAME_MAX_FEATURES (GAME_MAX_TUPLES * GAME_N_SYMMETRIES)
#define GAME_N_SHAPES 4

/* What the goal is worth, in points, where it ends the game. Without it, a player who only counts
 * points would put off winning. */
#define GAME_WIN_BONUS 65536

/* Some cells of a packed board, which are read together as one number. Two shifted and masked
 * copies of the board supply them: the second fills the gaps that the first leaves. */
typedef struct
{
  guint shifts[2];
  guint32 masks[2];
} GameTuple;

/* The plan of an n-tuple network. The network has a weight for each thing that each tuple can
 * read, and values a board at the sum of the weights that its eight symmetries select. */
typedef struct
{
  const char *name; /* of its file, and for the trainer's command line */
  guint side;
  GameRules rules;

  guint n_tuples;
  guint tuple_bits;
  GameTuple tuples[GAME_MAX_TUPLES];

  guint max_weights;         /* how many are kept, which decides the size of the file */
  guint training_million;    /* moves that the trainer plays */
  guint gentle_percent;      /* of them, at the end, teach at a lower rate */
  gboolean has_sloppy_games; /* see GameTrainingPlan */
} GameShape;

const GameShape *game_shape_get (guint index);

/* Returns NULL where the coach has no network. */
const GameShape *game_shape_find (GameSize size, GameRules rules);

/* Returns the path that its weights have in that folder. */
char *game_shape_build_path (const GameShape *self, const char *folder);

/* The weights of all tuples are numbered in one run, tuple by tuple. */
static inline guint32
game_shape_count_weights (const GameShape *self)
{
  return self->n_tuples << self->tuple_bits;
}

static inline guint32
game_tuple_read (const GameTuple *self, GamePacked board)
{
  return ((guint32) (board >> self->shifts[0]) & self->masks[0]) |
         ((guint32) (board >> self->shifts[1]) & self->masks[1]);
}

/* Lists the numbers of the weights that a board selects, and returns how many there are. */
static inline guint
game_shape_list_features (const GameShape *self,
                          GamePacked board,
                          guint32 features[GAME_MAX_FEATURES])
{
  GamePacked views[GAME_N_SYMMETRIES];
  guint n_tuples = self->n_tuples;

  game_packed_list_symmetries (board, self->side, views);

  for (guint t = 0; t < n_tuples; t++)
    {
      GameTuple tuple = self->tuples[t];
      guint32 first = t << self->tuple_bits;

      for (guint i = 0; i < GAME_N_SYMMETRIES; i++)
        features[t * GAME_N_SYMMETRIES + i] = first + game_tuple_read (&tuple, views[i]);
    }

  return n_tuples * GAME_N_SYMMETRIES;
}
