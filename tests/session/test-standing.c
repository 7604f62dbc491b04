/* What counts toward the records, through the session and on a clock that the tests set. */

#include "game-file.h"
#include "game-index.h"
#include "game-practice.h"
#include "game-replay.h"
#include "game-result-text.h"
#include "test-run.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-verse.h"

#include <glib/gstdio.h>

#define MINUTE 60
#define DAY (24 * 60 * MINUTE)

/* Noon on 10 March 2027, in UTC. */
#define FIRST_NOON 1804680000
#define FIRST_DAY 20270310

static int seconds_after_first_noon;

/* This takes the place of GLib's. */
gint64
g_get_real_time (void)
{
  return ((gint64) FIRST_NOON + g_atomic_int_get (&seconds_after_first_noon)) * G_USEC_PER_SEC;
}

static void
set_clock (int seconds)
{
  g_atomic_int_set (&seconds_after_first_noon, seconds);
}

static GameSession *
start (const char *options)
{
  set_clock (0);
  return test_start (options);
}

static guint
get_moves (GameSession *session)
{
  return game_history_get_cursor (test_get_history (session));
}

static void
play_today (GameSession *session, guint n_moves)
{
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  test_play (session, n_moves);
}

static void
paste (GameSession *session, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  game_session_read (session, G_OBJECT (stream), NULL);
  test_wait (session);
}

static void
paste_game (GameSession *session, const GameHistory *history)
{
  g_autoptr (GString) log = test_write_log (history);

  paste (session, log->str);
}

/* Returns the friend's score. */
static guint64
paste_result_of (GameSession *session, GameDay day)
{
  g_autoptr (GameHistory) theirs = test_play_randomly (test_daily_setup (day), 40);
  g_autofree char *result = NULL;

  theirs->metadata = (GameMetadata){ .day = day };
  result = game_result_text_format (theirs, 0);
  paste (session, result);

  return game_history_get_state (theirs).score;
}

static void
resume (GameSession *session, const char *id)
{
  game_session_resume (session, id);
  test_wait (session);
}

static void
ask_for_hint (GameSession *session)
{
  test_request_hint (session);
  iterate_until (game_hint_get_judgement (game_session_get_hint (session)) != NULL);
}

#define assert_result(session, help)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *result = game_result_text_format (test_get_history (session), 0);             \
    assert_contains (result, help);                                                                \
  }                                                                                                \
  G_STMT_END

static void
store_game (const char *id, const GameHistory *history)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *path = game_index_get_path (folder, id);

  g_free (test_write_game (path, history));
}

static void
test_result_from_tomorrow_keeps_the_streak (void)
{
  g_autoptr (GameSession) session = start ("");

  for (int day = 0; day < 4; day++)
    {
      set_clock (day * DAY);
      play_today (session, 3);

      if (day == 1)
        {
          paste_result_of (session, FIRST_DAY + 2);
          test_play (session, 3);
        }
    }

  g_assert_cmpuint (test_get_streak (session), ==, 4);
}

static void
test_clock_that_ran_ahead_keeps_the_streak (void)
{
  g_autoptr (GameSession) session = start ("");

  set_clock (730 * DAY);
  play_today (session, 3);

  for (int day = 0; day < 3; day++)
    {
      set_clock (day * DAY);
      play_today (session, 3);
    }

  g_assert_cmpuint (test_get_streak (session), ==, 3);
}

static void
test_first_move_just_after_midnight_is_on_time (void)
{
  g_autoptr (GameSession) session = start ("");

  set_clock (DAY / 2 - MINUTE);
  play_today (session, 0);
  set_clock (DAY / 2 + MINUTE);
  test_play (session, 3);
  test_restart (&session);

  assert_result (session, "No help used");
  g_assert_cmpuint (test_get_streak (session), ==, 1);
}

static void
test_first_move_alone_decides_about_the_seed (void)
{
  g_autoptr (GameSession) session = start ("--daily 2027-03-15");

  set_clock (5 * DAY);
  test_play (session, 1);
  set_clock (9 * DAY);
  test_play (session, 3);
  assert_result (session, "No help used");

  play_today (session, 0);
  set_clock (11 * DAY);
  test_play (session, 1);
  test_restart (&session);
  assert_result (session, "Help used: a chosen seed");
  g_assert_cmpuint (test_get_streak (session), ==, 0);
}

