#include "config.h"

#include "game-library-page.h"

#include "game-compat.h"
#include "game-page-stack.h"
#include "game-phrases.h"
#include "game-progress-view.h"
#include "game-review-page.h"
#include "game-statistics-view.h"
#include "game-summary-row.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameLibraryPage
{
  GamePage parent_instance;

  GtkToggleButton *games_tab;
  GtkToggleButton *statistics_tab;
  GtkWidget *statistics; /* filled on first use */
  GtkWidget *list_box;
  GtkDropDown *order; /* its entries are those of GameOrder */
  GtkToggleButton *ascending;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkSliceListModel *slice;
  GtkLabel *ending;
  GtkWidget *review_button;
  GtkWidget *resume_button;
  GtkWidget *placeholder;
  GameProgressView *progress;
  GtkLabel *message;
  GtkWidget *restore_button;

  GameSession *session;
  GtkFilterListModel *games; /* the library's, without those in `deleted`; empty until scanned */
  GPtrArray *deleted;        /* of GameSummary, the latest last */
  GtkWidget *window;         /* weak; it tells of a deletion that fails once the page has gone */
  guint ending_idle_id;

  /* These are about a game that is being read for its review. */
  GameProgress *reading;
  char *reading_id;
  GameReviewStart review_start;
};

G_DEFINE_FINAL_TYPE (GameLibraryPage, game_library_page, GAME_TYPE_PAGE)

/* Returns NULL only while the list is empty. */
static GameSummary *
get_selected (GameLibraryPage *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

static void
show_message (GameLibraryPage *self, const char *text, gboolean offers_restore)
{
  g_object_set (self->message, "label", text, "visible", text != NULL, NULL);
  gtk_widget_set_visible (self->restore_button, offers_restore);

  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_compat_announce (GTK_WIDGET (self), text);
}

/* Call it before the widget with the focus is hidden, or replaced as the current game's row is by
 * a diagnosis. GTK would move the focus on from it, and only after the next frame. */
static void
drop_focus (GameLibraryPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static void
show_tab (GameLibraryPage *self)
{
  gboolean has_games = g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0;
  gboolean shows_statistics = gtk_toggle_button_get_active (self->statistics_tab);
  GtkWidget *shown = !has_games         ? self->placeholder
                     : shows_statistics ? self->statistics
                                        : self->list_box;

  g_object_set (self, "title", shows_statistics ? _ ("Statistics") : _ ("Past Games"), NULL);
  if (gtk_filter_list_model_get_model (self->games) == NULL || gtk_widget_get_visible (shown))
    return;

  drop_focus (self);
  if (shown == self->statistics && gtk_widget_get_first_child (shown) == NULL)
    gtk_box_append (GTK_BOX (shown),
                    game_statistics_view_new (G_LIST_MODEL (self->games), self->session));

  gtk_widget_set_visible (self->placeholder, shown == self->placeholder);
  gtk_widget_set_visible (self->statistics, shown == self->statistics);
  gtk_widget_set_visible (self->list_box, shown == self->list_box);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      game_compat_fix_accessibility (GTK_WINDOW (gtk_widget_get_root (shown)));
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

static int
compare (gconstpointer a, gconstpointer b, gpointer order)
{
  return game_summary_compare (a, b, GPOINTER_TO_UINT (order));
}

static int
compare_descending (gconstpointer first, gconstpointer second, gpointer order)
{
  return -compare (first, second, order);
}

static void
on_order_changed (GameLibraryPage *self)
{
  gboolean ascending = gtk_toggle_button_get_active (self->ascending);
  GtkCustomSorter *sorter =
      gtk_custom_sorter_new (ascending ? compare : compare_descending,
                             GUINT_TO_POINTER (gtk_drop_down_get_selected (self->order)), NULL);
  g_autoptr (GtkSortListModel) sorted =
      gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->games)), GTK_SORTER (sorter));

  gtk_button_set_icon_name (GTK_BUTTON (self->ascending),
                            ascending ? "game-up-symbolic" : "game-down-symbolic");

  /* A list that is emptied and filled again starts at its top, with the first game selected. */
  gtk_slice_list_model_set_model (self->slice, NULL);
  gtk_slice_list_model_set_model (self->slice, G_LIST_MODEL (sorted));
}

static void
on_first_frame (GameLibraryPage *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_data (clock, self);
  gtk_slice_list_model_set_size (self->slice, G_MAXINT);
}

