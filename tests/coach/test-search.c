#include "game-endgame.h"
#include "game-estimate.h"
#include "game-line-evaluator.h"
#include "game-search.h"
#include "test-support.h"

#include <math.h>

static GameEstimate
advise (const GamePosition *position, GameRules rules, GameEffort effort)
{
  GameEstimate estimate;

  g_assert_true (game_estimate_compute (&estimate, position, rules, effort, NULL));
  g_assert_null (estimate.weights_error);

  return estimate;
}

static GameEstimate
advise_on (const char *text, GameRules rules, GameEffort effort)
{
  GamePosition position = test_position (text);

  return advise (&position, rules, effort);
}

static GamePosition
random_packable (GRand *random, int largest)
{
  GamePosition position = {
    .size = { g_rand_int_range (random, 2, 5), g_rand_int_range (random, 2, 5) },
  };
  int lowest = g_rand_int_range (random, 1, largest + 1);

  for (guint i = 0; i < game_size_count_cells (position.size); i++)
    if (g_rand_int_range (random, 0, 4) > 0)
      position.exponents[i] = g_rand_int_range (random, lowest, largest + 1);

  return position;
}

/* Half of them are of the sizes that have a network. */
static GamePosition
random_position (GRand *random)
{
  return g_rand_boolean (random) ? test_random_position (random)
                                 : random_packable (random, g_rand_int_range (random, 1, 20));
}

static void
test_packed_slides_equal_the_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 30000; i++)
    {
      GamePosition position = random_packable (random, GAME_PACKED_MAX_EXPONENT - 1);
      GamePacked after[GAME_N_DIRECTIONS];
      guint32 points[GAME_N_DIRECTIONS];
      GameSlide slide;

      game_packed_slide (game_packed_table_get (position.size),
                         game_packed_from_position (&position), after, points);

      for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
        {
          game_slide_compute (&slide, &position, direction);
          g_assert_cmphex (after[direction], ==, game_packed_from_position (&slide.after));
          g_assert_cmpuint (points[direction], ==, slide.points);
        }
    }
}

static void
test_line_slides_equal_the_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 3000; i++)
    {
      GamePosition position = random_position (random);
      guint n_cells = game_size_count_cells (position.size);
      GameLineEvaluator lines;
      GameSlides slides;
      GameSlide slide;

      game_line_evaluator_init (&lines, &position, GAME_RULES_CLASSIC);
      lines.evaluator.slide (&lines.evaluator, &lines.evaluator.root, &slides);

      for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
        {
          gboolean moves = game_slide_compute (&slide, &position, direction);

          g_assert_cmpint (slides.outcomes[direction], ==,
                           moves ? GAME_OUTCOME_MOVED : GAME_OUTCOME_BLOCKED);
          g_assert_cmpmem (slides.after[direction].cells, n_cells, slide.after.exponents, n_cells);
        }
    }
}

static void
test_ranks_the_legal_directions_and_no_others (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 1000; i++)
    {
      GamePosition position = random_position (random);
      GameEstimate estimate = advise (&position, i % GAME_N_RULES, GAME_EFFORT_QUICK);
      guint legal = 0;
      guint ranked = 0;
      GameSlide slide;

      for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
        legal |= game_slide_compute (&slide, &position, direction) << direction;

      for (guint j = 0; j < estimate.n_legal; j++)
        {
          ranked |= 1 << estimate.ranking[j];
          g_assert_true (isfinite (estimate.values[estimate.ranking[j]]));
          g_assert_cmpfloat (estimate.values[estimate.ranking[j]], <=,
                             estimate.values[estimate.ranking[j > 0 ? j - 1 : 0]]);
        }

      g_assert_cmphex (ranked, ==, legal);
    }
}

static void
test_mirrored_positions_get_mirrored_values (void)
{
  static const GameDirection mirrored_to[] = { GAME_DIRECTION_RIGHT, GAME_DIRECTION_LEFT,
                                               GAME_DIRECTION_UP, GAME_DIRECTION_DOWN };
  static const GameDirection transposed_to[] = { GAME_DIRECTION_UP, GAME_DIRECTION_DOWN,
                                                 GAME_DIRECTION_LEFT, GAME_DIRECTION_RIGHT };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 300; i++)
    {
      GamePosition position = random_position (random);
      GameSize size = position.size;
      GamePosition mirrored = { .size = size };
      GamePosition transposed = { .size = { size.columns, size.rows } };
      GameEstimate estimate[3];

      for (guint j = 0; j < game_size_count_cells (size); j++)
        {
          GameCell cell = game_size_get_cell (size, j);

          game_position_set (&mirrored, (GameCell){ cell.row, size.columns - 1 - cell.column },
                             position.exponents[j]);
          game_position_set (&transposed, (GameCell){ cell.column, cell.row },
                             position.exponents[j]);
        }

      estimate[0] = advise (&position, i % GAME_N_RULES, GAME_EFFORT_QUICK);
      estimate[1] = advise (&mirrored, i % GAME_N_RULES, GAME_EFFORT_QUICK);
      estimate[2] = advise (&transposed, i % GAME_N_RULES, GAME_EFFORT_QUICK);

      for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
        {
          g_assert_cmpfloat (estimate[0].values[direction], ==,
                             estimate[1].values[mirrored_to[direction]]);
          g_assert_cmpfloat (estimate[0].values[direction], ==,
                             estimate[2].values[transposed_to[direction]]);
        }
    }
}

