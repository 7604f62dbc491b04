#include "config.h"

#include "game-statistics-view.h"

#include "game-adaptive-box.h"
#include "game-chart.h"
#include "game-diagnosis-text.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-score-card.h"
#include "game-statistics.h"
#include "game-summary-row.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define N_BEST_SCORES 5
#define N_DAYS 14

struct _GameStatisticsView
{
  GtkBox parent_instance;

  GtkDropDown *kind;
  GtkToggleButton *unassisted;
  GtkToggleButton *assisted;
  GameScoreCard *played;
  GameScoreCard *win_rate;
  GameScoreCard *best;
  GameScoreCard *mean;
  GameScoreCard *fastest;
  GameScoreCard *streak;
  GtkWidget *charts;
  GtkDrawingArea *chart;
  GtkLabel *top_score;
  GtkLabel *first_date;
  GtkLabel *last_date;
  GtkWidget *habits;
  GtkWidget *diagnosis;
  GtkLabel *headline;
  GtkLabel *evidence;
  GtkBox *habit_rows;
  GtkBox *largest_tiles;
  GtkBox *best_scores;
  GtkWidget *daily;
  GtkLabel *longest_streak;
  GtkBox *days;

  GListModel *games;
  GameSession *session;
  GPtrArray *kinds; /* one of the games for each entry of the drop-down */
};

G_DEFINE_FINAL_TYPE (GameStatisticsView, game_statistics_view, GTK_TYPE_BOX)

static void
show_chart (GameStatisticsView *self, const GameStatistics *statistics)
{
  const GameSummary *best = statistics->by_score->pdata[0];
  const GameSummary *first = statistics->by_date->pdata[0];
  const GameSummary *last = statistics->by_date->pdata[statistics->by_date->len - 1];
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *top = game_locale_format_number (best->score);
  g_autofree char *first_score = game_locale_format_number (first->score);
  g_autofree char *last_score = game_locale_format_number (last->score);
  g_autofree char *first_date = game_phrase_date (first->metadata.played_at);
  g_autofree char *last_date = game_phrase_date (last->metadata.played_at);
  g_autofree char *name =
      g_strdup_printf (_ ("Scores over time: %s in the first game, %s in the last, %s at best"),
                       first_score, last_score, top);

  for (guint i = 0; i < statistics->by_date->len; i++)
    {
      const GameSummary *game = statistics->by_date->pdata[i];
      double share = (double) game->score / (double) MAX (best->score, 1);

      g_array_append_val (shares, share);
    }

  game_chart_set_values (self->chart, shares);
  game_widget_set_accessible_name (GTK_WIDGET (self->chart), name);
  gtk_label_set_text (self->top_score, top);
  gtk_label_set_text (self->first_date, first_date);
  gtk_label_set_text (self->last_date, last_date);
}

static GtkWidget *
make_share_row (GameExponent exponent, guint n_games, guint most)
{
  g_autofree char *count = game_locale_format_number (n_games);
  g_autofree char *value = game_notation_format_tile (exponent);
  /* Translators: a tile's value, then in how many games it was the largest. */
  g_autofree char *name =
      g_strdup_printf (ngettext ("%s: %s game", "%s: %s games", n_games), value, count);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  /* Unlike a box, a frame can take the focus, and so be read aloud. */
  GtkWidget *frame = g_object_new (GTK_TYPE_FRAME, "child", row, "focusable", TRUE, NULL);

  gtk_box_append (row, game_tile_view_new (exponent));
  gtk_box_append (row, g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                     (double) n_games / most, "hexpand", TRUE, "valign",
                                     GTK_ALIGN_CENTER, NULL));
  gtk_box_append (
      row, g_object_new (GTK_TYPE_LABEL, "label", count, "width-chars", 5, "xalign", 1.0, NULL));
  game_widget_set_accessible_name (frame, name);

  return frame;
}

