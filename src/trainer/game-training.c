#include "game-training.h"

#include "game-endgame.h"
#include "game-layouts.h"
#include "game-parallel.h"
#include "game-random.h"
#include "game-state.h"

/* The λ of TD(λ): how much a target trusts what really followed over the next estimate. */
#define TRACE_DECAY 0.5F

/* A finished game is resumed from its middle, as Matsuzaki (2017) proposed, until it lasts fewer
 * than this many moves. That gives most of the practice to the late stages, which are the hard ones
 * and which few games reach. */
#define MIN_MOVES_TO_RESUME 100

/* One move in this many belongs to a game with random moves, which make up to this percentage of
 * such a game. */
#define RANDOM_GAME_SHARE 10
#define MAX_PERCENT_RANDOM 50

/* The search for endgames gives up after this many games for each one that is wanted. */
#define MAX_GAMES_PER_ENDGAME 2

/* A game from a layout is lost if its chain has not merged this long after it was complete. It is
 * stuck then, and the thousands of moves that may follow teach nothing. */
#define MOVES_TO_MERGE 100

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
  const GameNetworkSpec *spec;
  const GamePackedTable *table;
  const GameRulesInfo *rules;
  GameRandom random;
  const GameNetwork *network; /* plays where there is no learner */
  GameLearner *learner;
  GameTrainingOptions options;
  GameTrainingResult *result; /* shared by all threads */
  guint percent_random;
} Player;

static GamePacked
start_game (Player *self)
{
  const GArray *starts = self->options.starts;
  GameSetup setup = { .position.size = self->spec->size, .rules = self->spec->rules };
  GameState opening;

  if (self->spec->stage == GAME_STAGE_LAYOUTS)
    return game_layouts_draw (&self->random);
  if (starts != NULL)
    return g_array_index (starts, GamePacked, game_random_below (&self->random, starts->len));

  setup.seed = game_random_next (&self->random);
  game_state_init (&opening, &setup);
  return game_packed_from_position (&opening.position);
}

static gboolean
ends_in_win (const Player *self, GamePacked board)
{
  return self->spec->goal != 0 && game_packed_holds (self->table, board, self->spec->goal);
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

  if (self->learner != NULL)
    game_learner_evaluate (self->learner, after, n_legal, values);
  else
    for (guint i = 0; i < n_legal; i++)
      values[i] = game_network_evaluate (self->network, after[i]);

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
      if (i >= PREFETCH_DISTANCE && !self->options.is_rate_fixed)
        game_learner_prefetch (self->learner, steps[i - PREFETCH_DISTANCE].afterstate);

      if (ends_in_win (self, steps[i].afterstate))
        target = self->spec->win_bonus;
      else
        target = TRACE_DECAY * target +
                 (1 - TRACE_DECAY) * game_learner_update (self->learner, steps[i].afterstate,
                                                          target, self->options.rate,
                                                          self->options.is_rate_fixed);

      /* The board before a random move is not to blame for it. */
      target = steps[i].is_random ? steps[i].best_value : target + (float) steps[i].points;
    }
}

/* Plays to the end, learns from the game, and returns its score. */
static guint64
play (Player *self, GamePacked board, GArray *steps)
{
  GamePosition start = game_packed_to_position (board, self->spec->size);
  gboolean is_layout = self->spec->stage == GAME_STAGE_LAYOUTS;
  guint n_paid = is_layout ? game_endgame_count_moves (&start) : 0;
  guint max_moves = is_layout ? n_paid + MOVES_TO_MERGE : G_MAXUINT;
  guint64 score = 0;
  Step step;

  g_array_set_size (steps, 0);

  while (steps->len < max_moves && choose_step (self, board, &step))
    {
      score += step.points;
      step.points += steps->len < n_paid ? GAME_LAYOUT_MOVE_REWARD : 0;
      g_array_append_val (steps, step);

      if (ends_in_win (self, step.afterstate))
        break;

      board = game_packed_add_tiles (self->table, step.afterstate, self->rules, &self->random);
    }

  learn (self, (const Step *) steps->data, steps->len);

  return score;
}

/* Returns how many moves the game in `steps` and its resumptions have had. */
static guint64
resume (Player *self, GArray *steps)
{
  guint64 n_moves;

  for (n_moves = steps->len; steps->len >= MIN_MOVES_TO_RESUME; n_moves += steps->len)
    {
      GamePacked middle = g_array_index (steps, Step, steps->len / 2).afterstate;

      play (self, game_packed_add_tiles (self->table, middle, self->rules, &self->random), steps);
    }

  return n_moves;
}

static gboolean
practise (guint index, gpointer data)
{
  Player self = *(const Player *) data;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guint64 n_moves = 0, n_random_moves = 0;

  self.random = game_random_for_turn (self.options.seed, index);

  while (n_moves < self.options.n_moves / self.options.n_threads)
    if (self.spec->has_random_moves && n_random_moves * RANDOM_GAME_SHARE < n_moves)
      {
        self.percent_random = 1 + game_random_below (&self.random, MAX_PERCENT_RANDOM);
        play (&self, start_game (&self), steps);
        n_random_moves += steps->len;
        n_moves += steps->len;
      }
    else
      {
        self.percent_random = 0;
        self.result->total_score += play (&self, start_game (&self), steps);
        self.result->n_games++;
        n_moves += resume (&self, steps);
      }

  return TRUE;
}

GameTrainingResult
game_training_run (GameLearner *learner, const GameNetworkSpec *spec, GameTrainingOptions options)
{
  GameTrainingResult result = { 0 };
  Player player = { spec,
                    game_packed_table_get (spec->size),
                    game_rules_get_info (spec->rules),
                    .learner = learner,
                    .options = options,
                    .result = &result };

  game_parallel_run (options.n_threads, practise, &player);

  return result;
}

static void
add_if_endgame (GArray *starts, GamePosition position)
{
  if (game_endgame_relabel (&position, GAME_ENDGAME_N_TILES))
    g_array_append_vals (starts, &(GamePacked){ game_packed_from_position (&position) }, 1);
}

GArray *
game_training_collect_endgames (const GameNetwork *network,
                                const GameNetworkSpec *spec,
                                guint64 seed,
                                guint n_endgames)
{
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (GamePacked));
  Player player = { spec, game_packed_table_get (spec->size), game_rules_get_info (spec->rules),
                    .random = { seed }, .network = network };
  Step step;

  for (guint i = 0; i < MAX_GAMES_PER_ENDGAME * n_endgames && starts->len < n_endgames; i++)
    for (GamePacked board = start_game (&player); choose_step (&player, board, &step);)
      {
        board = game_packed_add_tiles (player.table, step.afterstate, player.rules, &player.random);

        /* Any merge that leaves four large tiles serves, since relabelling makes it a start. */
        if (step.points >= 1U << GAME_ENDGAME_LOWEST)
          add_if_endgame (starts, game_packed_to_position (board, spec->size));
      }

  return starts;
}
