#include "game-error.h"
#include "game-log.h"
#include "test-support.h"

#define HEADER "Twenty48 game, format 1\nrules classic\nseed 1\nposition 2 2 ./. . .\n"

static GameHistory *
read_text (const char *text, GError **error)
{
  return test_read_log (text, strlen (text), error);
}

static guint
count_whole_moves (const char *log, gsize n_bytes)
{
  guint n_moves = 0;

  for (gsize i = 0; i + strlen ("#0000\n") <= n_bytes; i++)
    n_moves += log[i] == '#';

  return n_moves;
}

/* What is recovered has every move before the damage, and none that was not played. */
static void
assert_recovers (GameHistory *original, const char *bytes, gsize n_bytes, guint n_sound)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = test_read_log (bytes, n_bytes, &error);
  guint length = history != NULL ? game_history_get_length (history) : 0;

  g_assert_cmpuint (length, >=, n_sound);
  g_assert_cmpuint (length, <=, game_history_get_length (original));

  if (length > 0)
    {
      GameState recovered = game_history_get_state_at (history, length);
      GameState played = game_history_get_state_at (original, length);

      g_assert_true (game_position_equal (&recovered.position, &played.position));
    }
}

static void
test_cut_at_every_byte (void)
{
  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      g_autoptr (GameHistory) history = test_play_randomly (test_fresh_setup (4, 11, rules, 1), 80);
      g_autoptr (GString) log = test_write_log (history);

      for (gsize cut = 0; cut <= log->len; cut++)
        assert_recovers (history, log->str, cut, count_whole_moves (log->str, cut));
    }
}

static void
test_flip_every_byte (void)
{
  static const guint8 flips[] = { 1, 2, 4, 8, 16, 32, 64, 128, 255 };

  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      g_autoptr (GameHistory) history = test_play_randomly (test_fresh_setup (4, 5, rules, 2), 50);
      g_autoptr (GString) log = test_write_log (history);
      guint8 *bytes = (guint8 *) log->str;

      for (gsize i = 0; i < log->len; i++)
        for (gsize f = 0; f < G_N_ELEMENTS (flips); f++)
          {
            bytes[i] ^= flips[f];
            assert_recovers (history, log->str, log->len, count_whole_moves (log->str, i));
            bytes[i] ^= flips[f];
          }
    }
}

static void
test_round_trips_games_with_undo_and_redo (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int game = 0; game < 60; game++)
    {
      GameSize size = test_random_size (random);
      g_autoptr (GameHistory) history = test_play_randomly (
          test_fresh_setup (size.rows, size.columns, game % GAME_N_RULES, game), 600);
      g_autoptr (GString) log = test_write_log (history);
      g_autoptr (GameHistory) appended = NULL;
      g_autoptr (GError) error = NULL;

      for (int i = 0; i < 40; i++)
        {
          guint from = game_history_get_cursor (history);
          guint to = g_rand_int_range (random, MAX ((int) from - 40, 0),
                                       (int) game_history_get_length (history) + 1);
          GameState state = game_history_get_state_at (history, to);

          game_history_seek (history, to);
          game_log_append_seek (log, from, to);
          if (g_rand_boolean (random) && test_play_turn (history, &state, i % GAME_N_DIRECTIONS))
            game_log_append_turn (log, game_history_get_turn (history, to));
        }

      appended = test_read_log (log->str, log->len, &error);
      g_assert_no_error (error);
      g_assert_true (game_history_equal (appended, history));

      history->metadata = (GameMetadata){ (game % 32) | GAME_ASSIST_UNDO, 1798182253, game };
      test_assert_round_trip (history);
    }
}

static void
test_recorded_tiles_need_no_generator (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = read_text (HEADER "right 2,1=4\nup 2,2=4", &error);
  GameState state = game_history_get_state (history);

  g_assert_no_error (error);
  assert_position (&state.position, "4 . 4/. 4 .");
  g_assert_cmpuint (state.score, ==, 4);
}

static void
test_refusals_name_the_line_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { HEADER "up 2,1=2\n", "Line 5: Impossible move: no tile can go" },
    { HEADER "\r\n\r\nleft 1,1=2\r\n",
      "Line 7: Impossible move: row 1, column 1 is not a free cell" },
    { HEADER "left 3,1=2\n", "Line 5: Impossible move: row 3" },
    { HEADER "left\n", "Line 5: Impossible move: a new tile is missing" },
    { HEADER "left 2,1=8\n", "Line 5: \"2,1=8\"" },
    { HEADER "left 2,1=2 2,2=2\n", "Line 5: \"2,2=2\"" },
    { HEADER "left 2,1=2 #0000\n", "Line 5: The board after this move does not match" },
    { HEADER "undo\n", "Line 5: There is no move to undo" },
    { HEADER "left 2,1=2\nredo\n", "Line 6: There is no move to redo" },
    { HEADER "<b>%s</b>\n", "Line 5: \"<b>%s</b>\"" },
    { HEADER "clock 99999999999999 0\n", "Line 5: \"99999999999999\"" },
    { "Twenty48 game, format 1\nrules triple\n", "Line 2: \"triple\"" },
    { "Twenty48 game, format 1\nposition 3 ./. .\n", "Line 2: Row 1, column 1" },
    { "Twenty48 game, format 1\n", "ends before its position" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GameHistory) history = read_text (cases[i][0], &error);

      g_assert_cmpint (history != NULL, ==, g_str_has_prefix (cases[i][0], HEADER));
      g_assert_error (error, GAME_ERROR, GAME_ERROR_INVALID_GAME);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_position_that_is_no_opening_is_assisted (void)
{
  g_autoptr (GameHistory) dealt = read_text (HEADER, NULL);
  g_autoptr (GameHistory) given = read_text ("Twenty48 game, format 1\nposition 8 2/. .\n", NULL);
  g_autoptr (GameHistory) scored =
      read_text ("Twenty48 game, format 1\nscore 99\nposition 2 2/. .\n", NULL);

  g_assert_cmpuint (dealt->metadata.assists, ==, 0);
  g_assert_cmpuint (given->metadata.assists, ==, GAME_ASSIST_POSITION);
  g_assert_cmpuint (scored->metadata.assists, ==, GAME_ASSIST_POSITION);
}

