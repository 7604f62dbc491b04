#include "test-verse.h"

static void
append_digit (GString *text, guint digit)
{
  static const char ascii[] = G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z;

  if (digit < 62)
    g_string_append_c (text, ascii[digit]);
  else if (digit < 126)
    g_string_append_unichar (text, 0xc0 + digit - 62);
  else
    g_string_append (text, digit == 126 ? "¤" : "¾");
}

void
test_verse_append_record (GString *text,
                          GameDirection direction,
                          GameCell cell,
                          GameExponent exponent,
                          guint time)
{
  static const guint directions[] = {
    [GAME_DIRECTION_UP] = 0,
    [GAME_DIRECTION_DOWN] = 1,
    [GAME_DIRECTION_LEFT] = 2,
    [GAME_DIRECTION_RIGHT] = 3,
  };
  guint bits = directions[direction] | (exponent - 1) << 2 | cell.column << 4 | cell.row << 7;

  bits |= time << 10;
  append_digit (text, bits >> 14);
  append_digit (text, bits >> 7 & 127);
  append_digit (text, bits & 127);
}

GString *
test_verse_encode (GameHistory *history, int time)
{
  const GamePosition *start = &game_history_get_start (history)->position;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%dx%d-1_", start->size.rows, start->size.columns);

  for (guint i = 0; i < game_size_count_cells (start->size); i++)
    if (start->exponents[i] != 0)
      test_verse_append_record (text, GAME_DIRECTION_UP, game_size_get_cell (start->size, i),
                                start->exponents[i], TEST_VERSE_UNKNOWN_TIME);

  for (guint i = 0; i < game_history_get_cursor (history); i++)
    {
      const GameTurn *turn = game_history_get_turn (history, i);

      test_verse_append_record (text, turn->direction, turn->tiles.cells[0],
                                turn->tiles.exponents[0], time >= 0 ? (guint) time : i * 37 % 2048);
    }

  return text;
}

char *
test_verse_to_latin1 (const char *text)
{
  char *bytes = g_convert (text, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}
