#include "game-tile-view.h"

#include "game-compat.h"
#include "game-notation.h"

#define N_COLORS 16

#define MIN_LEGIBLE_PIXELS 8.0
#define MIN_LEGIBLE_SHARE 0.11
#define EXPONENTS_PER_UNIT 10

/* These are fractions of the side of a tile. A small tile has less margin, to stay legible. */
#define FONT_SHARE 0.46
#define WIDTH_SHARE 0.76
#define SMALL_FONT_SHARE 0.56
#define SMALL_WIDTH_SHARE 0.9
#define SMALL_SIDE 44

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

/* Returns the width of the text at that size. */
static double
set_font_size (PangoLayout *layout, double pixels)
{
  PangoAttrList *attributes = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) (pixels * PANGO_SCALE)));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

/* Returns the font size that fits, in pixels. */
static double
fit_text (PangoLayout *layout, const char *text, int side)
{
  double pixels = side * (side < SMALL_SIDE ? SMALL_FONT_SHARE : FONT_SHARE);
  double room = side * (side < SMALL_SIDE ? SMALL_WIDTH_SHARE : WIDTH_SHARE);
  g_autofree char *zeroes = g_strcanon (g_strdup (text), G_CSET_A_2_Z, '0');
  double width;

  /* Measuring zeroes keeps numbers of equal length at one size, even if the font has a narrow 1. */
  pango_layout_set_text (layout, zeroes, -1);

  /* Hinting rounds each digit's width, so the text may have to shrink more than once to fit. */
  while ((width = set_font_size (layout, pixels)) > room && pixels > 1)
    pixels *= MIN (room / width, 0.98);

  pango_layout_set_text (layout, text, -1);
  return pixels;
}

/* K stands for 1024, M for 1024 K and so on, which keeps the number a power of two. */
static char *
format_short (GameExponent exponent)
{
  static const char units[] = "KMGTPE";

  return g_strdup_printf ("%d%c", 1 << (exponent % EXPONENTS_PER_UNIT),
                          units[exponent / EXPONENTS_PER_UNIT - 1]);
}

PangoLayout *
game_tile_view_fit_digits (PangoContext *context, GameExponent exponent, int side)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autofree char *whole = game_notation_format_tile (exponent);

  if (fit_text (layout, whole, side) < MAX (MIN_LEGIBLE_PIXELS, side * MIN_LEGIBLE_SHARE) &&
      exponent >= EXPONENTS_PER_UNIT)
    {
      g_autofree char *shortened = format_short (exponent);

      fit_text (layout, shortened, side);
    }

  return layout;
}

static void
ensure_digits (GameTileView *self, int side)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  guint font_serial = pango_context_get_serial (context);

  if (self->digits != NULL && self->digits_side == side && self->digits_font_serial == font_serial)
    return;

  g_clear_object (&self->digits);
  self->digits = game_tile_view_fit_digits (context, self->exponent, side);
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
