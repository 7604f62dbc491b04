#include "test-session-support.h"
#include "test-support.h"

#include <glib/gstdio.h>

static GameBoard *
get_board (GameSession *session)
{
  return game_session_get_board (session);
}

static guint64
get_score (GameSession *session)
{
  return game_board_get_state (get_board (session))->score;
}

static void
undo (GameSession *session, guint n_moves)
{
  while (n_moves-- > 0)
    g_assert_true (game_board_undo (get_board (session)));
}

/* Slides in another direction than the move that was undone, if there is one. */
static gboolean
play_differently (GameSession *session)
{
  const GameHistory *history = test_get_history (session);
  GameDirection undone =
      game_history_get_turn (history, game_history_get_cursor (history))->direction;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (direction != undone && game_board_play (get_board (session), direction))
      return TRUE;

  return FALSE;
}

static void
assert_statistics (GameSession *session, gboolean assisted, guint n_games, guint64 top_score)
{
  g_autoptr (GameStatistics) statistics = test_get_statistics (session, assisted);

  g_assert_cmpuint (statistics->by_score->len, ==, n_games);
  if (n_games > 0)
    g_assert_cmpuint (GAME_SUMMARY (statistics->by_score->pdata[0])->score, ==, top_score);
}

static gboolean
library_holds (GameSession *session, guint length, guint64 score)
{
  GListModel *games = test_list_games (session);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);

      if (game->length == length && game->score == score)
        return TRUE;
    }

  return FALSE;
}

static void
test_long_undone_line_is_kept_and_counts_once (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6 --seed 1");
  guint64 score;

  test_play (session, 120);
  score = get_score (session);
  undo (session, 100);
  g_assert_true (play_differently (session));
  test_restart (&session);

  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 21);
  g_assert_true (library_holds (session, 120, score));
  assert_statistics (session, TRUE, 1, score);
}

static void
test_few_undone_moves_make_no_past_game (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6 --seed 1");

  test_play (session, 30);
  undo (session, 3);
  g_assert_true (play_differently (session));

  /* Making the undone moves again discards nothing. */
  undo (session, 20);
  game_board_play (get_board (session),
                   game_history_get_turn (test_get_history (session), 8)->direction);
  g_assert_cmpuint (test_count_games (session), ==, 1);
}

static void
test_undone_ending_is_kept (void)
{
  static const char *const games[] = { "--position '4 4/16 32'", "--position '8 8/. .'" };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GameSession) session = test_start (games[i]);

      g_assert_true (game_board_play (get_board (session), GAME_DIRECTION_LEFT));
      undo (session, 1);
      g_assert_true (play_differently (session));
      g_assert_cmpuint (test_count_games (session), ==, 2 * ((guint64) i + 1));
    }
}

static void
test_unassisted_record_stands_after_undo (void)
{
  g_autoptr (GameSession) session = test_start ("--size 4");
  guint64 score;

  test_play (session, G_MAXUINT);
  score = get_score (session);
  undo (session, 1);
  assert_statistics (session, FALSE, 1, score);

  do
    undo (session, 10);
  while (!play_differently (session));

  test_restart (&session);
  assert_statistics (session, FALSE, 1, score);
}

static void
test_record_survives_writing_the_game_anew (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6");
  g_autofree char *path = test_get_path (session);
  g_autofree char *text = NULL;
  guint64 score;

  test_play (session, 30);
  score = get_score (session);
  undo (session, 4);
  g_assert_true (play_differently (session));
  g_assert_cmpint (g_unlink (path), ==, 0);
  test_play (session, 30);
  test_restart (&session);

  assert_statistics (session, FALSE, 1, score);
  assert_statistics (session, TRUE, 1, get_score (session));
  text = test_read_file (path);
  g_assert_true (g_str_has_prefix (text, "Twenty48 game, format 2\n"));
}

static void
test_game_counts_as_unassisted_up_to_its_first_hint (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6");
  guint64 score;

  test_play (session, 20);
  score = get_score (session);
  test_request_hint (session);
  iterate_until (game_hint_get_judgement (game_session_get_hint (session)) != NULL);
  test_play (session, 20);
  test_restart (&session);

  assert_statistics (session, FALSE, 1, score);
  assert_statistics (session, TRUE, 1, get_score (session));
}

static void
open_foreign_game (GameSession *session)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (6, 6, GAME_RULES_CLASSIC, 3), 60);

  game_session_open (session, history);
  test_wait (session);
}

