/* twenty48-train makes the coach's weights. It is for developers, so it is neither installed nor
 * translated. */

#include "game-network.h"
#include "game-random.h"
#include "game-training.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#define N_ROUNDS 100

typedef struct
{
  gint64 seed;
  int n_threads;
  double percent;
  char *only;
  const char *folder;
} Plan;

static void
run_rounds (const Plan *plan, const GameShape *shape, GameLearner *learner)
{
  guint64 n_moves = (guint64) (shape->training_million * 1e6 * plan->percent / 100);
  GameRandom seeds = { (guint64) plan->seed };
  g_autoptr (GTimer) timer = g_timer_new ();

  for (guint round = 1; round <= N_ROUNDS; round++)
    {
      GameTrainingPlan stretch = {
        .seed = game_random_next (&seeds),
        .n_moves = n_moves / N_ROUNDS,
        .n_threads = (guint) plan->n_threads,
        .has_sloppy_games = shape->has_sloppy_games,
        .is_gentle = round * 100 / N_ROUNDS > 100 - shape->gentle_percent,
      };
      GameTrainingResult result = game_training_run (learner, shape, stretch);
      double minutes = g_timer_elapsed (timer, NULL) / 60;

      g_print ("%s: %3u%%, mean score %" G_GUINT64_FORMAT " in %" G_GUINT64_FORMAT
               " games, %.1f min so far, %.1f to go\n",
               shape->name, round * 100 / N_ROUNDS, result.total_score / MAX (result.n_games, 1),
               result.n_games, minutes, minutes * (N_ROUNDS - round) / round);
    }
}

static gboolean
train (const Plan *plan, const GameShape *shape, GError **error)
{
  g_autoptr (GameLearner) learner = game_learner_new (shape);
  g_autofree char *path = game_shape_build_path (shape, plan->folder);
  g_autofree float *weights = NULL;
  g_autoptr (GBytes) file = NULL;

  run_rounds (plan, shape, learner);
  weights = game_learner_prune (learner);
  file = game_network_encode (shape, weights);

  if (!g_file_set_contents (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                            error))
    return FALSE;

  g_print ("Wrote %s, %" G_GSIZE_FORMAT " bytes\n", path, g_bytes_get_size (file));

  return TRUE;
}

static gboolean
includes (const Plan *plan, const GameShape *shape)
{
  return plan->only == NULL || g_str_equal (plan->only, shape->name);
}

/* Returns what is wrong with the plan, or NULL. Better to know now than after an hour. */
static const char *
find_fault (const Plan *plan)
{
  gboolean includes_any = FALSE;

  for (guint i = 0; i < GAME_N_SHAPES; i++)
    includes_any |= includes (plan, game_shape_get (i));

  if (!includes_any)
    return "--only names no network; one is 4x4-classic";
  if (plan->n_threads < 1 || plan->n_threads > 1024)
    return "--threads must be from 1 to 1024";
  if (!(plan->percent > 0 && plan->percent <= 1e6))
    return "--percent must be above 0, and 1000000 at most";
  if (plan->folder == NULL)
    return "Name one folder for the weights";
  if (g_mkdir_with_parents (plan->folder, 0777) != 0 || access (plan->folder, W_OK) != 0)
    return "The folder for the weights cannot be written to";

  return NULL;
}

int
main (int argc, char **argv)
{
  Plan plan = { .seed = 2048, .n_threads = (int) g_get_num_processors (), .percent = 100 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &plan.seed, "Seed of the games (2048)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &plan.n_threads,
      "Threads (one for each core); only 1 repeats exactly", "N" },
    { "percent", 0, 0, G_OPTION_ARG_DOUBLE, &plan.percent, "Length of the training (100)", "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &plan.only, "Train one network", "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER - train the coach");
  g_autoptr (GError) error = NULL;
  const char *fault;

  setlocale (LC_ALL, "");
  g_option_context_add_main_entries (context, entries, NULL);

  if (g_option_context_parse (context, &argc, &argv, &error))
    {
      plan.folder = argc == 2 ? argv[1] : NULL;
      fault = find_fault (&plan);
    }
  else
    fault = error->message;

  for (guint i = 0; i < GAME_N_SHAPES && fault == NULL; i++)
    if (includes (&plan, game_shape_get (i)) && !train (&plan, game_shape_get (i), &error))
      fault = error->message;

  g_free (plan.only);

  if (fault != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), fault);

  return fault == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
