#include "game-digits.h"

#include "game-notation.h"

#define MIN_LEGIBLE_PIXELS 8.0
#define MIN_LEGIBLE_SHARE 0.11
#define EXPONENTS_PER_UNIT 10

/* These are fractions of the side of a tile. A small tile has less margin, to stay legible. */
#define FONT_SHARE 0.46
#define WIDTH_SHARE 0.76
#define SMALL_FONT_SHARE 0.56
#define SMALL_WIDTH_SHARE 0.9
#define SMALL_SIDE 44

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
game_digits_fit (PangoContext *context, GameExponent exponent, int side)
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