/* The plainest expectimax there is, over the real rules, to the end of the game. */
static double
solve (const GamePosition *before, GameDirection direction) /* NOLINT(misc-no-recursion) */
{
  GameSlide slide;
  double sum = 0;

  if (!game_slide_compute (&slide, before, direction))
    return 0;

  for (guint i = 0; i < game_size_count_cells (before->size); i++)
    for (GameExponent exponent = 1; exponent <= 2 && slide.after.exponents[i] == 0; exponent++)
      {
        GamePosition next = slide.after;
        double best = 0;

        next.exponents[i] = exponent;
        for (GameDirection answer = 0; answer < GAME_N_DIRECTIONS; answer++)
          best = fmax (best, solve (&next, answer));
        sum += best * (exponent == 1 ? 0.9 : 0.1);
      }

  return (double) slide.points + sum / game_position_count_free (&slide.after);
}

static void
test_values_are_the_expected_points (void)
{
  GamePosition position = test_position ("16 4/4 .");
  GameEstimate estimate = advise (&position, GAME_RULES_CLASSIC, GAME_EFFORT_DEEP);

  g_assert_true (estimate.is_in_points);
  g_assert_cmpuint (estimate.n_legal, ==, 2);

  for (guint i = 0; i < estimate.n_legal; i++)
    g_assert_cmpfloat_with_epsilon (estimate.values[estimate.ranking[i]],
                                    solve (&position, estimate.ranking[i]), 0.05);
}

static void
test_counts_in_points_on_every_small_board (void)
{
  for (int rows = 2; rows <= 4; rows++)
    for (int columns = 2; columns <= 4; columns++)
      {
        GamePosition position = { { rows, columns }, { 1, 2 } };

        g_assert_true (advise (&position, GAME_RULES_CLASSIC, GAME_EFFORT_QUICK).is_in_points);
      }
}

/* NOLINTBEGIN(misc-no-recursion): the depth is the length of a game on 2×3. */

static double expect_points (const GamePosition *position, GHashTable *known);

static double
expect_after_new_tiles (const GamePosition *position, guint n_tiles, GHashTable *known)
{
  double sum = 0;

  if (n_tiles == 0)
    return expect_points (position, known);

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    for (GameExponent exponent = 1; exponent <= 2 && position->exponents[i] == 0; exponent++)
      {
        GamePosition next = *position;

        next.exponents[i] = exponent;
        sum += expect_after_new_tiles (&next, n_tiles - 1, known) * (exponent == 1 ? 0.9 : 0.1);
      }

  return sum / game_position_count_free (position);
}

/* The points that the coach makes from here, as the exact mean over all the tiles that can come. */
static double
expect_points (const GamePosition *position, GHashTable *known)
{
  GamePosition canonical = game_symmetry_find_canonical (position).position;
  GamePacked key = game_packed_from_position (&canonical);
  const double *found = g_hash_table_lookup (known, &key);
  double points = 0;
  GameEstimate estimate;
  GameSlide slide;

  if (found != NULL)
    return *found;

  estimate = advise (&canonical, GAME_RULES_CLASSIC, GAME_EFFORT_NORMAL);
  if (estimate.n_legal > 0 && game_slide_compute (&slide, &canonical, estimate.ranking[0]))
    points = (double) slide.points + expect_after_new_tiles (&slide.after, 1, known);

  g_hash_table_insert (known, g_memdup2 (&key, sizeof key), g_memdup2 (&points, sizeof points));

  return points;
}

/* NOLINTEND(misc-no-recursion) */

static void
test_plays_2x3_nearly_perfectly (void)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  double mean = expect_after_new_tiles (&(GamePosition){ { 2, 3 } }, 2, known);

  g_test_message ("The mean score on 2×3 is %.2f", mean);
  g_assert_cmpfloat (mean, >, 475);
  g_assert_cmpfloat (mean, <, 480.27); /* more than perfect play would be a fault in the rules */
}

