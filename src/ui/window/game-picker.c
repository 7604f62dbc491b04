#include "game-picker.h"

#include "game-calendar.h"
#include "game-phrases.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define MAX_HEIGHT 460

static const GameSize usual_sizes[] = { { 3, 3 }, { 4, 4 }, { 5, 5 }, { 2, 4 }, { 3, 4 } };

/* The popover owns this. */
typedef struct
{
  GtkBox *rows;
  GameSession *session;
} GamePicker;

/* `game` is what the row's slot holds, or NULL if that has no move yet. */
static GtkWidget *
add_row (GamePicker *self,
         const char *title,
         const GameSummary *game,
         gboolean is_current,
         const char *action,
         GVariant *target)
{
  g_autofree char *points = game != NULL ? game_phrase_points (game->score) : NULL;
  g_autofree char *progress =
      game != NULL ? game_phrase_join (points, game->is_over ? _ ("Finished") : NULL, NULL) : NULL;
  g_autofree char *name = game_phrase_join (title, progress, NULL);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *score = gtk_label_new (progress);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-target", target,
                                    "action-name", action, NULL);

  gtk_widget_add_css_class (score, "progress-text");
  gtk_box_append (
      content, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (content, score);
  gtk_box_append (self->rows, button);

  game_widget_set_accessible_name (button, name);
  game_widget_set_css_class (button, "current", is_current);

  if (is_current)
    game_widget_set_accessible_description (button, _ ("Current game"));

  return button;
}

static void
add_separator (GamePicker *self)
{
  gtk_box_append (self->rows, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
}

/* Takes the game of that kind and day out of the array. Returns NULL if there is none. */
static GameSummary *
take_game (GPtrArray *games, GameKind kind, GameDay day)
{
  for (guint i = 0; i < games->len; i++)
    if (game_kind_equal (GAME_SUMMARY (games->pdata[i])->kind, kind) &&
        GAME_SUMMARY (games->pdata[i])->metadata.day == day)
      return g_ptr_array_steal_index (games, i);

  return NULL;
}

static gboolean
is_on_board (GamePicker *self, GameKind kind, GameDay day)
{
  const GameHistory *history = game_board_get_history (game_session_get_board (self->session));

  return game_kind_equal (game_history_get_kind (history), kind) && history->metadata.day == day;
}

static void
show_calendar (GamePicker *self)
{
  GtkWidget *calendar = game_calendar_new (self->session);

  game_widget_remove_children (GTK_WIDGET (self->rows));
  gtk_box_append (self->rows, calendar);
  gtk_widget_child_focus (calendar, GTK_DIR_TAB_FORWARD);
}

static void
add_today (GamePicker *self, GPtrArray *games)
{
  GameDay today = game_day_get_today ();
  g_autoptr (GameSummary) game = take_game (games, GAME_DAILY_KIND, today);

  add_row (self, _ ("Today’s Game"), game, is_on_board (self, GAME_DAILY_KIND, today),
           "win.play-daily", NULL);
  g_signal_connect_swapped (add_row (self, _ ("Earlier Days…"), NULL, FALSE, NULL, NULL), "clicked",
                            G_CALLBACK (show_calendar), self);
}

static void
add_usual_boards (GamePicker *self, GPtrArray *games)
{
  for (gsize i = 0; i < G_N_ELEMENTS (usual_sizes); i++)
    {
      GameKind kind = { usual_sizes[i], GAME_RULES_CLASSIC };
      g_autoptr (GameSummary) game = take_game (games, kind, GAME_NO_DAY);
      g_autofree char *title = game_phrase_kind (kind.size, kind.rules);

      add_row (self, title, game, is_on_board (self, kind, GAME_NO_DAY), "win.play-size",
               g_variant_new ("(ii)", kind.size.rows, kind.size.columns));
    }
}

static void
add_other_games (GamePicker *self, GPtrArray *games)
{
  guint n_added = 0;

  for (guint i = 0; i < games->len; i++)
    {
      const GameSummary *game = games->pdata[i];
      GameDay day = game->metadata.day;
      g_autofree char *title = day != GAME_NO_DAY
                                   ? game_phrase_daily_game (day)
                                   : game_phrase_kind (game->kind.size, game->kind.rules);

      if (game->is_over)
        continue;

      if (n_added++ == 0)
        add_separator (self);

      add_row (self, title, game, is_on_board (self, game->kind, day), "win.resume",
               g_variant_new_string (game->id));
    }
}

/* The library's list is up to date but for the game on the board, so nothing has to be read. */
static void
fill (GamePicker *self)
{
  GameLibrary *library = game_session_get_library (self->session);
  g_autoptr (GPtrArray) games = NULL;

  game_library_update_current (library);
  games = game_library_list_in_progress (library);

  game_widget_remove_children (GTK_WIDGET (self->rows));
  add_today (self, games);
  add_separator (self);
  add_usual_boards (self, games);
  add_other_games (self, games);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->rows)));
}

GtkWidget *
game_picker_new (GameSession *session)
{
  GamePicker *self = g_new (GamePicker, 1);
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", rows, NULL);
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", MAX_HEIGHT, "child", viewport, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", scrolled, NULL);

  *self = (GamePicker){ GTK_BOX (rows), session };
  gtk_widget_add_css_class (popover, "picker");
  g_object_set_data_full (G_OBJECT (popover), "picker", self, g_free);
  g_signal_connect_object (session, "notify::loading", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (fill), self);

  return popover;
}
