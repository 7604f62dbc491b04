#include "game-error.h"
#include "game-file.h"
#include "game-result-text.h"
#include "test-support.h"

static GameHistory *
read_text (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return game_file_read (stream, GAME_RULES_CLASSIC, NULL, error);
}

static void
assert_starts (const char *text, const GameHistory *original)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = read_text (text, &error);
  g_autoptr (GameHistory) expected = game_history_copy (original);

  game_history_seek (expected, 0);
  game_history_truncate (expected);

  g_assert_no_error (error);
  g_assert_true (game_history_equal (history, expected));
  g_assert_cmpuint (history->metadata.assists, ==, GAME_ASSIST_SEED);
  g_assert_cmpuint (history->metadata.score_to_beat, ==, game_history_get_state (original).score);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, &error));
  assert_contains (error->message, cause);
}

static void
test_text_gives_the_figures (void)
{
  g_autoptr (GameHistory) history = test_play_randomly (test_daily_setup (20261226), 30);
  g_autofree char *text = NULL;

  history->metadata = (GameMetadata){ .assists = GAME_ASSIST_UNDO | GAME_ASSIST_HINT,
                                      .seconds_played = 130,
                                      .day = 20261226 };
  text = game_result_text_format (history, 3);
  g_test_message ("%s", text);

  g_assert_true (g_pattern_match_simple (
      "Twenty48 · 4 × 4 · Daily game, 26 Dec 2026\n"
      "🟩*⬜⬜⬜⬜⬜⬜\n"
      "* points · Largest tile * · Daily streak: 3\n"
      "30 moves · 2 min · Help used: undo · hints\n"
      "Paste this into the game to beat it: twenty48-daily-20261226-*-????\n",
      text));
}

static void
test_result_starts_its_game_amid_chat (void)
{
  static const char *const chats[][2] = {
    { "", "" },
    { "[12:30] Ann: look!\r\n> ", "\r\n2 4\r\n8 16\r\nBob: 4x4-1_ lol" },
    { "\xef\xbb\xbf```\n", "```, says twenty48-cli 🎉" },
    { "{\"text\": \"", "\"}" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 200; i++)
    {
      GameSize size = test_random_size (random);
      g_autoptr (GameHistory) history = test_play_randomly (
          test_fresh_setup (size.rows, size.columns, i % GAME_N_RULES, G_MAXUINT64 / (i + 1)), i);
      g_autofree char *result = g_strchomp (game_result_text_format (history, 0));
      const char *const *chat = chats[i / 2 % G_N_ELEMENTS (chats)];
      g_autofree char *text = g_strconcat (chat[0], result, chat[1], NULL);
      g_autofree char *quoted = g_strconcat (text, "\n", result, NULL);
      g_autofree char *shouted = g_ascii_strup (result, -1);

      assert_starts (text, history);
      assert_starts (quoted, history);
      assert_starts (shouted, history);
    }
}

/* The code of a release must start the same game for ever. */
static void
test_known_code (void)
{
  g_autoptr (GameHistory) history = read_text ("twenty48-3x4-double-77-1024-6343", NULL);

  g_assert_true (
      game_kind_equal (game_history_get_kind (history), (GameKind){ { 3, 4 }, GAME_RULES_DOUBLE }));
  g_assert_cmpuint (game_history_get_start (history)->seed, ==, 77);
  g_assert_cmpuint (history->metadata.score_to_beat, ==, 1024);
}

static void
test_damaged_results_are_refused (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 123456789), 50);
  g_autoptr (GameHistory) other = game_history_new_daily (20261226);
  g_autofree char *result = g_strchomp (game_result_text_format (history, 0));
  g_autofree char *other_result = game_result_text_format (other, 0);
  g_autofree char *both = g_strjoin ("\n", result, other_result, NULL);

  for (gsize i = strstr (result, "classic") - result; result[i] != '\0'; i++)
    {
      g_autofree char *cut = g_strndup (result, i);
      g_autofree char *shortened = g_strconcat (cut, result + i + 1, NULL);

      assert_refused (cut, "cut off or changed");
      assert_refused (shortened, "cut off or changed");
    }

  assert_refused (both, "several results");
}

static void
test_title_that_names_the_game_is_no_result (void)
{
  g_autoptr (GameHistory) history = read_text ("Twenty48 · twenty48-2x2.txt\n2 4\n. 8\n", NULL);

  assert_position (&game_history_get_start (history)->position, "2 4/. 8");
}

static void
test_game_without_its_seed_gets_no_code (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1), 20);
  GameState state = game_history_get_state_at (history, 19);
  GameTurn turn = *game_history_get_turn (history, 19);
  g_autofree char *text = NULL;

  /* The last tile is not the one that the seed deals, as in a game from another program. */
  turn.tiles.exponents[0] = 3 - turn.tiles.exponents[0];
  game_turn_replay (&turn, &state);
  game_history_seek (history, 19);
  game_history_push (history, turn.direction, &turn.tiles, &state);
  text = game_result_text_format (history, 0);
  g_assert_null (strstr (text, "Paste"));
  assert_refused (text, "no code");

  for (guint i = 0; i < 200; i++)
    {
      GameSetup setup = { .position = test_random_position (random), .rules = i % GAME_N_RULES };
      g_autoptr (GameHistory) given = test_play_randomly (setup, i % 9);
      g_autofree char *result = game_result_text_format (given, 0);

      if (!game_state_is_opening (game_history_get_start (given)))
        assert_refused (result, "no code");
    }
}

static void
test_code_may_be_wrapped_anywhere (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 12345), 30);
  g_autofree char *result = game_result_text_format (history, 0);

  for (gsize i = strstr (result, "twenty48-") - result; result[i] != '\0'; i++)
    {
      g_autoptr (GString) wrapped = g_string_new (result);

      g_string_insert (wrapped, (gssize) i, i % 2 == 0 ? "\n" : "\r\n> ");
      g_string_append (wrapped, "beat that");
      assert_starts (wrapped->str, history);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/result/text-gives-the-figures", test_text_gives_the_figures);
  test_add ("/result/result-starts-its-game-amid-chat", test_result_starts_its_game_amid_chat);
  test_add ("/result/known-code", test_known_code);
  test_add ("/result/damaged-results-are-refused", test_damaged_results_are_refused);
  test_add ("/result/title-that-names-the-game-is-no-result",
            test_title_that_names_the_game_is_no_result);
  test_add ("/result/game-without-its-seed-gets-no-code", test_game_without_its_seed_gets_no_code);
  test_add ("/result/code-may-be-wrapped-anywhere", test_code_may_be_wrapped_anywhere);

  return g_test_run ();
}
