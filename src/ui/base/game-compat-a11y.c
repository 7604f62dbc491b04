/* The part of game-compat.h that serves screen readers. */

#include "game-compat.h"

#include "game-widget.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
game_compat_announce (GtkWidget *widget, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

/* GTK 4.22 gives the items of a menu no names. */
static void
fix_name (GtkWidget *widget, gpointer data)
{
  GtkWidget *item = gtk_widget_get_parent (widget);

  if (!GTK_IS_LABEL (widget) || !gtk_label_get_use_underline (GTK_LABEL (widget)) ||
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (item)) != GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    return;

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  game_widget_set_accessible_name (item, gtk_label_get_text (GTK_LABEL (widget)));
}

/* GTK takes the names away again whenever it updates the items' shortcuts. */
static void
name_menu_items (GtkWidget *menu)
{
  game_widget_visit_all (menu, fix_name, NULL);
}

static void
watch_menu (GtkWidget *widget, gpointer data)
{
  if (GTK_IS_POPOVER_MENU (widget))
    g_signal_connect_after (widget, "map", G_CALLBACK (name_menu_items), NULL);
}

void
game_compat_fix_accessibility (GtkWindow *window)
{
  game_widget_visit_all (GTK_WIDGET (window), watch_menu, NULL);
}

#else

/* This waits for GTK to join the accessibility bus and for the screen reader to take note of the
 * window. GTK 4.8 has no signal for the first, and the second happens in another process. */
#define REFOCUS_DELAY_MS 250

/* A screen reader sees the entry or the spin button, and not the text inside that has the focus. */
static GtkWidget *
get_speaker (GtkWidget *focus)
{
  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
}

static void
clear_announcement (GtkWidget *focus)
{
  g_signal_handlers_disconnect_by_func (focus, clear_announcement, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (get_speaker (focus)),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Orca speaks the description of the focused widget when it changes. Every second description ends
 * in a space, so that the same text twice is spoken twice. */
void
game_compat_announce (GtkWidget *widget, const char *text)
{
  static gboolean is_padded;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  g_autofree char *description = g_strconcat (text, is_padded ? " " : "", NULL);

  if (focus == NULL)
    return;

  is_padded = !is_padded;
  game_widget_set_accessible_description (get_speaker (focus), description);

  g_signal_handlers_disconnect_by_func (focus, clear_announcement, NULL);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (clear_announcement), NULL);
}

static void
name_after_selection (GtkDropDown *drop_down)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (drop_down);

  game_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)),
                                   item != NULL ? gtk_string_object_get_string (item) : "");
}

/* Orca would otherwise say "GtkImage", "GtkToggleButton" and "GtkStackPage". */
static void
fix_name (GtkWidget *widget, gpointer data)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, " ", -1);

  if (GTK_IS_DROP_DOWN (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, name_after_selection, NULL);
      g_signal_connect (widget, "notify::selected-item", G_CALLBACK (name_after_selection), NULL);
      name_after_selection (GTK_DROP_DOWN (widget));
    }
}

/* GTK does not report a focus that was set before the window showed, so this sets it again. */
static gboolean
refocus (gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (data);

  if (focus == NULL || game_widget_is_menu_open (data))
    return G_SOURCE_REMOVE;

  /* An entry selects its text when it gets the focus, so leave one alone once the player types. */
  if (GTK_IS_TEXT (focus) && !gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL))
    return G_SOURCE_REMOVE;

  g_signal_handlers_block_by_func (focus, clear_announcement, NULL);
  gtk_window_set_focus (data, NULL);
  gtk_widget_grab_focus (focus);
  g_signal_handlers_unblock_by_func (focus, clear_announcement, NULL);

  return G_SOURCE_REMOVE;
}

static void
on_first_active (GtkWindow *window)
{
  g_autoptr (GSource) delay = g_timeout_source_new (REFOCUS_DELAY_MS);
  GClosure *closure = g_cclosure_new (G_CALLBACK (refocus), window, NULL);

  g_signal_handlers_disconnect_by_func (window, on_first_active, NULL);
  g_object_watch_closure (G_OBJECT (window), closure);
  g_source_set_closure (delay, closure);
  g_source_attach (delay, NULL);
}

void
game_compat_fix_accessibility (GtkWindow *window)
{
  game_widget_visit_all (GTK_WIDGET (window), fix_name, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_active), NULL);
}

#endif
