#include "test-pupil.h"

#include "test-support.h"

static gint64
/* NOLINTNEXTLINE(misc-no-recursion) */
plan_merges (const GamePosition *position, GameDirection direction, guint depth)
{
  GameSlide slide;
  gint64 best = 0;

  if (!game_slide_compute (&slide, position, direction))
    return 0;

  for (GameDirection next = 0; depth > 1 && next < GAME_N_DIRECTIONS; next++)
    best = MAX (best, plan_merges (&slide.after, next, depth - 1));

  return (gint64) slide.points + best;
}

static gint64
get_fault (const TestPupil *self, GameHabit habit, const GamePosition *position, GameDirection way)
{
  if (habit == GAME_HABIT_LINE_UP && self->plans)
    return -plan_merges (position, way, 3);

  return game_habit_get_fault (habit, position, self->home, way);
}

static GameDirection
choose (const TestPupil *self, const GamePosition *position, GRand *random)
{
  static const GameHabit by_weight[] = { GAME_HABIT_LAST_CELL, GAME_HABIT_CORNER,
                                         GAME_HABIT_NO_BLOCK, GAME_HABIT_LINE_UP,
                                         GAME_HABIT_CHAIN };
  guint habits = g_rand_double (random) < self->slip ? 0 : self->habits;
  GameDirection ways[GAME_N_DIRECTIONS] = { 0 };
  int n_ways = 0;
  GameSlide slide;

  for (GameDirection way = 0; way < GAME_N_DIRECTIONS; way++)
    if (game_slide_compute (&slide, position, way))
      ways[n_ways++] = way;

  for (gsize i = 0; i < G_N_ELEMENTS (by_weight); i++)
    {
      gint64 least = G_MAXINT64;
      int n_kept = 0;

      if ((habits & 1U << by_weight[i]) == 0)
        continue;

      for (int way = 0; way < n_ways; way++)
        {
          gint64 fault = get_fault (self, by_weight[i], position, ways[way]);

          n_kept = fault < least ? 0 : n_kept;
          least = MIN (least, fault);
          if (fault == least)
            ways[n_kept++] = ways[way];
        }

      n_ways = n_kept;
    }

  return ways[g_rand_int_range (random, 0, n_ways)];
}

GameHistory *
test_pupil_play (const TestPupil *self, guint64 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) seed);
  GameSetup setup = test_fresh_setup (4, 4, GAME_RULES_CLASSIC, seed);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  while (state.winning_move == 0 && !game_state_is_over (&state))
    g_assert_true (test_play_turn (history, &state, choose (self, &state.position, random)));

  return history;
}

GPtrArray *
test_pupil_collect (const TestPupil *self, guint n_games, gboolean won, guint64 seed)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref);

  while (games->len < n_games)
    {
      g_autoptr (GameHistory) history = test_pupil_play (self, ++seed);

      if ((game_history_get_state (history).winning_move > 0) == won)
        g_ptr_array_add (games, g_steal_pointer (&history));
    }

  return games;
}
