#include "test-support.h"

/* Prints random boards in every style that is read, cleanly and with noise. */

#define N_BOARDS 3000

typedef struct
{
  const char *start;
  const char *row_start;
  const char *between_cells;
  const char *row_end;
  const char *between_rows;
  const char *end;
  gboolean has_empty_cells; /* a free cell may be left empty */
  gboolean is_flat;         /* it shows no rows, so it fits square boards only */
  int cell_width;
} Style;

static const Style styles[] = {
  { "", "", " ", "", "\n", "\n" },
  { "", "", " ", "", "\r\n\r\n", "" },
  { "", "", " ", "", "\n", "\n", .cell_width = 12 },
  { "", "", " ", "", "/", "" },
  { "", "", "\t", "", "\n", "\n", TRUE },
  { "", "", ",", "", "\r\n", "\r\n", TRUE },
  { "", "", ";", "", "\n", "", TRUE },
  { "", "\"", "\",\"", "\"", "\n", "\n", TRUE },
  { "", "", "|", "", "\n", "\n", TRUE },
  { "+---+\n", "|", "|", "|", "\n+---+\n", "\n+---+\n", TRUE, .cell_width = 6 },
  { "-----\n", "| ", " | ", " |", "\n", "\n-----\n", TRUE },
  { "┌─┬─┐\n", "│", "│", "│", "\n├─┼─┤\n", "\n└─┴─┘", TRUE, .cell_width = 5 },
  { "╔═══╗\n", "║ ", " ", " ║", "\n", "\n╚═══╝" },
  { "| A | B |\n|:--|--:|\n", "| ", " | ", " |", "\n", "\n", TRUE },
  { "```text\n", "", " ", "", "\n", "\n```\n" },
  { "[", "[", ", ", "]", ", ", "]" },
  { "[", "[", " ", "]", "\n ", "]" },
  { "{\n", "  {", ",", "}", ",\n", "\n};" },
  { "[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]\n" },
  { "[", "", ", ", "", ", ", "]", .is_flat = TRUE },
  { "[\n\t", "", ",\n\t", "", ",\n\t", ",\n]", .is_flat = TRUE },
  { "", "", " ", "", " ", "\n", .is_flat = TRUE },
};

static const char *const remarks[] = {
  "My 2048 board", "what is the best move here?", "<- this one is locked in", "Game 7", "hmm",
};

static const char *const slips[] = { "x", "**", "?", " 3 ", "oops", " oops ", "→", "\xff" };

#define PICK(random, array) ((array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))])

static char *
print_tile (GameExponent exponent, int form)
{
  guint64 value = game_exponent_to_value (exponent);

  if (form < 3 && value > 1000)
    return g_strdup_printf ("%d%c%03d", (int) (value / 1000), ",. "[form], (int) (value % 1000));
  if (form == 3 && value > 1000)
    return g_strdup_printf ("%dK", (int) (value / 1024));

  return g_strdup_printf (form == 4 ? "%.1f" : form == 5 ? "%.3E" : "%.0f", (double) value);
}

/* Returns the cells as text, and may change the position first. */
static GPtrArray *
print_cells (GRand *random, const Style *style, GamePosition *position)
{
  static const char *const marks[] = { ".",    "0",   "-",  "_",   "·",    "null",
                                       "None", "0.0", "__", "___", "----", "..." };
  const char *mark = style->has_empty_cells && g_rand_boolean (random) ? "" : PICK (random, marks);
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  guint8 rows[] = { 0, 1, position->size.rows / 2 };
  int form = g_rand_int_range (random, 0, 10);

  /* Without these tiles, dashes could be bullets or Markdown's rule, and empty cells could be a
   * frame or the space between two boards. */
  for (gsize i = 0; i < G_N_ELEMENTS (rows) && (*mark == '\0' || *mark == '-'); i++)
    game_position_set (position, (GameCell){ rows[i], 0 }, 1);

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    g_ptr_array_add (cells, position->exponents[i] == 0
                                ? g_strdup (mark)
                                : print_tile (position->exponents[i], form));

  return cells;
}

static GString *
print_board (const Style *style, GPtrArray *cells, guint n_columns)
{
  GString *text = g_string_new (style->start);

  for (guint i = 0; i < cells->len; i++)
    {
      g_string_append (text, i % n_columns == 0 ? style->row_start : style->between_cells);
      g_string_append_printf (text, "%*s", style->cell_width, (char *) cells->pdata[i]);

      if ((i + 1) % n_columns == 0)
        g_string_append_printf (text, "%s%s", style->row_end,
                                i + 1 < cells->len ? style->between_rows : style->end);
    }

  return text;
}

