#include "config.h"

#include "game-library-dialog.h"

#include "game-compat.h"
#include "game-library-list.h"
#include "game-phrases.h"
#include "game-progress-view.h"
#include "game-replay-dialog.h"
#include "game-review-dialog.h"
#include "game-statistics-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameLibraryDialog
{
  GameDialog parent_instance;

  GtkStack *pages;
  GtkWidget *statistics_button;
  GtkWidget *games_button;
  GtkWidget *list_page;
  GameLibraryList *list;
  GtkLabel *ending;
  GtkWidget *review_button;
  GtkWidget *resume_button;
  GtkWidget *empty_page;
  GtkWidget *statistics_page;
  GameProgressView *progress;
  GtkWidget *message_bar;
  GtkLabel *message;
  GtkWidget *restore_button;

  GameSession *session;
  GameLibraryPage page;
  GtkFilterListModel *games; /* the library's, without those in `deleted`; empty until scanned */
  GPtrArray *deleted;        /* of GameSummary, the latest last */
  GameStatisticsView *statistics; /* built on first use */
  guint ending_idle_id;

  /* These are about a game that is being read for a replay or a review. */
  GameProgress *reading;
  char *reading_id;
  gboolean reads_for_review;
};

G_DEFINE_FINAL_TYPE (GameLibraryDialog, game_library_dialog, GAME_TYPE_DIALOG)

static GameLibrary *
get_library (GameLibraryDialog *self)
{
  return game_session_get_library (self->session);
}

static void
show_message (GameLibraryDialog *self, const char *text, gboolean offers_restore)
{
  gtk_label_set_text (self->message, text != NULL ? text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), text);
  gtk_widget_set_visible (self->restore_button, offers_restore);
  gtk_widget_set_visible (self->message_bar, text != NULL);

  if (text != NULL)
    game_compat_announce (GTK_WIDGET (self), text);
}

static GtkWidget *
prepare_statistics_page (GameLibraryDialog *self)
{
  if (self->statistics == NULL)
    {
      GtkWidget *viewport =
          gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->statistics_page));

      self->statistics = game_statistics_view_new (
          G_LIST_MODEL (self->games),
          game_history_get_kind (game_board_get_history (game_session_get_board (self->session))));
      gtk_viewport_set_child (GTK_VIEWPORT (viewport), GTK_WIDGET (self->statistics));
      game_compat_fix_accessibility (GTK_WINDOW (self));
    }

  return self->statistics_page;
}

static GtkWidget *
choose_page (GameLibraryDialog *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->games)) == 0)
    return self->empty_page;

  return self->page == GAME_LIBRARY_PAGE_STATISTICS ? prepare_statistics_page (self)
                                                    : self->list_page;
}

static void
show_page (GameLibraryDialog *self)
{
  GtkWidget *page =
      gtk_filter_list_model_get_model (self->games) != NULL ? choose_page (self) : NULL;

  if (page == NULL || page == gtk_stack_get_visible_child (self->pages))
    return;

  game_widget_show_page (self->pages, page);

  /* The arrow keys then go through the games, or scroll the figures. */
  if (page != self->empty_page)
    gtk_widget_grab_focus (page == self->list_page ? GTK_WIDGET (self->list) : page);
}

static void
turn_page (GameLibraryDialog *self)
{
  game_library_dialog_set_page (self, self->page == GAME_LIBRARY_PAGE_GAMES
                                          ? GAME_LIBRARY_PAGE_STATISTICS
                                          : GAME_LIBRARY_PAGE_GAMES);
}

static char *
describe_ending (GameLibraryDialog *self, const GameSummary *game)
{
  GameRank rank = game_statistics_get_rank (G_LIST_MODEL (self->games), game);

  return game_phrase_ending (game->metadata.seconds_played, rank.place, rank.n_games,
                             rank.assisted);
}

static void
show_ending (gpointer data)
{
  GameLibraryDialog *self = data;
  const GameSummary *game = game_library_list_get_selected (self->list);
  g_autofree char *ending =
      game != NULL && game->is_over ? describe_ending (self, game) : g_strdup ("");

  self->ending_idle_id = 0;
  gtk_label_set_text (self->ending, ending);
  game_widget_set_accessible_description (self->review_button, ending);
}

