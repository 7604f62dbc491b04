#include "game-endgame.h"
#include "game-error.h"
#include "game-layouts.h"
#include "game-training.h"
#include "game-weights.h"
#include "test-run.h"
#include "test-support.h"

/* The most bytes that the files of all networks may take together. */
#define MAX_WEIGHTS_SIZE 16000000

static const GameNetworkSpec *
get_spec (int side)
{
  return game_network_spec_find ((GameSize){ side, side }, GAME_RULES_CLASSIC,
                                 GAME_STAGE_WHOLE_GAME);
}

static GameTrainingResult
train (GameLearner *learner, int side, guint64 seed, guint64 n_moves, guint n_threads)
{
  GameTrainingOptions options = {
    .seed = seed,
    .n_moves = n_moves,
    .n_threads = n_threads,
    .rate = 1,
  };
  GameNetworkSpec spec = *get_spec (side);

  spec.has_random_moves = TRUE;

  return game_training_run (learner, &spec, options);
}

static GBytes *
train_smallest (guint64 seed)
{
  g_autoptr (GameLearner) learner = game_learner_new (get_spec (2));

  train (learner, 2, seed, 20000, 1);

  return game_learner_prune (learner);
}

static double
get_mean (GameTrainingResult result)
{
  return (double) result.total_score / (double) result.n_games;
}

static void
test_short_training_improves (void)
{
  g_autoptr (GameLearner) learner = game_learner_new (get_spec (3));
  double before = get_mean (train (learner, 3, 1, 3000, 1));

  train (learner, 3, 2, 500000, 2);
  g_assert_cmpfloat (get_mean (train (learner, 3, 3, 50000, 1)), >, 2 * before);
}

static void
test_a_seed_repeats_on_one_thread (void)
{
  g_autoptr (GBytes) first = train_smallest (1);
  g_autoptr (GBytes) again = train_smallest (1);
  g_autoptr (GBytes) other = train_smallest (2);

  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

static void
test_file_keeps_what_was_learnt (void)
{
  const GameNetworkSpec *spec = get_spec (2);
  g_autoptr (GameLearner) learner = game_learner_new (spec);
  g_autoptr (GameNetwork) network = NULL;
  g_autoptr (GBytes) file = NULL;

  train (learner, 2, 1, 20000, 1);
  file = game_learner_prune (learner);
  network = game_network_decode (spec, file, NULL);

  for (guint i = 0; i < 6 * 6 * 6 * 6; i++)
    {
      GamePosition position = { { 2, 2 }, { i % 6, i / 6 % 6, i / 36 % 6, i / 216 } };
      GamePacked board = game_packed_from_position (&position);
      float learnt;

      game_learner_evaluate (learner, &board, 1, &learnt);
      g_assert_cmpfloat_with_epsilon (game_network_evaluate (network, board), learnt, 0.01);
    }
}

static void
test_pruning_keeps_to_the_size_for_good (void)
{
  GameNetworkSpec spec = *get_spec (2);
  g_autoptr (GameLearner) learner = game_learner_new (&spec);
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) pruned = NULL;
  g_autoptr (GBytes) retrained = NULL;
  gsize whole_size;

  train (learner, 2, 1, 20000, 1);
  whole = game_learner_prune (learner);
  whole_size = g_bytes_get_size (whole);

  spec.max_file_size = whole_size / 2;
  pruned = game_learner_prune (learner);
  g_assert_cmpuint (g_bytes_get_size (pruned), <=, whole_size / 2);
  g_assert_cmpuint (g_bytes_get_size (pruned), >, whole_size / 3);

  /* With room to spare again, the dropped weights still stay out. */
  spec.max_file_size = whole_size;
  train (learner, 2, 2, 20000, 1);
  retrained = game_learner_prune (learner);
  g_assert_cmpuint (g_bytes_get_size (retrained), <, whole_size * 6 / 10);
}

static void
test_all_files_fit_the_limit_together (void)
{
  gsize size = 0;

  for (guint i = 0; i < GAME_N_NETWORKS; i++)
    size += game_network_specs[i].max_file_size;

  g_assert_cmpuint (size, <=, MAX_WEIGHTS_SIZE);
}

