#include "config.h"

#include "game-library-dialog.h"

#include "game-compat.h"
#include "game-library-list.h"
#include "game-replay-dialog.h"
#include "game-review-dialog.h"
#include "game-statistics-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameLibraryDialog
{
  GameDialog parent_instance;

  GtkStack *pages;
  GtkToggleButton *statistics_button;
  GtkWidget *list_page;
  GameLibraryList *list;
  GtkWidget *empty_page;
  GtkWidget *statistics_page;
  GtkWidget *message_bar;
  GtkLabel *message;
  GtkWidget *restore_button;

  GameSession *session;
  GCancellable *loading;
  GPtrArray *games;               /* NULL until they are loaded */
  GPtrArray *deleted;             /* latest last */
  GameStatisticsView *statistics; /* built on first use */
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

      self->statistics = g_object_new (GAME_TYPE_STATISTICS_VIEW, NULL);
      gtk_viewport_set_child (GTK_VIEWPORT (viewport), GTK_WIDGET (self->statistics));
      game_compat_fix_accessibility (GTK_WINDOW (self));
    }

  game_statistics_view_set_games (self->statistics, self->games,
                                  game_board_get_state (game_session_get_board (self->session)));
  return self->statistics_page;
}

static void
show_page (GameLibraryDialog *self)
{
  if (self->games == NULL)
    return;

  if (self->games->len == 0)
    game_widget_show_page (self->pages, self->empty_page);
  else if (gtk_toggle_button_get_active (self->statistics_button))
    game_widget_show_page (self->pages, prepare_statistics_page (self));
  else
    game_widget_show_page (self->pages, self->list_page);
}

static void
show_games (GameLibraryDialog *self)
{
  game_library_list_set_games (self->list, self->games,
                               game_library_get_current_id (get_library (self)));
  show_page (self);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameListing) listing = game_library_scan_finish (result);
  GameLibraryDialog *self = data;
  g_autofree char *unreadable = NULL;

  if (listing == NULL)
    return;

  self->games = g_ptr_array_ref (listing->games);
  show_games (self);

  g_ptr_array_add (listing->unreadable, NULL);
  unreadable = g_strjoinv ("\n", (GStrv) listing->unreadable->pdata);
  show_message (self, *unreadable != '\0' ? unreadable : NULL, FALSE);
}

static void
on_resume (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);
  const GameSummary *game = game_library_list_get_selected (self->list);
  g_autoptr (GError) error = NULL;

  if (game != NULL && !game_session_resume (self->session, game->id, &error))
    show_message (self, error->message, FALSE);
}

static void
look_back (GameLibraryDialog *self, GtkWindow *(*dialog_new) (GameSession *, GameHistory *) )
{
  const GameSummary *game = game_library_list_get_selected (self->list);
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history =
      game != NULL ? game_library_read (get_library (self), game->id, &error) : NULL;

  if (history != NULL)
    game_dialog_present (dialog_new (self->session, history), GTK_WINDOW (self));
  else if (error != NULL)
    show_message (self, error->message, FALSE);
}

static void
on_replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  look_back (GAME_LIBRARY_DIALOG (widget), game_replay_dialog_new);
}

static void
on_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  look_back (GAME_LIBRARY_DIALOG (widget), game_review_dialog_new);
}

static void
show_deleted (GameLibraryDialog *self)
{
  guint count = self->deleted->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  show_games (self);
  show_message (self, count > 0 ? text : NULL, TRUE);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);
  guint index;

  if (self->games == NULL ||
      !g_ptr_array_find (self->games, game_library_list_get_selected (self->list), &index))
    return;

  g_ptr_array_add (self->deleted, g_ptr_array_steal_index_fast (self->games, index));
  show_deleted (self);
}

static void
on_restore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (widget);

  if (self->deleted->len == 0)
    return;

  g_ptr_array_add (self->games, g_ptr_array_steal_index (self->deleted, self->deleted->len - 1));
  show_deleted (self);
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
on_board_changed (GameLibraryDialog *self, const GameChange *change)
{
  const char *current_id = game_library_get_current_id (get_library (self));
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  guint index;

  if (game_change_get_cause (change) != GAME_CAUSE_START)
    return;

  /* Opening its duplicate can bring back a game that was about to be deleted. */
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

  g_cancellable_cancel (self->loading);
  g_signal_handlers_disconnect_by_data (game_session_get_board (self->session), self);
  delete_for_good (self);

  GTK_WIDGET_CLASS (game_library_dialog_parent_class)->unrealize (widget);
}

static void
game_library_dialog_dispose (GObject *object)
{
  g_cancellable_cancel (GAME_LIBRARY_DIALOG (object)->loading);
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_LIBRARY_DIALOG);

  G_OBJECT_CLASS (game_library_dialog_parent_class)->dispose (object);
}

static void
game_library_dialog_finalize (GObject *object)
{
  GameLibraryDialog *self = GAME_LIBRARY_DIALOG (object);

  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_ptr_array_unref (self->deleted);
  g_object_unref (self->loading);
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
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, list_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, empty_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, statistics_page);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, message_bar);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, message);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryDialog, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
game_library_dialog_init (GameLibraryDialog *self)
{
  self->loading = g_cancellable_new ();
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
game_library_dialog_new (GameSession *session)
{
  GameLibraryDialog *self = g_object_new (GAME_TYPE_LIBRARY_DIALOG, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (game_session_get_board (session), "changed",
                           G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  game_library_scan_async (get_library (self), self->loading, on_listed, self);

  return GTK_WINDOW (self);
}