static void
on_selection_changed (GameLibraryDialog *self)
{
  const GameSummary *game = game_library_list_get_selected (self->list);
  gboolean is_over = game != NULL && game->is_over;

  /* A rank takes a pass over all games, which must not hold up the list or a held arrow key. */
  if (self->ending_idle_id == 0)
    self->ending_idle_id = g_idle_add_once (show_ending, self);

  game_widget_set_css_class (self->review_button, "preferred", is_over);
  game_widget_set_css_class (self->resume_button, "preferred", !is_over);
}

static void
on_scan_changed (GameLibraryDialog *self, GParamSpec *pspec, GameLibrary *library)
{
  GameProgress *scan = game_library_get_scan (library);

  g_object_set (self->progress, "progress", scan, NULL);

  /* Without the list, there is nothing to stay open for. */
  if (scan != NULL)
    {
      g_signal_connect_object (scan, "cancelled", G_CALLBACK (gtk_window_close), self,
                               G_CONNECT_SWAPPED);
      return;
    }

  gtk_filter_list_model_set_model (self->games, G_LIST_MODEL (library));
  show_page (self);
  show_message (self, game_library_get_unreadable (library), FALSE);
}

static gboolean
is_kept (gpointer game, gpointer deleted)
{
  return !g_ptr_array_find_with_equal_func (deleted, GAME_SUMMARY (game)->id, game_summary_has_id,
                                            NULL);
}

static void
on_resume (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);
  const GameSummary *game = game_library_list_get_selected (self->list);

  if (game != NULL)
    game_session_resume (self->session, game->id);
}

static void
on_loading_changed (GameLibraryDialog *self)
{
  g_object_set (self->progress, "progress", game_session_get_loading (self->session), NULL);
}

static void
on_failed (GameLibraryDialog *self, const GError *error)
{
  show_message (self, error->message, FALSE);
}

static void
stop_reading (GameLibraryDialog *self)
{
  g_autoptr (GameProgress) reading = g_steal_pointer (&self->reading);

  if (reading == NULL)
    return;

  g_cancellable_cancel (G_CANCELLABLE (reading));
  g_object_set (self->progress, "progress", NULL, NULL);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GameLibraryDialog *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_library_read_finish (result, &error);

  /* After a cancellation the dialog may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_reading (self);

  if (history == NULL)
    {
      on_failed (self, error);
    }
  else if (self->reads_for_review)
    {
      game_session_record_review (self->session, self->reading_id, history);
      game_dialog_present (
          game_review_dialog_new_with_id (self->session, history, self->reading_id),
          GTK_WINDOW (self));
    }
  else
    {
      game_dialog_present (game_replay_dialog_new (self->session, history), GTK_WINDOW (self));
    }
}

static void
read_selected (GameLibraryDialog *self, gboolean for_review)
{
  const GameSummary *game = game_library_list_get_selected (self->list);

  if (game == NULL)
    return;

  stop_reading (self);
  g_free (self->reading_id);
  self->reading_id = g_strdup (game->id);
  self->reads_for_review = for_review;
  self->reading = game_progress_new ();

  g_object_set (self->progress, "progress", self->reading, NULL);
  g_signal_connect_object (self->reading, "cancelled", G_CALLBACK (stop_reading), self,
                           G_CONNECT_SWAPPED);
  game_library_read_async (get_library (self), game->id, G_CANCELLABLE (self->reading), on_read,
                           self);
}

static void
on_replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  read_selected (GAME_LIBRARY_DIALOG (widget), FALSE);
}

static void
on_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  read_selected (GAME_LIBRARY_DIALOG (widget), TRUE);
}

static void
on_deleted_changed (GameLibraryDialog *self)
{
  guint count = self->deleted->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  gtk_custom_filter_set_filter_func (
      GTK_CUSTOM_FILTER (gtk_filter_list_model_get_filter (self->games)), is_kept,
      g_ptr_array_ref (self->deleted), (GDestroyNotify) g_ptr_array_unref);
  show_page (self);
  show_message (self, count > 0 ? text : NULL, TRUE);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);
  GameSummary *game = game_library_list_get_selected (self->list);

  if (game == NULL)
    return;

  g_ptr_array_add (self->deleted, g_object_ref (game));
  on_deleted_changed (self);
}

static void
on_restore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);

  if (self->deleted->len == 0)
    return;

  g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
  on_deleted_changed (self);
}

static void
delete_for_good (GameLibraryDialog *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));

  while (self->deleted->len > 0)
    {
      g_autoptr (GameSummary) game =
          g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);
      g_autoptr (GError) error = NULL;

      if (game_session_delete (self->session, game->id, &error) || window == NULL)
        continue;

      g_prefix_error (&error, "%s: ", _ ("A game could not be deleted"));
      gtk_widget_activate_action (window, "win.show-error", "s", error->message);
    }
}

/* Resuming, or Play from Here, has put another game on the board. */
static void
on_game_changed (GameLibraryDialog *self)
{
  const char *current_id = game_library_get_current_id (get_library (self));
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  guint index;

  /* Opening a copy of a game that was about to be deleted resumes it, and then it must stay. */
  if (g_ptr_array_find_with_equal_func (self->deleted, current_id, game_summary_has_id, &index))
    g_ptr_array_remove_index (self->deleted, index);

  gtk_window_close (GTK_WINDOW (self));

  /* When a replay has just closed too, the window manager may give the keyboard to nobody. */
  if (parent != NULL)
    gtk_window_present (parent);
}

static void
game_library_dialog_unrealize (GtkWidget *widget)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (get_library (self), self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (self->list, self);
  g_object_set (self->progress, "progress", NULL, NULL);
  g_clear_handle_id (&self->ending_idle_id, g_source_remove);
  stop_reading (self);
  delete_for_good (self);

  GTK_WIDGET_CLASS (game_library_dialog_parent_class)->unrealize (widget);
}

static void
game_library_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_LIBRARY_DIALOG);
  g_clear_handle_id (&GAME_LIBRARY_DIALOG (object)->ending_idle_id, g_source_remove);

  G_OBJECT_CLASS (game_library_dialog_parent_class)->dispose (object);
}

