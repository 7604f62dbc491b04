#include "game-reason.h"

#include "game-lookahead.h"
#include "game-slide.h"

#include <math.h>

/* By how much an exact chance must be higher after the slide played. */
#define MIN_CHANCE_GAP 0.1
#define MAJOR_CHANCE_GAP 0.15

/* Chances are often round numbers, and mirror images add up their parts in another order. */
#define ROUNDING_ERROR 1e-9

/* A board with more free cells than this is not searched for a way to lose the corner. */
#define MAX_FREE_FOR_FORCED 12

/* A board with no more free cells than this is crowded. */
#define CROWDED_FREE_CELLS 3

/* A tile is large if it is at least an 8, and among the largest few values on the board. */
#define MIN_LARGE_EXPONENT 3
#define N_LARGE_VALUES 4

/* A pair of 32s matters by its size alone. */
#define MAJOR_PAIR_EXPONENT 5

/* A 512 belongs beside a 256 or a 128, but gains nothing from a 64. */
#define MAX_CHAIN_STEP 2

/* Several facts are often true, and not all of them tell why a slide was worse. */
typedef enum
{
  UNTRUE,
  MINOR,
  MAJOR,
} Weight;

/* The two slides that a reason compares. */
typedef struct
{
  const GamePosition *before;
  GameRules rules;
  GameDirection played;
  GameDirection better;
} Choice;

/* Each test gets a reason that has only its boards and home, and fills in the rest if it holds. */
typedef Weight (*TestFunc) (GameReason *self, const Choice *choice);

/* Says whether a cell of a position has some quality. */
typedef gboolean (*CellFunc) (const GamePosition *position, guint index, const GameReason *reason);

static guint
count_cells (const GamePosition *position, CellFunc func, const GameReason *reason)
{
  guint count = 0;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    count += func (position, i, reason) ? 1 : 0;

  return count;
}

static void
mark (GameMarkedBoard *board, CellFunc func, const GameReason *reason)
{
  for (guint i = 0; i < game_size_count_cells (board->position.size); i++)
    board->is_marked[i] = func (&board->position, i, reason) ? TRUE : FALSE;
}

static void
mark_both (GameReason *self, CellFunc func)
{
  mark (&self->played, func, self);
  mark (&self->better, func, self);
}

static gboolean
holds_only_after_better (const GameReason *self, CellFunc func)
{
  return count_cells (&self->better.position, func, self) > 0 &&
         count_cells (&self->played.position, func, self) == 0;
}

/* Steps to the next cell in that direction. Returns FALSE at the edge. */
static gboolean
step (GameSize size, guint *index, GameDirection direction)
{
  GameCell cell = game_size_get_cell (size, *index);
  int row = cell.row + (direction == GAME_DIRECTION_DOWN) - (direction == GAME_DIRECTION_UP);
  int column =
      cell.column + (direction == GAME_DIRECTION_RIGHT) - (direction == GAME_DIRECTION_LEFT);

  if (row < 0 || row >= size.rows || column < 0 || column >= size.columns)
    return FALSE;

  *index = (guint) (row * size.columns + column);

  return TRUE;
}

static gboolean
is_free (const GamePosition *position, guint index, const GameReason *reason)
{
  return position->exponents[index] == 0;
}

static gboolean
is_named (const GamePosition *position, guint index, const GameReason *reason)
{
  GameExponent exponent = position->exponents[index];

  return exponent != 0 && (exponent == reason->tile || exponent == reason->other_tile);
}

static gboolean
is_named_on_edge (const GamePosition *position, guint index, const GameReason *reason)
{
  GameCell cell = game_size_get_cell (position->size, index);

  return is_named (position, index, reason) &&
         (cell.row == 0 || cell.row == position->size.rows - 1 || cell.column == 0 ||
          cell.column == position->size.columns - 1);
}

static gboolean
is_at_home (const GamePosition *position, guint index, const GameReason *reason)
{
  GameCell cell = game_size_get_cell (position->size, index);

  return game_symmetry_apply_to_cell (reason->home, position->size, cell).row == 0;
}

