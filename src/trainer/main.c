/* twenty48-train makes the coach's weights. It is for developers, so it is neither installed nor
 * translated. */

#include "game-error.h"
#include "game-random.h"
#include "game-training.h"
#include "game-weights.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

/* Each round is one percent of a network's training. */
#define N_ROUNDS 100

#define N_ENDGAMES 3000

#define EXPLORING_RATE 0.15F
#define RATE_AFTER_EXPLORING 0.3F
#define FINE_TUNING_RATE 0.2F

/* The command line. */
static gint64 seed = 2048;
static int n_threads;
static double percent = 100;
static char *only;
static const char *folder;

static float
get_rate (const GameNetworkSpec *spec, guint round)
{
  if (round <= spec->exploring_percent)
    return EXPLORING_RATE;
  if (round > N_ROUNDS - spec->fine_tuning_percent)
    return FINE_TUNING_RATE;

  /* Full steps would undo what the exploring has learnt. */
  return spec->exploring_percent > 0 ? RATE_AFTER_EXPLORING : 1;
}

static void
run_rounds (const GameNetworkSpec *spec, GameLearner *learner, const GArray *starts)
{
  guint64 n_moves = (guint64) (spec->million_moves * 1e6 * percent / 100);
  GameRandom seeds = { (guint64) seed };
  g_autoptr (GTimer) timer = g_timer_new ();

  for (guint round = 1; round <= N_ROUNDS; round++)
    {
      GameTrainingOptions training = {
        .seed = game_random_next (&seeds),
        .n_moves = n_moves / N_ROUNDS,
        .n_threads = (guint) n_threads,
        .rate = get_rate (spec, round),
        .is_rate_fixed = round <= spec->exploring_percent,
        .starts = starts,
      };
      GameTrainingResult result = game_training_run (learner, spec, training);
      double minutes = g_timer_elapsed (timer, NULL) / 60;

      g_print ("%s: %3u%%, mean score %" G_GUINT64_FORMAT " in %" G_GUINT64_FORMAT
               " games, %.1f min so far, %.1f to go\n",
               spec->name, round, result.total_score / MAX (result.n_games, 1), result.n_games,
               minutes, minutes * (N_ROUNDS - round) / round);

      /* Pruning before the fine-tuning lets the weights that stay make up for the others. */
      if (round == N_ROUNDS - spec->fine_tuning_percent)
        g_bytes_unref (game_learner_prune (learner));
    }
}

/* The endgames come from the games of the network for whole games, which must be in the folder. */
static GArray *
collect_endgames (const GameNetworkSpec *spec, GError **error)
{
  const GameNetworkSpec *whole_game =
      game_network_spec_find (spec->size, spec->rules, GAME_STAGE_WHOLE_GAME);
  g_autoptr (GameNetwork) network = game_weights_load (whole_game, folder, error);
  g_autoptr (GArray) starts = NULL;

  if (network == NULL)
    return NULL;

  starts = game_training_collect_endgames (network, whole_game, (guint64) seed, N_ENDGAMES);

  if (starts->len > 0)
    return g_steal_pointer (&starts);

  game_set_error (error, GAME_ERROR_INVALID_WEIGHTS, 0,
                  "%s is too weak to reach the endgames that %s learns from", whole_game->name,
                  spec->name);
  return NULL;
}

static gboolean
train (const GameNetworkSpec *spec, GError **error)
{
  g_autofree char *path = game_network_spec_build_path (spec, folder);
  g_autoptr (GArray) starts = NULL;
  g_autoptr (GameLearner) learner = NULL;
  g_autoptr (GBytes) file = NULL;

  if (spec->stage == GAME_STAGE_ENDGAME)
    {
      starts = collect_endgames (spec, error);
      if (starts == NULL)
        return FALSE;
    }

  learner = game_learner_new (spec);
  run_rounds (spec, learner, starts);
  file = game_learner_prune (learner);

  if (!g_file_set_contents (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                            error))
    return FALSE;

  g_print ("Wrote %s, %" G_GSIZE_FORMAT " bytes\n", path, g_bytes_get_size (file));

  return TRUE;
}

static gboolean
includes (const GameNetworkSpec *spec)
{
  return only == NULL || g_str_equal (only, spec->name);
}

/* Returns what is wrong with the options, or NULL. Better to know now than after an hour. */
static const char *
find_fault (void)
{
  gboolean includes_any = FALSE;

  for (guint i = 0; i < GAME_N_NETWORKS; i++)
    includes_any |= includes (&game_network_specs[i]);

  if (!includes_any)
    return "--only names no network; one is 4x4-classic";
  if (n_threads < 1 || n_threads > 1024)
    return "--threads must be from 1 to 1024";
  if (!(percent > 0 && percent <= 1e6))
    return "--percent must be above 0, and 1000000 at most";
  if (folder == NULL)
    return "Name one folder for the weights";
  if (g_mkdir_with_parents (folder, 0777) != 0 || access (folder, W_OK) != 0)
    return "The folder for the weights cannot be written to";

  return NULL;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the games (2048)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads,
      "Threads (one for each core); only 1 repeats exactly", "N" },
    { "percent", 0, 0, G_OPTION_ARG_DOUBLE, &percent, "Length of the training (100)", "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Train one network", "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER - train the coach");
  g_autoptr (GError) error = NULL;
  const char *fault;

  setlocale (LC_ALL, "");
  n_threads = (int) g_get_num_processors ();
  g_option_context_add_main_entries (context, entries, NULL);

  fault = g_option_context_parse (context, &argc, &argv, &error) ? NULL : error->message;
  folder = argc == 2 ? argv[1] : NULL;
  if (fault == NULL)
    fault = find_fault ();

  for (guint i = 0; i < GAME_N_NETWORKS && fault == NULL; i++)
    if (includes (&game_network_specs[i]) && !train (&game_network_specs[i], &error))
      fault = error->message;

  if (fault != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), fault);

  return fault == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
