#include "game-odds.h"
#include "game-progress.h"
#include "game-review-text.h"
#include "test-support.h"

static GameReviewSummary
review_all (const GameHistory *history)
{
  g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_QUICK);

  game_review_run (review, NULL);

  return game_review_get_summary (review);
}

/* The coach plays, but takes its last choice the first time that this costs a fifth or more. */
static GameHistory *
play_well (GameSetup setup, guint n_moves, guint *blunder)
{
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  while (state.moves < n_moves && !game_state_is_over (&state))
    {
      GameEstimate estimate;
      GameDirection direction;
      GameDirection worst;

      game_estimate_compute (&estimate, &state.position, state.rules, GAME_EFFORT_QUICK, NULL);
      direction = estimate.ranking[0];
      worst = estimate.ranking[estimate.n_legal - 1];

      if (blunder != NULL && *blunder == 0 &&
          estimate.values[worst] < 0.8 * estimate.values[direction])
        {
          direction = worst;
          *blunder = state.moves;
        }

      test_play_turn (history, &state, direction);
    }

  return history;
}

static void
test_names_a_planted_blunder (void)
{
  for (int rows = 3; rows <= 4; rows++)
    {
      guint blunder = 0;
      g_autoptr (GameHistory) history =
          play_well (test_fresh_setup (rows, 4, GAME_RULES_CLASSIC, 7), 3000, &blunder);
      GameReviewSummary findings = review_all (history);
      g_autofree char *cost = NULL;

      g_assert_cmpuint (blunder, >, 0);
      g_assert_cmpuint (findings.n_worst, ==, 1);
      g_assert_cmpuint (findings.worst[0].move, ==, blunder);
      g_assert_cmpint (findings.worst[0].played, ==,
                       game_history_get_turn (history, blunder)->direction);

      cost = game_move_cost_describe_cost (&findings.worst[0]);
      g_assert_true (g_str_has_prefix (cost, "Blunder: cost about "));
    }
}

static void
test_small_boards_cost_the_exact_points (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (2, 3, GAME_RULES_CLASSIC, 5), 1000);
  g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_QUICK);
  GameMoveCost judged;
  GameReviewSummary findings;
  g_autofree char *text = NULL;

  game_review_run (review, NULL);
  findings = game_review_get_summary (review);

  for (guint move = 0; move < findings.n_moves; move++)
    {
      GameState state = game_history_get_state_at (history, move);
      GameTarget target;
      GameOdds points;

      game_target_find_points (&target, &state.position, state.rules);
      game_odds_compute (&points, &target, &state.position, NULL, NULL);
      g_assert_true (game_review_get_cost (review, move, &judged));
      g_assert_cmpfloat_with_epsilon (
          judged.cost, points.values[game_odds_get_best (&points)] - points.values[judged.played],
          0.01);
      g_assert_cmpfloat (judged.cost, <=, findings.worst[0].cost);
    }

  text = game_move_cost_describe_cost (&findings.worst[0]);
  g_assert_null (strstr (text, "about"));
}

/* The network for whole games likes right best here, which makes the 128 in 23% of cases. */
static void
test_endgames_go_by_their_odds (void)
{
  GameSetup setup =
      test_setup ("16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2", GAME_RULES_CLASSIC);
  g_autoptr (GameHistory) history = game_history_new (&setup);
  GameState state = game_history_get_state (history);
  GameReviewSummary findings;

  test_play_turn (history, &state, GAME_DIRECTION_RIGHT);
  findings = review_all (history);

  g_assert_cmpuint (findings.n_worst, ==, 1);
  g_assert_cmpint (findings.worst[0].best, ==, GAME_DIRECTION_LEFT);
  g_assert_cmpfloat_with_epsilon (findings.worst[0].cost / findings.worst[0].value,
                                  1 - 22.80 / 75.19, 0.001);
}

static void
test_worst_moves_stand_a_deeper_search (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 3), 1000);
  GameReviewSummary findings = review_all (history);

  g_assert_cmpuint (findings.n_worst, ==, GAME_MAX_WORST_MOVES);

  for (const GameMoveCost *worst = findings.worst; worst < findings.worst + findings.n_worst;
       worst++)
    {
      GameState state = game_history_get_state_at (history, worst->move);
      GameEstimate deeper;

      game_estimate_compute (&deeper, &state.position, state.rules, GAME_EFFORT_NORMAL, NULL);
      game_estimate_prefer_order (&deeper, &state.position);
      g_assert_cmpfloat (worst->cost, >, GAME_COST_MISTAKE * worst->value);
      g_assert_cmpfloat (worst->cost, <,
                         deeper.values[worst->best] - deeper.values[worst->played] + 0.1);
    }
}

