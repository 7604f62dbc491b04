#include "game-error.h"
#include "game-replay.h"
#include "test-support.h"
#include "test-verse.h"

/* A 2 in the top left corner of a 2×3 board and a 4 beside it, spelled out from the specification
 * so that the encoder is not the only witness. */
#define OPENING "2x3-1_¾ú0¾úk"

static GameHistory *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  GameHistory *history;

  g_assert_true (game_replay_recognizes (text));
  history = game_replay_parse (text, &error);
  g_assert_no_error (error);

  return history;
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (game_replay_parse (text, &error));
  assert_contains (error->message, cause);
}

static void
test_reads_a_spelled_out_game (void)
{
  /* Down with a 2 at the top right, then right with a 4 at the bottom left. */
  g_autoptr (GameHistory) history = parse (OPENING "00x017");
  GameState state = game_history_get_state (history);

  assert_position (&game_history_get_start (history)->position, "2 4 ./. . .");
  assert_position (&state.position, ". . 2/4 2 4");
  g_assert_cmpuint (state.moves, ==, 2);
  g_assert_cmpint (state.rules, ==, GAME_RULES_CLASSIC);
  g_assert_cmpuint (history->metadata.assists, ==, 0);
}

static void
test_reads_every_size_in_both_encodings (void)
{
  for (int rows = 2; rows <= 8; rows++)
    for (int columns = 2; columns <= 8; columns++)
      {
        g_autoptr (GameHistory) played =
            test_play_randomly (test_fresh_setup (rows, columns, GAME_RULES_CLASSIC, 7), 1000);
        g_autoptr (GString) text = test_verse_encode (played, -1);
        g_autofree char *latin1 = test_verse_to_latin1 (text->str);
        g_autoptr (GameHistory) pasted = parse (text->str);
        g_autoptr (GameHistory) downloaded = parse (latin1);
        GameState expected = game_history_get_state (played);
        GameState state = game_history_get_state (pasted);

        g_assert_true (game_position_equal (&state.position, &expected.position));
        g_assert_cmpuint (state.score, ==, expected.score);
        g_assert_cmpuint (state.moves, ==, expected.moves);
        g_assert_true (game_history_equal (pasted, downloaded));
        test_assert_round_trip (pasted);
      }
}

static void
test_ignores_what_stands_around_it (void)
{
  static const char *const texts[] = {
    "\uFEFF" OPENING "00x\r\n",    "\n  " OPENING "00x \n\n",  "\"" OPENING "00x\"",
    "My best:\n" OPENING "00x\n",  "```\n" OPENING "00x\n```", "2x3-_¾ú0¾úk00x",
    "2X3-a mode, 2x2-é_¾ú0¾úk00x",
  };
  g_autoptr (GameHistory) clean = parse (OPENING "00x");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GameHistory) history = parse (texts[i]);

      g_assert_true (game_history_equal (history, clean));
    }
}

static void
test_counts_time_without_long_pauses (void)
{
  static const struct
  {
    int time;
    guint seconds; /* for 100 such moves */
  } cases[] = {
    { TEST_VERSE_TIME (0, 250), 25 },   { TEST_VERSE_TIME (1, 248), 100 },
    { TEST_VERSE_TIME (2, 100), 222 },  { TEST_VERSE_TIME (3, 100), 889 },
    { TEST_VERSE_TIME (4, 100), 3558 }, { TEST_VERSE_TIME (5, 0), 0 },
    { TEST_VERSE_UNKNOWN_TIME, 0 },
  };
  g_autoptr (GameHistory) played =
      test_play_randomly (test_fresh_setup (6, 6, GAME_RULES_CLASSIC, 1), 100);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = test_verse_encode (played, cases[i].time);
      g_autoptr (GameHistory) history = parse (text->str);

      g_assert_cmpuint (history->metadata.seconds_played, ==, cases[i].seconds);
      g_assert_cmpuint (history->metadata.played_at, ==, 0);
    }
}

static void
test_refusals_name_the_move_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { OPENING "00w", "Move 1: Impossible move" },
    { OPENING "00x01z", "Move 2: The new tile's cell is already taken" },
    { OPENING "00N", "Move 1: The new tile's cell is outside" },
    { OPENING "021", "Move 1: The new tile's cell is outside" },
    { OPENING "009", "Move 1: The new tile is neither" },
    { OPENING "00x01", "Move 2: The replay is cut off" },
    { OPENING "00x\xc3", "Move 2: The replay is cut off" },
    { OPENING "00x0?7", "Move 2: The replay has a character" },
    { OPENING "00x\uFFFD17", "Move 2: The replay has a character" },
    { OPENING "00x\n017", "Move 2: The replay breaks off" },
    { OPENING "0 0x", "Move 1: The replay breaks off" },
    { OPENING "\n" OPENING, "several replays" },
    { "4x4-1_", "Opening tiles: The replay is cut off" },
    { "4x4-1_000000", "Opening tiles: The new tile's cell is already taken" },
    { "1x4-1_00000g", "size is 1x4" },
    { "4x260-1_00000g", "size is 4x260" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_every_cut_gives_the_moves_so_far_or_a_refusal (void)
{
  g_autoptr (GameHistory) played =
      test_play_randomly (test_fresh_setup (8, 8, GAME_RULES_CLASSIC, 3), 60);
  g_autoptr (GString) text = test_verse_encode (played, -1);
  const char *first_move = g_utf8_offset_to_pointer (text->str, strlen ("8x8-1_") + 6);

  for (const char *end = first_move; *end != '\0'; end++)
    {
      g_autofree char *cut = g_strndup (text->str, end - text->str);
      glong n_digits = g_utf8_strlen (first_move, end - first_move);
      g_autofree char *cause = g_strdup_printf ("Move %ld: The replay is cut", n_digits / 3 + 1);
      g_autoptr (GameHistory) history = NULL;

      if (n_digits % 3 != 0 || !g_utf8_validate (cut, -1, NULL))
        {
          assert_refused (cut, cause);
          continue;
        }

      history = parse (cut);
      g_assert_cmpuint (game_history_get_length (history), ==, n_digits / 3);
    }
}

static void
test_too_many_moves_are_refused_unplayed (void)
{
  g_autofree char *moves = g_strnfill ((gsize) 3 * (GAME_MAX_MOVES + 1), '0');
  g_autofree char *text = g_strconcat (OPENING, moves, NULL);

  assert_refused (text, "10,000,000 moves at most");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/replay/reads-a-spelled-out-game", test_reads_a_spelled_out_game);
  test_add ("/replay/reads-every-size-in-both-encodings", test_reads_every_size_in_both_encodings);
  test_add ("/replay/ignores-what-stands-around-it", test_ignores_what_stands_around_it);
  test_add ("/replay/counts-time-without-long-pauses", test_counts_time_without_long_pauses);
  test_add ("/replay/refusals-name-the-move-and-the-cause",
            test_refusals_name_the_move_and_the_cause);
  test_add ("/replay/every-cut-gives-the-moves-so-far-or-a-refusal",
            test_every_cut_gives_the_moves_so_far_or_a_refusal);
  test_add ("/replay/too-many-moves-are-refused-unplayed",
            test_too_many_moves_are_refused_unplayed);

  return g_test_run ();
}
