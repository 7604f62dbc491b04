#include "game-network-spec.h"

#include "game-endgame.h"

/* Cells are numbered as they are packed:   0  1  2  3
 *                                          4  5  6  7
 *                                          8  9 10 11
 *
 * The first four tuples are those of Yeh, Wu, Hsueh, Chang, Liang and Chiang (2016). */
/* clang-format off */
#define OUTER_AXE { { 0, 0 }, { 0xffffff, 0 } }            /* 0 1 2 3 4 5 */
#define INNER_AXE { { 16, 0 }, { 0xffffff, 0 } }           /* 4 5 6 7 8 9 */
#define OUTER_BLOCK { { 0, 12 }, { 0xff0fff, 0x00f000 } }  /* 0 1 2 4 5 6 */
#define INNER_BLOCK { { 16, 28 }, { 0xff0fff, 0x00f000 } } /* 4 5 6 8 9 10 */

#define SQUARE { { 0, 8 }, { 0x00ff, 0xff00 } }                  /* 0 1 4 5 */
#define TEE { { 0, 4 }, { 0x00ffff, 0xff0000 } }                 /* 0 1 2 3 5 6 */
#define STAIRS { { 0, 20 }, { 0xff0fff, 0x00f000 } }             /* 0 1 2 4 5 8 */
#define OUTER_TOWER { { 0, 24 }, { 0xff00ff, 0x00ff00 } }        /* 0 1 4 5 8 9 */
#define INNER_TOWER { { 4, 28 }, { 0xff00ff, 0x00ff00 } }        /* 1 2 5 6 9 10 */
#define SMALL_OUTER_AXE { { 0, 0 }, { 0xfffff, 0 } }             /* 0 1 2 3 4 */
#define SMALL_INNER_AXE { { 16, 0 }, { 0xfffff, 0 } }            /* 4 5 6 7 8 */
#define SMALL_OUTER_BLOCK { { 0, 8 }, { 0xf0fff, 0x0f000 } }     /* 0 1 2 4 5 */
#define SMALL_INNER_BLOCK { { 16, 24 }, { 0xf0fff, 0x0f000 } }   /* 4 5 6 8 9 */
/* clang-format on */

/* The rules are Classic unless stated. A file of weights fits one spec only: train again after
 * changing it. */
const GameNetworkSpec game_network_specs[GAME_N_NETWORKS] = {
  {
      .name = "2x2-classic",
      .size = { 2, 2 },
      .n_tuples = 1,
      .tuple_bits = 16,
      .tuples = { SQUARE },
      .max_file_size = 2000,
      .million_moves = 10,
      .has_random_moves = TRUE,
  },
  {
      .name = "2x3-classic",
      .size = { 2, 3 },
      .n_tuples = 1,
      .tuple_bits = 24,
      .tuples = { OUTER_BLOCK },
      .max_file_size = 110000,
      .million_moves = 40,
      .fine_tuning_percent = 20,
      .has_random_moves = TRUE,
      .exploring_percent = 50,
      .initial_value = 400,
  },
  {
      .name = "2x4-classic",
      .size = { 2, 4 },
      .n_tuples = 3,
      .tuple_bits = 24,
      .tuples = { OUTER_BLOCK, OUTER_AXE, TEE },
      .max_file_size = 350000,
      .million_moves = 100,
      .fine_tuning_percent = 20,
      .exploring_percent = 65,
      .initial_value = 1500,
  },
  {
      .name = "3x3-classic",
      .size = { 3, 3 },
      .n_tuples = 2,
      .tuple_bits = 24,
      .tuples = { OUTER_BLOCK, STAIRS },
      .min_share = 0.95,
      .max_file_size = 1030000,
      .million_moves = 500,
      .fine_tuning_percent = 20,
  },
  {
      .name = "3x4-classic",
      .size = { 3, 4 },
      .n_tuples = 5,
      .tuple_bits = 24,
      .tuples = { OUTER_BLOCK, OUTER_TOWER, INNER_TOWER, OUTER_AXE, INNER_AXE },
      .min_share = 0.97,
      .max_file_size = 1833000,
      .million_moves = 700,
      .fine_tuning_percent = 20,
      .exploring_percent = 65,
      .initial_value = 20000,
  },
  {
      .name = "4x4-double",
      .size = { 4, 4 },
      .rules = GAME_RULES_DOUBLE,
      .goal = 11,
      .win_bonus = GAME_WIN_BONUS,
      .n_tuples = 4,
      .tuple_bits = 20,
      .tuples = { SMALL_OUTER_AXE, SMALL_INNER_AXE, SMALL_OUTER_BLOCK, SMALL_INNER_BLOCK },
      .max_file_size = 485000,
      .million_moves = 500,
      .has_random_moves = TRUE,
  },
  {
      .name = "4x4-classic",
      .size = { 4, 4 },
      .n_tuples = 4,
      .tuple_bits = 24,
      .tuples = { OUTER_AXE, INNER_AXE, OUTER_BLOCK, INNER_BLOCK },
      .min_share = 0.99,
      .max_file_size = 6480000,
      .million_moves = 2880,
      .fine_tuning_percent = 14,
      /* Random moves cost this one a third of its score, and it copes with untidy boards anyway. */
  },
  {
      .name = "4x4-classic-endgame",
      .size = { 4, 4 },
      .stage = GAME_STAGE_ENDGAME,
      .goal = GAME_ENDGAME_GOAL,
      .win_bonus = GAME_ENDGAME_BONUS,
      .n_tuples = 4,
      .tuple_bits = 24,
      .tuples = { OUTER_AXE, INNER_AXE, OUTER_BLOCK, INNER_BLOCK },
      .min_share = 0.96,
      .max_file_size = 1692000,
      .million_moves = 600,
      .fine_tuning_percent = 50,
  },
  {
      .name = "4x4-classic-layouts",
      .size = { 4, 4 },
      .stage = GAME_STAGE_LAYOUTS,
      .goal = GAME_ENDGAME_GOAL,
      .win_bonus = GAME_WIN_BONUS,
      .n_tuples = 4,
      .tuple_bits = 24,
      .tuples = { OUTER_AXE, INNER_AXE, OUTER_BLOCK, INNER_BLOCK },
      .min_share = 0.9,
      .max_file_size = 4016000,
      .million_moves = 480,
      .fine_tuning_percent = 40,
  },
};

const GameNetworkSpec *
game_network_spec_find (GameSize size, GameRules rules, GameStage stage)
{
  for (const GameNetworkSpec *spec = game_network_specs;
       spec < game_network_specs + GAME_N_NETWORKS; spec++)
    if (game_size_equal (spec->size, size) && spec->rules == rules && spec->stage == stage)
      return spec;

  return NULL;
}

char *
game_network_spec_build_path (const GameNetworkSpec *self, const char *folder)
{
  g_autofree char *name = g_strconcat (self->name, ".weights", NULL);

  return g_build_filename (folder, name, NULL);
}
