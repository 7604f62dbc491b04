#include "game-hint-text.h"

#include <glib/gi18n.h>

static const char *const hints[GAME_N_DIRECTIONS] = {
  N_ ("Hint: left"),
  N_ ("Hint: right"),
  N_ ("Hint: up"),
  N_ ("Hint: down"),
};

static const char *const directions[GAME_N_DIRECTIONS] = {
  /* Translators: these four are listed after "Close:", "Worse:" and "Much worse:". */
  NC_ ("direction", "left"),
  NC_ ("direction", "right"),
  NC_ ("direction", "up"),
  NC_ ("direction", "down"),
};

static char *
describe_group (GameGrade grade, const char *list)
{
  switch (grade)
    {
    case GAME_GRADE_SLIP:
      /* Translators: "close" as in nearly as good. %s is a list of directions. */
      return g_strdup_printf (_ ("Close: %s."), list);
    case GAME_GRADE_MISTAKE:
      return g_strdup_printf (_ ("Worse: %s."), list);
    default:
      return g_strdup_printf (_ ("Much worse: %s."), list);
    }
}

static void
add_group (GStrvBuilder *groups, const GameAdvice *advice, GameGrade grade)
{
  double best = advice->values[advice->ranking[0]];
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *group = NULL;

  for (guint i = 1; i < advice->n_legal; i++)
    if (game_grade_from_cost (best - advice->values[advice->ranking[i]], best) == grade)
      g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "",
                              g_dpgettext2 (NULL, "direction", directions[advice->ranking[i]]));

  if (list->len == 0)
    return;

  group = describe_group (grade, list->str);
  g_strv_builder_add (groups, group);
}

char *
game_hint_text_format (const GameAdvice *advice)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) groups = NULL;
  g_autofree char *comparison = NULL;

  for (GameGrade grade = GAME_GRADE_SLIP; grade <= GAME_GRADE_BLUNDER; grade++)
    add_group (builder, advice, grade);

  groups = g_strv_builder_end (builder);
  comparison = g_strjoinv (" ", groups);

  return g_strconcat (_ (hints[advice->ranking[0]]), "\n",
                      advice->n_legal > 1 ? comparison : _ ("Nothing else moves."), NULL);
}