static void
test_newer_format_is_named (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("Twenty48 game, format 3\nanything\n", &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_NEWER_FORMAT);
}

static void
test_seeking_crosses_checkpoints (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (8, 8, GAME_RULES_CLASSIC, 4), 1100);
  GameState state = *game_history_get_start (history);

  for (guint move = 1; move <= 1100; move++)
    {
      GameState sought = game_history_get_state_at (history, move);

      game_state_slide (&state, game_history_get_turn (history, move - 1)->direction);
      game_state_add_tiles (&state);
      g_assert_true (game_position_equal (&sought.position, &state.position));
      g_assert_cmpuint (sought.score, ==, state.score);
    }
}

static void
test_time_played_leaves_out_long_pauses (void)
{
  GameSetup setup = test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1);
  g_autoptr (GameHistory) history = game_history_new (&setup);

  game_history_add_activity (history, 1000);
  game_history_add_activity (history, 1005);
  game_history_add_activity (history, 5000);
  game_history_add_activity (history, 5060);
  game_history_add_activity (history, 4000);
  g_assert_cmpuint (history->metadata.seconds_played, ==, 65);
}

static void
test_game_ends_at_the_limit_of_a_file (void)
{
  GameState state = { .position = test_position ("2 ./. ."), .moves = GAME_MAX_MOVES };

  g_assert_true (game_state_is_over (&state));
  g_assert_false (game_state_slide (&state, GAME_DIRECTION_RIGHT));
}

static void
test_unassisted_moves_survive_any_undoing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int game = 0; game < 300; game++)
    {
      g_autoptr (GameHistory) history =
          test_play_randomly (test_fresh_setup (4, 4, game % GAME_N_RULES, game), 3);

      game_history_add_assist (history, GAME_ASSIST_UNDO);

      for (int i = 0; i < 8; i++)
        {
          GameState state = game_history_get_state_at (
              history, g_rand_int_range (random, 0, (int) game_history_get_length (history) + 1));

          game_history_seek (history, state.moves);
          test_play_turn (history, &state, g_rand_int_range (random, 0, GAME_N_DIRECTIONS));
          test_assert_round_trip (history);
        }
    }
}

static void
test_only_format_2_has_notes (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) noted = read_text ("Twenty48 game, format 2\nnote early\nposition 2 2/. "
                                             ".\nnote from-file\nnote later 1 2\nleft 2,1=2\n",
                                             &error);
  g_autoptr (GameHistory) refused = NULL;

  g_assert_no_error (error);
  g_assert_true (noted->metadata.from_file);
  g_assert_cmpuint (game_history_get_length (noted), ==, 1);
  test_assert_round_trip (noted);

  refused = read_text (HEADER "note from-file\n", &error);
  g_assert_false (refused->metadata.from_file);
  g_assert_error (error, GAME_ERROR, GAME_ERROR_INVALID_GAME);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/log/cut-at-every-byte", test_cut_at_every_byte);
  test_add ("/log/flip-every-byte", test_flip_every_byte);
  test_add ("/log/round-trips-games-with-undo-and-redo", test_round_trips_games_with_undo_and_redo);
  test_add ("/log/recorded-tiles-need-no-generator", test_recorded_tiles_need_no_generator);
  test_add ("/log/refusals-name-the-line-and-the-cause", test_refusals_name_the_line_and_the_cause);
  test_add ("/log/position-that-is-no-opening-is-assisted",
            test_position_that_is_no_opening_is_assisted);
  test_add ("/log/newer-format-is-named", test_newer_format_is_named);
  test_add ("/log/seeking-crosses-checkpoints", test_seeking_crosses_checkpoints);
  test_add ("/log/time-played-leaves-out-long-pauses", test_time_played_leaves_out_long_pauses);
  test_add ("/log/game-ends-at-the-limit-of-a-file", test_game_ends_at_the_limit_of_a_file);
  test_add ("/log/unassisted-moves-survive-any-undoing", test_unassisted_moves_survive_any_undoing);
  test_add ("/log/only-format-2-has-notes", test_only_format_2_has_notes);

  return g_test_run ();
}
