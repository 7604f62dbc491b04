/* What the window tells the player: cheers, wins, endings, the clock and the days played. */

#include "game-calendar.h"
#include "game-message-view.h"
#include "game-score-card.h"
#include "game-tile-view.h"
#include "test-session-support.h"
#include "test-shown.h"
#include "test-support.h"

static const char *
get_message (Shown *shown)
{
  return game_message_view_get_text (
      GAME_MESSAGE_VIEW (test_find_first (shown->window, GAME_TYPE_MESSAGE_VIEW)));
}

static void
test_cheer_waits_for_earlier_news (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 6", 480, 710);

  test_play (shown->session, 2);
  g_assert_true (game_board_undo (shown->board));
  assert_contains (get_message (shown), "now assisted");

  g_signal_emit_by_name (game_session_get_scoreboard (shown->session), "passed-best");
  assert_contains (get_message (shown), "now assisted");

  test_play (shown->session, 12);
  assert_contains (get_message (shown), "passed your best");
}

/* Whether a label that is on the screen holds the text. */
static gboolean
shows (Shown *shown, const char *text)
{
  g_autoptr (GPtrArray) labels = NULL;

  test_wait_for_frame (shown->window);
  labels = test_find_all (shown->window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]) &&
        strstr (gtk_label_get_text (labels->pdata[i]), text) != NULL)
      return TRUE;

  return FALSE;
}

static void
start_game (Shown *shown, const char *command_line)
{
  g_auto (GameOptions) options = test_options (command_line);

  game_session_new_game (shown->session, &options);
  test_wait (shown->session);
}

static void
test_ending_keeps_the_scores_and_offers_to_learn_once (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 3 --seed 1", 480, 710);

  test_play (shown->session, G_MAXUINT);
  g_assert_true (shows (shown, "Game over") && shows (shown, "Largest tile"));
  g_assert_true (shows (shown, "Moves") && shows (shown, "Learn to Win"));
  g_assert_false (shows (shown, "Rank") || shows (shown, "Share"));

  start_game (shown, "--seed 2");
  g_assert_false (shows (shown, "Game over"));
  test_play (shown->session, G_MAXUINT);
  g_assert_true (shows (shown, "Review") && shows (shown, "Rank"));
  g_assert_false (shows (shown, "Learn to Win"));
}

static void
test_ending_keeps_the_scores_in_the_smallest_window (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 3 --seed 1", 360, 400);
  graphene_rect_t before = test_get_bounds (shown->view);
  graphene_rect_t after;

  test_play (shown->session, G_MAXUINT);
  g_assert_true (shows (shown, "Game over") && shows (shown, "Moves"));
  g_assert_false (shows (shown, "for 0 s"));

  after = test_get_bounds (shown->view);
  g_assert_true (graphene_rect_equal (&before, &after));
}

static void
test_daily_ending_tells_the_streak_and_offers_to_share (void)
{
  g_autoptr (Shown) shown = shown_new ("--daily today", 480, 710);

  test_play (shown->session, G_MAXUINT);
  g_assert_true (shows (shown, "Share"));
  g_assert_true (shows (shown, "Daily streak: 1 · Next game at midnight"));
}

static guint
count_winners (Shown *shown)
{
  g_autoptr (GPtrArray) tiles = test_find_all (shown->grid, GAME_TYPE_TILE_VIEW);
  guint n_winners = 0;

  for (guint i = 0; i < tiles->len; i++)
    n_winners += gtk_widget_has_css_class (gtk_widget_get_parent (tiles->pdata[i]), "winner");

  return n_winners;
}

static void
win (Shown *shown, guint *seed)
{
  do
    {
      g_autofree char *options = g_strdup_printf ("--seed %u", ++*seed);

      start_game (shown, options);
      while (game_board_get_state (shown->board)->winning_move == 0 &&
             !game_board_is_over (shown->board))
        test_play (shown->session, 1);
    }
  while (game_board_get_state (shown->board)->winning_move == 0);
}

static void
test_win_knows_whether_it_is_the_first (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 2", 480, 710);
  guint seed = 0;

  win (shown, &seed);
  g_assert_true (shows (shown, "Your first 16!"));
  g_assert_cmpuint (count_winners (shown), ==, 1);
  game_board_undo (shown->board);
  g_assert_cmpuint (count_winners (shown), ==, 0);

  game_scoreboard_set_best (game_session_get_scoreboard (shown->session), 4);
  win (shown, &seed);
  g_assert_true (shows (shown, "You win!"));
  g_assert_false (shows (shown, "Your first"));

  game_scoreboard_set_best (game_session_get_scoreboard (shown->session), 4);
  seed--;
  win (shown, &seed);
  g_assert_true (shows (shown, "16, and a new best!"));

  seed--;
  win (shown, &seed);
  g_assert_true (shows (shown, "16 again!"));
}