static void
test_game_from_a_file_counts_toward_nothing (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autoptr (GameHistory) copy = NULL;

  open_foreign_game (session);
  test_play (session, 10);
  test_restart (&session);
  undo (session, 20);
  g_assert_true (play_differently (session));
  copy = game_history_copy (test_get_history (session));
  game_session_play_from (session, copy);
  test_wait (session);
  test_play (session, 10);

  g_assert_cmpuint (test_get_best (session), ==, 0);
  assert_statistics (session, FALSE, 0, 0);
  assert_statistics (session, TRUE, 0, 0);
}

static void
test_copy_of_a_stored_game_keeps_its_standing (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6");
  g_autoptr (GameHistory) copy = NULL;

  test_play (session, 20);
  copy = game_history_copy (test_get_history (session));
  game_session_new_game (session, NULL);
  test_wait (session);
  game_session_open (session, copy);
  test_wait (session);

  assert_statistics (session, FALSE, 1, get_score (session));
}

static void
test_claimed_game_counts (void)
{
  g_autoptr (GameSession) session = test_start ("");

  open_foreign_game (session);
  game_scoreboard_count_as_mine (game_session_get_scoreboard (session));
  g_assert_cmpuint (test_get_best (session), ==, get_score (session));

  test_restart (&session);
  assert_statistics (session, FALSE, 1, get_score (session));
}

static void
test_reset_best_stays_reset (void)
{
  g_autoptr (GameSession) session = test_start ("--size 3");

  test_play (session, G_MAXUINT);
  test_reset_best (session);
  undo (session, 1);
  test_restart (&session);
  g_assert_cmpuint (test_get_best (session), ==, 0);

  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 8);
  g_assert_cmpuint (test_get_best (session), ==, get_score (session));
}

static void
test_store_of_format_2_opens_whole (void)
{
  g_autoptr (GameSession) session = NULL;

  test_copy_store ("format-2");
  session = test_start ("");

  g_assert_true (test_get_history (session)->metadata.from_file);
  g_assert_cmpuint (game_history_get_cursor (test_get_history (session)), ==, 2);
  g_assert_cmpuint (test_count_games (session), ==, 4);
  g_assert_cmpuint (test_get_best (session), ==, 12);
  assert_statistics (session, FALSE, 2, 12);
  assert_statistics (session, TRUE, 1, 0);
}

static void
test_recovered_game_counts_once_with_its_kept_line (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6 --seed 1");
  g_autofree char *path = test_get_path (session);
  g_autofree char *log = NULL;
  g_autofree char *damaged = NULL;
  guint64 score;

  test_play (session, 120);
  score = get_score (session);
  undo (session, 100);
  g_assert_true (play_differently (session));
  g_clear_object (&session);

  g_assert_true (g_file_get_contents (path, &log, NULL, NULL));
  damaged = g_strconcat (log, "nonsense\nundo\n", NULL);
  g_assert_true (g_file_set_contents (path, damaged, -1, NULL));

  session = test_start ("");
  g_assert_nonnull (game_session_get_warning (session));
  assert_statistics (session, TRUE, 1, score);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/records/long-undone-line-is-kept-and-counts-once",
            test_long_undone_line_is_kept_and_counts_once);
  test_add ("/records/few-undone-moves-make-no-past-game", test_few_undone_moves_make_no_past_game);
  test_add ("/records/undone-ending-is-kept", test_undone_ending_is_kept);
  test_add ("/records/unassisted-record-stands-after-undo",
            test_unassisted_record_stands_after_undo);
  test_add ("/records/record-survives-writing-the-game-anew",
            test_record_survives_writing_the_game_anew);
  test_add ("/records/game-counts-as-unassisted-up-to-its-first-hint",
            test_game_counts_as_unassisted_up_to_its_first_hint);
  test_add ("/records/game-from-a-file-counts-toward-nothing",
            test_game_from_a_file_counts_toward_nothing);
  test_add ("/records/copy-of-a-stored-game-keeps-its-standing",
            test_copy_of_a_stored_game_keeps_its_standing);
  test_add ("/records/claimed-game-counts", test_claimed_game_counts);
  test_add ("/records/reset-best-stays-reset", test_reset_best_stays_reset);
  test_add ("/records/store-of-format-2-opens-whole", test_store_of_format_2_opens_whole);
  test_add ("/records/recovered-game-counts-once-with-its-kept-line",
            test_recovered_game_counts_once_with_its_kept_line);

  return g_test_run ();
}
