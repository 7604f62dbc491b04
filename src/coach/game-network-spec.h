#pragma once

#include "game-packed.h"
#include "game-rules.h"

#define GAME_MAX_TUPLES 6
#define GAME_MAX_FEATURES (GAME_MAX_TUPLES * GAME_N_SYMMETRIES)
#define GAME_N_NETWORKS 9

/* Weights come in rows of sixteen, and a tuple's last cell picks the column. That is an inner cell,
 * whose small tiles change most, so that similar boards keep to few rows of memory. */
#define GAME_COLUMN_BITS 4
#define GAME_ROW_LENGTH (1 << GAME_COLUMN_BITS)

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

/* The boards that a network learns from. See game-endgame.h for the last two. */
typedef enum
{
  GAME_STAGE_WHOLE_GAME,
  GAME_STAGE_ENDGAME,
  GAME_STAGE_LAYOUTS,
} GameStage;

/* Describes an n-tuple network, and how it is trained. The network has a weight for each thing that
 * each tuple can read. It values a board at the sum of the weights that the board selects in all
 * its views: eight for a square, and four for any other rectangle. */
typedef struct
{
  const char *name;  /* of its file, and for the trainer's command line */
  GameSize size;     /* never with more rows than columns */
  GameExponent goal; /* the tile at which its games end, or 0 */
  float win_bonus;   /* the points that making it is worth */
  GameRules rules;
  GameStage stage;

  guint n_tuples;
  guint tuple_bits;
  GameTuple tuples[GAME_MAX_TUPLES];

  double min_share; /* see GameEvaluator */

  /* The rest is for the trainer, which drops weights to keep the file to this many bytes. */
  guint max_file_size;

  guint million_moves;

  /* The coach has to judge people's boards too, which are untidier than its own. This adds some
   * games in which many moves are random. */
  gboolean has_random_moves;

  /* Training may open with a share of moves that teach at a fixed rate, and with every board worth
   * `initial_value`. Moves that it has not tried then look good, so that it finds better ways to
   * play before it settles on one (Guei, Chen and Wu, 2021). */
  guint exploring_percent;
  float initial_value;

  /* The last moves teach in small steps, to take the noise out of the weights. */
  guint fine_tuning_percent;
} GameNetworkSpec;

extern const GameNetworkSpec game_network_specs[GAME_N_NETWORKS];

/* Returns the network for a size with no more rows than columns, or NULL. */
const GameNetworkSpec *game_network_spec_find (GameSize size, GameRules rules, GameStage stage);

/* Returns the path that its weights have in that folder. */
char *game_network_spec_build_path (const GameNetworkSpec *self, const char *folder);

/* The weights of all tuples are numbered in one run, tuple by tuple and row by row. */
static inline guint32
game_network_spec_count_weights (const GameNetworkSpec *self)
{
  return self->n_tuples << self->tuple_bits;
}

static inline guint32
game_tuple_read (const GameTuple *self, GamePacked board)
{
  return ((guint32) (board >> self->shifts[0]) & self->masks[0]) |
         ((guint32) (board >> self->shifts[1]) & self->masks[1]);
}

static inline guint
game_network_spec_count_views (const GameNetworkSpec *self)
{
  return self->size.rows == self->size.columns ? GAME_N_SYMMETRIES : GAME_N_REFLECTIONS;
}

/* Lists the numbers of the weights that a board selects, and returns how many there are. */
static inline guint
game_network_spec_list_features (const GameNetworkSpec *self,
                                 GamePacked board,
                                 guint32 features[GAME_MAX_FEATURES])
{
  guint n_views = game_network_spec_count_views (self);
  guint row_bits = self->tuple_bits - GAME_COLUMN_BITS;
  guint32 tuple_mask = (1U << self->tuple_bits) - 1;
  guint n_features = 0;

  for (guint n_done = 0; n_done < n_views; n_done += GAME_N_REFLECTIONS)
    {
      GamePacked views[GAME_N_REFLECTIONS];

      game_packed_list_reflections (board, self->size, views);
      board = game_packed_transpose (board);

      for (guint t = 0, n_tuples = self->n_tuples; t < n_tuples; t++)
        {
          GameTuple tuple = self->tuples[t];
          guint32 first = t << self->tuple_bits;

          for (guint i = 0; i < GAME_N_REFLECTIONS; i++)
            {
              guint32 reading = game_tuple_read (&tuple, views[i]);

              (features + n_features)[i] =
                  first + (reading << GAME_COLUMN_BITS & tuple_mask) + (reading >> row_bits);
            }

          n_features += GAME_N_REFLECTIONS;
        }
    }

  return n_features;
}