static GamePosition
make_position (GRand *random, const Style *style)
{
  GamePosition position;

  /* Two or three rows of 9 or 16 cells could be as many flat lists. */
  do
    position = test_random_position (random);
  while (style->is_flat ? position.size.rows != position.size.columns || position.size.rows < 3
                        : position.size.rows <= 3 &&
                              (position.size.columns == 9 || position.size.columns == 16));

  return position;
}

/* Puts a slip into a cell, or a remark beside one. The first and the last row get most. */
static void
spoil_cell (GRand *random, GPtrArray *cells, guint n_columns)
{
  guint column = g_rand_int_range (random, 0, (int) n_columns);
  guint places[] = { 0,
                     n_columns - 1,
                     column,
                     cells->len - 1,
                     cells->len - 1 - column,
                     g_rand_int_range (random, 0, (int) cells->len) };
  guint index = PICK (random, places);
  gboolean is_slip = g_rand_boolean (random);
  const char *noise = is_slip ? PICK (random, slips) : PICK (random, remarks);
  const char *space = is_slip ? "" : " ";
  g_autofree char *cell = NULL;
  guint n_written = 0;

  for (guint i = index - index % n_columns; i / n_columns == index / n_columns; i++)
    n_written += *(char *) cells->pdata[i] != '\0';

  /* Words beside one tile and empty cells look just like a spreadsheet's title, "Game 2,,,". */
  if (n_written < 2)
    return;

  cell = cells->pdata[index];
  cells->pdata[index] = g_rand_boolean (random) ? g_strconcat (noise, space, cell, NULL)
                                                : g_strconcat (cell, space, noise, NULL);
}

/* Adds a remark or a blank line at the start, at the end, or after any line. */
static void
add_line (GRand *random, GString *text)
{
  const char *line_end = strchr (text->str + g_rand_int_range (random, 0, (int) text->len), '\n');
  g_autofree char *line =
      g_strconcat (g_rand_boolean (random) ? PICK (random, remarks) : "", "\n", NULL);

  if (g_rand_boolean (random))
    g_string_prepend (text, line);
  else if (line_end != NULL)
    g_string_insert (text, line_end + 1 - text->str, line);
  else
    g_string_append_printf (text, "\n%s", line);
}

/* Returns whether the text was read. Another board than the expected one fails the test. */
static gboolean
reads_as (const char *text, const GamePosition *expected)
{
  GamePosition position;

  if (!game_notation_parse (text, &position, NULL))
    return FALSE;

  if (!game_position_equal (&position, expected))
    g_error ("This was misread as %s:\n%s", game_notation_format_line (&position), text);

  return TRUE;
}

static void
test_clean_print_gives_the_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);

  for (guint i = 0; i < N_BOARDS; i++)
    {
      const Style *style = &styles[i % G_N_ELEMENTS (styles)];
      GamePosition position = make_position (random, style);
      g_autoptr (GPtrArray) cells = print_cells (random, style, &position);
      g_autoptr (GString) text = print_board (style, cells, position.size.columns);

      if (!reads_as (text->str, &position))
        g_error ("This was refused:\n%s", text->str);
    }
}

static void
test_noisy_print_gives_no_other_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);
  guint n_read = 0;

  for (guint i = 0; i < N_BOARDS; i++)
    {
      const Style *style = &styles[i % G_N_ELEMENTS (styles)];
      GamePosition position = make_position (random, style);
      g_autoptr (GPtrArray) cells = print_cells (random, style, &position);
      g_autoptr (GString) text = NULL;
      int kinds = g_rand_int_range (random, 1, 4);

      if (kinds & 1)
        spoil_cell (random, cells, position.size.columns);

      text = print_board (style, cells, position.size.columns);
      if (kinds & 2)
        add_line (random, text);

      n_read += reads_as (text->str, &position);
    }

  /* Refusing everything would be no way to pass. */
  g_assert_cmpuint (n_read, >, N_BOARDS / 5);
}

static void
test_two_square_boards_are_refused (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (guint i = 0; i < 10 * G_N_ELEMENTS (styles); i++)
    {
      const Style *style = &styles[i % G_N_ELEMENTS (styles)];
      GamePosition position = make_position (random, &(Style){ .is_flat = TRUE });
      g_autoptr (GPtrArray) cells = print_cells (random, style, &position);
      g_autoptr (GString) one = print_board (style, cells, position.size.columns);
      g_autofree char *two = g_strconcat (one->str, "\n\n\n", one->str, NULL);

      if (game_notation_parse (two, &position, NULL))
        g_error ("This was read as one board:\n%s", two);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/pastes/clean-print-gives-the-board", test_clean_print_gives_the_board);
  test_add ("/pastes/noisy-print-gives-no-other-board", test_noisy_print_gives_no_other_board);
  test_add ("/pastes/two-square-boards-are-refused", test_two_square_boards_are_refused);

  return g_test_run ();
}
