#include "game-board.h"
#include "game-speech.h"
#include "test-support.h"

static void
remember (GameBoard *board, GameChange *change, char **speech)
{
  g_free (*speech);
  *speech = game_speech_describe_change (change, game_board_get_state (board));
}

static void
assert_left_says (const char *position, GameRules rules, const char *pattern)
{
  GameSetup setup = test_setup (position, rules);
  g_autoptr (GameBoard) board = game_board_new (&setup);
  g_autofree char *speech = NULL;

  g_signal_connect (board, "changed", G_CALLBACK (remember), &speech);
  game_board_play (board, GAME_DIRECTION_LEFT);

  if (!g_pattern_match_simple (pattern, speech))
    g_error ("\"%s\" does not match \"%s\"", speech, pattern);

  game_board_undo (board);
  g_assert_cmpstr (speech, ==, "Undone. 0 points, 0 moves.");
}

static void
test_moves (void)
{
  assert_left_says (". 2 ./. . .", GAME_RULES_CLASSIC, "New ? at row ?, column ?.");
  assert_left_says ("2 2 ./8 . 8", GAME_RULES_DOUBLE,
                    "Made 16, 4. New ? at row ?, column ?. New ? at row ?, column ?.");
  assert_left_says ("2 2 4 4/8 8 2 2/4 4 . .", GAME_RULES_CLASSIC, "Made 5 tiles, up to 16. New *");
  assert_left_says ("8 8/. .", GAME_RULES_DOUBLE, "Made 16. You win! 16 points.");
  assert_left_says (". 8/16 32", GAME_RULES_CLASSIC,
                    "New ? at row 1, column 2. Game over. 0 points.");
}

static void
test_reading (void)
{
  GamePosition position = test_position ("2 . . . 4/. . 131072 . ./8 . . . .");
  g_autofree char *board = game_speech_describe_board (&position);
  g_autofree char *column = game_speech_describe_column (&position, 0);

  g_assert_cmpstr (
      board, ==,
      "Row 1: 2, 3 empty, 4. Row 2: empty, empty, 131072, empty, empty. Row 3: 8, 4 empty.");
  g_assert_cmpstr (column, ==, "Column 1: 2, empty, 8.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/speech/moves", test_moves);
  test_add ("/speech/reading", test_reading);

  return g_test_run ();
}
