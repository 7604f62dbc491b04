#include "config.h"

#include "game-library-list.h"

#include "game-summary-row.h"
#include "game-widget.h"

/* More than a screen shows. */
#define N_FIRST_ROWS 20

/* Long enough for a frame to be drawn. */
#define REST_DELAY_MS 50

struct _GameLibraryList
{
  GtkWidget parent_instance;

  GtkDropDown *order; /* its entries are those of GameOrder */
  GtkToggleButton *ascending;
  GtkListView *view;
  GtkSingleSelection *selection;

  GListStore *store;
  GPtrArray *games;
  char *current_id;
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (GameLibraryList, game_library_list, GTK_TYPE_WIDGET)

static void
add_games_up_to (GameLibraryList *self, guint end)
{
  guint n_added = g_list_model_get_n_items (G_LIST_MODEL (self->store));

  g_list_store_splice (self->store, n_added, 0, self->games->pdata + n_added,
                       MIN (end, self->games->len) - n_added);
}

static void
add_the_rest (gpointer data)
{
  GameLibraryList *self = data;

  self->rest_id = 0;
  add_games_up_to (self, self->games->len);
}

/* A GtkListView builds up to 200 rows before it draws any, so it gets the rest only after that. */
static void
sort (GameLibraryList *self, guint selected)
{
  GameOrder order = gtk_drop_down_get_selected (self->order);
  gboolean ascending = gtk_toggle_button_get_active (self->ascending);

  gtk_button_set_icon_name (GTK_BUTTON (self->ascending),
                            ascending ? "game-up-symbolic" : "game-down-symbolic");
  game_summaries_sort (self->games, order, !ascending);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_list_store_remove_all (self->store);

  if (self->games->len == 0)
    return;

  selected = MIN (selected, self->games->len - 1);
  add_games_up_to (self, selected + N_FIRST_ROWS);
  self->rest_id = g_timeout_add_once (REST_DELAY_MS, add_the_rest, self);

  gtk_single_selection_set_selected (self->selection, selected);
  if (selected > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", selected);
}

static void
on_order_changed (GameLibraryList *self)
{
  if (self->games != NULL)
    sort (self, 0);
}

static void
on_setup (GameLibraryList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, game_summary_row_new ());
}

static void
on_bind (GameLibraryList *self, GtkListItem *item)
{
  const GameSummary *summary = gtk_list_item_get_item (item);

  game_summary_row_set (GAME_SUMMARY_ROW (gtk_list_item_get_child (item)), summary,
                        g_str_equal (summary->id, self->current_id));
}

static void
on_activate (GameLibraryList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self), "games.resume", NULL);
}

static void
game_library_list_dispose (GObject *object)
{
  GameLibraryList *self = GAME_LIBRARY_LIST (object);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_LIBRARY_LIST);
  game_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->store);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_clear_pointer (&self->current_id, g_free);

  G_OBJECT_CLASS (game_library_list_parent_class)->dispose (object);
}

static void
game_library_list_class_init (GameLibraryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_library_list_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/library/game-library-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, order);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, ascending);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, view);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
game_library_list_init (GameLibraryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->store = g_list_store_new (GAME_TYPE_SUMMARY);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->store));
}

void
game_library_list_set_games (GameLibraryList *self, GPtrArray *games, const char *current_id)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_free (self->current_id);
  self->games = game_summaries_copy (games);
  self->current_id = g_strdup (current_id);

  sort (self, selected != GTK_INVALID_LIST_POSITION ? selected : 0);
}

GameSummary *
game_library_list_get_selected (GameLibraryList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}