static void
test_friends_result_joins_the_try_under_way (void)
{
  g_autoptr (GameSession) session = start ("--daily today");
  guint64 score;

  test_play (session, 5);
  game_session_play_kind (session, GAME_DAILY_KIND);
  test_wait (session);
  score = paste_result_of (session, FIRST_DAY);
  test_play (session, 1);
  test_restart (&session);

  g_assert_cmpuint (get_moves (session), ==, 6);
  g_assert_cmpuint (test_get_history (session)->metadata.score_to_beat, ==, score);
  assert_result (session, "No help used");
  g_assert_cmpuint (test_count_games (session), ==, 1);
}

static void
test_help_marks_only_the_moves_after_it (void)
{
  g_autoptr (GameSession) session = start ("");
  GameBoard *board = game_session_get_board (session);

  test_play (session, 10);
  game_board_undo (board);
  assert_result (session, "No help used");
  game_board_redo (board);
  ask_for_hint (session);
  assert_result (session, "No help used");

  test_play (session, 1);
  assert_result (session, "Help used: undo · hints");
}

static void
test_deleting_a_daily_game_keeps_the_streak (void)
{
  g_autoptr (GameSession) session = start ("--daily today");
  g_autofree char *id = test_get_id (session);

  for (int day = 0; day < 3; day++)
    {
      set_clock (day * DAY);
      play_today (session, 3);
    }

  g_assert_true (game_session_delete (session, id, NULL));
  test_restart (&session);
  g_assert_cmpuint (test_get_streak (session), ==, 3);
}

static void
test_daily_game_of_the_coach_adds_no_streak (void)
{
  g_autoptr (GameSession) session = start ("--daily today");

  game_autoplay_start (game_session_get_autoplay (session));
  iterate_until (get_moves (session) > 0);
  game_autoplay_stop (game_session_get_autoplay (session));
  test_play (session, 3);

  g_assert_cmpuint (test_get_streak (session), ==, 0);
}

static void
test_hint_on_a_pasted_board_marks_its_game (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autofree char *id = test_get_id (session);
  g_autofree char *position = NULL;

  test_play (session, 20);
  position = game_notation_format_line (
      &game_board_get_state (game_session_get_board (session))->position);
  paste (session, position);
  iterate_until (test_is_saved (session));
  ask_for_hint (session);
  test_restart (&session);

  resume (session, id);
  test_play (session, 1);
  assert_result (session, "Help used: hints");
}

static void
test_hint_after_play_from_here_marks_the_original (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autofree char *id = test_get_id (session);

  test_play (session, 20);
  game_session_play_from (session, test_get_history (session));
  test_wait (session);
  ask_for_hint (session);

  resume (session, id);
  test_play (session, 1);
  assert_result (session, "Help used: hints");
}

static void
test_play_from_here_deals_fresh_tiles (void)
{
  g_autoptr (GameSession) session = start ("--size 6");
  g_autoptr (GameHistory) earlier = NULL;
  GamePosition original;

  test_play (session, 20);
  earlier = game_history_copy (test_get_history (session));
  test_play (session, 30);
  original = game_board_get_state (game_session_get_board (session))->position;

  game_session_play_from (session, earlier);
  test_wait (session);
  test_play (session, 30);

  g_assert_false (game_position_equal (
      &game_board_get_state (game_session_get_board (session))->position, &original));
}

static void
test_playing_ones_own_seed_marks_the_unfinished_game (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autofree char *id = test_get_id (session);
  g_autofree char *own_result = NULL;

  test_play (session, 10);
  own_result = game_result_text_format (test_get_history (session), 0);
  paste (session, own_result);
  test_play (session, 20);

  resume (session, id);
  test_play (session, 1);
  assert_result (session, "Help used: a chosen seed");
}

static void
test_playing_on_from_an_earlier_copy_is_an_undo (void)
{
  g_autoptr (GameSession) session = start ("--size 6");
  g_autoptr (GameHistory) copy = NULL;

  test_play (session, 16);
  copy = game_history_copy (test_get_history (session));
  test_play (session, 32);
  paste_game (session, copy);

  g_assert_cmpuint (get_moves (session), ==, 16);
  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 48);
  g_assert_cmpuint (test_count_games (session), ==, 1);

  test_play (session, 40);
  assert_result (session, "Help used: undo");
}

