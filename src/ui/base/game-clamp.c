#include "game-clamp.h"

#include "game-widget.h"

#define MIN_SCALE 0.6

static int
get_max_width (GtkWidget *box)
{
  return MAX (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (box), "max-width")),
              game_widget_get_min_width (gtk_widget_get_first_child (box)));
}

static void
measure (GtkWidget *box,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (box);
  int width = -1;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    width = CLAMP (for_size, game_widget_get_min_width (child), get_max_width (box));

  gtk_widget_measure (child, orientation, width, minimum, natural, NULL, NULL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = (int) (*minimum * MIN_SCALE);
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  int clamped = MIN (width, get_max_width (box));

  game_widget_place (gtk_widget_get_first_child (box), (width - clamped) / 2, 0, clamped, height);
}

void
game_clamp_attach (GtkWidget *box, int max_width)
{
  g_object_set_data (G_OBJECT (box), "max-width", GINT_TO_POINTER (max_width));
  gtk_widget_set_layout_manager (
      box, gtk_custom_layout_new (game_widget_request_height_for_width, measure, allocate));
}

/* The clamp fills the scrolled window, so the scroll bar stays at the edge. */
GtkWidget *
game_clamp_new_scroller (GtkWidget *content, int max_width)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (content, "content");
  gtk_box_append (GTK_BOX (box), content);
  game_clamp_attach (box, max_width);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