static gboolean
is_named_at_home (const GamePosition *position, guint index, const GameReason *reason)
{
  return is_named (position, index, reason) && is_at_home (position, index, reason);
}

static gboolean
is_gap (const GamePosition *position, guint index, const GameReason *reason)
{
  return is_free (position, index, reason) && is_at_home (position, index, reason);
}

/* Whether this is one of the two named tiles, next to the other. */
static gboolean
is_linked (const GamePosition *position, guint index, const GameReason *reason)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      guint next = index;

      if (is_named (position, index, reason) && step (position->size, &next, direction) &&
          is_named (position, next, reason) &&
          position->exponents[next] != position->exponents[index])
        return TRUE;
    }

  return FALSE;
}

/* Whether this is the named tile, with nothing between it and its like. */
static gboolean
is_paired (const GamePosition *position, guint index, const GameReason *reason)
{
  if (position->exponents[index] != reason->tile)
    return FALSE;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      guint next = index;

      while (step (position->size, &next, direction) && position->exponents[next] == 0)
        continue;

      if (next != index && position->exponents[next] == reason->tile)
        return TRUE;
    }

  return FALSE;
}

/* Whether each neighbour is at least four times as large. Once a tile is named, no other counts. */
static gboolean
is_trapped (const GamePosition *position, guint index, const GameReason *reason)
{
  GameExponent exponent = position->exponents[index];

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      guint next = index;

      if (step (position->size, &next, direction) && position->exponents[next] < exponent + 2)
        return FALSE;
    }

  return exponent != 0 && (reason->tile == 0 || exponent == reason->tile);
}

static guint
count_tiles (const GamePosition *position, GameExponent exponent)
{
  guint count = 0;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    count += position->exponents[i] == exponent;

  return count;
}

/* Returns the largest tile below that one, or 0. */
static GameExponent
find_next_smaller (const GamePosition *position, GameExponent exponent)
{
  GameExponent found = 0;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    if (position->exponents[i] < exponent)
      found = MAX (found, position->exponents[i]);

  return found;
}

static GameExponent
find_least_large (const GamePosition *position)
{
  GameExponent exponent = game_position_get_largest (position);

  for (guint i = 1; i < N_LARGE_VALUES; i++)
    exponent = find_next_smaller (position, exponent);

  return MAX (exponent, MIN_LARGE_EXPONENT);
}

static Weight
test_goal (GameReason *self, const Choice *choice)
{
  self->tile = game_rules_get_goal (choice->before->size);
  mark (&self->better, is_named, self);

  return game_position_get_largest (choice->before) < self->tile &&
                 holds_only_after_better (self, is_named)
             ? MAJOR
             : UNTRUE;
}

/* The two slides may make different largest tiles, and then no sentence could name one. */
static gboolean
name_largest (GameReason *self)
{
  self->tile = game_position_get_largest (&self->better.position);
  mark_both (self, is_named);

  return self->tile == game_position_get_largest (&self->played.position);
}

static Weight
test_corner (GameReason *self, const Choice *choice)
{
  if (!name_largest (self) || game_position_is_cornered (&self->played.position) ||
      !game_position_is_cornered (&self->better.position))
    return UNTRUE;

  self->is_spoiled = game_position_is_cornered (choice->before) &&
                     game_position_get_largest (choice->before) == self->tile;

  return MAJOR;
}

static Weight
compare_chances (GameReason *self, double played, double better)
{
  self->played.chance = (guint) lround (100 * played + ROUNDING_ERROR);
  self->better.chance = (guint) lround (100 * better + ROUNDING_ERROR);

  if (played - better + ROUNDING_ERROR < MIN_CHANCE_GAP)
    return UNTRUE;

  return played - better + ROUNDING_ERROR < MAJOR_CHANCE_GAP ? MINOR : MAJOR;
}

static Weight
test_ends (GameReason *self, const Choice *choice)
{
  GameExponent goal = game_rules_get_goal (choice->before->size);

  if (!game_rules_get_info (choice->rules)->ends_at_goal ||
      game_position_get_largest (choice->before) >= goal)
    goal = 0;

  mark_both (self, is_free);

  return compare_chances (
      self, game_lookahead_get_jam_chance (&self->played.position, choice->rules, goal),
      game_lookahead_get_jam_chance (&self->better.position, choice->rules, goal));
}