static void
test_endgames_start_with_their_large_tiles (void)
{
  const GError *error = NULL;
  const GameNetwork *network = game_weights_get (get_spec (4), &error);
  g_autoptr (GArray) starts = game_training_collect_endgames (network, get_spec (4), 1, 3);

  g_assert_cmpuint (starts->len, >=, 3);

  for (guint i = 0; i < starts->len; i++)
    {
      GamePosition start =
          game_packed_to_position (g_array_index (starts, GamePacked, i), get_spec (4)->size);
      guint64 large_sum = 0;

      for (guint j = 0; j < game_size_count_cells (start.size); j++)
        if (start.exponents[j] >= GAME_ENDGAME_LOWEST)
          large_sum += game_exponent_to_value (start.exponents[j]);

      g_assert_cmpuint (large_sum, ==, 16384 + 8192 + 4096 + 2048);
    }
}

static void
test_layouts_hold_a_chain_from_the_corner (void)
{
  GamePacked boards[1000];
  GameRandom random = { 1 };
  g_autoptr (GHashTable) distinct = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      GamePosition position;

      boards[i] = game_layouts_draw (&random);
      position = game_packed_to_position (boards[i], get_spec (4)->size);

      g_assert_cmpuint (position.exponents[0], ==, GAME_ENDGAME_GOAL - 1);
      g_assert_cmpuint (game_position_get_sum (&position), >=, 16384 + 8192 + 4096 + 2048);
      g_hash_table_add (distinct, &boards[i]);
    }

  g_assert_cmpuint (g_hash_table_size (distinct), >, 950);
}

static void
assert_refused (const GameNetworkSpec *spec, gconstpointer data, gsize length)
{
  g_autoptr (GBytes) file = g_bytes_new (data, length);
  g_autoptr (GError) error = NULL;

  g_assert_null (game_network_decode (spec, file, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_INVALID_WEIGHTS);
}

static void
test_any_damage_is_refused (void)
{
  gsize length;
  g_autofree guint8 *data = g_bytes_unref_to_data (train_smallest (1), &length);

  assert_refused (get_spec (3), data, length);

  for (gsize i = 0; i < length; i++)
    {
      assert_refused (get_spec (2), data, i);
      data[i] ^= 1 << i % 8;
      assert_refused (get_spec (2), data, length);
      data[i] ^= 1 << i % 8;
    }
}

static void
test_all_shipped_weights_load (void)
{
  for (guint i = 0; i < GAME_N_NETWORKS; i++)
    {
      const GError *error = NULL;

      g_assert_nonnull (game_weights_get (&game_network_specs[i], &error));
      g_assert_null (error);
    }
}

static void
test_trainer_writes_weights_and_refuses_bad_plans (void)
{
  g_autofree char *marker = test_write_file ("marker", "", 0);
  g_autofree char *folder = g_path_get_dirname (marker);
  g_autofree char *endgame_command =
      g_strdup_printf ("twenty48-train --only 4x4-classic-endgame '%s'", folder);
  g_autofree char *command =
      g_strdup_printf ("twenty48-train --only 2x2-classic --percent 0.2 '%s'", folder);
  g_autoptr (TestRun) trained = test_run (command, "");
  g_autoptr (TestRun) refused = test_run ("twenty48-train --only 9x9 .", "");
  g_autoptr (TestRun) too_early = test_run (endgame_command, "");
  g_autoptr (GameNetwork) network = game_weights_load (get_spec (2), folder, NULL);

  g_assert_nonnull (network);
  assert_contains (trained->out, "2x2-classic: 100%, mean score ");
  g_assert_cmpint (refused->status, ==, 1);
  assert_contains (refused->err, "--only names no network");
  g_assert_cmpint (too_early->status, ==, 1);
  assert_contains (too_early->err, "4x4-classic.weights");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/network/short-training-improves", test_short_training_improves);
  test_add ("/network/a-seed-repeats-on-one-thread", test_a_seed_repeats_on_one_thread);
  test_add ("/network/file-keeps-what-was-learnt", test_file_keeps_what_was_learnt);
  test_add ("/network/pruning-keeps-to-the-size-for-good", test_pruning_keeps_to_the_size_for_good);
  test_add ("/network/all-files-fit-the-limit-together", test_all_files_fit_the_limit_together);
  test_add ("/network/endgames-start-with-their-large-tiles",
            test_endgames_start_with_their_large_tiles);
  test_add ("/network/layouts-hold-a-chain-from-the-corner",
            test_layouts_hold_a_chain_from_the_corner);
  test_add ("/network/any-damage-is-refused", test_any_damage_is_refused);
  test_add ("/network/all-shipped-weights-load", test_all_shipped_weights_load);
  test_add ("/network/trainer-writes-weights-and-refuses-bad-plans",
            test_trainer_writes_weights_and_refuses_bad_plans);

  return g_test_run ();
}