static GameHistory *
continue_elsewhere (GameSession *session, guint n_moves)
{
  GameHistory *history = game_history_copy (test_get_history (session));
  GameState state = game_history_get_state (history);

  for (guint i = 0; n_moves > 0; i++)
    n_moves -= test_play_turn (history, &state, i % GAME_N_DIRECTIONS);

  return history;
}

static void
test_later_copy_is_the_same_game (void)
{
  g_autoptr (GameSession) session = start ("--size 6");
  g_autoptr (GameHistory) later = NULL;

  test_play (session, 16);
  later = continue_elsewhere (session, 32);
  paste_game (session, later);

  g_assert_cmpuint (get_moves (session), ==, 48);
  g_assert_cmpuint (test_count_games (session), ==, 1);
  g_assert_cmpuint (test_get_best (session), ==, game_history_get_state (later).score);
}

static void
test_conflict_copies_are_one_game_and_the_longest_resumes (void)
{
  g_autoptr (GameSession) session = start ("--size 6");
  g_autofree char *id = test_get_id (session);
  g_autofree char *synced = g_strconcat (id, ".sync-conflict-20270310-120000-ABCDEFG", NULL);
  g_autofree char *conflicted = g_strconcat (id, " (conflicted copy)", NULL);
  g_autoptr (GameStatistics) statistics = NULL;
  g_autoptr (GameHistory) later = NULL;

  test_play (session, 10);
  store_game (conflicted, test_get_history (session));
  test_play (session, 10);
  store_game ("backup", test_get_history (session));
  later = continue_elsewhere (session, 10);
  store_game (synced, later);
  test_restart (&session);

  statistics = test_get_statistics (session, FALSE);
  g_assert_cmpuint (statistics->by_date->len, ==, 1);
  g_assert_cmpuint (test_count_games (session), ==, 1);
  g_assert_cmpuint (get_moves (session), ==, 30);

  /* No copy is left to take its place. */
  g_assert_true (game_session_delete (session, synced, NULL));
  test_wait (session);
  g_assert_cmpuint (test_count_games (session), ==, 0);
}

static void
test_copies_that_went_apart_count_once (void)
{
  g_autoptr (GameSession) session = start ("--size 6");
  g_autofree char *id = test_get_id (session);
  g_autofree char *conflicted = g_strconcat (id, " (conflicted copy)", NULL);
  g_autoptr (GameHistory) other = test_play_randomly (
      test_fresh_setup (6, 6, GAME_RULES_CLASSIC,
                        game_history_get_start (test_get_history (session))->seed),
      30);
  g_autoptr (GameStatistics) statistics = NULL;

  test_play (session, 30);
  other->metadata = (GameMetadata){ 0 };
  store_game (conflicted, other);

  statistics = test_get_statistics (session, FALSE);
  g_assert_cmpuint (statistics->by_date->len, ==, 1);
  g_assert_cmpuint (test_count_games (session), ==, 2);
}

static void
test_best_covers_games_from_elsewhere_since_its_reset (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autoptr (GameHistory) first =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1), G_MAXUINT);
  g_autoptr (GameHistory) second =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 2), 30);

  test_play (session, 10);
  game_history_add_activity (first, FIRST_NOON - DAY);
  store_game ("first", first);
  test_restart (&session);
  g_assert_cmpuint (test_get_best (session), ==, game_history_get_state (first).score);

  test_reset_best (session);
  set_clock (DAY);
  game_board_undo (game_session_get_board (session));
  test_restart (&session);
  g_assert_cmpuint (test_get_best (session), ==, 0);

  game_history_add_activity (second, FIRST_NOON + MINUTE);
  store_game ("second", second);
  test_list_games (session);
  g_assert_cmpuint (test_get_best (session), ==, game_history_get_state (second).score);
}

static void
test_mean_leaves_out_abandoned_games (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autoptr (GameStatistics) statistics = NULL;
  guint64 score;

  test_play (session, G_MAXUINT);
  score = game_history_get_state (test_get_history (session)).score;
  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 3);

  statistics = test_get_statistics (session, FALSE);
  g_assert_cmpuint (statistics->by_date->len, ==, 2);
  g_assert_cmpuint (statistics->mean_score, ==, score);
}