/* A GtkListView builds up to 200 rows before it draws any. So that the list shows sooner, it gets
 * only a screenful of games until its first frame has been drawn. */
static void
on_list_mapped (GameLibraryPage *self)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (on_first_frame), self, G_CONNECT_SWAPPED);
}

static void
on_bind (GameLibraryPage *self, GtkListItem *item)
{
  const GameSummary *summary = gtk_list_item_get_item (item);

  if (gtk_list_item_get_child (item) == NULL)
    gtk_list_item_set_child (item, game_summary_row_new ());

  game_summary_row_set (GAME_SUMMARY_ROW (gtk_list_item_get_child (item)), summary,
                        g_str_equal (summary->id, game_session_get_game_id (self->session)));
}

static void
show_ending (gpointer data)
{
  GameLibraryPage *self = data;
  const GameSummary *game = get_selected (self);
  g_autofree char *ending = NULL;

  if (game != NULL && game->is_over)
    ending = game_phrase_ending (game->metadata.seconds_played,
                                 game_statistics_get_rank (G_LIST_MODEL (self->games), game));

  self->ending_idle_id = 0;
  gtk_label_set_text (self->ending, ending != NULL ? ending : "");
  game_widget_set_accessible_description (self->review_button, gtk_label_get_text (self->ending));
}

static void
on_selection_changed (GameLibraryPage *self)
{
  const GameSummary *game = get_selected (self);
  gboolean is_over = game != NULL && game->is_over;

  /* A rank takes a pass over all games, which must not hold up the list or a held arrow key. */
  if (self->ending_idle_id == 0)
    self->ending_idle_id = g_idle_add_once (show_ending, self);

  game_widget_set_css_class (self->review_button, "preferred", is_over);
  game_widget_set_css_class (self->resume_button, "preferred", !is_over);
}

static void
leave (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.back", NULL);
}

static void
on_scan_changed (GameLibraryPage *self, GParamSpec *pspec, GameLibrary *library)
{
  GameProgress *scan = game_library_get_scan (library);

  g_object_set (self->progress, "progress", scan, NULL);

  /* Without the list, there is nothing to stay for. */
  if (scan != NULL)
    {
      g_signal_connect_object (scan, "cancelled", G_CALLBACK (leave), self, G_CONNECT_SWAPPED);
      return;
    }

  g_signal_handlers_disconnect_by_data (library, self);
  gtk_filter_list_model_set_model (self->games, G_LIST_MODEL (library));
  show_tab (self);
  show_message (self, game_library_get_unreadable (library), FALSE);
}

static void
resume (GameLibraryPage *self)
{
  if (get_selected (self) != NULL)
    game_session_resume (self->session, get_selected (self)->id);
}

static void
on_activate (GameLibraryPage *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  resume (self);
}