static void
game_library_dialog_finalize (GObject *object)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (object);

  g_free (self->reading_id);
  g_object_unref (self->games);
  g_ptr_array_unref (self->deleted);
  g_object_unref (self->session);

  G_OBJECT_CLASS (game_library_dialog_parent_class)->finalize (object);
}

static void
game_library_dialog_class_init (GameLibraryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_library_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = game_library_dialog_finalize;
  widget_class->unrealize = game_library_dialog_unrealize;

  g_type_ensure (GAME_TYPE_LIBRARY_LIST);
  g_type_ensure (GAME_TYPE_PROGRESS_VIEW);

  gtk_widget_class_install_action (widget_class, "games.resume", NULL, on_resume);
  gtk_widget_class_install_action (widget_class, "games.replay", NULL, on_replay);
  gtk_widget_class_install_action (widget_class, "games.review", NULL, on_review);
  gtk_widget_class_install_action (widget_class, "games.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "games.restore", NULL, on_restore);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "games.restore",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/library/game-library-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, statistics_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, games_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, ending);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, review_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, resume_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, list_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, empty_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, statistics_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, message_bar);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, message);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
}

static void
game_library_dialog_init (GameLibraryDialog *self)
{
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->games =
      gtk_filter_list_model_new (NULL, GTK_FILTER (gtk_custom_filter_new (NULL, NULL, NULL)));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
game_library_dialog_new (GameSession *session, GameLibraryPage page)
{
  GameLibraryDialog *self;

  /* The store is scanned on a worker while the widgets are built. */
  game_library_refresh (game_session_get_library (session));

  self = g_object_new (GAME_TYPE_LIBRARY_DIALOG, NULL);
  self->session = g_object_ref (session);
  g_object_set (self->list, "games", self->games, NULL);
  g_object_bind_property (session, "game-id", self->list, "current-id", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::game-id", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_library (self), "notify::scan", G_CALLBACK (on_scan_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::loading", G_CALLBACK (on_loading_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  on_scan_changed (self, NULL, get_library (self));
  game_library_dialog_set_page (self, page);

  return GTK_WINDOW (self);
}

void
game_library_dialog_set_page (GameLibraryDialog *self, GameLibraryPage page)
{
  gboolean shows_games = page == GAME_LIBRARY_PAGE_GAMES;

  self->page = page;
  gtk_window_set_title (GTK_WINDOW (self), shows_games ? _ ("Past Games") : _ ("Statistics"));
  gtk_widget_set_visible (self->statistics_button, shows_games);
  gtk_widget_set_visible (self->games_button, !shows_games);
  show_page (self);
}
