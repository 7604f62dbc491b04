#include "game-training.h"

#include "game-random.h"

/* The λ of TD(λ): how much a target trusts what really followed over the next estimate. */
#define TRACE_DECAY 0.5F

/* A game that was lost is taken up again from its middle, as Matsuzaki (2017) proposed, until it
 * gets no further than this many moves. The late stages, which are the hard ones and which few
 * games reach, so get most of the practice. */
#define MIN_MOVES_TO_RESUME 100

/* One move in this many belongs to a sloppy game, of whose moves up to this percentage
 * are random. */
#define SLOPPY_SHARE 10
#define MAX_PERCENT_RANDOM 50

#define GENTLE_RATE 0.2F
#define PREFETCH_DISTANCE 3

typedef struct
{
  GamePacked afterstate;
  guint32 points;
  gboolean is_random;
  float best_value; /* what the best slide promised, its points included */
} Step;

typedef struct
{
  GameLearner *learner;
  const GamePackedTable *table;
  const GameRulesInfo *rules;
  GameExponent goal;
  GameRandom random;
  float rate;
  gboolean has_sloppy_games;
  guint percent_random;
  guint64 n_moves;
  GameTrainingResult result;
} Player;

static GamePacked
add_tiles (Player *self, GamePacked board, guint n_tiles)
{
  for (guint i = 0; i < n_tiles; i++)
    {
      GamePacked free_cells = game_packed_find_free (self->table, board);
      guint n_free = (guint) __builtin_popcountll (free_cells);
      guint exponent = game_random_below (&self->random, 100) < self->rules->percent_fours ? 2 : 1;

      if (n_free == 0)
        break;

      for (guint n_to_skip = game_random_below (&self->random, n_free); n_to_skip > 0; n_to_skip--)
        free_cells &= free_cells - 1;

      board |= (free_cells & -free_cells) * exponent;
    }

  return board;
}

static gboolean
ends_in_win (const Player *self, GamePacked board)
{
  return self->rules->ends_at_goal && game_packed_holds (self->table, board, self->goal);
}

/* Picks the slide that promises most, or one at random. Returns FALSE if the board is stuck. */
static gboolean
choose_step (Player *self, GamePacked board, Step *step)
{
  GamePacked after[GAME_N_DIRECTIONS];
  guint32 points[GAME_N_DIRECTIONS];
  float values[GAME_N_DIRECTIONS];
  guint n_legal = 0;
  guint best = 0;
  guint chosen;

  game_packed_slide (self->table, board, after, points);

  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    if (after[i] != board)
      {
        after[n_legal] = after[i];
        points[n_legal++] = points[i];
      }

  if (n_legal == 0)
    return FALSE;

  game_learner_evaluate (self->learner, after, n_legal, values);

  for (guint i = 0; i < n_legal; i++)
    {
      values[i] = ends_in_win (self, after[i]) ? G_MAXFLOAT : values[i] + (float) points[i];
      if (values[i] > values[best])
        best = i;
    }

  chosen = best;
  if (game_random_below (&self->random, 100) < self->percent_random &&
      !ends_in_win (self, after[best]))
    chosen = game_random_below (&self->random, n_legal);

  *step = (Step){ after[chosen], points[chosen], chosen != best, values[best] };

  return TRUE;
}

/* Goes from the end to the start, so that one game carries news of the end a long way back. */
static void
learn (Player *self, const Step *steps, guint n_steps)
{
  float target = 0;

  for (guint i = n_steps; i-- > 0;)
    {
      if (i >= PREFETCH_DISTANCE)
        game_learner_prefetch (self->learner, steps[i - PREFETCH_DISTANCE].afterstate);

      if (ends_in_win (self, steps[i].afterstate))
        target = GAME_WIN_BONUS;
      else
        target = TRACE_DECAY * target +
                 (1 - TRACE_DECAY) *
                     game_learner_update (self->learner, steps[i].afterstate, target, self->rate);

      /* The board before a random move is not to blame for it. */
      target = steps[i].is_random ? steps[i].best_value : target + (float) steps[i].points;
    }
}

/* Plays to the end, learns from the game, and returns its score. */
static guint64
play (Player *self, GamePacked board, GArray *steps)
{
  guint64 score = 0;
  Step step;

  g_array_set_size (steps, 0);

  while (choose_step (self, board, &step))
    {
      g_array_append_val (steps, step);
      score += step.points;

      if (ends_in_win (self, step.afterstate))
        break;

      board = add_tiles (self, step.afterstate, self->rules->tiles_per_move);
    }

  learn (self, (const Step *) steps->data, steps->len);

  return score;
}

/* Both return how many moves they played. */
static guint64
play_seriously (Player *self, GArray *steps)
{
  guint64 n_moves;

  self->percent_random = 0;
  self->result.total_score += play (self, add_tiles (self, 0, 2), steps);
  self->result.n_games++;

  for (n_moves = steps->len; steps->len >= MIN_MOVES_TO_RESUME; n_moves += steps->len)
    {
      GamePacked middle = g_array_index (steps, Step, steps->len / 2).afterstate;

      play (self, add_tiles (self, middle, self->rules->tiles_per_move), steps);
    }

  return n_moves;
}

static guint64
play_sloppily (Player *self, GArray *steps)
{
  self->percent_random = 1 + game_random_below (&self->random, MAX_PERCENT_RANDOM);
  play (self, add_tiles (self, 0, 2), steps);

  return steps->len;
}

static gpointer
practise (gpointer data)
{
  Player player = *(Player *) data; /* a copy, so that no two threads write to one cache line */
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guint64 n_serious = 0;
  guint64 n_sloppy = 0;

  while (n_serious + n_sloppy < player.n_moves)
    if (player.has_sloppy_games && n_sloppy * SLOPPY_SHARE < n_serious + n_sloppy)
      n_sloppy += play_sloppily (&player, steps);
    else
      n_serious += play_seriously (&player, steps);

  ((Player *) data)->result = player.result;

  return NULL;
}

GameTrainingResult
game_training_run (GameLearner *learner, const GameShape *shape, GameTrainingPlan plan)
{
  g_autofree Player *players = g_new (Player, plan.n_threads);
  g_autofree GThread **threads = g_new (GThread *, plan.n_threads);
  GameTrainingResult result = { 0 };

  for (guint i = 0; i < plan.n_threads; i++)
    {
      players[i] = (Player){
        .learner = learner,
        .table = game_packed_table_get (shape->side),
        .rules = game_rules_get_info (shape->rules),
        .goal = game_rules_get_goal ((GameSize){ (guint8) shape->side, (guint8) shape->side }),
        .random = game_random_for_turn (plan.seed, i),
        .n_moves = plan.n_moves / plan.n_threads,
        .rate = plan.is_gentle ? GENTLE_RATE : 1,
        .has_sloppy_games = plan.has_sloppy_games,
      };
      threads[i] = g_thread_new ("training", practise, &players[i]);
    }

  for (guint i = 0; i < plan.n_threads; i++)
    {
      g_thread_join (threads[i]);
      result.n_games += players[i].result.n_games;
      result.total_score += players[i].result.total_score;
    }

  return result;
}