/* In each, right leaves the board stuck whatever comes, and up brings two equal tiles together. */
static void
test_finds_the_only_move_that_survives (void)
{
  static const char *const positions[] = {
    "16 32 ./64 128 8/8 16 128",
    "8 16 32 ./32 64 128 8/8 16 32 128/32 64 128 16",
    "8 16 32 ./32 64 128 8/8 16 32 128",
    "65536 16 32 ./32 64 131072 8/8 16 32 131072/32 64 128 16",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    for (GameEffort effort = 0; effort <= GAME_EFFORT_DEEP; effort++)
      for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
        {
          GameEstimate estimate = advise_on (positions[i], rules, effort);

          g_assert_cmpuint (estimate.n_legal, ==, 2);
          g_assert_cmpint (estimate.ranking[0], ==, GAME_DIRECTION_UP);
          g_assert_cmpfloat (estimate.values[GAME_DIRECTION_UP], >, 0);
          g_assert_cmpfloat (estimate.values[GAME_DIRECTION_RIGHT], ==, 0);
        }
}

static void
test_takes_a_win_that_ends_the_game (void)
{
  static const char *const positions[] = {
    "1024 512 256 128/1024 . . ./. . . ./. 2 . .",
    "1024 512 256 128 64/1024 . . . ./. 2 . . .",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      GameEstimate estimate = advise_on (positions[i], GAME_RULES_DOUBLE, GAME_EFFORT_NORMAL);

      g_assert_false (estimate.is_in_points);
      g_assert_cmpint (estimate.ranking[0], ==, GAME_DIRECTION_UP);
      g_assert_cmpfloat_with_epsilon (estimate.values[GAME_DIRECTION_UP], 100, 1e-9);
    }
}

static void
test_plays_on_with_huge_tiles (void)
{
  static const char *const positions[] = {
    "32768 32768 . ./. . . ./. . . ./. . . 2",
    "131072 65536 32768 16384/. . . ./. . . ./. . . 2",
    "281474976710656 281474976710656 . . ./. . . . ./. . . . ./. . . . 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      GameSetup setup = test_setup (positions[i], GAME_RULES_CLASSIC);
      g_autoptr (GameHistory) history = game_history_new (&setup);
      GameState state = game_history_get_state (history);

      while (state.moves < 300)
        g_assert_true (test_play_turn (
            history, &state, advise (&state.position, state.rules, GAME_EFFORT_QUICK).ranking[0]));
    }
}

static void
test_endgames_are_relabelled (void)
{
  static const char *const cases[][2] = {
    { "65536 16384 4096 2048/512 512 2 .", "16384 8192 4096 2048/512 512 2 ." },
    { "32768 8192 4096 2048/. . 2 1024", "16384 8192 4096 2048/. . 2 1024" },
    { "16384 8192 4096 1024/. . 2 4", NULL },
    { "16384 8192 2048 2048/. . 2 4", NULL },
    { "16384 8192 4096 512/. . 2 4", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_setup (cases[i][0], GAME_RULES_CLASSIC).position;

      g_assert_cmpint (game_endgame_match (&position), ==, cases[i][1] != NULL);
      assert_position (&position, cases[i][1] != NULL ? cases[i][1] : cases[i][0]);
    }
}

/* Lets the coach play that many games, and counts those in which it doubles the largest tile. */
static guint
count_doublings (const char *position, guint n_games, guint max_moves)
{
  GameSetup setup = test_setup (position, GAME_RULES_CLASSIC);
  GameExponent largest = game_position_get_largest (&setup.position);
  guint n_made = 0;

  for (setup.seed = 1; setup.seed <= n_games; setup.seed++)
    {
      GameState state;

      game_state_init (&state, &setup);

      while (!game_position_is_stuck (&state.position) && state.moves < max_moves &&
             game_position_get_largest (&state.position) == largest)
        {
          game_state_slide (&state,
                            advise (&state.position, state.rules, GAME_EFFORT_QUICK).ranking[0]);
          game_state_add_tiles (&state);
        }

      n_made += game_position_get_largest (&state.position) > largest;
    }

  return n_made;
}

/* The network for whole games wins about one such endgame in five. */
static void
test_often_makes_32768_from_an_endgame (void)
{
  g_assert_cmpuint (
      count_doublings ("16384 8192 4096 2048/16 8 4 2/2 . . ./. . . .", 16, G_MAXUINT), >=, 7);
}

/* The other networks win hardly any of these. */
static void
test_plays_on_from_peoples_layouts (void)
{
  static const char *const layouts[] = {
    ". . . ./4 2 . ./2 256 512 1024/16384 8192 4096 2048",
    "16384 4096 1024 2/8192 2048 512 ./256 128 2 4/4 2 . 2",
    "2 . . 8192/. 4 128 4096/. 2 256 2048/. . 512 1024",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    g_assert_cmpuint (count_doublings (layouts[i], 16, 300), >=, 6);
}

static void
test_finishes_a_sure_chain (void)
{
  static const struct
  {
    const char *position;
    guint n_merges;
  } chains[] = {
    { "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/2 2 4 8", 15 },
    { "32 64 8192 16384/16 128 4096 32768/8 256 2048 65536/8 512 1024 131072", 15 },
    { "2 4 2 ./. 8 . 2097152/2 4 . 2097152/33554432 16777216 8388608 4194304", 5 },
    { "2048 1024 512 256 128/4 8 16 32 64/4 2 . . ./. . . . 2/. . . . .", 10 },
    { "256 128 64/8 16 32/4 4 2", 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (chains); i++)
    g_assert_cmpuint (count_doublings (chains[i].position, 20, chains[i].n_merges), ==, 20);
}

/* A block's chain has to be shifted, and a new tile can get in the way. */
static void
test_a_block_is_no_sure_chain (void)
{
  g_assert_false (advise_on ("16384 8192 1024 2/4096 2048 512 4/4 2 512 ./. . . .",
                             GAME_RULES_CLASSIC, GAME_EFFORT_QUICK)
                      .is_sure);
}

static void
test_answers_do_not_depend_on_earlier_searches (void)
{
  const char *text = "2 4 8 16/. 2 4 64/. . 2 128/. . . 256";
  GameEstimate first = advise_on (text, GAME_RULES_CLASSIC, GAME_EFFORT_NORMAL);
  GameEstimate again;

  advise_on (text, GAME_RULES_CLASSIC, GAME_EFFORT_DEEP);
  again = advise_on (text, GAME_RULES_CLASSIC, GAME_EFFORT_NORMAL);

  g_assert_cmpmem (first.values, sizeof first.values, again.values, sizeof again.values);
}

typedef struct
{
  guint n_finished;
  guint n_answered;
} Answers;

static void
estimate_in_thread (GTask *task, gpointer source, gpointer position, GCancellable *cancellable)
{
  GameEstimate estimate;

  g_task_return_boolean (task, game_estimate_compute (&estimate, position, GAME_RULES_CLASSIC,
                                                      GAME_EFFORT_DEEP, cancellable));
}

static void
count_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  Answers *answers = data;

  answers->n_finished++;
  answers->n_answered += g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
test_cancelling_in_quick_succession (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  Answers answers = { 0 };

  for (int i = 1; i <= 200; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GTask) task = g_task_new (NULL, cancellable, count_answer, &answers);
      GamePosition position = random_position (random);

      g_task_set_task_data (task, g_memdup2 (&position, sizeof position), g_free);
      g_task_run_in_thread (task, estimate_in_thread);
      if (i % 100 != 0)
        g_cancellable_cancel (cancellable);

      g_main_context_iteration (NULL, FALSE);
    }

  iterate_until (answers.n_finished == 200);
  g_assert_cmpuint (answers.n_answered, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/search/packed-slides-equal-the-rules", test_packed_slides_equal_the_rules);
  test_add ("/search/line-slides-equal-the-rules", test_line_slides_equal_the_rules);
  test_add ("/search/ranks-the-legal-directions-and-no-others",
            test_ranks_the_legal_directions_and_no_others);
  test_add ("/search/mirrored-positions-get-mirrored-values",
            test_mirrored_positions_get_mirrored_values);
  test_add ("/search/values-are-the-expected-points", test_values_are_the_expected_points);
  test_add ("/search/counts-in-points-on-every-small-board",
            test_counts_in_points_on_every_small_board);
  test_add ("/search/plays-2x3-nearly-perfectly", test_plays_2x3_nearly_perfectly);
  test_add ("/search/finds-the-only-move-that-survives", test_finds_the_only_move_that_survives);
  test_add ("/search/takes-a-win-that-ends-the-game", test_takes_a_win_that_ends_the_game);
  test_add ("/search/endgames-are-relabelled", test_endgames_are_relabelled);
  test_add ("/search/often-makes-32768-from-an-endgame", test_often_makes_32768_from_an_endgame);
  test_add ("/search/plays-on-with-huge-tiles", test_plays_on_with_huge_tiles);
  test_add ("/search/plays-on-from-peoples-layouts", test_plays_on_from_peoples_layouts);
  test_add ("/search/finishes-a-sure-chain", test_finishes_a_sure_chain);
  test_add ("/search/a-block-is-no-sure-chain", test_a_block_is_no_sure_chain);
  test_add ("/search/answers-do-not-depend-on-earlier-searches",
            test_answers_do_not_depend_on_earlier_searches);
  test_add ("/search/cancelling-in-quick-succession", test_cancelling_in_quick_succession);

  return g_test_run ();
}