static void
show_largest_tiles (GameStatisticsView *self, const GameStatistics *statistics)
{
  guint most = 1;

  for (GameExponent exponent = 1; exponent <= GAME_MAX_EXPONENT; exponent++)
    most = MAX (most, statistics->n_by_largest[exponent]);

  game_widget_remove_children (GTK_WIDGET (self->largest_tiles));

  for (GameExponent exponent = GAME_MAX_EXPONENT; exponent > 0; exponent--)
    if (statistics->n_by_largest[exponent] > 0)
      gtk_box_append (self->largest_tiles,
                      make_share_row (exponent, statistics->n_by_largest[exponent], most));
}

static void
show_games (GtkBox *box, GPtrArray *games, guint max_games)
{
  game_widget_remove_children (GTK_WIDGET (box));

  for (guint i = 0; i < MIN (games->len, max_games); i++)
    {
      GtkWidget *row = game_summary_row_new ();

      game_summary_row_set (GAME_SUMMARY_ROW (row), games->pdata[i], FALSE);
      gtk_widget_set_focusable (row, TRUE);
      gtk_box_append (box, row);
    }
}

static void
show_daily_results (GameStatisticsView *self)
{
  g_autoptr (GPtrArray) days = game_statistics_list_days (self->games);
  GameStreak streak = game_scoreboard_get_streak (game_session_get_scoreboard (self->session));
  g_autofree char *longest = g_strdup_printf (
      ngettext ("Longest streak: %u day", "Longest streak: %u days", streak.longest),
      streak.longest);

  g_object_set (self->streak, "value", (guint64) streak.current, NULL);
  gtk_label_set_text (self->longest_streak, longest);
  gtk_widget_set_visible (self->daily, days->len > 0);
  show_games (self->days, days, N_DAYS);
}

static void
show_statistics (GameStatisticsView *self, const GameStatistics *statistics)
{
  guint n_games = statistics->by_date->len;
  /* Translators: a percentage. */
  g_autofree char *rate =
      g_strdup_printf (_ ("%u%%"), (statistics->n_won * 100 + statistics->n_decided / 2) /
                                       MAX (statistics->n_decided, 1));
  g_autofree char *mean = game_locale_format_number (statistics->mean_score);
  g_autofree char *fastest = game_phrase_exact_duration (statistics->fastest_goal);

  game_score_card_set_text (self->mean, statistics->n_decided > 0 ? mean : "–");
  game_score_card_set_text (self->fastest, statistics->fastest_goal > 0 ? fastest : "–");
  g_object_set (self->played, "value", (guint64) n_games, NULL);
  game_score_card_set_text (self->win_rate, statistics->n_decided > 0 ? rate : "–");
  g_object_set (self->best, "value",
                n_games > 0 ? GAME_SUMMARY (statistics->by_score->pdata[0])->score : 0, NULL);
  gtk_widget_set_visible (self->charts, n_games > 0);

  if (n_games == 0)
    return;

  show_chart (self, statistics);
  show_largest_tiles (self, statistics);
  show_games (self->best_scores, statistics->by_score, N_BEST_SCORES);
}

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

/* A chart of the habit over the latest games, which leads to its stage of the course. */
static void
add_habit_row (GtkBox *box, const GameDiagnosis *diagnosis, GameHabit habit)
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

static void
show_habits (GameStatisticsView *self, const GameDiagnosis *diagnosis)
{
  g_autofree char *headline = game_diagnosis_get_headline (diagnosis);
  g_autofree char *evidence = game_diagnosis_describe (diagnosis);
  g_autofree char *name = g_strjoin (". ", headline, evidence, NULL);

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->evidence, evidence);
  game_widget_set_accessible_name (self->diagnosis, name);
  gtk_widget_set_visible (GTK_WIDGET (self->habit_rows), diagnosis->n_followed > 0);
  game_widget_remove_children (GTK_WIDGET (self->habit_rows));

  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    add_habit_row (self->habit_rows, diagnosis, habit);
}