static void
stop_reading (GameLibraryPage *self)
{
  g_autoptr (GameProgress) reading = g_steal_pointer (&self->reading);

  g_cancellable_cancel (G_CANCELLABLE (reading));
  g_object_set (self->progress, "progress", NULL, NULL);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GameLibraryPage *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_library_read_finish (result, &error);

  /* After a cancellation the page may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_reading (self);

  if (history == NULL)
    {
      show_message (self, error->message, FALSE);
      return;
    }

  drop_focus (self);
  game_page_stack_push (
      game_page_stack_find (GTK_WIDGET (self)),
      game_review_page_new (self->session, history, self->reading_id, self->review_start));
}

static void
on_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryPage *self = GAME_LIBRARY_PAGE (widget);
  const GameSummary *game = get_selected (self);

  if (game == NULL)
    return;

  stop_reading (self);
  g_free (self->reading_id);
  self->reading_id = g_strdup (game->id);
  self->review_start =
      g_str_equal (action, "games.replay") ? GAME_REVIEW_START_REPLAY : GAME_REVIEW_START_SUMMARY;
  self->reading = game_progress_new ();

  g_object_set (self->progress, "progress", self->reading, NULL);
  g_signal_connect_object (self->reading, "cancelled", G_CALLBACK (stop_reading), self,
                           G_CONNECT_SWAPPED);
  game_library_read_async (game_session_get_library (self->session), game->id,
                           G_CANCELLABLE (self->reading), on_read, self);
}

static gboolean
is_kept (gpointer game, gpointer deleted)
{
  return !g_ptr_array_find_with_equal_func (deleted, GAME_SUMMARY (game)->id, game_summary_has_id,
                                            NULL);
}

static void
on_deleted_changed (GameLibraryPage *self)
{
  guint count = self->deleted->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  gtk_custom_filter_set_filter_func (
      GTK_CUSTOM_FILTER (gtk_filter_list_model_get_filter (self->games)), is_kept,
      g_ptr_array_ref (self->deleted), (GDestroyNotify) g_ptr_array_unref);
  show_tab (self);
  show_message (self, count > 0 ? text : NULL, TRUE);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryPage *self = GAME_LIBRARY_PAGE (widget);
  GameSummary *game = get_selected (self);

  if (game == NULL)
    return;

  g_set_weak_pointer (&self->window, GTK_WIDGET (gtk_widget_get_root (widget)));
  g_ptr_array_add (self->deleted, g_object_ref (game));
  on_deleted_changed (self);
}

static void
on_restore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameLibraryPage *self = GAME_LIBRARY_PAGE (widget);

  if (self->deleted->len == 0)
    return;

  g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
  on_deleted_changed (self);
}

static void
delete_for_good (GameLibraryPage *self, const char *id)
{
  g_autoptr (GError) error = NULL;

  if (game_session_delete (self->session, id, &error) || self->window == NULL)
    return;

  g_prefix_error (&error, "%s: ", _ ("A game could not be deleted"));
  gtk_widget_activate_action (self->window, "win.show-error", "s", error->message);
}

/* In the list, the arrow keys then go through the games. */
static gboolean
game_library_page_grab_focus (GtkWidget *widget)
{
  GameLibraryPage *self = GAME_LIBRARY_PAGE (widget);

  return gtk_widget_get_visible (self->list_box)
             ? gtk_widget_child_focus (self->list, GTK_DIR_TAB_FORWARD)
             : GTK_WIDGET_CLASS (game_library_page_parent_class)->grab_focus (widget);
}

static void
game_library_page_dispose (GObject *object)
{
  GameLibraryPage *self = GAME_LIBRARY_PAGE (object);
  g_autoptr (GPtrArray) deleted = g_steal_pointer (&self->deleted);

  if (deleted != NULL)
    {
      g_signal_handlers_disconnect_by_data (game_session_get_library (self->session), self);
      g_signal_handlers_disconnect_by_data (self->selection, self);
      gtk_filter_list_model_set_model (self->games, NULL);
      stop_reading (self);

      for (guint i = 0; i < deleted->len; i++)
        delete_for_good (self, GAME_SUMMARY (deleted->pdata[i])->id);
    }

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_LIBRARY_PAGE);
  g_clear_handle_id (&self->ending_idle_id, g_source_remove);
  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->reading_id, g_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_library_page_parent_class)->dispose (object);
}

static void
game_library_page_class_init (GameLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_library_page_dispose;
  widget_class->grab_focus = game_library_page_grab_focus;

  g_type_ensure (GAME_TYPE_PROGRESS_VIEW);

  gtk_widget_class_install_action (widget_class, "games.replay", NULL, on_review);
  gtk_widget_class_install_action (widget_class, "games.review", NULL, on_review);
  gtk_widget_class_install_action (widget_class, "games.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "games.restore", NULL, on_restore);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/library/game-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, games_tab);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, statistics_tab);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, statistics);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, list_box);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, list);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, order);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, ascending);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, selection);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, slice);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, games);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, ending);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, message);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryPage, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_list_mapped);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, resume);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_tab);
}

static void
game_library_page_init (GameLibraryPage *self)
{
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  on_order_changed (self);
}

GamePage *
game_library_page_new (GameSession *session, GameLibraryTab tab)
{
  GameLibrary *library = game_session_get_library (session);
  GameLibraryPage *self;

  /* The store is scanned on a worker while the widgets are built. */
  game_library_refresh (library);

  self = g_object_new (GAME_TYPE_LIBRARY_PAGE, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (library, "notify::scan", G_CALLBACK (on_scan_changed), self,
                           G_CONNECT_SWAPPED);
  on_scan_changed (self, NULL, library);
  game_library_page_set_tab (self, tab);

  return GAME_PAGE (self);
}

void
game_library_page_set_tab (GameLibraryPage *self, GameLibraryTab tab)
{
  gtk_toggle_button_set_active (
      tab == GAME_LIBRARY_TAB_GAMES ? self->games_tab : self->statistics_tab, TRUE);
}
