#include "game-review-text.h"

#include "game-locale.h"

#include <glib/gi18n.h>
#include <math.h>

/* Whole sentences, since a direction's word changes with its place in many languages. By the
 * direction played, then by the best one. */
static const char *const sentences[GAME_N_DIRECTIONS][GAME_N_DIRECTIONS] = {
  {
      N_ ("You played left, the best move"),
      N_ ("You played left; right was better"),
      N_ ("You played left; up was better"),
      N_ ("You played left; down was better"),
  },
  {
      N_ ("You played right; left was better"),
      N_ ("You played right, the best move"),
      N_ ("You played right; up was better"),
      N_ ("You played right; down was better"),
  },
  {
      N_ ("You played up; left was better"),
      N_ ("You played up; right was better"),
      N_ ("You played up, the best move"),
      N_ ("You played up; down was better"),
  },
  {
      N_ ("You played down; left was better"),
      N_ ("You played down; right was better"),
      N_ ("You played down; up was better"),
      N_ ("You played down, the best move"),
  },
};

const char *
game_move_cost_describe (const GameMoveCost *self)
{
  if (self->cost <= 0 && self->played != self->best)
    return _ ("Your move was about as good as the best");

  return _ (sentences[self->played][self->best]);
}

static const char *
get_severity (const GameMoveCost *self)
{
  if (self->cost > GAME_COST_BLUNDER * self->value)
    /* Translators: Slip, Mistake and Blunder are the three grades of a bad move. */
    return _ ("Blunder");

  return self->cost > GAME_COST_MISTAKE * self->value ? _ ("Mistake") : _ ("Slip");
}

/* The coach's estimates are good for two digits at best. */
static guint64
round_off (double points)
{
  double unit = pow (10, floor (log10 (MAX (points, 10))) - 1);

  return (guint64) (round (points / unit) * unit);
}

char *
game_move_cost_describe_cost (const GameMoveCost *self)
{
  g_autofree char *number = NULL;
  guint64 points;

  if (self->cost <= 0)
    return NULL;
  if (!self->is_in_points)
    return g_strdup (get_severity (self));

  points = self->is_exact ? (guint64) roundf (self->cost) : round_off (MAX (self->cost, 1));
  number = game_locale_format_number (points);

  if (points == 0)
    /* Translators: the grade, such as "Slip". */
    return g_strdup_printf (_ ("%s: cost less than a point"), get_severity (self));
  if (self->is_exact)
    /* Translators: the grade, such as "Blunder", and a number. */
    return g_strdup_printf (
        ngettext ("%s: cost %s point", "%s: cost %s points", game_locale_plural (points)),
        get_severity (self), number);

  /* Translators: the grade, such as "Blunder", and a number. */
  return g_strdup_printf (
      ngettext ("%s: cost about %s point", "%s: cost about %s points", game_locale_plural (points)),
      get_severity (self), number);
}

char *
game_move_cost_describe_share (const GameMoveCost *self)
{
  if (self->cost <= 0 || self->value <= 0)
    return NULL;

  /* Translators: how much less the move played was worth to the coach than the best one. */
  return g_strdup_printf (_ ("%u%% worse"),
                          (guint) ceilf (100 * MIN (self->cost / self->value, 1)));
}
