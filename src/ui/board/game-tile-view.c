#include "game-tile-view.h"

#include "game-compat.h"
#include "game-digits.h"

#define N_COLORS 16

struct _GameTileView
{
  GtkWidget parent_instance;

  GameExponent exponent;

  /* Laying out text is slow, so the layout is kept between frames. */
  PangoLayout *digits;
  int digits_side;
  guint digits_font_serial;
};

G_DEFINE_FINAL_TYPE (GameTileView, game_tile_view, GTK_TYPE_WIDGET)

static void
ensure_digits (GameTileView *self, int side)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  guint font_serial = pango_context_get_serial (context);

  if (self->digits != NULL && self->digits_side == side && self->digits_font_serial == font_serial)
    return;

  g_clear_object (&self->digits);
  self->digits = game_digits_fit (context, self->exponent, side);
  self->digits_side = side;
  self->digits_font_serial = font_serial;
}

static void
game_tile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameTileView *self = GAME_TILE_VIEW (widget);
  GdkRGBA color = game_compat_get_color (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  PangoRectangle ink;
  int x;
  int y;

  ensure_digits (self, MIN (width, height));

  /* Centre the ink, not the line's box, which leaves room for descenders that digits lack. */
  pango_layout_get_pixel_extents (self->digits, &ink, NULL);
  x = (width - ink.width) / 2 - ink.x;
  y = (height - ink.height) / 2 - ink.y;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &(graphene_point_t){ (float) x, (float) y });
  gtk_snapshot_append_layout (snapshot, self->digits, &color);
  gtk_snapshot_restore (snapshot);
}

static void
game_tile_view_dispose (GObject *object)
{
  g_clear_object (&GAME_TILE_VIEW (object)->digits);

  G_OBJECT_CLASS (game_tile_view_parent_class)->dispose (object);
}

static void
game_tile_view_class_init (GameTileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_tile_view_dispose;
  widget_class->snapshot = game_tile_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
game_tile_view_init (GameTileView *self)
{
}

GtkWidget *
game_tile_view_new (GameExponent exponent)
{
  GameTileView *self = g_object_new (GAME_TYPE_TILE_VIEW, NULL);

  game_tile_view_set_exponent (self, exponent);
  return GTK_WIDGET (self);
}

GameExponent
game_tile_view_get_exponent (GameTileView *self)
{
  return self->exponent;
}

void
game_tile_view_set_exponent (GameTileView *self, GameExponent exponent)
{
  g_autofree char *color_class = NULL;

  g_return_if_fail (exponent > 0);

  if (exponent == self->exponent)
    return;

  self->exponent = exponent;
  g_clear_object (&self->digits);

  color_class = g_strdup_printf ("value-%d", 2 << ((exponent - 1) % N_COLORS));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ color_class, exponent > N_COLORS ? "beyond" : NULL, NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
