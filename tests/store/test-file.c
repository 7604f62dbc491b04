#include "game-error.h"
#include "game-file-writer.h"
#include "game-file.h"
#include "game-log-reader.h"
#include "game-replay.h"
#include "test-support.h"
#include "test-verse.h"

#include <unistd.h>

static GameHistory *
read_bytes (const char *bytes, gssize n_bytes, GError **error)
{
  g_autofree char *path = test_write_file ("sample", bytes, n_bytes);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return game_file_read (file, GAME_RULES_CLASSIC, NULL, error);
}

static void
assert_state (GameHistory *history, const char *position, guint64 score, guint moves)
{
  GameState state = game_history_get_state (history);

  assert_position (&state.position, position);
  g_assert_cmpuint (state.score, ==, score);
  g_assert_cmpuint (state.moves, ==, moves);
}

static GameHistory *
read_fixture (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures", "format-1", name, NULL));
  g_autoptr (GError) error = NULL;
  GameHistory *history = game_file_read (file, GAME_RULES_CLASSIC, NULL, &error);

  g_assert_no_error (error);
  return history;
}

static void
test_opens_format_1 (void)
{
  g_autoptr (GameHistory) classic = read_fixture ("classic.twenty48");
  g_autoptr (GameHistory) won = read_fixture ("double-won.twenty48");
  g_autoptr (GameHistory) continued = read_fixture ("continued.twenty48");

  assert_state (classic, ". 4 . ./. . . 2/. . . 16/2 . 4 4", 48, 11);
  g_assert_cmpuint (game_history_get_length (classic), ==, 13);
  g_assert_cmpuint (game_history_get_start (classic)->seed, ==, 2048);
  g_assert_cmpuint (classic->metadata.assists, ==, GAME_ASSIST_SEED | GAME_ASSIST_UNDO);
  g_assert_cmpuint (classic->metadata.played_at, ==, 1798184941);

  assert_state (won, ". . . . ./. . . . ./2048 2 2 . 2", 3072, 2);
  g_assert_cmpint (game_history_get_start (won)->rules, ==, GAME_RULES_DOUBLE);

  assert_state (continued, "2 2/16 4/64 8", 372, 1);
}

/* The same text as Notepad, other editors and other hands leave it. UTF-16 has its mark. */
static void
assert_reads_in_every_guise (const char *clean, const char *position, guint64 score, guint moves)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", " \t \n", "\r\n\r\n" };
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends) * G_N_ELEMENTS (encodings) * 4; i++)
    {
      g_autoptr (GString) text = g_string_new (clean);
      g_autoptr (GameHistory) history = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *bytes = NULL;
      gsize n_bytes;

      if (i % 2 == 1)
        g_string_ascii_up (g_string_truncate (text, text->len - 1));
      if (i / 2 % 2 == 1 || i / 4 >= G_N_ELEMENTS (line_ends))
        g_string_prepend (text, "\uFEFF\n");
      g_string_replace (text, "\n", line_ends[i / 4 % G_N_ELEMENTS (line_ends)], 0);
      bytes = g_convert (text->str, -1, encodings[i / 4 / G_N_ELEMENTS (line_ends)], "UTF-8", NULL,
                         &n_bytes, NULL);

      history = read_bytes (bytes, (gssize) n_bytes, &error);
      g_assert_no_error (error);
      assert_state (history, position, score, moves);
    }
}

static void
test_untidy_files_read_like_clean_ones (void)
{
  g_autofree char *game = test_read_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "format-1", "classic.twenty48", NULL));

  assert_reads_in_every_guise (game, ". 4 . ./. . . 2/. . . 16/2 . 4 4", 48, 11);
  assert_reads_in_every_guise ("3 2\n0 2\n16 4\n64 8\n372\n", ". 2/16 4/64 8", 372, 0);
  assert_reads_in_every_guise ("Stuck here\n2 . 4\n. 8 .\n", "2 . 4/. 8 .", 0, 0);
}

