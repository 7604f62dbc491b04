#include "game-slide.h"

/* A row or a column, seen from the edge that its tiles slide toward. */
typedef struct
{
  GameDirection direction;
  guint8 index;
  guint8 length;
} Line;

static gboolean
is_horizontal (GameDirection direction)
{
  return direction == GAME_DIRECTION_LEFT || direction == GAME_DIRECTION_RIGHT;
}

static GameCell
line_get_cell (Line line, guint distance)
{
  gboolean from_start =
      line.direction == GAME_DIRECTION_LEFT || line.direction == GAME_DIRECTION_UP;
  guint8 along = (guint8) (from_start ? distance : line.length - 1U - distance);

  return is_horizontal (line.direction) ? (GameCell){ line.index, along }
                                        : (GameCell){ along, line.index };
}

/* The merge candidate is the tile that came to rest last. The next tile dissolves into it if the
 * two are equal and it has not merged yet, and otherwise stops beside it and takes its role. */
static void
slide_line (GameSlide *self, const GamePosition *before, Line line)
{
  GameStep *candidate = NULL;
  guint n_resting = 0;

  for (guint distance = 0; distance < line.length; distance++)
    {
      GameCell from = line_get_cell (line, distance);
      GameExponent exponent = game_position_get (before, from);
      GameStep *step;

      if (exponent == 0)
        continue;

      step = &self->steps[self->n_steps++];

      if (candidate != NULL && !candidate->updated &&
          game_position_get (before, candidate->from) == exponent)
        {
          *step = (GameStep){ .from = from, .to = candidate->to, .dissolve = TRUE };
          candidate->updated = TRUE;
          exponent++;
          self->points += game_exponent_to_value (exponent);
        }
      else
        {
          *step = (GameStep){ .from = from, .to = line_get_cell (line, n_resting++) };
          candidate = step;
        }

      game_position_set (&self->after, step->to, exponent);
    }
}

gboolean
game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction)
{
  GameSize size = before->size;
  guint8 n_lines = is_horizontal (direction) ? size.rows : size.columns;
  guint8 length = is_horizontal (direction) ? size.columns : size.rows;

  self->after = (GamePosition){ .size = size };
  self->points = 0;
  self->n_steps = 0;

  for (guint8 index = 0; index < n_lines; index++)
    slide_line (self, before, (Line){ direction, index, length });

  return !game_position_equal (before, &self->after);
}
