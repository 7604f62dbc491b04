#include "game-challenge.h"

static const GameHabit by_urgency[GAME_N_HABITS] = {
  GAME_HABIT_LAST_CELL, GAME_HABIT_CORNER,  GAME_HABIT_NO_BLOCK,
  GAME_HABIT_CHAIN,     GAME_HABIT_LINE_UP,
};

gboolean
game_challenge_init_drill (GameChallenge *self, const GamePosition *position, GError **error)
{
  *self = (GameChallenge){ *position, GAME_RULES_CLASSIC, .is_drill = TRUE };

  if (game_target_find (&self->target, position, self->rules, error))
    {
      self->tile = self->target.tile;
      return TRUE;
    }

  self->target.tile = 0;
  self->tile = (GameExponent) (game_position_get_largest (position) + 1);
  return FALSE;
}

GameTargetState
game_challenge_get_state (const GameChallenge *self, const GamePosition *position)
{
  if (self->target.tile != 0)
    return game_target_get_state (&self->target, position);

  if (game_position_get_largest (position) >= self->tile)
    return GAME_TARGET_MADE;

  return game_position_is_stuck (position) ? GAME_TARGET_MISSED : GAME_TARGET_OPEN;
}

/* Returns the least fault that any of the slides has, or G_MAXINT64 if none of them moves a tile.
 * It keeps only the slides that have no more. There is a bit for each. */
static gint64
keep_best (GameHabit habit, const GamePosition *position, GameSymmetry home, guint *slides)
{
  gint64 least = G_MAXINT64;
  guint kept = 0;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GameSlide slide;
      gint64 fault;

      if (!(*slides & 1U << direction) || !game_slide_compute (&slide, position, direction))
        continue;

      fault = game_habit_get_fault (habit, position, home, direction);
      if (fault <= least)
        kept = (fault < least ? 0 : kept) | 1U << direction;
      least = MIN (least, fault);
    }

  *slides = kept;
  return least;
}

int
game_challenge_find_broken_habit (const GameChallenge *self,
                                  const GamePosition *position,
                                  GameDirection direction)
{
  guint slides = G_MAXUINT;

  for (guint i = 0; i < GAME_N_HABITS; i++)
    {
      if (self->habits & 1U << by_urgency[i])
        keep_best (by_urgency[i], position, self->home, &slides);

      if (!(slides & 1U << direction))
        return (int) by_urgency[i];
    }

  return GAME_NO_HABIT;
}

/* Of tiles that do equal harm, it takes a 2, and the one nearest to the corner. */
GameNewTiles
game_challenge_find_unlucky_tile (const GameChallenge *self, const GamePosition *after)
{
  GamePosition turned = game_symmetry_apply (self->home, after);
  GameNewTiles unlucky = { .n_cells = 1 };
  gint64 most_harm = -1;

  for (GameExponent tile = 1; tile <= 2; tile++)
    for (guint i = 0; i < game_size_count_cells (turned.size); i++)
      {
        GamePosition next = turned;
        guint slides = G_MAXUINT;
        gint64 harm;

        if (turned.exponents[i] != 0)
          continue;

        next.exponents[i] = tile;
        harm = keep_best (GAME_HABIT_CORNER, &next, GAME_SYMMETRY_IDENTITY, &slides);
        if (harm <= most_harm)
          continue;

        most_harm = harm;
        unlucky.exponents[0] = tile;
        unlucky.cells[0] = game_symmetry_apply_to_cell (
            game_symmetry_invert (self->home), turned.size, game_size_get_cell (turned.size, i));
      }

  return unlucky;
}
