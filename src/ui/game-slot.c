#include "game-slot.h"

#include "game-widget.h"

#include <math.h>

struct _GameSlot
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GameSlot, game_slot, GTK_TYPE_WIDGET)

static void
game_slot_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int gap = game_slot_get_gap (width);

  game_widget_place (child, gap / 2, gap / 2, MAX (width - gap, game_widget_get_min_width (child)),
                     MAX (height - gap, game_widget_get_min_height (child, -1)));
}

static void
game_slot_dispose (GObject *object)
{
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_slot_parent_class)->dispose (object);
}

static void
game_slot_class_init (GameSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_slot_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = game_slot_size_allocate;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "slot");
}

static void
game_slot_init (GameSlot *self)
{
}

GtkWidget *
game_slot_new (GtkWidget *child, GtkAccessibleRole role)
{
  GtkWidget *self = g_object_new (GAME_TYPE_SLOT, "accessible-role", role, NULL);

  gtk_widget_set_parent (child, self);
  return self;
}

int
game_slot_get_gap (int pitch)
{
  /* Slower than the tiles, so that large ones do not drift apart: 3 at 25, 10 at 100, 17 at 200. */
  return (int) (0.33 * pow (pitch, 0.75));
}