static gboolean
is_same_kind (gconstpointer a, gconstpointer b)
{
  const GameSummary *first = a;
  const GameSummary *second = b;

  return game_kind_equal (first->kind, second->kind);
}

static GPtrArray *
find_kinds (GListModel *games)
{
  GPtrArray *kinds = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);

      if (!g_ptr_array_find_with_equal_func (kinds, game, is_same_kind, NULL))
        g_ptr_array_add (kinds, g_object_ref (game));
    }

  game_summaries_sort (kinds, GAME_ORDER_SIZE, FALSE);
  return kinds;
}

static void
update (GameStatisticsView *self)
{
  guint selected = gtk_drop_down_get_selected (self->kind);
  const GameDiagnosis *diagnosis =
      game_habit_tracker_get_diagnosis (game_session_get_habits (self->session));
  g_autoptr (GameStatistics) statistics = NULL;
  GameKind kind;

  if (self->kinds == NULL || selected >= self->kinds->len)
    return;

  kind = GAME_SUMMARY (self->kinds->pdata[selected])->kind;
  statistics =
      game_statistics_new (self->games, kind, gtk_toggle_button_get_active (self->assisted));
  show_statistics (self, statistics);

  gtk_widget_set_visible (self->habits, diagnosis != NULL && game_diagnosis_covers (kind));
  if (diagnosis != NULL)
    show_habits (self, diagnosis);
}

static void
game_statistics_view_dispose (GObject *object)
{
  g_clear_pointer (&GAME_STATISTICS_VIEW (object)->kinds, g_ptr_array_unref);
  g_clear_object (&GAME_STATISTICS_VIEW (object)->games);
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_STATISTICS_VIEW);

  G_OBJECT_CLASS (game_statistics_view_parent_class)->dispose (object);
}

static void
game_statistics_view_class_init (GameStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_statistics_view_dispose;

  g_type_ensure (GAME_TYPE_SCORE_CARD);
  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/library/game-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, kind);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, unassisted);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, assisted);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, played);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, win_rate);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, best);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, charts);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, chart);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, top_score);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, first_date);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, last_date);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, habits);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, diagnosis);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, headline);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, evidence);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, habit_rows);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, largest_tiles);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, best_scores);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, mean);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, fastest);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, streak);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, daily);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, longest_streak);
  gtk_widget_class_bind_template_child (widget_class, GameStatisticsView, days);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
game_statistics_view_init (GameStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The chart runs from left to right in every language. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->first_date)),
                            GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->first_date), GTK_TEXT_DIR_LTR);
}

static void
on_games_changed (GameStatisticsView *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  g_clear_pointer (&self->kinds, g_ptr_array_unref);
  self->kinds = find_kinds (self->games);

  for (guint i = 0; i < self->kinds->len; i++)
    {
      GameKind kind = GAME_SUMMARY (self->kinds->pdata[i])->kind;

      gtk_string_list_take (names, game_phrase_kind (kind.size, kind.rules));
      if (game_kind_equal (kind, game_session_get_kind (self->session)))
        selected = i;
    }

  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->kind, selected);
  update (self);
  show_daily_results (self);

  /* Start on the side that has games. */
  if (!gtk_widget_get_visible (self->charts))
    gtk_toggle_button_set_active (
        gtk_toggle_button_get_active (self->assisted) ? self->unassisted : self->assisted, TRUE);
}

GtkWidget *
game_statistics_view_new (GListModel *games, GameSession *session)
{
  GameStatisticsView *self = g_object_new (GAME_TYPE_STATISTICS_VIEW, NULL);

  self->games = g_object_ref (games);
  self->session = session;
  game_habit_tracker_refresh (game_session_get_habits (session));
  g_signal_connect_object (game_session_get_habits (session), "notify::diagnosis",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "items-changed", G_CALLBACK (on_games_changed), self,
                           G_CONNECT_SWAPPED);
  on_games_changed (self);

  return GTK_WIDGET (self);
}
