#include "test-support.h"

#include <gtk/gtk.h>
#include <math.h>

/* WCAG 2's level for text. */
#define MIN_CONTRAST 4.5

#define MIN_DISTANCE 12
#define MAX_HUE_SHIFT 15

/* After 65536 the colours repeat. */
#define N_TILES 16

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

/* Red, green and blue in linear light. */
typedef struct
{
  double channels[3];
} Color;

typedef double Matrix[3][3];

typedef struct
{
  Color face;
  Color digits;
} Tile;

/* The colour is a literal, or one of the palette's names after an @. */
static Color
parse_color (const char *palette, const char *color)
{
  g_autofree char *definition = g_strdup_printf ("@define-color %s ", color + 1);
  const char *found = strstr (palette, definition);
  g_autofree char *literal = g_strndup (found != NULL ? found + strlen (definition) : color, 7);
  GdkRGBA rgba;

  g_assert_true (gdk_rgba_parse (&rgba, literal));
  return (Color){ { to_linear (rgba.red), to_linear (rgba.green), to_linear (rgba.blue) } };
}

static Color
transform (const Matrix matrix, Color color)
{
  Color result = { 0 };

  for (int row = 0; row < 3; row++)
    {
      for (int column = 0; column < 3; column++)
        result.channels[row] += matrix[row][column] * color.channels[column];

      result.channels[row] = CLAMP (result.channels[row], 0, 1);
    }

  return result;
}

/* CIE XYZ, with white at 1, 1, 1. */
static const Matrix to_xyz = { { 0.4339, 0.3762, 0.1899 },
                               { 0.2126, 0.7152, 0.0722 },
                               { 0.0177, 0.1095, 0.8728 } };

static double
get_contrast (Color first, Color second)
{
  double a = transform (to_xyz, first).channels[1] + 0.05;
  double b = transform (to_xyz, second).channels[1] + 0.05;

  return fmax (a / b, b / a);
}

/* The distance in CIELAB, where about 2 is just noticeable. */
static double
get_distance (Color first, Color second)
{
  double steps[3] = { 0 };

  for (int i = 0; i < 3; i++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        double value = transform (to_xyz, sign < 0 ? first : second).channels[i];

        steps[i] += sign * (value > 0.008856 ? cbrt (value) : 7.787 * value + 16.0 / 116);
      }

  return hypot (116 * steps[1], hypot (500 * (steps[0] - steps[1]), 200 * (steps[1] - steps[2])));
}

static void
assert_legible_in_every_palette (const char *text, const char *background)
{
  for (gsize i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *palette = read_sheet (palettes[i]);
      double contrast =
          get_contrast (parse_color (palette, text), parse_color (palette, background));

      if (contrast < MIN_CONTRAST)
        g_error ("%s: %s on %s has %.2f:1", palettes[i], text, background, contrast);
    }
}

/* Reads the tiles from 2 on, out of the sheets that the palette imports. */
static void
read_tiles (const char *palette, Tile tiles[N_TILES])
{
  g_autofree char *sheet =
      read_sheet (strstr (palette, "dark-tiles.css") != NULL ? "dark-tiles" : "light-tiles");
  g_autoptr (GRegex) rule =
      g_regex_new ("^tile\\.value-(\\d+) { background-color: (\\S+); color: (\\S+); }",
                   G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  assert_contains (palette, "-tiles.css");
  g_regex_match (rule, sheet, 0, &match);

  for (int i = 0; i < N_TILES; i++, g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      g_assert_nonnull (parts);
      g_assert_cmpuint (g_ascii_strtoull (parts[1], NULL, 10), ==, 2U << i);
      tiles[i] = (Tile){ parse_color (palette, parts[2]), parse_color (palette, parts[3]) };
    }

  g_assert_false (g_match_info_matches (match));
}

static void
test_digits_of_every_tile (void)
{
  for (gsize p = 0; p < G_N_ELEMENTS (palettes); p++)
    {
      g_autofree char *palette = read_sheet (palettes[p]);
      Tile tiles[N_TILES];

      read_tiles (palette, tiles);
      for (int i = 0; i < N_TILES; i++)
        g_assert_cmpfloat (get_contrast (tiles[i].digits, tiles[i].face), >=, MIN_CONTRAST);
    }
}

/* Up to 2048, each tile stands out from the paper more than the one before. Those beyond all stand
 * out more than 128. */
static void
test_colour_reads_as_size (void)
{
  for (gsize p = 0; p < G_N_ELEMENTS (palettes); p++)
    {
      g_autofree char *palette = read_sheet (palettes[p]);
      Color paper = parse_color (palette, "@game_paper");
      Tile tiles[N_TILES];

      read_tiles (palette, tiles);
      for (int i = 1; i < N_TILES; i++)
        g_assert_cmpfloat (get_contrast (tiles[i].face, paper), >,
                           get_contrast (tiles[2 << i <= 2048 ? i - 1 : 6].face, paper));
    }
}

static void
test_neighbours_differ_for_the_colour_blind (void)
{
  /* Normal sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and
   * Fernandes (2009). */
  static const Matrix sights[] = {
    { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
    { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } },
    { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } },
    { { 1.2555, -0.0767, -0.1788 }, { -0.0784, 0.9308, 0.1476 }, { 0.0047, 0.6914, 0.3039 } },
  };

  for (gsize p = 0; p < G_N_ELEMENTS (palettes); p++)
    {
      g_autofree char *palette = read_sheet (palettes[p]);
      Tile tiles[N_TILES];

      read_tiles (palette, tiles);

      /* A 2 must differ from a free cell. */
      for (gsize s = 0; s < G_N_ELEMENTS (sights); s++)
        for (int i = 0; i < N_TILES; i++)
          {
            Color previous = i > 0 ? tiles[i - 1].face : parse_color (palette, "@game_cell");
            double distance = get_distance (transform (sights[s], previous),
                                            transform (sights[s], tiles[i].face));

            if (distance < MIN_DISTANCE)
              g_error ("%s, sight %zu: %d is only %.1f away", palettes[p], s, 2 << i, distance);
          }
    }
}

/* In degrees, as a colour picker shows it. */
static double
get_hue (Color color)
{
  float channels[3];
  float hue;

  for (int i = 0; i < 3; i++)
    channels[i] = (float) pow (color.channels[i], 1 / 2.2);

  gtk_rgb_to_hsv (channels[0], channels[1], channels[2], &hue, NULL, NULL);
  return 360.0 * hue;
}

static void
test_tiles_keep_their_hues_in_the_dark (void)
{
  g_autofree char *light_palette = read_sheet ("light");
  g_autofree char *dark_palette = read_sheet ("dark");
  Tile light[N_TILES];
  Tile dark[N_TILES];

  read_tiles (light_palette, light);
  read_tiles (dark_palette, dark);

  for (int i = 0; i < N_TILES; i++)
    {
      double shift = fabs (remainder (get_hue (light[i].face) - get_hue (dark[i].face), 360));

      if (shift > MAX_HUE_SHIFT)
        g_error ("The hue of %d shifts by %.0f degrees", 2 << i, shift);
    }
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
  test_add ("/contrast/colour-reads-as-size", test_colour_reads_as_size);
  test_add ("/contrast/neighbours-differ-for-the-colour-blind",
            test_neighbours_differ_for_the_colour_blind);
  test_add ("/contrast/tiles-keep-their-hues-in-the-dark", test_tiles_keep_their_hues_in_the_dark);
  test_add ("/contrast/other-text", test_other_text);

  return g_test_run ();
}
