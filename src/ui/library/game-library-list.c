#include "config.h"

#include "game-library-list.h"

#include "game-param.h"
#include "game-summary-row.h"
#include "game-widget.h"

struct _GameLibraryList
{
  GtkWidget parent_instance;

  GtkDropDown *order; /* its entries are those of GameOrder */
  GtkToggleButton *ascending;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkSliceListModel *slice;
  GtkSortListModel *sorted;

  char *current_id;
};

G_DEFINE_FINAL_TYPE (GameLibraryList, game_library_list, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_GAMES = 1,
  PROP_CURRENT_ID,
} Property;

static guint selection_changed_signal;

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
on_order_changed (GameLibraryList *self)
{
  gboolean ascending = gtk_toggle_button_get_active (self->ascending);
  g_autoptr (GtkSorter) sorter = GTK_SORTER (
      gtk_custom_sorter_new (ascending ? compare : compare_descending,
                             GUINT_TO_POINTER (gtk_drop_down_get_selected (self->order)), NULL));

  gtk_button_set_icon_name (GTK_BUTTON (self->ascending),
                            ascending ? "game-up-symbolic" : "game-down-symbolic");

  /* A list that is emptied and filled again starts at its top, with the first game selected. */
  gtk_slice_list_model_set_model (self->slice, NULL);
  gtk_sort_list_model_set_sorter (self->sorted, sorter);
  gtk_slice_list_model_set_model (self->slice, G_LIST_MODEL (self->sorted));
}

static void
on_first_frame (GameLibraryList *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_data (clock, self);
  gtk_slice_list_model_set_size (self->slice, G_MAXINT);
}

/* A GtkListView builds up to 200 rows before it draws any. So that the list shows sooner, it gets
 * only a screenful of games until its first frame has been drawn. */
static void
on_map (GameLibraryList *self)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (on_first_frame), self, G_CONNECT_SWAPPED);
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
on_selection_changed (GameLibraryList *self)
{
  g_signal_emit (self, selection_changed_signal, 0);
}

static void
on_activate (GameLibraryList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self), "games.resume", NULL);
}

static gboolean
game_library_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (GAME_LIBRARY_LIST (widget)->view),
                                 GTK_DIR_TAB_FORWARD);
}

static void
game_library_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameLibraryList *self = GAME_LIBRARY_LIST (object);

  if (id == PROP_GAMES)
    {
      gtk_sort_list_model_set_model (self->sorted, g_value_get_object (value));
      return;
    }

  g_free (self->current_id);
  self->current_id = g_value_dup_string (value);
}

static void
game_library_list_dispose (GObject *object)
{
  GameLibraryList *self = GAME_LIBRARY_LIST (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_LIBRARY_LIST);
  game_widget_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->current_id, g_free);

  G_OBJECT_CLASS (game_library_list_parent_class)->dispose (object);
}

static void
game_library_list_class_init (GameLibraryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = game_library_list_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_library_list_dispose;
  widget_class->grab_focus = game_library_list_grab_focus;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_GAMES,
      g_param_spec_object ("games", NULL, NULL, G_TYPE_LIST_MODEL, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CURRENT_ID,
      g_param_spec_string ("current-id", NULL, NULL, NULL, GAME_PARAM_WRITABLE));

  selection_changed_signal = g_signal_new ("selection-changed", GAME_TYPE_LIBRARY_LIST,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/library/game-library-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, order);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, ascending);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, view);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, selection);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, slice);
  gtk_widget_class_bind_template_child (widget_class, GameLibraryList, sorted);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
game_library_list_init (GameLibraryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  on_order_changed (self);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
}

GameSummary *
game_library_list_get_selected (GameLibraryList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}
