#include "game-reason.h"

#include "game-line.h"
#include "game-slide.h"

#include <math.h>
#include <string.h>

/* By how much an exact chance must be higher after the slide played. */
#define MIN_CHANCE_GAP 0.1

/* Exact chances look this many new tiles ahead, and only on boards with few free cells. */
#define N_TILES_AHEAD 3
#define MAX_FREE_FOR_CHANCES 12

/* A board with no more free cells than this is crowded. */
#define CROWDED_FREE_CELLS 3

/* A tile is large if it is at least an 8, and among the largest few values on the board. */
#define MIN_LARGE_EXPONENT 3
#define N_LARGE_VALUES 4

/* Each test fills in the reason if it holds. */
typedef gboolean (*TestFunc) (GameReason *self, const GamePosition *before, GameRules rules);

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

static guint
count_walls (GameSize size, guint index)
{
  GameCell cell = game_size_get_cell (size, index);

  return (guint) (cell.row == 0 || cell.row == size.rows - 1) +
         (guint) (cell.column == 0 || cell.column == size.columns - 1);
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
is_largest (const GamePosition *position, guint index, const GameReason *reason)
{
  return position->exponents[index] == game_position_get_largest (position);
}

static gboolean
is_largest_in_corner (const GamePosition *position, guint index, const GameReason *reason)
{
  return count_walls (position->size, index) == 2 && is_largest (position, index, reason);
}

static gboolean
is_largest_on_edge (const GamePosition *position, guint index, const GameReason *reason)
{
  return count_walls (position->size, index) > 0 && is_largest (position, index, reason);
}

static gboolean
is_cornered (const GamePosition *position)
{
  return count_cells (position, is_largest_in_corner, NULL) > 0;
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

/* Whether each neighbour of this tile is at least four times as large. */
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

  return exponent != 0;
}

static gboolean
is_named_and_trapped (const GamePosition *position, guint index, const GameReason *reason)
{
  return is_named (position, index, reason) && is_trapped (position, index, reason);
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

/* What an exact chance is the chance of. */
typedef struct
{
  const GameRulesInfo *rules;
  GameExponent goal;     /* the tile that ends the game as a win, or 0 */
  gboolean needs_corner; /* whether to lose the corner is as bad as to be stuck */
} Threat;

/* NOLINTBEGIN(misc-no-recursion): it goes N_TILES_AHEAD deep. */

/* The chance of the threat within that many moves, with the best defence. `n_due` new tiles are to
 * appear before the first of them. */
static double
compute_chance (const Threat *threat, const GamePosition *position, guint n_due, guint n_moves)
{
  guint n_free = game_position_count_free (position);
  double four = threat->rules->percent_fours / 100.0;
  double chance = 0;

  /* No slide fills a cell, so only the new tiles can. */
  if (!threat->needs_corner && n_free > n_due + (n_moves - 1) * threat->rules->tiles_per_move)
    return 0;

  if (n_due > 0 && n_free > 0)
    {
      GamePosition next = *position;

      for (guint i = 0; i < game_size_count_cells (position->size); i++)
        if (position->exponents[i] == 0)
          {
            next.exponents[i] = 1;
            chance += (1 - four) * compute_chance (threat, &next, n_due - 1, n_moves);
            next.exponents[i] = 2;
            chance += four * compute_chance (threat, &next, n_due - 1, n_moves);
            next.exponents[i] = 0;
          }

      return chance / n_free;
    }

  chance = 1;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS && chance > 0; direction++)
    {
      GameSlide slide;

      if (!game_slide_compute (&slide, position, direction) ||
          (threat->needs_corner && !is_cornered (&slide.after)))
        continue;

      if (n_moves == 1 || game_position_get_largest (&slide.after) == threat->goal)
        return 0;

      chance = fmin (chance, compute_chance (threat, &slide.after, threat->rules->tiles_per_move,
                                             n_moves - 1));
    }

  return chance;
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
is_threat_greater (GameReason *self, const Threat *threat, guint n_moves)
{
  guint n_due = threat->rules->tiles_per_move;
  double played = compute_chance (threat, &self->played.position, n_due, n_moves);
  double better = compute_chance (threat, &self->better.position, n_due, n_moves);

  self->played.figure = (guint) lround (100 * played);
  self->better.figure = (guint) lround (100 * better);

  /* A gap of exactly the minimum is common, and must not depend on the order of the sums. */
  return played - better > MIN_CHANCE_GAP - 1e-9;
}

static gboolean
test_goal (GameReason *self, const GamePosition *before, GameRules rules)
{
  self->tile = game_rules_get_goal (before->size);
  mark (&self->better, is_named, self);

  return game_position_get_largest (before) < self->tile &&
         holds_only_after_better (self, is_named);
}

/* The two slides may make different largest tiles, and then no sentence could name one. */
static gboolean
name_largest (GameReason *self)
{
  self->tile = game_position_get_largest (&self->better.position);
  mark_both (self, is_largest);

  return self->tile == game_position_get_largest (&self->played.position);
}

static gboolean
test_corner (GameReason *self, const GamePosition *before, GameRules rules)
{
  self->is_spoiled = is_cornered (before);

  return name_largest (self) && holds_only_after_better (self, is_largest_in_corner);
}

static gboolean
test_ends (GameReason *self, const GamePosition *before, GameRules rules)
{
  Threat threat = { game_rules_get_info (rules) };
  GameExponent goal = game_rules_get_goal (before->size);
  guint per_move = threat.rules->tiles_per_move;

  if (threat.rules->ends_at_goal && game_position_get_largest (before) < goal)
    threat.goal = goal;

  mark_both (self, is_free);

  return is_threat_greater (self, &threat, (N_TILES_AHEAD + per_move - 1) / per_move);
}

static gboolean
test_forced (GameReason *self, const GamePosition *before, GameRules rules)
{
  Threat threat = { game_rules_get_info (rules), .needs_corner = TRUE };

  return game_position_count_free (before) <= MAX_FREE_FOR_CHANCES && name_largest (self) &&
         is_cornered (&self->played.position) && is_cornered (&self->better.position) &&
         is_threat_greater (self, &threat, 1);
}

static gboolean
test_edge (GameReason *self, const GamePosition *before, GameRules rules)
{
  return name_largest (self) && holds_only_after_better (self, is_largest_on_edge);
}

/* Returns the row or column along the edge that tiles slide toward in that direction. */
static GameLine
get_edge (GameSize size, GameDirection side)
{
  gboolean is_column = side == GAME_DIRECTION_LEFT || side == GAME_DIRECTION_RIGHT;
  int last = is_column ? size.columns - 1 : size.rows - 1;

  return game_line_get (size, is_column ? GAME_DIRECTION_UP : GAME_DIRECTION_LEFT,
                        side == GAME_DIRECTION_LEFT || side == GAME_DIRECTION_UP ? 0 : last);
}

static GamePosition
extract_edge (const GamePosition *position, GameDirection side)
{
  GameLine line = get_edge (position->size, side);
  GamePosition edge = { .size = { 1, (guint8) line.length } };

  for (int i = 0; i < line.length; i++)
    edge.exponents[i] = position->exponents[line.first + i * line.stride];

  return edge;
}

static gboolean
test_gap (GameReason *self, const GamePosition *before, GameRules rules)
{
  guint64 sums[GAME_N_DIRECTIONS], greatest = 0;
  gboolean holds = FALSE;

  self->tile = game_position_get_largest (&self->better.position);

  for (GameDirection side = 0; side < GAME_N_DIRECTIONS; side++)
    {
      GamePosition edge = extract_edge (&self->better.position, side);

      sums[side] = game_position_get_sum (&edge);
      greatest = MAX (greatest, sums[side]);
    }

  for (GameDirection side = 0; side < GAME_N_DIRECTIONS; side++)
    {
      GamePosition played = extract_edge (&self->played.position, side);
      GamePosition better = extract_edge (&self->better.position, side);
      GameLine line = get_edge (before->size, side);

      if (sums[side] < greatest || game_position_get_largest (&played) != self->tile ||
          game_position_get_largest (&better) != self->tile ||
          game_position_count_free (&played) == 0 || game_position_count_free (&better) > 0)
        continue;

      for (int i = 0, index = line.first; i < line.length; i++, index += line.stride)
        self->played.is_marked[index] = self->better.is_marked[index] = TRUE;

      holds = TRUE;
    }

  return holds;
}

static gboolean
test_merge (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;
  GameExponent made = game_position_get_largest (better);

  /* Looks for the largest tile of which the two slides make different numbers. */
  if (game_position_get_largest (played) > made)
    return FALSE;
  while (made > 1 && count_tiles (played, made) == count_tiles (better, made))
    made--;

  if (made <= MIN_LARGE_EXPONENT || count_tiles (played, made) > count_tiles (better, made))
    return FALSE;

  self->tile = made;
  mark (&self->better, is_named, self);
  self->tile--;
  mark (&self->played, is_named, self);

  return count_cells (played, is_paired, self) == 0;
}

static gboolean
test_chain (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;
  GameExponent least = find_least_large (better);

  for (self->tile = game_position_get_largest (better); self->tile > least;
       self->tile = self->other_tile)
    {
      self->other_tile = find_next_smaller (better, self->tile);

      /* Where the slides merge these tiles differently, they are not the same two. */
      if (self->other_tile < least ||
          count_tiles (played, self->tile) != count_tiles (better, self->tile) ||
          count_tiles (played, self->other_tile) != count_tiles (better, self->other_tile))
        return FALSE;

      if (holds_only_after_better (self, is_linked))
        {
          self->is_spoiled = count_cells (before, is_linked, self) > 0;
          mark (&self->played, is_named, self);
          mark (&self->better, is_linked, self);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
test_trapped (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  if (count_cells (played, is_trapped, self) <= count_cells (better, is_trapped, self))
    return FALSE;

  for (self->tile = 1; self->tile < game_position_get_largest (played); self->tile++)
    if (count_cells (played, is_named_and_trapped, self) > 0 &&
        count_cells (better, is_named_and_trapped, self) == 0)
      {
        self->is_spoiled = count_cells (before, is_named_and_trapped, self) == 0;
        mark (&self->played, is_named_and_trapped, self);
        return TRUE;
      }

  return FALSE;
}

static gboolean
test_pair (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  for (self->tile = game_position_get_largest (better); self->tile > 0; self->tile--)
    {
      /* The slide played may have merged them already, or have lined up a larger pair. */
      if (count_tiles (played, self->tile + 1) > count_tiles (better, self->tile + 1) ||
          count_cells (played, is_paired, self) > count_cells (better, is_paired, self))
        return FALSE;

      if (holds_only_after_better (self, is_paired))
        {
          mark (&self->played, is_named, self);
          mark (&self->better, is_paired, self);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
test_room (GameReason *self, const GamePosition *before, GameRules rules)
{
  self->played.figure = game_position_count_free (&self->played.position);
  self->better.figure = game_position_count_free (&self->better.position);
  mark_both (self, is_free);

  return self->played.figure <= CROWDED_FREE_CELLS && self->better.figure > self->played.figure;
}

static const struct
{
  const char *name;
  TestFunc test;
} kinds[GAME_N_REASONS] = {
  [GAME_REASON_GOAL] = { "goal", test_goal },
  [GAME_REASON_CORNER] = { "corner", test_corner },
  [GAME_REASON_ENDS] = { "ends", test_ends },
  [GAME_REASON_FORCED] = { "forced", test_forced },
  [GAME_REASON_EDGE] = { "edge", test_edge },
  [GAME_REASON_GAP] = { "gap", test_gap },
  [GAME_REASON_MERGE] = { "merge", test_merge },
  [GAME_REASON_CHAIN] = { "chain", test_chain },
  [GAME_REASON_TRAPPED] = { "trapped", test_trapped },
  [GAME_REASON_PAIR] = { "pair", test_pair },
  [GAME_REASON_ROOM] = { "room", test_room },
  [GAME_REASON_OTHER] = { "other", NULL },
};

void
game_reason_find (GameReason *self,
                  const GamePosition *before,
                  GameRules rules,
                  GameDirection played,
                  GameDirection better)
{
  GameSlide played_slide = { 0 }, better_slide = { 0 };

  game_slide_compute (&played_slide, before, played);
  game_slide_compute (&better_slide, before, better);

  for (GameReasonKind kind = 0; kind < GAME_N_REASONS; kind++)
    {
      *self = (GameReason){ kind, .played.position = played_slide.after,
                            .better.position = better_slide.after };

      if (kinds[kind].test == NULL || kinds[kind].test (self, before, rules))
        return;
    }
}

const char *
game_reason_kind_get_name (GameReasonKind kind)
{
  return kinds[kind].name;
}

gboolean
game_reason_kind_from_name (const char *name, GameReasonKind *kind)
{
  for (GameReasonKind candidate = 0; candidate < GAME_N_REASONS; candidate++)
    if (strcmp (name, kinds[candidate].name) == 0)
      {
        *kind = candidate;
        return TRUE;
      }

  return FALSE;
}
