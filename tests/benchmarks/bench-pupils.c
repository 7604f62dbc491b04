/* Do the lessons help? A simulated pupil plays Classic on 4×4 until it has lost some games short of
 * 2048. Each lesson of those games is then put to the test: the pupil plays on many times after the
 * move that it made, and as often after the better one. */

#include "game-lessons.h"
#include "game-packed.h"
#include "test-support.h"

#include <math.h>

#define SIDE 4
#define GOAL 11
#define N_LINES (G_MAXUINT16 + 1)
#define N_GAMES 40
#define N_TRIALS 100
#define OPENING_MOVES 60

/* It plans some slides ahead for a chain that starts in one fixed corner, and ignores new tiles. */
typedef struct
{
  guint depth;
  double slip;    /* the chance of a random slide */
  float tidiness; /* how much it also minds ordered lines */
  guint view;     /* which of the eight symmetries puts its corner at the top left */
} Pupil;

/* Sums over the lessons, in percentage points. */
typedef struct
{
  guint n_lessons, n_games_taught, n_in_opening, n_without_reason;
  double gain, squared_gain, fall_stated, fall_found;
} Totals;

static const GamePackedTable *table;
static float chains[SIDE][N_LINES];
static float orders[N_LINES];

static void
rate_line (guint line)
{
  int rise = 0, fall = 0, room = 0, previous = 0;

  for (int i = 0; i < SIDE; i++)
    {
      int exponent = (int) (line >> 4 * i & 0xf);

      room += exponent == 0 ? 6 : exponent == previous ? 5 : 0;
      if (exponent == 0)
        continue;

      if (previous != 0)
        *(exponent > previous ? &rise : &fall) += ABS (exponent * exponent - previous * previous);
      previous = exponent;

      for (int row = 0; row < SIDE; row++)
        chains[row][line] +=
            ldexpf (powf (0.62F, (float) (SIDE * row + (row % 2 ? SIDE - 1 - i : i))), exponent);
    }

  orders[line] = (float) (room - MIN (rise, fall));
}

/* NOLINTBEGIN(misc-no-recursion): it goes as deep as the pupil plans. */
static float
plan (const Pupil *pupil, GamePacked board, guint depth)
{
  GamePacked transposed = game_packed_transpose (board), after[GAME_N_DIRECTIONS];
  guint32 points[GAME_N_DIRECTIONS];
  float chain = 0, order = 0, now, best;

  for (guint i = 0; i < SIDE; i++)
    {
      chain += chains[i][(guint16) (board >> 16 * i)];
      order += orders[(guint16) (board >> 16 * i)] + orders[(guint16) (transposed >> 16 * i)];
    }

  best = now = pupil->tidiness > 0 ? pupil->tidiness * order + 400 * log2f (chain) : chain;
  if (depth == 1)
    return now;

  game_packed_slide (table, board, after, points);
  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    if (after[i] != board)
      best = fmaxf (best, plan (pupil, after[i], depth - 1));

  return 0.3F * now + 0.7F * best;
}
/* NOLINTEND(misc-no-recursion) */

/* The position must not be stuck. */
static GameDirection
choose (const Pupil *pupil, const GamePosition *position, GRand *random)
{
  GamePacked board = game_packed_from_position (position), after[GAME_N_DIRECTIONS];
  gboolean slips = g_rand_double (random) < pupil->slip;
  guint32 points[GAME_N_DIRECTIONS];
  double best_value = -INFINITY;
  GameDirection best = 0;

  game_packed_slide (table, board, after, points);

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (after[direction] != board)
      {
        GamePacked views[GAME_N_SYMMETRIES];
        double value;

        game_packed_list_reflections (after[direction], position->size, views);
        game_packed_list_reflections (game_packed_transpose (after[direction]), position->size,
                                      views + GAME_N_REFLECTIONS);
        value = slips ? g_rand_double (random) : plan (pupil, views[pupil->view], pupil->depth);
        if (value > best_value)
          {
            best_value = value;
            best = direction;
          }
      }

  return best;
}