static void
test_fastest_win_needs_a_time_for_every_move (void)
{
  g_autoptr (GameSession) session = start ("");
  g_autoptr (GameStatistics) statistics = NULL;

  /* The first move is from the console, which keeps no time. */
  paste (session, "Twenty48 game, format 1\nposition 4 4/8 .\nleft 1,2=2\n");
  game_scoreboard_count_as_mine (game_session_get_scoreboard (session));
  test_restart (&session);
  set_clock (30);
  g_assert_true (game_board_play (game_session_get_board (session), GAME_DIRECTION_UP));
  g_assert_true (game_state_has_just_won (game_board_get_state (game_session_get_board (session))));

  statistics = test_get_statistics (session, TRUE);
  g_assert_cmpuint (statistics->n_won, ==, 1);
  g_assert_cmpuint (statistics->fastest_goal, ==, 0);
}

static void
test_replay_with_an_untimed_move_has_no_time_to_the_goal (void)
{
  g_autoptr (GameHistory) won = NULL;

  for (guint seed = 0; won == NULL || game_history_get_state (won).winning_move == 0; seed++)
    {
      g_clear_pointer (&won, game_history_unref);
      won = test_play_randomly (test_fresh_setup (2, 2, GAME_RULES_CLASSIC, seed), G_MAXUINT);
    }

  for (int is_timed = 0; is_timed < 2; is_timed++)
    {
      g_autoptr (GString) timed = test_verse_encode (won, TEST_VERSE_TIME (3, 0));
      g_autoptr (GString) untimed = test_verse_encode (won, TEST_VERSE_UNKNOWN_TIME);
      /* The header, the two opening tiles and two moves. */
      glong n_first = (glong) strlen ("2x2-1_") + 4L * 3;
      g_autofree char *first = g_utf8_substring (is_timed ? timed->str : untimed->str, 0, n_first);
      g_autofree char *text =
          g_strconcat (first, g_utf8_offset_to_pointer (timed->str, n_first), NULL);
      g_autoptr (GameHistory) replay = game_replay_parse (text, NULL);

      g_assert_cmpint (replay->metadata.seconds_to_goal > 0, ==, is_timed);
    }
}

static void
test_console_autoplay_marks_its_first_move (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "coach.twenty48", NULL);
  g_autofree char *command =
      g_strconcat ("twenty48-cli autoplay --effort quick --max-moves 3 --save ", path, NULL);
  g_autoptr (TestRun) run = test_run (command, "");
  g_autoptr (GameHistory) saved = game_file_read_argument (path, NULL, NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_null (game_history_get_unassisted (saved));
}

static void
test_new_game_after_the_daily_one_leads_back (void)
{
  g_autoptr (GameSession) session = start ("");

  test_play (session, 7);
  play_today (session, G_MAXUINT);
  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 7);

  /* An ordinary game that has ended is nothing to go back to. */
  test_play (session, G_MAXUINT);
  play_today (session, 0);
  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 0);
}

/* Release 0.1 wrote this store. Its first daily game had a hint before its first move. */
static void
test_store_of_the_first_release_opens_whole (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GameSession) session = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) reviews = NULL;
  g_autoptr (GPtrArray) round = NULL;
  GameChallenge missed;
  guint64 sum = 0;

  /* This is 31 December 2026. */
  set_clock (-69 * DAY);
  test_copy_store ("release-0.1");

  for (int n_starts = 0; n_starts < 2; n_starts++)
    {
      g_clear_object (&session);
      session = test_start ("");
      g_assert_cmpuint (game_history_get_state (test_get_history (session)).score, ==, 2532);
      g_assert_cmpuint (test_get_best (session), ==, 2532);
      g_assert_cmpuint (test_get_streak (session), ==, 3);
      g_assert_cmpuint (test_count_games (session), ==, 5);
    }

  game_kept_lessons_list_async (
      (GPtrArray *) game_library_get_games (game_session_get_library (session)), cancellable,
      test_keep_result, &result);
  iterate_until (result != NULL);
  reviews = game_kept_lessons_list_finish (result);
  g_assert_cmpuint (reviews->len, ==, 1);

  /* The board that was missed comes first, turned in some way. */
  round = game_practice_new_round ((const GameKeptLessons *) reviews->data, reviews->len, TRUE);
  missed = game_practice_get_first (round);
  for (guint i = 0; i < 16; i++)
    sum += game_exponent_to_value (missed.position.exponents[i]);
  g_assert_cmpuint (sum, ==, 466);

  game_session_play_day (session, 20261230);
  test_wait (session);
  assert_result (session, "No help used");
  g_assert_cmpuint (test_get_history (session)->metadata.score_to_beat, ==, 1136);

  game_session_play_kind (session, (GameKind){ { 5, 5 }, GAME_RULES_CLASSIC });
  test_wait (session);
  assert_result (session, "From a file");
  g_assert_cmpuint (test_get_best (session), ==, 0);
}

