#include "game-planner.h"

#include "game-slide.h"

#define FREE_CELL_BONUS 6
#define PAIR_BONUS 5

/* The far end of a long chain counts for nothing, so only tidiness can guide the play there. */
#define MIN_TIDINESS 0.25F

float
game_planner_rate_line (const GameExponent *first, gssize stride, guint length)
{
  int bonus = 0, rise = 0, fall = 0, previous = 0;

  for (gssize i = 0; i < length; i++)
    {
      int exponent = first[i * stride];
      int step = exponent * exponent - previous * previous;

      if (exponent == 0)
        {
          bonus += FREE_CELL_BONUS;
          continue;
        }

      if (previous != 0)
        {
          bonus += step == 0 ? PAIR_BONUS : 0;
          rise += MAX (step, 0);
          fall += MAX (-step, 0);
        }

      previous = exponent;
    }

  return (float) (bonus - MIN (rise, fall));
}

float
game_planner_rate_chain (const GamePosition *position)
{
  double sum = 0, weight = 1;

  for (int row = 0; row < position->size.rows; row++)
    {
      GameDirection start = row % 2 == 0 ? GAME_DIRECTION_LEFT : GAME_DIRECTION_RIGHT;
      GameLine line = game_line_get (position->size, start, row);

      for (int i = 0; i < line.length; i++)
        {
          GameExponent exponent = position->exponents[line.first + i * line.stride];

          sum += weight * (double) game_exponent_to_value (exponent);
          weight *= GAME_CHAIN_DECAY;
        }
    }

  return (float) sum;
}

static float
rate (const GamePlanner *self, const GamePosition *position)
{
  GameSize size = position->size;
  float lines = 0;

  for (gsize row = 0; row < size.rows; row++)
    lines += game_planner_rate_line (&position->exponents[row * size.columns], 1, size.columns);
  for (gsize column = 0; column < size.columns; column++)
    lines += game_planner_rate_line (&position->exponents[column], size.columns, size.rows);

  return game_planner_rate (self, game_planner_rate_chain (position), lines);
}

static float
rate_with_next_slide (const GamePlanner *self, const GamePosition *position)
{
  float now = rate (self, position);
  float best = now;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GameSlide slide;
      float value =
          game_slide_compute (&slide, position, direction) ? rate (self, &slide.after) : now;

      best = MAX (best, value);
    }

  return game_planner_blend (now, best);
}

/* Returns FALSE if the position is stuck. */
static gboolean
make_move (const GamePlanner *self, GamePosition *position, GameRandom *random)
{
  GameSlide slides[GAME_N_DIRECTIONS];
  float best_value = -G_MAXFLOAT;
  guint n_legal = 0, best = 0;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (game_slide_compute (&slides[n_legal], position, direction))
      {
        float value = rate_with_next_slide (self, &slides[n_legal].after);

        if (value > best_value)
          {
            best_value = value;
            best = n_legal;
          }
        n_legal++;
      }

  if (n_legal == 0)
    return FALSE;

  if (game_random_below (random, GAME_MOVES_PER_SLIP) == 0)
    best = game_random_below (random, n_legal);

  *position = slides[best].after;

  return TRUE;
}

static void
add_tile (GamePosition *position, guint n_free, const GameRulesInfo *rules, GameRandom *random)
{
  guint n_to_skip = game_random_below (random, n_free);
  GameExponent *cell = position->exponents;

  while (*cell != 0 || n_to_skip-- > 0)
    cell++;

  *cell = game_random_below (random, 100) < rules->percent_fours ? 2 : 1;
}

gboolean
game_planner_play_out (const GamePlanner *self,
                       const GamePosition *after,
                       const GamePlayoutTerms *terms,
                       GameRandom *random)
{
  GamePlanner planner = { .tidiness = MAX (self->tidiness, MIN_TIDINESS) };
  GamePosition position = *after;

  for (guint move = 0; move < terms->horizon; move++)
    {
      guint n_free = game_position_count_free (&position);

      if (n_free >= GAME_ROOMY_FREE_CELLS ||
          (terms->goal != 0 && game_position_get_largest (&position) >= terms->goal))
        return FALSE;

      for (guint i = 0; i < terms->rules->tiles_per_move && i < n_free; i++)
        add_tile (&position, n_free - i, terms->rules, random);

      if (!make_move (&planner, &position, random))
        return TRUE;
    }

  return FALSE;
}