static gboolean
is_won (const GameState *state)
{
  return game_position_get_largest (&state->position) >= GOAL;
}

/* Finds the percentages of wins, and of losses within the horizon. */
static void
play_on (const Pupil *pupil,
         const GameLesson *lesson,
         GameDirection first,
         GRand *random,
         double *wins,
         double *losses)
{
  *wins = *losses = 0;

  for (guint trial = 0; trial < N_TRIALS; trial++)
    {
      GameState state = { lesson->before, GAME_RULES_CLASSIC, g_rand_int (random) };

      game_state_slide (&state, first);
      game_state_add_tiles (&state);

      while (!is_won (&state) && !game_state_is_over (&state))
        {
          game_state_slide (&state, choose (pupil, &state.position, random));
          game_state_add_tiles (&state);
        }

      if (is_won (&state))
        *wins += 100.0 / N_TRIALS;
      else if (state.moves <= lesson->horizon)
        *losses += 100.0 / N_TRIALS;
    }
}

static void
try_lessons (const Pupil *pupil, const GameHistory *history, GRand *random, Totals *totals)
{
  GameLessons report;

  game_lessons_compute (&report, history, NULL);
  totals->n_games_taught += report.n_lessons > 0;

  for (const GameLesson *lesson = report.lessons; lesson < report.lessons + report.n_lessons;
       lesson++)
    {
      double wins_played, wins_better, losses_played, losses_better;

      play_on (pupil, lesson, lesson->played, random, &wins_played, &losses_played);
      play_on (pupil, lesson, lesson->better, random, &wins_better, &losses_better);

      totals->n_lessons++;
      totals->n_in_opening += lesson->move < OPENING_MOVES;
      totals->n_without_reason += lesson->reason.kind == GAME_REASON_OTHER;
      totals->gain += wins_better - wins_played;
      totals->squared_gain += pow (wins_better - wins_played, 2);
      totals->fall_stated += lesson->risk_played - lesson->risk_better;
      totals->fall_found += losses_played - losses_better;
    }
}

static void
teach (const Pupil *pupil, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Totals totals = { 0 };
  double gain;

  for (guint n_lost = 0; n_lost < N_GAMES;)
    {
      GameSetup setup = test_fresh_setup (SIDE, SIDE, GAME_RULES_CLASSIC, g_rand_int (random));
      g_autoptr (GameHistory) history = game_history_new (&setup);
      GameState state = game_history_get_state (history);

      while (!is_won (&state) && !game_state_is_over (&state))
        test_play_turn (history, &state, choose (pupil, &state.position, random));

      if (!is_won (&state))
        {
          try_lessons (pupil, history, random, &totals);
          n_lost++;
        }
    }

  gain = totals.gain / totals.n_lessons;
  g_print ("# depth %u, slips %.1f%%, tidiness %.1f: %u lessons in %u of %d games; wins %+.1f, "
           "error %.1f; "
           "fall found / stated %.2f; %u in the opening; %u without a reason\n",
           pupil->depth, 100 * pupil->slip, pupil->tidiness, totals.n_lessons,
           totals.n_games_taught, N_GAMES, gain,
           sqrt ((totals.squared_gain / totals.n_lessons - gain * gain) / totals.n_lessons),
           totals.fall_found / totals.fall_stated, totals.n_in_opening, totals.n_without_reason);
}

int
main (void)
{
  static const Pupil pupils[] = { { 3, 0.005, 0, 0 }, { 2, 0.01, 0.5F, 5 }, { 3, 0.01, 1, 2 } };

  table = game_packed_table_get ((GameSize){ SIDE, SIDE });
  for (guint line = 0; line < N_LINES; line++)
    rate_line (line);

  for (guint32 i = 0; i < G_N_ELEMENTS (pupils); i++)
    teach (&pupils[i], i + 1);

  return 0;
}
