#include "game-import.h"

#include "game-error.h"
#include "game-notation.h"
#include "game-table.h"

#include <glib/gi18n.h>
#include <string.h>

/* GNOME 2048 writes "ROWS COLUMNS", the rows, and the score. A position never has that shape,
 * since no row of one has a single cell. */
static gboolean
is_gnome_save (GPtrArray *rows)
{
  const GameTableRow *first = rows->len > 3 ? rows->pdata[0] : NULL;
  const GameTableRow *last = first != NULL ? rows->pdata[rows->len - 1] : NULL;

  return first != NULL && first->cells->len == 2 && last->cells->len == 1;
}

static gboolean
says (const GameTableRow *row, guint column, guint number)
{
  return g_ascii_string_to_unsigned (row->cells->pdata[column], 10, number, number, NULL, NULL);
}

static gboolean
parse_gnome_save (GPtrArray *rows, GameSetup *setup, GError **error)
{
  const GameTableRow *size = rows->pdata[0];
  const GameTableRow *score = rows->pdata[rows->len - 1];
  g_autoptr (GPtrArray) board = g_ptr_array_new ();
  GamePosition *position = &setup->position;

  for (guint i = 1; i < rows->len - 1; i++)
    g_ptr_array_add (board, rows->pdata[i]);

  if (!game_notation_parse_rows (board, position, error))
    return FALSE;

  if (!says (size, 0, position->size.rows) || !says (size, 1, position->size.columns))
    return game_set_error (error, GAME_ERROR_INVALID_POSITION, size->line,
                           _ ("This is not the size of the board below it, which is %d %d"),
                           position->size.rows, position->size.columns);

  if (!g_ascii_string_to_unsigned (score->cells->pdata[0], 10, 0, GAME_MAX_START_SCORE,
                                   &setup->score, NULL))
    return game_set_error (error, GAME_ERROR_INVALID_POSITION, score->line,
                           _ ("This is not a score"));

  return TRUE;
}

gboolean
game_import_parse (const char *text, GameSetup *setup, char **notice, GError **error)
{
  g_autoptr (GPtrArray) rows =
      strlen (text) <= GAME_MAX_POSITION_BYTES ? game_table_split (text) : NULL;

  *setup = game_setup_make ((GameSize){ 0 }, GAME_RULES_CLASSIC);

  if (rows != NULL && is_gnome_save (rows))
    return parse_gnome_save (rows, setup, error);

  return game_notation_parse (text, &setup->position, error);
}
