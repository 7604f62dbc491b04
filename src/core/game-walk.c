#include "game-walk.h"

#include "game-line.h"

/* The merge candidate is the last tile that came to rest. The next tile dissolves into it if they
 * are equal and it has not merged yet. Otherwise that tile stops and becomes the candidate. */
static void
walk_line (GameWalk *self, const GamePosition *before, GameLine line)
{
  GameStep *candidate = NULL;
  int first_free = line.first;

  for (int i = 0, place = line.first; i < line.length; i++, place += line.stride)
    {
      GameStep *step;

      if (before->exponents[place] == 0)
        continue;

      step = &self->steps[self->n_steps++];
      *step = (GameStep){ .from = game_size_get_cell (before->size, (guint) place) };

      if (candidate != NULL && !candidate->updated &&
          game_position_get (before, candidate->from) == before->exponents[place])
        {
          step->to = candidate->to;
          step->dissolve = TRUE;
          candidate->updated = TRUE;
        }
      else
        {
          step->to = game_size_get_cell (before->size, (guint) first_free);
          first_free += line.stride;
          candidate = step;
        }
    }
}

void
game_walk_compute (GameWalk *self, const GamePosition *before, GameDirection direction)
{
  self->n_steps = 0;

  for (int index = 0; index < game_line_count (before->size, direction); index++)
    walk_line (self, before, game_line_get (before->size, direction, index));
}
