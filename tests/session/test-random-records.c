/* A seeded player with an unruly clock, friends, a sync tool and a habit of deleting games. */

#include "game-index.h"
#include "game-result-text.h"
#include "test-session-support.h"
#include "test-support.h"

#define N_PLAYERS 6
#define N_STEPS 120
#define DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define FIRST_NOON 1804680000

static int seconds_after_first_noon;

/* This takes the place of GLib's. */
gint64
g_get_real_time (void)
{
  return ((gint64) FIRST_NOON + g_atomic_int_get (&seconds_after_first_noon)) * G_USEC_PER_SEC;
}

typedef struct
{
  GRand *random;
  GameSession *session;
  GPtrArray *copies; /* the text of each saved copy */
  GHashTable *made;  /* from a family to the last unassisted record that it was seen to have */
  guint64 best;
  guint n_counted_days;
} Player;

static int
draw (Player *self, int n_choices)
{
  return g_rand_int_range (self->random, 0, n_choices);
}

static void
paste (Player *self, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  game_session_read (self->session, G_OBJECT (stream), NULL);
  test_wait (self->session);
}

static void
paste_friends_result (Player *self)
{
  g_autoptr (GDateTime) there =
      g_date_time_new_from_unix_utc ((gint64) game_day_get_time () + (draw (self, 5) - 2) * DAY);
  g_autofree char *date = g_date_time_format (there, "%F");
  GameDay day = game_day_from_text (date);
  g_autoptr (GameHistory) theirs = test_play_randomly (test_daily_setup (day), 30);
  g_autofree char *result = NULL;

  theirs->metadata = (GameMetadata){ .day = day };
  result = game_result_text_format (theirs, 0);
  paste (self, result);
}

static void
make_conflict_copy (Player *self)
{
  g_autofree char *path = test_get_path (self->session);
  g_autofree char *text = test_read_file (path);
  g_autofree char *copy =
      g_strdup_printf ("%.*s (conflicted copy %d).twenty48", (int) (strrchr (path, '.') - path),
                       path, draw (self, 999));

  g_free (test_write_file (copy, text, -1));
}

static void
delete_a_game (Player *self)
{
  GListModel *games = test_list_games (self->session);
  guint n_games = g_list_model_get_n_items (games);
  g_autoptr (GameSummary) game =
      g_list_model_get_item (games, (guint) draw (self, (int) n_games + 1));

  if (game == NULL)
    return;

  g_hash_table_remove (self->made, &game->family);
  g_assert_true (game_session_delete (self->session, game->id, NULL));
}

static void
act (Player *self)
{
  static const int jumps[] = { 3600, DAY, DAY, 3 * DAY, -DAY, 700 * DAY, -700 * DAY };
  GameSession *session = self->session;
  GameBoard *board = game_session_get_board (session);

  switch (draw (self, 20))
    {
    case 0:
      g_atomic_int_add (&seconds_after_first_noon, jumps[draw (self, G_N_ELEMENTS (jumps))]);
      break;
    case 1:
    case 2:
      game_session_play_day (session, game_day_get_today ());
      break;
    case 3:
      game_session_new_game (
          session, draw (self, 2) == 0 ? NULL : &(GameOptions){ .day = game_day_get_today () });
      break;
    case 4:
      paste_friends_result (self);
      break;
    case 5:
      game_scoreboard_add_help (game_session_get_scoreboard (session),
                                draw (self, 2) == 0 ? GAME_ASSIST_WARNING : GAME_ASSIST_AUTOPLAY);
      break;
    case 6:
      game_scoreboard_add_hint (game_session_get_scoreboard (session),
                                &game_board_get_state (board)->position);
      break;
    case 7:
      for (int n_undos = draw (self, 9); n_undos >= 0; n_undos--)
        game_board_undo (board);
      break;
    case 8:
      g_ptr_array_add (self->copies,
                       g_string_free (test_write_log (test_get_history (session)), FALSE));
      break;
    case 9:
      if (self->copies->len > 0)
        paste (self, self->copies->pdata[draw (self, (int) self->copies->len)]);
      break;
    case 10:
      make_conflict_copy (self);
      break;
    case 11:
      delete_a_game (self);
      break;
    case 12:
      test_restart (&self->session);
      break;
    default:
      for (int n_moves = draw (self, 30); n_moves >= 0; n_moves--)
        game_board_play (board, (GameDirection) draw (self, GAME_N_DIRECTIONS));
    }

  test_wait (self->session);
}

