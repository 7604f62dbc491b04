#include "game-tile-view.h"
#include "test-support.h"

#include <pango/pangocairo.h>

/* Bold text of twice the usual size, as with the desktop's text at 200%. */
static PangoContext *
make_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("Sans Bold 11");

  pango_context_set_font_description (context, font);
  pango_cairo_context_set_resolution (context, 2 * 96);
  pango_font_description_free (font);

  return context;
}

static void
test_every_value_fits_every_tile (void)
{
  static const int sides[] = { 16, 24, 35, 44, 96, 400 };
  PangoContext *context = make_context ();

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (GameExponent exponent = 1; exponent <= 51; exponent++)
      {
        g_autoptr (PangoLayout) layout = game_tile_view_fit_digits (context, exponent, sides[i]);
        PangoRectangle ink;

        pango_layout_get_pixel_extents (layout, &ink, NULL);
        g_assert_cmpint (ink.width, <=, sides[i]);
        g_assert_cmpint (ink.height, <=, sides[i]);
        g_assert_cmpint (ink.height, >=, sides[i] >= 35 ? 6 : 3);
      }

  g_object_unref (context);
}

static void
test_short_form_only_where_needed (void)
{
  PangoContext *context = make_context ();
  g_autoptr (PangoLayout) roomy = game_tile_view_fit_digits (context, 18, 96);
  g_autoptr (PangoLayout) tight = game_tile_view_fit_digits (context, 18, 24);
  g_autoptr (PangoLayout) huge = game_tile_view_fit_digits (context, 50, 96);

  g_assert_cmpstr (pango_layout_get_text (roomy), ==, "262144");
  g_assert_cmpstr (pango_layout_get_text (tight), ==, "256K");
  g_assert_cmpstr (pango_layout_get_text (huge), ==, "1P");

  g_object_unref (context);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/digits/every-value-fits-every-tile", test_every_value_fits_every_tile);
  test_add ("/digits/short-form-only-where-needed", test_short_form_only_where_needed);

  return g_test_run ();
}
