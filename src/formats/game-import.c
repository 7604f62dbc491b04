#include "game-import.h"

#include "game-error.h"
#include "game-notation.h"
#include "game-result-code.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

/* A brace and a key, whose quotation marks a browser's console may have escaped or left out. */
#define JSON_OBJECT "\\{\\s*+[\\\\\"']*+[a-z_]\\w*+[\\\\\"']*+\\s*+:"
#define OLD_REPLAY "(?<![\\w])replay[_:]\\S"

#define refuse(error, line, ...)                                                                   \
  game_set_error (error, GAME_ERROR_INVALID_POSITION, line, __VA_ARGS__)

/* Returns 0 for a cell that is not a plain number. */
static guint
get_number (const GameTableRow *row, guint column)
{
  guint64 number = 0;

  g_ascii_string_to_unsigned (row->cells[column], 10, 0, G_MAXINT, &number, NULL);
  return (guint) number;
}

/* GNOME 2048 writes "ROWS COLUMNS", the rows, and the score. A position never has that shape,
 * since no row of one has a single cell. */
static gboolean
is_gnome_save (const GameTable *table)
{
  guint n_rows = table->rows->len;

  return n_rows >= 3 && game_table_get_row (table, 0)->n_cells == 2 &&
         game_table_get_row (table, n_rows - 1)->n_cells == 1 &&
         (n_rows > 3 || get_number (game_table_get_row (table, 0), 0) == 1);
}

static gboolean
parse_gnome_save (const GameTable *table, GameSetup *setup, GError **error)
{
  const GameTableRow *size = game_table_get_row (table, 0);
  const GameTableRow *score = game_table_get_row (table, table->rows->len - 1);
  guint n_rows = table->rows->len - 2;
  guint n_columns = size[1].n_cells;

  if (get_number (size, 0) != n_rows || get_number (size, 1) != n_columns)
    return game_notation_parse_rows (size + 1, n_rows, &setup->position, error) &&
           refuse (error, size->line,
                   _ ("This is not the size of the board below it, which is %u %u"), n_rows,
                   n_columns);

  if (MIN (n_rows, n_columns) < GAME_MIN_SIDE || MAX (n_rows, n_columns) > GAME_MAX_SIDE)
    return refuse (error, 0,
                   /* Translators: the first two numbers are the board's rows and columns. */
                   _ ("This GNOME 2048 game cannot be played here because of its size, %ux%u: each "
                      "side needs %d to %d cells"),
                   n_rows, n_columns, GAME_MIN_SIDE, GAME_MAX_SIDE);

  return game_notation_parse_rows (size + 1, n_rows, &setup->position, error) &&
         (g_ascii_string_to_unsigned (score->cells[0], 10, 0, GAME_MAX_START_SCORE, &setup->score,
                                      NULL) ||
          refuse (error, score->line, _ ("This is not a score")));
}

/* Whether the board would be square without its last rows or columns, and those are left empty. */
static gboolean
has_empty_edge (const GameTable *table)
{
  guint side = MIN (table->rows->len, table->width);

  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = row < side ? side : 0; column < table->width; column++)
      if (*game_table_get_row (table, row)->cells[column] != '\0')
        return FALSE;

  return TRUE;
}

/* Most boards are square. Where the text could have meant one, the player is told what was read. */
static char *
explain_size (const GameTable *table, GameSize size)
{
  if (size.rows == size.columns)
    return NULL;

  if (has_empty_edge (table))
    return g_strdup_printf (
        size.rows > size.columns
            /* Translators: the numbers are the board's rows and columns. */
            ? _ ("The board was read as %dx%d, because the table's last row is empty and counts as "
                 "free cells. If it is a stray one, remove it.")
            /* Translators: the numbers are the board's rows and columns. */
            : _ ("The board was read as %dx%d, because the table's last column is empty and counts "
                 "as free cells. If it is a stray one, remove the separator that ends each row."),
        size.rows, size.columns);

  if (table->skipped_line > 0 && size.rows + 1 == size.columns)
    /* Translators: the first two numbers are the board's rows and columns. */
    return g_strdup_printf (
        _ ("The board was read as %dx%d, because line %u was not taken for a row."), size.rows,
        size.columns, table->skipped_line);

  return NULL;
}

/* Rows that stand one to a line are a position, even if the title above them opens an object. */
static gboolean
has_plain_rows (const GameTable *table)
{
  return table->rows->len > 1 &&
         game_table_get_row (table, 1)->line == game_table_get_row (table, 0)->line + 1;
}

gboolean
game_import_parse (const char *text, GameSetup *setup, char **notice, GError **error)
{
  g_auto (GameTable) table = { 0 };
  g_autoptr (GError) cause = NULL;
  gboolean is_read = game_notation_check_length (strlen (text), &cause);

  game_table_init (&table, is_read ? text : "");
  *setup = game_setup_make ((GameSize){ 0 }, GAME_RULES_CLASSIC);

  if (is_gnome_save (&table) && !game_str_has (text, JSON_OBJECT))
    return parse_gnome_save (&table, setup, error);

  is_read = is_read && game_notation_parse (text, &setup->position, &cause);

  if (game_str_has (text, JSON_OBJECT) && !(is_read && has_plain_rows (&table)))
    return refuse (error, 0,
                   _ ("This is a JSON object, such as the web game's gameState or an andstatus "
                      "game, which cannot be read. Write the board as rows of tiles instead, such "
                      "as 2 4/. 8"));

  if (!is_read && game_str_has (text, OLD_REPLAY))
    return refuse (error, 0,
                   _ ("This is a 2048verse replay in the old \"replay_\" form, which cannot be "
                      "read. Use a replay that starts with its size, as in 4x4-1_, or write the "
                      "board as rows of tiles"));

  if (!is_read && game_str_has (text, GAME_RESULT_HEADING " · "))
    return refuse (error, 0,
                   _ ("This result has no code to start its game from. Ask for a saved copy of the "
                      "game instead"));

  if (!is_read)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (notice != NULL)
    *notice = explain_size (&table, setup->position.size);

  return is_read;
}