static void
test_gnome_save_is_told_from_a_position (void)
{
  g_autoptr (GameHistory) save = read_bytes ("2 2\n4 0\n0 8\n12\n", -1, NULL);
  g_autoptr (GameHistory) position = read_bytes ("2 2\n4 0\n0 8\n", -1, NULL);

  assert_state (save, "4 ./. 8", 12, 0);
  assert_state (position, "2 2/4 ./. 8", 0, 0);
  g_assert_cmpuint (save->metadata.assists, ==, GAME_ASSIST_POSITION);
}

static void
test_refusals_name_the_file_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "3 3\n2 0 0\n0 0 4\n12\n", "\"sample\": Line 1: This is not the size" },
    { "2 2\n2 0\n0 3\n12\n", "Line 3: Row 2, column 2" },
    { "2 2\n2 0\n0 4\n-5\n", "Line 4: This is not a score" },
    { "Twenty48 game, format 1\nposition 2 ./. .\nleft 2,2=2\n", "Line 3: Impossible move" },
    { "Twenty48 game, format 9\n", "newer version" },
    { "1 4\n2 0 0 4\n12\n", "because of its size, 1x4" },
    { "3 1\n2\n0\n4\n12\n", "because of its size, 3x1" },
    { "2 17\n2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n0\n",
      "because of its size, 2x17" },
    { "{\"grid\":{\"size\":2,\"cells\":[[null,{\"value\":4}],[null,null]]}}", "JSON object" },
    { "gameState \"{\\\"grid\\\": 1}\"", "JSON object" },
    { "{\n\"score\": 0,\n\"pieces\": [\n2,\n0,\n0,\n0,\n0,\n0,\n0,\n0,\n2\n]\n}", "JSON object" },
    { "replay_\xc7\xfc!#", "old \"replay_\" form" },
    { "replay:abc123", "old \"replay_\" form" },
    { "2x2-1_00000g000", "\"sample\": Move 1: Impossible move" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (cases[i][0], -1, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_long_json_is_named_too (void)
{
  g_autofree char *filler = g_strnfill (GAME_MAX_POSITION_BYTES, ' ');
  g_autofree char *text = g_strconcat ("{\"plies\": [", filler, "]}", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_bytes (text, -1, &error));
  assert_contains (error->message, "JSON object");
}

static void
test_doubtful_size_gets_a_notice (void)
{
  static const char *const cases[][3] = {
    { "2,4,\n8,2,\n", "2 4 ./8 2 .", "2x3, because the table's last column is empty" },
    { "2\t4\n8\t2\n\t\n", "2 4/8 2/. .", "3x2, because the table's last row is empty" },
    { "one two three\n2 4 8\n. . 2\n", "2 4 8/. . 2", "2x3, because line 1 was not taken" },
    { "2,4,\n8,2,\n,,\n", "2 4 ./8 2 ./. . .", NULL },
    { "2,4,\n8,2,2\n", "2 4 ./8 2 2", NULL },
    { "Stuck\n2 4 .\n8 2 .\n", "2 4 ./8 2 .", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (cases[i][0], -1, NULL);
      g_autofree char *notice = NULL;
      g_autoptr (GameHistory) history = game_file_read (stream, GAME_RULES_CLASSIC, &notice, NULL);

      assert_state (history, cases[i][1], 0, 0);
      g_assert_true ((notice == NULL) == (cases[i][2] == NULL));
      if (notice != NULL)
        assert_contains (notice, cases[i][2]);
    }
}

static void
test_position_may_take_64_kb (void)
{
  g_autofree char *text = g_strnfill (GAME_MAX_POSITION_BYTES + 1, '\n');
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GError) error = NULL;

  text[g_snprintf (text, 10, "2 ./. 4")] = '\n';
  history = read_bytes (text, GAME_MAX_POSITION_BYTES, NULL);
  assert_state (history, "2 ./. 4", 0, 0);

  g_assert_null (read_bytes (text, GAME_MAX_POSITION_BYTES + 1, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_TOO_LARGE);
}

static void
test_long_replay_opens_in_every_encoding (void)
{
  static const char *const encodings[] = { "ISO-8859-1", "UTF-8", "UTF-16" };
  g_autoptr (GameHistory) played =
      test_play_randomly (test_fresh_setup (8, 8, GAME_RULES_CLASSIC, 1), 25000);
  g_autoptr (GString) text = test_verse_encode (played, -1);
  GameState end = game_history_get_state (played);
  g_autofree char *position = game_notation_format_line (&end.position);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize n_bytes;
      g_autofree char *bytes =
          g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &n_bytes, NULL);
      g_autoptr (GameHistory) history = read_bytes (bytes, (gssize) n_bytes, NULL);

      g_assert_cmpuint (n_bytes, >, GAME_MAX_POSITION_BYTES);
      assert_state (history, position, end.score, 25000);
    }
}

/* The file's end is a hole of zeros, which would be refused as "not text" if it were read. */
static void
test_replay_past_its_limit_is_refused_unread (void)
{
  g_autofree char *path = test_write_file ("huge.vrs", "4x4-1_00000g", -1);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (truncate (path, GAME_MAX_REPLAY_BYTES + 1), ==, 0);
  g_assert_null (game_file_read (file, GAME_RULES_CLASSIC, NULL, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_TOO_LARGE);
  assert_contains (error->message, "64 MB");
}

static void
test_title_may_look_like_another_format (void)
{
  assert_reads_in_every_guise ("4x4-best_game\n2 . 4\n. 8 .\n", "2 . 4/. 8 .", 0, 0);
  assert_reads_in_every_guise ("replay_7\n2 . 4\n. 8 .\n", "2 . 4/. 8 .", 0, 0);
}

static void
test_endless_file_is_refused (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (game_file_read (file, GAME_RULES_CLASSIC, NULL, &error));
  assert_contains (error->message, "not text");
}

static void
test_utf_16_without_its_mark_is_refused (void)
{
  static const char bytes[] = "2\0 \0002\0/\0.\0 \0004\0";
  g_autoptr (GError) error = NULL;

  g_assert_null (read_bytes (bytes, sizeof bytes - 1, &error));
  assert_contains (error->message, "not text");
}

static void
test_counting_stops_after_ten_million_moves (void)
{
  g_auto (GameLogReader) counter = { .only_counts = TRUE };
  g_autoptr (GString) thousand = g_string_new ("up\nundo\n");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (thousand, "left\n");
  for (int i = 0; i < GAME_MAX_MOVES / 1000; i++)
    g_assert_true (game_log_reader_feed (&counter, thousand->str, thousand->len, NULL));

  g_assert_false (game_log_reader_feed (&counter, "up\n", 3, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_TOO_LARGE);
}

static void
test_failed_write_keeps_the_old_file (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 1), 100);
  g_autofree char *path = test_write_file ("copy", "precious", -1);
  g_autofree char *link = g_strconcat (path, " link", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (link);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_assert_true (g_file_make_symbolic_link (file, path, NULL, NULL));
  test_limit_file_size (200);
  game_file_write (file, history, &error);
  test_limit_file_size (-1);

  g_assert_nonnull (error);
  text = test_read_file (path);
  g_assert_cmpstr (text, ==, "precious");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/file/opens-format-1", test_opens_format_1);
  test_add ("/file/untidy-files-read-like-clean-ones", test_untidy_files_read_like_clean_ones);
  test_add ("/file/gnome-save-is-told-from-a-position", test_gnome_save_is_told_from_a_position);
  test_add ("/file/refusals-name-the-file-and-the-cause",
            test_refusals_name_the_file_and_the_cause);
  test_add ("/file/long-json-is-named-too", test_long_json_is_named_too);
  test_add ("/file/doubtful-size-gets-a-notice", test_doubtful_size_gets_a_notice);
  test_add ("/file/position-may-take-64-kb", test_position_may_take_64_kb);
  test_add ("/file/long-replay-opens-in-every-encoding", test_long_replay_opens_in_every_encoding);
  test_add ("/file/replay-past-its-limit-is-refused-unread",
            test_replay_past_its_limit_is_refused_unread);
  test_add ("/file/title-may-look-like-another-format", test_title_may_look_like_another_format);
  test_add ("/file/endless-file-is-refused", test_endless_file_is_refused);
  test_add ("/file/utf-16-without-its-mark-is-refused", test_utf_16_without_its_mark_is_refused);
  test_add ("/file/counting-stops-after-ten-million-moves",
            test_counting_stops_after_ten_million_moves);
  test_add ("/file/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);

  return g_test_run ();
}
