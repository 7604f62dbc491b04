#include "game-error.h"
#include "game-training.h"
#include "game-weights.h"
#include "test-run.h"
#include "test-support.h"

static const GameShape *
get_shape (int side)
{
  return game_shape_find ((GameSize){ side, side }, GAME_RULES_CLASSIC);
}

static GBytes *
encode (const GameLearner *learner, const GameShape *shape)
{
  g_autofree float *weights = game_learner_prune (learner);

  return game_network_encode (shape, weights);
}

static GBytes *
train_smallest (guint64 seed)
{
  g_autoptr (GameLearner) learner = game_learner_new (get_shape (2));

  game_training_run (learner, get_shape (2), (GameTrainingPlan){ seed, 20000, 1, TRUE });

  return encode (learner, get_shape (2));
}

static double
get_mean (GameTrainingResult result)
{
  return (double) result.total_score / (double) result.n_games;
}

static void
test_short_training_improves (void)
{
  const GameShape *shape = get_shape (3);
  g_autoptr (GameLearner) learner = game_learner_new (shape);
  double before =
      get_mean (game_training_run (learner, shape, (GameTrainingPlan){ 1, 3000, 1, TRUE }));

  game_training_run (learner, shape, (GameTrainingPlan){ 2, 500000, 2, TRUE });
  g_assert_cmpfloat (
      get_mean (game_training_run (learner, shape, (GameTrainingPlan){ 3, 50000, 1, TRUE })), >,
      2 * before);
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
  const GameShape *shape = get_shape (2);
  g_autoptr (GameLearner) learner = game_learner_new (shape);
  g_autoptr (GameNetwork) network = NULL;
  g_autoptr (GBytes) file = NULL;

  game_training_run (learner, shape, (GameTrainingPlan){ 1, 20000, 1, TRUE });
  file = encode (learner, shape);
  network = game_network_decode (shape, file, NULL);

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
assert_refused (const GameShape *shape, gconstpointer data, gsize length)
{
  g_autoptr (GBytes) file = g_bytes_new (data, length);
  g_autoptr (GError) error = NULL;

  g_assert_null (game_network_decode (shape, file, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_INVALID_WEIGHTS);
}

static void
test_any_damage_is_refused (void)
{
  gsize length;
  g_autofree guint8 *data = g_bytes_unref_to_data (train_smallest (1), &length);

  assert_refused (get_shape (3), data, length);

  for (gsize i = 0; i < length; i++)
    {
      assert_refused (get_shape (2), data, i);
      data[i] ^= 1 << i % 8;
      assert_refused (get_shape (2), data, length);
      data[i] ^= 1 << i % 8;
    }
}

static void
test_all_shipped_weights_load (void)
{
  for (guint i = 0; i < GAME_N_SHAPES; i++)
    {
      const GError *error;

      g_assert_nonnull (game_weights_get (game_shape_get (i), &error));
      g_assert_null (error);
    }
}

static void
test_trainer_writes_weights_and_refuses_bad_plans (void)
{
  g_autofree char *marker = test_write_file ("marker", "", 0);
  g_autofree char *folder = g_path_get_dirname (marker);
  g_autofree char *path = game_shape_build_path (get_shape (2), folder);
  g_autofree char *command =
      g_strdup_printf ("twenty48-train --only 2x2-classic --percent 0.2 '%s'", folder);
  g_autoptr (TestRun) trained = test_run (command, "");
  g_autoptr (TestRun) refused = test_run ("twenty48-train --only 9x9 .", "");
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (GameNetwork) network = game_network_decode (get_shape (2), bytes, NULL);

  g_assert_nonnull (network);
  assert_contains (trained->out, "2x2-classic: 100%, mean score ");
  g_assert_cmpint (refused->status, ==, 1);
  assert_contains (refused->err, "--only names no network");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/network/short-training-improves", test_short_training_improves);
  test_add ("/network/a-seed-repeats-on-one-thread", test_a_seed_repeats_on_one_thread);
  test_add ("/network/file-keeps-what-was-learnt", test_file_keeps_what_was_learnt);
  test_add ("/network/any-damage-is-refused", test_any_damage_is_refused);
  test_add ("/network/all-shipped-weights-load", test_all_shipped_weights_load);
  test_add ("/network/trainer-writes-weights-and-refuses-bad-plans",
            test_trainer_writes_weights_and_refuses_bad_plans);

  return g_test_run ();
}