static Weight
test_forced (GameReason *self, const Choice *choice)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  if (game_position_count_free (choice->before) > MAX_FREE_FOR_FORCED || !name_largest (self) ||
      !game_position_is_cornered (played) || !game_position_is_cornered (better))
    return UNTRUE;

  return compare_chances (self, game_lookahead_get_corner_loss_chance (played, choice->rules),
                          game_lookahead_get_corner_loss_chance (better, choice->rules));
}

static Weight
test_edge (GameReason *self, const Choice *choice)
{
  return name_largest (self) && holds_only_after_better (self, is_named_on_edge) ? MAJOR : UNTRUE;
}

/* A pair matters if it is large, or if the slide played neglects the habit as a whole. */
static Weight
weigh_pair (const GameReason *self, const Choice *choice)
{
  gboolean is_neglected =
      game_habit_get_fault (GAME_HABIT_LINE_UP, choice->before, self->home, choice->played) >
      game_habit_get_fault (GAME_HABIT_LINE_UP, choice->before, self->home, choice->better);

  return self->tile >= (is_neglected ? MIN_LARGE_EXPONENT : MAJOR_PAIR_EXPONENT) ? MAJOR : MINOR;
}

static Weight
test_merge (GameReason *self, const Choice *choice)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;
  GameExponent made = game_position_get_largest (choice->before) + 1;
  GameWalk walk;

  /* Looks for the largest tile of which the two slides make different numbers. */
  while (made > MIN_LARGE_EXPONENT && count_tiles (played, made) == count_tiles (better, made))
    made--;

  if (made <= MIN_LARGE_EXPONENT || count_tiles (played, made) > count_tiles (better, made))
    return UNTRUE;

  self->tile = made - 1;
  mark (&self->played, is_named, self);

  /* The slide played must neither have kept such a pair nor have merged one. */
  if (count_cells (played, is_paired, self) > 0 ||
      count_tiles (played, self->tile) < count_tiles (choice->before, self->tile))
    return UNTRUE;

  /* Other tiles of the new value may have been there before, so only the walk tells which are new.
   */
  game_walk_compute (&walk, choice->before, choice->better);

  for (const GameStep *step = walk.steps; step < walk.steps + walk.n_steps; step++)
    if (step->updated && game_position_get (choice->before, step->from) == self->tile)
      self->better.is_marked[game_size_get_index (choice->before->size, step->to)] = TRUE;

  return weigh_pair (self, choice);
}

static Weight
test_pair (GameReason *self, const Choice *choice)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  for (self->tile = game_position_get_largest (better); self->tile > 0; self->tile--)
    {
      /* The slide played may have merged them already, or have lined up a larger pair. */
      if (count_tiles (played, self->tile + 1) > count_tiles (better, self->tile + 1) ||
          count_cells (played, is_paired, self) > count_cells (better, is_paired, self))
        return UNTRUE;

      if (holds_only_after_better (self, is_paired))
        {
          mark (&self->played, is_named, self);
          mark (&self->better, is_paired, self);
          return weigh_pair (self, choice);
        }
    }

  return UNTRUE;
}

static Weight
test_chain (GameReason *self, const Choice *choice)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;
  GameExponent largest = game_position_get_largest (better);
  GameExponent least = find_least_large (better);

  for (self->tile = largest; self->tile > least; self->tile = self->other_tile)
    {
      self->other_tile = find_next_smaller (better, self->tile);

      /* Where the slides merge these tiles differently, they are not the same two. */
      if (self->other_tile < least ||
          count_tiles (played, self->tile) != count_tiles (better, self->tile) ||
          count_tiles (played, self->other_tile) != count_tiles (better, self->other_tile))
        return UNTRUE;

      if (self->tile - self->other_tile <= MAX_CHAIN_STEP &&
          holds_only_after_better (self, is_linked))
        {
          gboolean was_linked = count_cells (choice->before, is_linked, self) > 0;

          mark (&self->played, is_named, self);
          mark (&self->better, is_linked, self);
          return was_linked || self->other_tile == largest - 1 ? MAJOR : MINOR;
        }
    }

  return UNTRUE;
}