/* An unassisted record only ever grows by further unassisted moves. */
static void
check_that_records_stand (Player *self, const GameStatistics *unassisted)
{
  g_autoptr (GArray) days = game_slots_list_counted_days (
      game_autosave_get_slots (game_session_get_autosave (self->session)));
  guint n_known = g_hash_table_size (self->made);

  for (guint i = 0; i < unassisted->by_date->len; i++)
    {
      GameSummary *record = unassisted->by_date->pdata[i];
      const GameSummary *before = g_hash_table_lookup (self->made, &record->family);

      n_known -= before != NULL ? 1 : 0;
      g_assert_true (before == NULL || record->score >= before->score);
      g_assert_true (before == NULL || record->score == before->score ||
                     record->moves != before->moves);
      g_hash_table_replace (self->made, &record->family, g_object_ref (record));
    }

  g_assert_cmpuint (n_known, ==, 0);
  g_assert_cmpuint (test_get_best (self->session), >=, self->best);
  g_assert_cmpuint (days->len, >=, self->n_counted_days);
  self->best = test_get_best (self->session);
  self->n_counted_days = days->len;
}

static void
check_that_order_is_irrelevant (Player *self, GListModel *games, gboolean assisted)
{
  g_autoptr (GListStore) shuffled = g_list_store_new (GAME_TYPE_SUMMARY);
  g_autoptr (GameStatistics) first = game_statistics_new (games, GAME_DAILY_KIND, assisted);
  g_autoptr (GameStatistics) second = NULL;
  g_autoptr (GPtrArray) first_days = game_statistics_list_days (games);
  g_autoptr (GPtrArray) second_days = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);

      g_list_store_insert (shuffled, (guint) draw (self, (int) i + 1), game);
    }

  second = game_statistics_new (G_LIST_MODEL (shuffled), GAME_DAILY_KIND, assisted);
  second_days = game_statistics_list_days (G_LIST_MODEL (shuffled));

  g_assert_cmpuint (first->mean_score, ==, second->mean_score);
  g_assert_cmpuint (first->by_score->len, ==, second->by_score->len);
  g_assert_cmpuint (first_days->len, ==, second_days->len);

  for (guint i = 0; i < first->by_score->len; i++)
    g_assert_cmpstr (GAME_SUMMARY (first->by_score->pdata[i])->id, ==,
                     GAME_SUMMARY (second->by_score->pdata[i])->id);
  for (guint i = 0; i < first_days->len; i++)
    g_assert_cmpstr (GAME_SUMMARY (first_days->pdata[i])->id, ==,
                     GAME_SUMMARY (second_days->pdata[i])->id);
}

/* The result, the rank, the row in the list, the file, the score card and Statistics. */
static void
check_that_views_agree (Player *self, const GameStatistics *unassisted)
{
  const GameHistory *history = test_get_history (self->session);
  GameScoreboard *scoreboard = game_session_get_scoreboard (self->session);
  g_autofree char *result = game_result_text_format (history, 0);
  g_autofree char *path = test_get_path (self->session);
  g_autofree char *text = test_read_file (path);
  g_autoptr (GameHistory) stored = test_read_log (text, strlen (text), NULL);
  g_autoptr (GameSummary) row = game_summary_new ("", 0, stored);
  gboolean says_help = strstr (result, "No help used") == NULL;
  GameRank rank = game_scoreboard_get_rank (scoreboard);
  gboolean card_says_help;

  g_object_get (scoreboard, "assisted", &card_says_help, NULL);

  if (rank.place > 0)
    {
      g_assert_cmpint (rank.assisted, ==, says_help);
      g_assert_cmpint (game_records_is_assisted (row), ==, says_help);
      g_assert_true (card_says_help || !says_help);
    }

  if (unassisted->by_score->len > 0)
    g_assert_cmpuint (test_get_best (self->session), >=,
                      GAME_SUMMARY (unassisted->by_score->pdata[0])->score);
}

static void
test_records_hold_whatever_happens (void)
{
  static guint32 seed;
  Player self = {
    .random = g_rand_new_with_seed (++seed),
    .session = test_start (""),
    .copies = g_ptr_array_new_with_free_func (g_free),
    .made = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref),
  };

  for (int step = 0; step < N_STEPS; step++)
    {
      g_autoptr (GameStatistics) unassisted = NULL;

      act (&self);
      unassisted = test_get_statistics (self.session, FALSE);
      check_that_records_stand (&self, unassisted);
      check_that_order_is_irrelevant (&self, G_LIST_MODEL (game_session_get_library (self.session)),
                                      step % 2);
      check_that_views_agree (&self, unassisted);
    }

  g_assert_cmpuint (self.n_counted_days, >, 0);
  g_hash_table_unref (self.made);
  g_ptr_array_unref (self.copies);
  g_object_unref (self.session);
  g_rand_free (self.random);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  test_init (&argc, &argv);

  for (int i = 1; i <= N_PLAYERS; i++)
    {
      g_autofree char *path = g_strdup_printf ("/random-records/player-%d", i);

      test_add (path, test_records_hold_whatever_happens);
    }

  return g_test_run ();
}