static void
test_calendar_opens_an_earlier_day (void)
{
  g_autoptr (Shown) shown = shown_new ("--daily today", 480, 710);
  g_autoptr (GtkWidget) calendar = NULL;
  g_autoptr (GPtrArray) buttons = NULL;
  GameDay today = game_day_get_today ();
  GVariant *first;

  test_play (shown->session, 1);
  calendar = g_object_ref_sink (game_calendar_new (shown->session));

  /* The two arrows come before the days. */
  buttons = test_find_all (calendar, GTK_TYPE_BUTTON);
  for (guint day = 1; day + 1 < buttons->len; day++)
    g_assert_cmpint (gtk_widget_has_css_class (buttons->pdata[day + 1], "played"), ==,
                     day == today % 100);

  g_signal_emit_by_name (buttons->pdata[0], "clicked");
  g_ptr_array_unref (buttons);
  buttons = test_find_all (calendar, GTK_TYPE_BUTTON);
  first = gtk_actionable_get_action_target_value (buttons->pdata[2]);
  gtk_widget_activate_action_variant (shown->window,
                                      gtk_actionable_get_action_name (buttons->pdata[2]), first);
  test_wait (shown->session);

  g_assert_cmpuint (g_variant_get_uint32 (first) % 100, ==, 1);
  g_assert_cmpint (game_day_count_until (g_variant_get_uint32 (first), today), >=, 28);
  g_assert_cmpuint (test_get_history (shown->session)->metadata.day, ==,
                    g_variant_get_uint32 (first));
}

static void
test_short_game_with_a_score_to_beat_shows_its_ending (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 2", 480, 710);
  GameSetup setup = test_setup ("4 4/32 64", GAME_RULES_CLASSIC);
  g_autoptr (GameHistory) history = game_history_new (&setup);

  test_play (shown->session, 1);
  history->metadata =
      (GameMetadata){ .assists = GAME_ASSIST_POSITION, .seconds_played = 5, .score_to_beat = 40 };
  game_session_open (shown->session, history);
  test_wait (shown->session);
  test_play (shown->session, 5);
  g_assert_true (game_board_is_over (shown->board));

  g_assert_true (shows (shown, "Played for"));
  g_assert_true (shows (shown, "short of 40."));
}

static void
test_rank_follows_a_deletion (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 2", 480, 710);
  g_autofree char *first = test_get_id (shown->session);

  test_play (shown->session, G_MAXUINT);
  game_session_new_game (shown->session, NULL);
  test_wait (shown->session);
  test_play (shown->session, G_MAXUINT);
  g_assert_true (shows (shown, " of 2"));

  g_assert_true (game_session_delete (shown->session, first, NULL));
  g_assert_false (shows (shown, "Rank"));
}

static void
test_clock_runs_only_while_the_player_does (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 6", 480, 710);
  g_autoptr (GPtrArray) cards = test_find_all (shown->window, GAME_TYPE_SCORE_CARD);
  GameHistory *history = (GameHistory *) test_get_history (shown->session);
  GtkWidget *clock = cards->pdata[3];
  GameMetadata metadata;

  g_settings_set_boolean (game_session_get_settings (shown->session), "show-clock", TRUE);
  g_assert_false (gtk_widget_get_sensitive (clock));
  test_play (shown->session, 1);
  g_assert_true (gtk_widget_get_sensitive (clock));

  /* This makes the last move a long time ago. */
  metadata = history->metadata;
  metadata.played_at -= 100;
  history->metadata = metadata;
  iterate_until (!gtk_widget_get_sensitive (clock));

  test_play (shown->session, 1);
  g_assert_true (gtk_widget_get_sensitive (clock));
  game_session_set_kind (shown->session, (GameKind){ { 2, 2 }, GAME_RULES_CLASSIC });
  test_wait (shown->session);
  g_assert_false (gtk_widget_get_sensitive (clock));
  test_play (shown->session, 1000);
  g_assert_false (gtk_widget_get_sensitive (clock));
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/news/cheer-waits-for-earlier-news", test_cheer_waits_for_earlier_news);
  test_add ("/news/short-game-with-a-score-to-beat-shows-its-ending",
            test_short_game_with_a_score_to_beat_shows_its_ending);
  test_add ("/news/rank-follows-a-deletion", test_rank_follows_a_deletion);
  test_add ("/news/clock-runs-only-while-the-player-does",
            test_clock_runs_only_while_the_player_does);
  test_add ("/news/ending-keeps-the-scores-and-offers-to-learn-once",
            test_ending_keeps_the_scores_and_offers_to_learn_once);
  test_add ("/news/ending-keeps-the-scores-in-the-smallest-window",
            test_ending_keeps_the_scores_in_the_smallest_window);
  test_add ("/news/daily-ending-tells-the-streak-and-offers-to-share",
            test_daily_ending_tells_the_streak_and_offers_to_share);
  test_add ("/news/win-knows-whether-it-is-the-first", test_win_knows_whether_it_is_the_first);
  test_add ("/news/calendar-opens-an-earlier-day", test_calendar_opens_an_earlier_day);

  return g_test_run ();
}
