#include "game-shape.h"

/* Cells are numbered as they are packed:   0  1  2  3
 *                                          4  5  6  7
 *                                          8  9 10 11
 *
 * The four tuples of six on 4×4 are those of Yeh, Wu, Hsueh, Chang, Liang and Chiang (2016).
 * A file of weights fits one shape only: train again after changing it. */
static const GameShape shapes[GAME_N_SHAPES] = {
  {
    .name = "2x2-classic",
    .side = 2,
    .rules = GAME_RULES_CLASSIC,
    .n_tuples = 1,
    .tuple_bits = 16,
    .tuples = {
      { { 0, 8 }, { 0x00ff, 0xff00 } }, /* 0 1 4 5 */
    },
    .max_weights = 2000,
    .training_million = 10,
    .has_sloppy_games = TRUE,
  },
  {
    .name = "3x3-classic",
    .side = 3,
    .rules = GAME_RULES_CLASSIC,
    .n_tuples = 2,
    .tuple_bits = 24,
    .tuples = {
      { { 0, 12 }, { 0xff0fff, 0x00f000 } }, /* 0 1 2 4 5 6 */
      { { 0, 20 }, { 0xff0fff, 0x00f000 } }, /* 0 1 2 4 5 8 */
    },
    .max_weights = 380000,
    .training_million = 500,
    .gentle_percent = 20,
  },
  {
    .name = "4x4-double",
    .side = 4,
    .rules = GAME_RULES_DOUBLE,
    .n_tuples = 4,
    .tuple_bits = 20,
    .tuples = {
      { { 0, 0 }, { 0xfffff, 0 } },         /* 0 1 2 3 4 */
      { { 16, 0 }, { 0xfffff, 0 } },        /* 4 5 6 7 8 */
      { { 0, 8 }, { 0xf0fff, 0x0f000 } },   /* 0 1 2 4 5 */
      { { 16, 24 }, { 0xf0fff, 0x0f000 } }, /* 4 5 6 8 9 */
    },
    .max_weights = 190000,
    .training_million = 500,
    .has_sloppy_games = TRUE,
  },
  {
    .name = "4x4-classic",
    .side = 4,
    .rules = GAME_RULES_CLASSIC,
    .n_tuples = 4,
    .tuple_bits = 24,
    .tuples = {
      { { 0, 0 }, { 0xffffff, 0 } },           /* 0 1 2 3 4 5 */
      { { 16, 0 }, { 0xffffff, 0 } },          /* 4 5 6 7 8 9 */
      { { 0, 12 }, { 0xff0fff, 0x00f000 } },   /* 0 1 2 4 5 6 */
      { { 16, 28 }, { 0xff0fff, 0x00f000 } },  /* 4 5 6 8 9 10 */
    },
    .max_weights = 2350000,
    .training_million = 2880,
    .gentle_percent = 14,
    /* Sloppy games cost this one a third of its score, and it copes with untidy boards anyway. */
  },
};

const GameShape *
game_shape_get (guint index)
{
  g_assert (index < GAME_N_SHAPES);

  return &shapes[index];
}

const GameShape *
game_shape_find (GameSize size, GameRules rules)
{
  for (guint i = 0; i < GAME_N_SHAPES; i++)
    if (size.rows == shapes[i].side && size.columns == shapes[i].side && rules == shapes[i].rules)
      return &shapes[i];

  return NULL;
}

char *
game_shape_build_path (const GameShape *self, const char *folder)
{
  g_autofree char *name = g_strconcat (self->name, ".weights", NULL);

  return g_build_filename (folder, name, NULL);
}
