#include "config.h"

#include "game-habit-rows.h"

#include "game-chart.h"
#include "game-diagnosis-text.h"
#include "game-lesson-text.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* Returns how well each game kept the habit, the oldest first, leaving out those in which it never
 * mattered. */
static GArray *
list_shares (const GameDiagnosis *diagnosis, GameHabit habit)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < diagnosis->n_followed; i++)
    {
      double share = diagnosis->kept[i][habit] / 100.0;

      if (share >= 0)
        g_array_prepend_val (shares, share);
    }

  return shares;
}

static char *
format_share (const GArray *shares, guint index)
{
  return g_strdup_printf (_ ("%u%%"), (guint) (g_array_index (shares, double, index) * 100 + 0.5));
}

static void
add_row (GtkBox *box, const GameDiagnosis *diagnosis, GameHabit habit)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/library/game-habit-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  const char *title = game_habit_get_title (habit);
  g_autoptr (GArray) shares = list_shares (diagnosis, habit);
  g_autofree char *first = shares->len > 0 ? format_share (shares, 0) : g_strdup ("–");
  g_autofree char *last = shares->len > 0 ? format_share (shares, shares->len - 1) : g_strdup ("–");
  /* Translators: a habit, and how well two games kept it. */
  g_autofree char *name =
      g_strdup_printf (_ ("%s: %s in the first game, %s in the last"), title, first, last);

  g_object_set (gtk_builder_get_object (builder, "title"), "label", title, NULL);
  g_object_set (gtk_builder_get_object (builder, "share"), "label", last, NULL);
  game_chart_set_values (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "chart")), shares);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", game_habit_get_name (habit));
  game_widget_set_accessible_name (row, shares->len > 0 ? name : title);
  game_widget_set_css_class (row, "next", game_diagnosis_get_next_habit (diagnosis) == (int) habit);
  gtk_box_append (box, row);
}

void
game_habit_rows_fill (GtkBox *box, const GameDiagnosis *diagnosis)
{
  game_widget_remove_children (GTK_WIDGET (box));

  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    add_row (box, diagnosis, habit);
}