static Weight
test_gap (GameReason *self, const Choice *choice)
{
  if (!name_largest (self) || count_cells (choice->before, is_named_at_home, self) == 0 ||
      count_cells (choice->before, is_gap, self) > 0 ||
      count_cells (&self->better.position, is_gap, self) > 0 ||
      count_cells (&self->played.position, is_gap, self) == 0)
    return UNTRUE;

  mark_both (self, is_at_home);

  return game_habit_is_kept (GAME_HABIT_CORNER, choice->before, self->home, choice->played) ? MINOR
                                                                                            : MAJOR;
}

static Weight
test_trapped (GameReason *self, const Choice *choice)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  if (count_cells (played, is_trapped, self) <= count_cells (better, is_trapped, self))
    return UNTRUE;

  for (self->tile = 1; self->tile < game_position_get_largest (played); self->tile++)
    if (count_cells (played, is_trapped, self) > 0 && count_cells (better, is_trapped, self) == 0)
      {
        mark (&self->played, is_trapped, self);
        return MAJOR;
      }

  return UNTRUE;
}

static Weight
test_room (GameReason *self, const Choice *choice)
{
  guint n_played = game_position_count_free (&self->played.position);
  guint n_better = game_position_count_free (&self->better.position);

  mark_both (self, is_free);

  if (n_played > CROWDED_FREE_CELLS || n_better <= n_played)
    return UNTRUE;

  return n_better > n_played + 1 ? MAJOR : MINOR;
}

static const struct
{
  const char *name;
  TestFunc test;
  int habit;
} kinds[GAME_N_REASONS] = {
  [GAME_REASON_GOAL] = { "goal", test_goal, GAME_HABIT_LINE_UP },
  [GAME_REASON_CORNER] = { "corner", test_corner, GAME_HABIT_CORNER },
  [GAME_REASON_ENDS] = { "ends", test_ends, GAME_HABIT_LAST_CELL },
  [GAME_REASON_FORCED] = { "forced", test_forced, GAME_HABIT_NO_BLOCK },
  [GAME_REASON_EDGE] = { "edge", test_edge, GAME_HABIT_CORNER },
  [GAME_REASON_MERGE] = { "merge", test_merge, GAME_HABIT_LINE_UP },
  [GAME_REASON_PAIR] = { "pair", test_pair, GAME_HABIT_LINE_UP },
  [GAME_REASON_CHAIN] = { "chain", test_chain, GAME_HABIT_CHAIN },
  [GAME_REASON_GAP] = { "gap", test_gap, GAME_HABIT_CORNER },
  [GAME_REASON_TRAPPED] = { "trapped", test_trapped, GAME_HABIT_CHAIN },
  [GAME_REASON_ROOM] = { "room", test_room, GAME_HABIT_LINE_UP },
  [GAME_REASON_OTHER] = { "other", NULL, GAME_NO_HABIT },
};

void
game_reason_find (GameReason *self,
                  const GamePosition *before,
                  GameRules rules,
                  GameDirection played,
                  GameDirection better)
{
  GameSlide played_slide = { 0 }, better_slide = { 0 };
  Choice choice = { before, rules, played, better };
  Weight greatest = UNTRUE;
  GameReason blank;

  game_slide_compute (&played_slide, before, played);
  game_slide_compute (&better_slide, before, better);
  *self = blank =
      (GameReason){ GAME_REASON_OTHER, game_home_find (&better_slide.after),
                    .played.position = played_slide.after, .better.position = better_slide.after };

  for (GameReasonKind kind = 0; kind < GAME_REASON_OTHER && greatest < MAJOR; kind++)
    {
      GameReason reason = blank;
      Weight weight = kinds[kind].test (&reason, &choice);

      if (weight > greatest)
        {
          greatest = weight;
          *self = reason;
          self->kind = kind;
        }
    }
}

const char *
game_reason_kind_get_name (GameReasonKind kind)
{
  return kinds[kind].name;
}

int
game_reason_kind_get_habit (GameReasonKind kind)
{
  return kinds[kind].habit;
}
