#include "game-speech.h"

#include "game-notation.h"
#include "game-phrases.h"

#include <glib/gi18n.h>

/* More merges than this are counted instead of named. */
#define MAX_NAMED_MERGES 4

/* A run of this many free cells is spoken as a count. */
#define MIN_COUNTED_FREE 3

/* Takes the part, which may be NULL. */
static void
append (GString *text, const char *separator, char *part)
{
  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);

  g_free (part);
}

static char *
describe_merges (const GameTileChange *tiles, guint n_tiles)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_made = 0;

  for (guint i = 0; i < n_tiles; i++)
    n_made += tiles[i].updated ? 1 : 0;

  for (GameExponent exponent = GAME_MAX_EXPONENT + 1; exponent > 0; exponent--)
    for (guint i = 0; i < n_tiles; i++)
      if (tiles[i].updated && tiles[i].exponent == exponent &&
          (n_made <= MAX_NAMED_MERGES || list->len == 0))
        append (list, C_ ("list", ", "), game_notation_format_tile (exponent));

  if (n_made > MAX_NAMED_MERGES)
    return g_strdup_printf (
        ngettext ("Made %u tile, up to %s.", "Made %u tiles, up to %s.", n_made), n_made,
        list->str);

  /* Translators: %s lists the tiles that a move has made by merging others, such as "16, 8". */
  return n_made > 0 ? g_strdup_printf (_ ("Made %s."), list->str) : NULL;
}

static char *
describe_new_tile (const GameTileChange *tile)
{
  g_autofree char *value = game_notation_format_tile (tile->exponent);

  /* Translators: %s is the value of the tile that has appeared. */
  return g_strdup_printf (_ ("New %s at row %d, column %d."), value, tile->to.row + 1,
                          tile->to.column + 1);
}

static char *
describe_ending (const GameState *state)
{
  g_autofree char *points = game_phrase_points (state->score);

  if (game_state_has_just_won (state))
    return g_strdup_printf ("%s %s.", _ ("You win!"), points);

  return game_state_is_over (state) ? g_strdup_printf ("%s. %s.", _ ("Game over"), points) : NULL;
}

char *
game_speech_describe_change (const GameChange *change, const GameState *after)
{
  GameCause cause = change->cause;
  GString *text = g_string_new (cause == GAME_CAUSE_UNDO ? _ ("Undone.") : NULL);

  if (cause == GAME_CAUSE_MOVE || cause == GAME_CAUSE_REDO)
    {
      append (text, " ", describe_merges (change->tiles, change->n_tiles));

      for (guint i = 0; i < change->n_tiles; i++)
        if (change->tiles[i].is_new)
          append (text, " ", describe_new_tile (&change->tiles[i]));
    }
  else
    append (text, " ", game_speech_describe_score (after));

  if (cause != GAME_CAUSE_UNDO)
    append (text, " ", describe_ending (after));

  return g_string_free (text, FALSE);
}

char *
game_speech_describe_game (const GameState *state)
{
  GString *text = g_string_new (NULL);

  append (text, " ", game_speech_describe_score (state));
  append (text, " ", game_speech_describe_board (&state->position));
  append (text, " ", describe_ending (state));

  return g_string_free (text, FALSE);
}

char *
game_speech_describe_cell (const GamePosition *position, GameCell cell)
{
  GameExponent exponent = game_position_get (position, cell);
  g_autofree char *value = game_notation_format_tile (exponent);

  if (exponent == 0)
    return g_strdup_printf (_ ("Row %d, column %d: empty"), cell.row + 1, cell.column + 1);

  /* Translators: %s is the value of a tile. */
  return g_strdup_printf (_ ("Row %d, column %d: %s"), cell.row + 1, cell.column + 1, value);
}

static char *
list_cells (const GameExponent *first, gsize step, guint length)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < length;)
    {
      guint n_free = 0;
      char *part;

      while (i + n_free < length && first[(i + n_free) * step] == 0)
        n_free++;

      if (n_free >= MIN_COUNTED_FREE)
        /* Translators: a run of free cells, in a list such as "2, 3 empty, 4". */
        part = g_strdup_printf (ngettext ("%u empty", "%u empty", n_free), n_free);
      else
        /* Translators: a free cell, in a list such as "2, empty, 4". */
        part = n_free > 0 ? g_strdup (_ ("empty")) : game_notation_format_tile (first[i * step]);

      append (list, C_ ("list", ", "), part);
      i += n_free >= MIN_COUNTED_FREE ? n_free : 1;
    }

  return g_string_free (list, FALSE);
}

char *
game_speech_describe_row (const GamePosition *position, guint8 row)
{
  guint first = game_size_get_index (position->size, (GameCell){ row, 0 });
  g_autofree char *cells = list_cells (&position->exponents[first], 1, position->size.columns);

  return g_strdup_printf (_ ("Row %d: %s."), row + 1, cells);
}

char *
game_speech_describe_column (const GamePosition *position, guint8 column)
{
  g_autofree char *cells =
      list_cells (&position->exponents[column], position->size.columns, position->size.rows);

  return g_strdup_printf (_ ("Column %d: %s."), column + 1, cells);
}

char *
game_speech_describe_board (const GamePosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint8 row = 0; row < position->size.rows; row++)
    append (text, " ", game_speech_describe_row (position, row));

  return g_string_free (text, FALSE);
}

char *
game_speech_describe_score (const GameState *state)
{
  g_autofree char *points = game_phrase_points (state->score);
  g_autofree char *moves = game_phrase_moves (state->moves);

  return g_strconcat (points, C_ ("list", ", "), moves, ".", NULL);
}

char *
game_speech_describe_marks (const GamePosition *position, const guint8 *is_marked)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    if (is_marked[i])
      {
        g_autofree char *cell =
            game_speech_describe_cell (position, game_size_get_cell (position->size, i));

        /* Translators: %s is a cell that has a ring around it, such as "Row 1, column 2: 512". */
        g_string_append_printf (text, _ ("Marked: %s."), cell);
        g_string_append_c (text, ' ');
      }

  return g_string_free (text, FALSE);
}
