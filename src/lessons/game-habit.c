#include "game-habit.h"

#include "game-slide.h"

/* All these tests see the board with its home at the top left, so Down leads away from home. */

static const char *const names[GAME_N_HABITS] = { "corner", "line-up", "last-cell", "no-block",
                                                  "chain" };

const char *
game_habit_get_name (GameHabit self)
{
  return names[self];
}

gboolean
game_habit_from_name (const char *name, GameHabit *habit)
{
  for (*habit = 0; *habit < GAME_N_HABITS; (*habit)++)
    if (g_str_equal (name, names[*habit]))
      return TRUE;

  return FALSE;
}

static GameExponent
get_chain_tile (const GamePosition *position, guint place)
{
  GameCell cell = game_size_get_cell (position->size, place);

  if (cell.row % 2 == 1)
    cell.column = (guint8) (position->size.columns - 1 - cell.column);

  return game_position_get (position, cell);
}

float
game_home_rate_chain (const GamePosition *position)
{
  double sum = 0, weight = 1;

  for (guint i = 0; i < game_size_count_cells (position->size); i++, weight *= GAME_CHAIN_DECAY)
    sum += weight * (double) game_exponent_to_value (get_chain_tile (position, i));

  return (float) sum;
}

GameSymmetry
game_home_find (const GamePosition *position)
{
  GameSymmetry best = GAME_SYMMETRY_IDENTITY;
  float best_chain = 0;

  for (GameSymmetry home = 0; home < GAME_N_SYMMETRIES; home++)
    {
      GamePosition turned = game_symmetry_apply (home, position);
      float chain = game_home_rate_chain (&turned);

      if (chain > best_chain)
        {
          best_chain = chain;
          best = home;
        }
    }

  return best;
}

static gint64
count_points_lined_up (const GamePosition *after)
{
  GameSlide along, across;

  game_slide_compute (&along, after, GAME_DIRECTION_LEFT);
  game_slide_compute (&across, after, GAME_DIRECTION_UP);

  return (gint64) MAX (along.points, across.points);
}

/* Of ten new tiles in the worst cell, how many leave no slide but the one away from home. */
static int
count_jamming_tiles (const GamePosition *after)
{
  int most = 0;

  /* Only a tile that completes a row can do so. */
  if (game_position_count_free (after) % after->size.columns != 1)
    return 0;

  for (guint i = 0; i < game_size_count_cells (after->size); i++)
    {
      GamePosition next = *after;
      int count = 0;
      GameSlide slide;

      for (next.exponents[i] = 1; after->exponents[i] == 0 && next.exponents[i] <= 2;
           next.exponents[i]++)
        if (!game_slide_compute (&slide, &next, GAME_DIRECTION_LEFT) &&
            !game_slide_compute (&slide, &next, GAME_DIRECTION_RIGHT) &&
            !game_slide_compute (&slide, &next, GAME_DIRECTION_UP))
          count += next.exponents[i] == 1 ? 9 : 1;

      most = MAX (most, count);
    }

  return most;
}

GameFaults
game_faults_find (const GamePosition *position, GameSymmetry home, GameDirection direction)
{
  GamePosition before = game_symmetry_apply (home, position);
  GameDirection way = game_symmetry_apply_to_direction (home, direction);
  guint n_cells = game_size_count_cells (before.size), width = before.size.columns, length = 1;
  GameFaults self = { .leaves_home = way == GAME_DIRECTION_DOWN };
  GameSlide slide;
  const GamePosition *after = &slide.after;

  game_slide_compute (&slide, &before, way);
  self.leaves_corner = after->exponents[0] != game_position_get_largest (after);
  self.missed_points = -(gint64) slide.points - count_points_lined_up (after);

  if (game_position_count_free (after) == 1)
    self.last_cell_jams = count_jamming_tiles (after);
  else
    self.risks_block = count_jamming_tiles (after) > 0;

  while (length < n_cells && get_chain_tile (after, length) != 0 &&
         get_chain_tile (after, length) <= get_chain_tile (after, length - 1))
    length++;

  self.cells_off_chain = (int) (n_cells - length);

  for (guint i = width; i < n_cells; i++)
    self.n_buried +=
        after->exponents[i - width] != 0 && after->exponents[i] > after->exponents[i - width];

  return self;
}

gint64
game_habit_get_fault (GameHabit self,
                      const GamePosition *position,
                      GameSymmetry home,
                      GameDirection direction)
{
  GameFaults faults = game_faults_find (position, home, direction);
  gint64 by_habit[GAME_N_HABITS] = {
    [GAME_HABIT_CORNER] = 2 * faults.leaves_home + faults.leaves_corner,
    [GAME_HABIT_LINE_UP] = faults.missed_points,
    [GAME_HABIT_LAST_CELL] = faults.last_cell_jams,
    [GAME_HABIT_NO_BLOCK] = faults.risks_block,
    [GAME_HABIT_CHAIN] = GAME_MAX_CELLS * faults.cells_off_chain + faults.n_buried,
  };

  return by_habit[self];
}