static void
test_warning_is_help_that_survives_a_restart (void)
{
  g_autoptr (GameSession) session = start ("");

  test_play (session, 5);
  game_scoreboard_add_help (game_session_get_scoreboard (session), GAME_ASSIST_WARNING);
  test_play (session, 20);
  test_restart (&session);

  assert_result (session, "Help used: warnings");
  g_assert_cmpuint (test_get_best (session), ==,
                    game_history_get_state (test_get_history (session)).score);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  test_init (&argc, &argv);

  test_add ("/standing/result-from-tomorrow-keeps-the-streak",
            test_result_from_tomorrow_keeps_the_streak);
  test_add ("/standing/clock-that-ran-ahead-keeps-the-streak",
            test_clock_that_ran_ahead_keeps_the_streak);
  test_add ("/standing/first-move-just-after-midnight-is-on-time",
            test_first_move_just_after_midnight_is_on_time);
  test_add ("/standing/first-move-alone-decides-about-the-seed",
            test_first_move_alone_decides_about_the_seed);
  test_add ("/standing/friends-result-joins-the-try-under-way",
            test_friends_result_joins_the_try_under_way);
  test_add ("/standing/help-marks-only-the-moves-after-it",
            test_help_marks_only_the_moves_after_it);
  test_add ("/standing/deleting-a-daily-game-keeps-the-streak",
            test_deleting_a_daily_game_keeps_the_streak);
  test_add ("/standing/daily-game-of-the-coach-adds-no-streak",
            test_daily_game_of_the_coach_adds_no_streak);
  test_add ("/standing/hint-on-a-pasted-board-marks-its-game",
            test_hint_on_a_pasted_board_marks_its_game);
  test_add ("/standing/hint-after-play-from-here-marks-the-original",
            test_hint_after_play_from_here_marks_the_original);
  test_add ("/standing/play-from-here-deals-fresh-tiles", test_play_from_here_deals_fresh_tiles);
  test_add ("/standing/playing-ones-own-seed-marks-the-unfinished-game",
            test_playing_ones_own_seed_marks_the_unfinished_game);
  test_add ("/standing/playing-on-from-an-earlier-copy-is-an-undo",
            test_playing_on_from_an_earlier_copy_is_an_undo);
  test_add ("/standing/later-copy-is-the-same-game", test_later_copy_is_the_same_game);
  test_add ("/standing/conflict-copies-are-one-game-and-the-longest-resumes",
            test_conflict_copies_are_one_game_and_the_longest_resumes);
  test_add ("/standing/copies-that-went-apart-count-once", test_copies_that_went_apart_count_once);
  test_add ("/standing/best-covers-games-from-elsewhere-since-its-reset",
            test_best_covers_games_from_elsewhere_since_its_reset);
  test_add ("/standing/mean-leaves-out-abandoned-games", test_mean_leaves_out_abandoned_games);
  test_add ("/standing/fastest-win-needs-a-time-for-every-move",
            test_fastest_win_needs_a_time_for_every_move);
  test_add ("/standing/replay-with-an-untimed-move-has-no-time-to-the-goal",
            test_replay_with_an_untimed_move_has_no_time_to_the_goal);
  test_add ("/standing/console-autoplay-marks-its-first-move",
            test_console_autoplay_marks_its_first_move);
  test_add ("/standing/new-game-after-the-daily-one-leads-back",
            test_new_game_after_the_daily_one_leads_back);
  test_add ("/standing/store-of-the-first-release-opens-whole",
            test_store_of_the_first_release_opens_whole);
  test_add ("/standing/warning-is-help-that-survives-a-restart",
            test_warning_is_help_that_survives_a_restart);

  return g_test_run ();
}
