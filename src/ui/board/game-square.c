#include "game-square.h"

#include "game-widget.h"

#include <math.h>

struct _GameSquare
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GameSquare, game_square, GTK_TYPE_WIDGET)

static void
game_square_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int gap = game_square_get_gap (width);

  game_widget_place (child, gap / 2, gap / 2, MAX (width - gap, game_widget_get_min_width (child)),
                     MAX (height - gap, game_widget_get_min_height (child, -1)));
}

static void
game_square_dispose (GObject *object)
{
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_square_parent_class)->dispose (object);
}

static void
game_square_class_init (GameSquareClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_square_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = game_square_size_allocate;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "square");
}

static void
game_square_init (GameSquare *self)
{
}

GtkWidget *
game_square_new (GtkWidget *child, GtkAccessibleRole role)
{
  GtkWidget *self = g_object_new (GAME_TYPE_SQUARE, "accessible-role", role, NULL);

  gtk_widget_set_parent (child, self);
  return self;
}

int
game_square_get_gap (int pitch)
{
  /* The gap grows more slowly than the tiles do: it is 3 at a pitch of 25, and 17 at 200. */
  return (int) (0.33 * pow (pitch, 0.75));
}
