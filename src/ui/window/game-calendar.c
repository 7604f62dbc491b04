#include "game-calendar.h"

#include "game-phrases.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define N_WEEKDAYS 7
#define FIRST_WEEK_ROW 2

/* The grid owns this. */
typedef struct
{
  GameSession *session;
  GtkGrid *grid;
  GtkLabel *title;
  GtkWidget *next_button;
  GDate month; /* its first day */
} Calendar;

/* The C library counts from 1 for Sunday. */
static int
get_column (const GDate *date)
{
  int first_weekday = *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;

  return ((int) g_date_get_weekday (date) + N_WEEKDAYS - first_weekday) % N_WEEKDAYS;
}

static void
set_date_text (GtkLabel *label, const GDate *date, const char *format)
{
  g_autofree char *text = game_day_format (game_day_from_date (date), format);

  gtk_label_set_text (label, text);
}

static void
add_day (Calendar *self, const GDate *date, int row, GameDay today, GHashTable *won_days)
{
  GameDay day = game_day_from_date (date);
  GameDayMarks marks = game_slots_get_day_marks (
      game_autosave_get_slots (game_session_get_autosave (self->session)), day);
  gboolean is_won = g_hash_table_contains (won_days, GUINT_TO_POINTER (day));
  g_autofree char *number = g_strdup_printf ("%u", g_date_get_day (date));
  g_autofree char *text = game_phrase_daily_game (day);
  /* Translators: how a day's game went. */
  const char *outcome = is_won ? C_ ("daily game", "Won") : C_ ("daily game", "Played");
  g_autofree char *name = game_phrase_join (text, marks != 0 ? outcome : NULL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", number, "tooltip-text", name, NULL);

  /* A day to come is not given away, unless a friend's result has brought it already. */
  if (day <= today || marks != 0)
    g_object_set (button, "action-target", g_variant_new_uint32 (day), "action-name",
                  "win.play-day", NULL);
  else
    gtk_widget_set_sensitive (button, FALSE);

  game_widget_set_accessible_name (button, name);
  game_widget_set_css_class (button, "played", marks != 0);
  game_widget_set_css_class (button, "won", is_won);
  game_widget_set_css_class (button, "today", day == today);
  gtk_grid_attach (self->grid, button, get_column (date), row, 1, 1);
}

static void
show_month (Calendar *self)
{
  const GPtrArray *games = game_library_get_games (game_session_get_library (self->session));
  g_autoptr (GHashTable) won_days = g_hash_table_new (NULL, NULL);
  GameDay today = game_day_get_today ();
  int row = FIRST_WEEK_ROW;
  GDate date = self->month;

  for (guint i = 0; i < games->len; i++)
    if (game_records_get_best (games->pdata[i], 0, 0).won)
      g_hash_table_add (won_days, GUINT_TO_POINTER (GAME_SUMMARY (games->pdata[i])->metadata.day));

  for (int i = 0; i < N_WEEKDAYS; i++)
    gtk_grid_remove_row (self->grid, FIRST_WEEK_ROW);

  for (; g_date_get_month (&date) == g_date_get_month (&self->month); g_date_add_days (&date, 1))
    {
      add_day (self, &date, row, today, won_days);
      row += get_column (&date) == N_WEEKDAYS - 1 ? 1 : 0;
    }

  /* Translators: a month as g_date_time_format() takes it; this one gives "December 2026". */
  set_date_text (self->title, &self->month, _ ("%OB %Y"));
  gtk_widget_set_sensitive (self->next_button, game_day_from_date (&date) <= today);
}

static void
turn_month (GtkWidget *button, Calendar *self)
{
  (button == self->next_button ? g_date_add_months : g_date_subtract_months) (&self->month, 1);
  show_month (self);
}

static GtkWidget *
add_arrow (Calendar *self, const char *icon, const char *name, int column)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, NULL);

  game_widget_set_accessible_name (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (turn_month), self);
  gtk_grid_attach (self->grid, button, column, 0, 1, 1);

  return button;
}

GtkWidget *
game_calendar_new (GameSession *session)
{
  Calendar *self = g_new (Calendar, 1);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  *self = (Calendar){ session, GTK_GRID (grid), GTK_LABEL (gtk_label_new (NULL)),
                      .month = game_day_to_date (game_day_get_today ()) };
  g_date_set_day (&self->month, 1);
  g_object_set_data_full (G_OBJECT (grid), "calendar", self, g_free);
  gtk_widget_add_css_class (grid, "calendar");

  add_arrow (self, "game-left-symbolic", _ ("Previous Month"), 0);
  gtk_grid_attach (self->grid, GTK_WIDGET (self->title), 1, 0, N_WEEKDAYS - 2, 1);
  self->next_button = add_arrow (self, "game-right-symbolic", _ ("Next Month"), N_WEEKDAYS - 1);

  for (GDate date = self->month; g_date_get_day (&date) <= N_WEEKDAYS; g_date_add_days (&date, 1))
    {
      GtkWidget *weekday = gtk_label_new (NULL);

      set_date_text (GTK_LABEL (weekday), &date, "%a");
      gtk_widget_add_css_class (weekday, "weekday");
      gtk_grid_attach (self->grid, weekday, get_column (&date), 1, 1, 1);
    }

  show_month (self);
  return grid;
}
