#include "test-support.h"

#include <gtk/gtk.h>
#include <math.h>

/* WCAG 2's level for text. */
#define MIN_CONTRAST 4.5

static const char *const palettes[] = { "light", "dark", "light-contrast", "dark-contrast" };

static char *
read_sheet (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/org/twenty48/Twenty48/style/%s.css", name);
  g_autoptr (GBytes) sheet = g_resources_lookup_data (path, 0, NULL);

  return g_strdup (g_bytes_get_data (sheet, NULL));
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* The colour is a literal, or one of the palette's names after an @. */
static double
get_luminance (const char *palette, const char *color)
{
  g_autofree char *definition = g_strdup_printf ("@define-color %s ", color + 1);
  const char *found = strstr (palette, definition);
  g_autofree char *literal = g_strndup (found != NULL ? found + strlen (definition) : color, 7);
  GdkRGBA rgba;

  g_assert_true (gdk_rgba_parse (&rgba, literal));

  return 0.2126 * to_linear (rgba.red) + 0.7152 * to_linear (rgba.green) +
         0.0722 * to_linear (rgba.blue);
}

static void
assert_legible_in_every_palette (const char *text, const char *background)
{
  for (gsize i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *palette = read_sheet (palettes[i]);
      double a = get_luminance (palette, text) + 0.05;
      double b = get_luminance (palette, background) + 0.05;

      if (fmax (a / b, b / a) < MIN_CONTRAST)
        g_error ("%s: %s on %s has %.2f:1", palettes[i], text, background, fmax (a / b, b / a));
    }
}

static void
test_digits_of_every_tile (void)
{
  g_autofree char *sheet = read_sheet ("style");
  g_autoptr (GRegex) rule =
      g_regex_new ("^tile\\.value-(\\d+) { background-color: (\\S+); color: (\\S+); }",
                   G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint64 expected = 2;

  for (g_regex_match (rule, sheet, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      g_assert_cmpuint (g_ascii_strtoull (parts[1], NULL, 10), ==, expected);
      assert_legible_in_every_palette (parts[3], parts[2]);
      expected *= 2;
    }

  /* From here on, the colours repeat. */
  g_assert_cmpuint (expected, ==, 131072);
}

static void
test_other_text (void)
{
  static const char *const pairs[][2] = {
    { "@game_ink", "@game_paper" },        { "@game_ink", "@game_card" },
    { "@game_ink", "@game_raised" },       { "@game_faint_ink", "@game_paper" },
    { "@game_faint_ink", "@game_card" },   { "@game_faint_ink", "@game_raised" },
    { "@game_accent", "@game_paper" },     { "@game_on_accent", "@game_accent" },
    { "@game_on_notice", "@game_notice" }, { "@game_dark_digits", "@game_gold" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    assert_legible_in_every_palette (pairs[i][0], pairs[i][1]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/contrast/digits-of-every-tile", test_digits_of_every_tile);
  test_add ("/contrast/other-text", test_other_text);

  return g_test_run ();
}
