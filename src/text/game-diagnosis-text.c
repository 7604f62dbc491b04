#include "game-diagnosis-text.h"

#include "game-lesson-text.h"

#include <glib/gi18n.h>

/* A tile that is astray this often has no corner to leave. */
#define MOSTLY_ASTRAY 75

char *
game_diagnosis_get_headline (const GameDiagnosis *self)
{
  switch (self->finding)
    {
    case GAME_FINDING_LACKS_HABITS:
      /* Translators: %s is the name of a habit. */
      return g_strdup_printf (_ ("Learn next: %s"), game_habit_get_title (self->lacks[0]));
    case GAME_FINDING_KEEPS_ALL:
      return g_strdup (_ ("You keep all five habits"));
    case GAME_FINDING_MOSTLY_WINS:
      return g_strdup (_ ("Your habits work"));
    case GAME_FINDING_TOO_FEW_GAMES:
    default:
      return g_strdup (_ ("Too few games to tell your habits"));
    }
}

char *
game_diagnosis_describe (const GameDiagnosis *self)
{
  guint n_games = self->n_won + self->n_lost;

  switch (self->finding)
    {
    case GAME_FINDING_LACKS_HABITS:
      return game_diagnosis_describe_lack (self, self->lacks[0]);
    case GAME_FINDING_KEEPS_ALL:
      return g_strdup (_ ("Even so, not every game is won. The lessons show the single slides that "
                          "cost the most."));
    case GAME_FINDING_MOSTLY_WINS:
      return g_strdup_printf (ngettext ("You made 2048 in %u of your last %u game.",
                                        "You made 2048 in %u of your last %u games.", n_games),
                              self->n_won, n_games);
    case GAME_FINDING_TOO_FEW_GAMES:
    default:
      return g_strdup (_ ("Play three Classic games on 4×4 to their end, and the coach will name "
                          "the habit to learn next."));
    }
}

static char *
describe_breaks (GameHabit habit, guint n, const char *games)
{
  switch (habit)
    {
    case GAME_HABIT_CORNER:
      /* Translators: in this and the next four, %s is "in your last 5 lost games" or the like. */
      return g_strdup_printf (ngettext ("Your largest tile left its corner %u time %s.",
                                        "Your largest tile left its corner %u times %s.", n),
                              n, games);
    case GAME_HABIT_LINE_UP:
      return g_strdup_printf (
          ngettext ("You passed up a merge, or a pair that you could have lined up, %u time %s.",
                    "You passed up a merge, or a pair that you could have lined up, %u times %s.",
                    n),
          n, games);
    case GAME_HABIT_LAST_CELL:
      return g_strdup_printf (ngettext ("You let one new tile decide your fate in the last free "
                                        "cell %u time %s, when a safer slide was there.",
                                        "You let one new tile decide your fate in the last free "
                                        "cell %u times %s, when a safer slide was there.",
                                        n),
                              n, games);
    case GAME_HABIT_NO_BLOCK:
      return g_strdup_printf (ngettext ("You were one tile away from a solid block %u time %s, "
                                        "when another slide avoided it.",
                                        "You were one tile away from a solid block %u times %s, "
                                        "when another slide avoided it.",
                                        n),
                              n, games);
    case GAME_HABIT_CHAIN:
    default:
      return g_strdup_printf (
          ngettext (
              "You broke your chain or buried a small tile %u time %s, and gained no merge by it.",
              "You broke your chain or buried a small tile %u times %s, and gained no merge by it.",
              n),
          n, games);
    }
}

char *
game_diagnosis_describe_lack (const GameDiagnosis *self, GameHabit habit)
{
  guint n = habit == GAME_HABIT_CORNER ? self->n_departures : self->n_breaks[habit];
  g_autofree char *games =
      self->n_lost == 1 ? g_strdup (_ ("in your last lost game"))
                        : g_strdup_printf (ngettext ("in your last %u lost game",
                                                     "in your last %u lost games", self->n_lost),
                                           self->n_lost);

  if (habit == GAME_HABIT_CORNER && self->percent_astray >= MOSTLY_ASTRAY)
    /* Translators: %s is "in your last 5 lost games" or the like. */
    return g_strdup_printf (_ ("Your largest tile was in no corner after %u%% of the moves %s."),
                            self->percent_astray, games);

  return describe_breaks (habit, n, games);
}
