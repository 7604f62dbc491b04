#include "game-hint-text.h"

#include "game-lesson-text.h"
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

char *
game_hint_text_format (const GameJudgement *judgement)
{
  int riskiest = game_judgement_get_riskiest (judgement);
  g_autofree char *stakes = describe_stakes (judgement);
  g_autofree char *fault = NULL;
  /* Translators: a hint, such as "Hint: left", and a whole sentence. */
  g_autofree char *line =
      g_strdup_printf (C_ ("hint", "%s. %s"), _ (hints[judgement->best]), stakes);
  GameReason reason;

  if (riskiest != GAME_NO_DIRECTION)
    {
      game_judgement_explain (judgement, (GameDirection) riskiest, &reason);
      fault = game_reason_describe (&reason, (GameDirection) riskiest);
    }

  return g_strjoin ("\n", line, fault, NULL);
}
