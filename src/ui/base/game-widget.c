#include "game-widget.h"

#define SHRINK_STEP 0.96
#define MIN_SCALE 0.3

/* NOLINTBEGIN(misc-no-recursion) */
void
game_widget_visit_all (GtkWidget *root,
                       void (*visit) (GtkWidget *widget, gpointer data),
                       gpointer data)
{
  visit (root, data);

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    game_widget_visit_all (child, visit, data);
}
/* NOLINTEND(misc-no-recursion) */

void
game_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
game_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
game_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
game_widget_set_accessible_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
game_widget_show_page (GtkStack *stack, GtkWidget *page)
{
  gtk_stack_set_visible_child (stack, page);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, child != page,
                                 -1);
}

gboolean
game_widget_is_menu_open (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* A closed menu can keep the focus. */
  return focus != NULL && gtk_widget_get_mapped (focus) &&
         gtk_widget_get_native (focus) != GTK_NATIVE (window);
}

GtkSizeRequestMode
game_widget_request_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

int
game_widget_get_min_width (GtkWidget *widget)
{
  int minimum;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

int
game_widget_get_min_height (GtkWidget *widget, int width)
{
  int minimum;

  if (width >= 0)
    width = MAX (width, game_widget_get_min_width (widget));

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
  return minimum;
}

void
game_widget_place (GtkWidget *widget, int x, int y, int width, int height)
{
  game_widget_place_scaled (widget, (GdkRectangle){ x, y, width, height }, 1);
}

void
game_widget_place_scaled (GtkWidget *widget, GdkRectangle area, double scale)
{
  graphene_point_t corner = { (float) area.x, (float) area.y };
  int min_width = game_widget_get_min_width (widget);
  int width;

  if (!gtk_widget_should_layout (widget))
    return;

  if (min_width * scale > area.width)
    scale = MAX ((double) area.width / min_width, MIN_SCALE);

  /* A smaller scale also gives text longer lines, so the height is found by trying. */
  for (;; scale *= SHRINK_STEP)
    {
      width = MAX ((int) (area.width / scale + 0.01), min_width);
      if (scale <= MIN_SCALE ||
          game_widget_get_min_height (widget, width) * scale <= area.height + 0.01)
        break;
    }

  gtk_widget_allocate (
      widget, width,
      MAX ((int) (area.height / scale + 0.01), game_widget_get_min_height (widget, width)), -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &corner), (float) scale, (float) scale));
}
