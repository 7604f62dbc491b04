#include "game-hint-text.h"

#include "game-lesson-text.h"
#include "game-notation.h"
#include "game-slide.h"

#include <glib/gi18n.h>

/* A slide is called safe up to this risk, in percent. */
#define MAX_SAFE_RISK 10

static const char *const hints[GAME_N_DIRECTIONS] = {
  N_ ("Hint: left"),
  N_ ("Hint: right"),
  N_ ("Hint: up"),
  N_ ("Hint: down"),
};

static gboolean
makes_goal (const GamePosition *position, GameDirection direction)
{
  GameExponent goal = game_rules_get_goal (position->size);
  GameSlide slide;

  game_slide_compute (&slide, position, direction);

  return game_position_get_largest (position) < goal &&
         game_position_get_largest (&slide.after) == goal;
}

static char *
describe_stakes (const GameJudgement *judgement)
{
  const char *risky[GAME_N_DIRECTIONS];
  guint n_risky = 0, greatest_risk = 0;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      if (judgement->grades[direction] == GAME_GRADE_RISKY)
        risky[n_risky++] = game_direction_get_title (direction);

      greatest_risk = MAX (greatest_risk, judgement->risks[direction]);
    }

  if (judgement->estimate.n_legal == 1)
    return g_strdup (_ ("Nothing else moves."));
  if (makes_goal (&judgement->position, judgement->best))
    return g_strdup (_ ("That makes the goal tile."));
  if (n_risky == 0)
    return g_strdup (greatest_risk <= MAX_SAFE_RISK ? _ ("Any slide is safe here.")
                                                    : _ ("No slide is clearly riskier."));
  if (n_risky == 1)
    /* Translators: %s is a move, such as "Up". A hint has two lines of about 45 characters. */
    return g_strdup_printf (_ ("%s is risky."), risky[0]);
  if (n_risky == 2)
    /* Translators: two moves, such as "Up" and "Left". */
    return g_strdup_printf (_ ("%s and %s are risky."), risky[0], risky[1]);

  return g_strdup (_ ("Every other slide is risky."));
}

/* Returns NULL if no plain fact tells why the slide is risky. */
static char *
describe_fault (const GameJudgement *judgement, int risky, int *habit)
{
  GameReason reason = { GAME_REASON_OTHER, GAME_NO_HABIT };

  if (risky != GAME_NO_DIRECTION)
    game_judgement_explain (judgement, (GameDirection) risky, *habit, &reason);

  *habit = reason.habit;

  return *habit != GAME_NO_HABIT ? game_reason_describe (&reason, (GameDirection) risky) : NULL;
}

static char *
join_lines (const GameJudgement *judgement, const char *first, const char *second)
{
  /* Translators: a hint, such as "Hint: left", and a whole sentence. */
  g_autofree char *line =
      g_strdup_printf (C_ ("hint", "%s. %s"), _ (hints[judgement->best]), first);

  return g_strjoin ("\n", line, second, NULL);
}

char *
game_hint_text_format (const GameJudgement *judgement, int *habit)
{
  g_autofree char *stakes = describe_stakes (judgement);
  g_autofree char *fault =
      describe_fault (judgement, game_judgement_get_riskiest (judgement), habit);
  g_autofree char *target = game_notation_format_tile (judgement->odds.target.tile);
  g_autofree char *odds = NULL;

  switch (judgement->basis)
    {
    case GAME_BASIS_ODDS:
      /* Translators: a tile such as 128, and the chance of making it with perfect play. */
      odds = g_strdup_printf (_ ("Exact odds for %s: %.2f%%."), target,
                              100 * judgement->odds.values[judgement->best]);
      *habit = GAME_NO_HABIT;
      return join_lines (judgement, odds, stakes);
    case GAME_BASIS_UNSOLVED:
      return join_lines (judgement, _ ("This is an estimate."), _ ("Working out the exact odds…"));
    case GAME_BASIS_TOO_LARGE:
      return join_lines (judgement, _ ("This is an estimate."),
                         _ ("The exact odds need too much memory."));
    case GAME_BASIS_ESTIMATE:
    default:
      if (judgement->odds.target.tile == 0)
        return join_lines (judgement, stakes, fault);
      *habit = GAME_NO_HABIT;
      return join_lines (judgement, _ ("This is an estimate."), stakes);
    }
}

char *
game_warning_text_format (const GameJudgement *judgement, GameDirection risky, int *habit)
{
  const char *slide = game_direction_get_title (risky);
  g_autofree char *target = game_notation_format_tile (judgement->odds.target.tile);
  gboolean is_exact = judgement->basis == GAME_BASIS_ODDS && judgement->odds.values[risky] >= 0;
  g_autofree char *fault =
      describe_fault (judgement, is_exact ? GAME_NO_DIRECTION : (int) risky, habit);

  if (is_exact)
    /* Translators: a move such as "Up", a tile, and a percentage. */
    fault = g_strdup_printf (_ ("%s cuts your odds for %s to %u%%."), slide, target,
                             100 - judgement->risks[risky]);
  else if (fault == NULL)
    fault = g_strdup_printf (_ ("%s leaves a board that is hard to save."), slide);

  /* Translators: a warning. %s is a whole sentence that says why a move is dangerous. */
  return g_strdup_printf (_ ("Careful: %s Slide again to play it."), fault);
}