static void
test_rates_the_coach_far_above_chance (void)
{
  for (int side = 4; side <= 5; side++)
    {
      GameSetup setup = test_fresh_setup (side, side, GAME_RULES_CLASSIC, 8);
      g_autoptr (GameHistory) good = play_well (setup, 300, NULL);
      g_autoptr (GameHistory) random = test_play_randomly (setup, 300);
      GameReviewSummary findings = review_all (random);

      g_assert_cmpfloat (review_all (good).accuracy, ==, 100);
      g_assert_cmpfloat (findings.accuracy, <, 70);
      g_assert_cmpuint (findings.n_judged, ==, game_history_get_length (random));
      g_assert_cmpuint (findings.n_worst, ==, GAME_MAX_WORST_MOVES);

      for (guint i = 1; i < findings.n_worst; i++)
        g_assert_cmpfloat (findings.worst[i].cost, <=, findings.worst[i - 1].cost);
    }
}

static void
test_ratings_are_not_told_as_points (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 5, GAME_RULES_CLASSIC, 9), 500);
  GameReviewSummary findings = review_all (history);
  g_autofree char *cost = game_move_cost_describe_cost (&findings.worst[0]);

  g_assert_false (findings.worst[0].is_in_points);
  g_assert_null (strpbrk (cost, "0123456789"));
}

static void
test_sentences_name_both_directions (void)
{
  for (GameDirection played = 0; played < GAME_N_DIRECTIONS; played++)
    for (GameDirection best = 0; best < GAME_N_DIRECTIONS; best++)
      {
        GameMoveCost verdict = { .played = played,
                                 .best = best,
                                 .cost = played != best ? 1.0F : 0 };
        g_autofree char *expected =
            played != best
                ? g_strdup_printf ("You played %s; %s was better", game_direction_get_name (played),
                                   game_direction_get_name (best))
                : g_strdup_printf ("You played %s, the best move",
                                   game_direction_get_name (played));

        g_assert_cmpstr (game_move_cost_describe (&verdict), ==, expected);
      }
}

static void
test_game_without_moves (void)
{
  GameSetup setup = test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1);
  g_autoptr (GameHistory) history = game_history_new (&setup);
  g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_NORMAL);
  GameMoveCost verdict;

  game_review_run (review, NULL);
  g_assert_cmpuint (game_review_get_summary (review).n_choices, ==, 0);
  g_assert_false (game_review_get_cost (review, 0, &verdict));
}

static void
test_cancelling_leaves_the_rest_undone (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (8, 8, GAME_RULES_CLASSIC, 10), 20000);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_DEEP);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (GError) error = NULL;

      game_review_run_async (review, cancellable, test_keep_result, &result);
      g_cancellable_cancel (cancellable);
      iterate_until (result != NULL);

      g_assert_false (game_review_run_finish (review, result, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpuint (game_review_get_summary (review).n_judged, <, 20000);
    }
}

static void
test_progress_reaches_the_main_thread (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 10), 300);
  g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_QUICK);
  g_autoptr (GameProgress) progress = game_progress_new ();
  g_autoptr (GAsyncResult) result = NULL;
  guint n_notified = 0;
  double fraction;

  g_signal_connect_swapped (progress, "notify::fraction", G_CALLBACK (test_count), &n_notified);
  game_review_run_async (review, G_CANCELLABLE (progress), test_keep_result, &result);
  iterate_until (result != NULL && !g_main_context_pending (NULL));

  g_object_get (progress, "fraction", &fraction, NULL);
  g_assert_true (game_review_run_finish (review, result, NULL));
  g_assert_cmpfloat (fraction, ==, 1);
  g_assert_cmpuint (n_notified, ==, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/review/names-a-planted-blunder", test_names_a_planted_blunder);
  test_add ("/review/small-boards-cost-the-exact-points", test_small_boards_cost_the_exact_points);
  test_add ("/review/endgames-go-by-their-odds", test_endgames_go_by_their_odds);
  test_add ("/review/worst-moves-stand-a-deeper-search", test_worst_moves_stand_a_deeper_search);
  test_add ("/review/rates-the-coach-far-above-chance", test_rates_the_coach_far_above_chance);
  test_add ("/review/ratings-are-not-told-as-points", test_ratings_are_not_told_as_points);
  test_add ("/review/sentences-name-both-directions", test_sentences_name_both_directions);
  test_add ("/review/game-without-moves", test_game_without_moves);
  test_add ("/review/cancelling-leaves-the-rest-undone", test_cancelling_leaves_the_rest_undone);
  test_add ("/review/progress-reaches-the-main-thread", test_progress_reaches_the_main_thread);

  return g_test_run ();
}
