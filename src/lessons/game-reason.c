#include "game-reason.h"

#include "game-evaluator.h"
#include "game-lookahead.h"
#include "game-slide.h"

#include <math.h>

/* By how much an exact chance must be higher after the slide played. */
#define MIN_CHANCE_GAP 0.1

/* Chances are often round numbers, and mirror images add up their parts in another order. */
#define ROUNDING_ERROR 1e-9

/* A board with more free cells than this is not searched for a way to lose the corner. */
#define MAX_FREE_FOR_FORCED 12

/* A board with no more free cells than this is crowded. */
#define CROWDED_FREE_CELLS 3

/* To part two tiles below 8 is not worth a word. */
#define MIN_MERGED_EXPONENT 3

/* The chain is the largest tile and the next few, down to 16. */
#define CHAIN_LENGTH 5
#define MIN_CHAIN_EXPONENT 4

#define BIT(exponent) ((guint64) 1 << (exponent))

/* Each test gets a reason that has its boards and a tile, and says whether it holds for that tile.
 */
typedef gboolean (*TestFunc) (GameReason *self, const GamePosition *before, GameRules rules);

/* Says whether a cell of a position has some quality, with regard to that tile. */
typedef gboolean (*CellFunc) (const GamePosition *position, guint index, GameExponent tile);

static guint
count_cells (const GamePosition *position, CellFunc func, GameExponent tile)
{
  guint count = 0;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    count += func (position, i, tile) ? 1 : 0;

  return count;
}

static gboolean
holds_only_after_better (const GameReason *self, CellFunc func)
{
  return count_cells (&self->better.position, func, self->tile) > 0 &&
         count_cells (&self->played.position, func, self->tile) == 0;
}

/* Returns a bit for each exponent beside the cell, or for each that only free cells part from it.
 */
static guint64
list_neighbours (const GamePosition *position, guint index, gboolean across_gaps)
{
  GameCell cell = game_size_get_cell (position->size, index);
  guint64 found = 0;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      gboolean is_vertical = direction == GAME_DIRECTION_UP || direction == GAME_DIRECTION_DOWN;
      GameLine line =
          game_line_get (position->size, direction, is_vertical ? cell.column : cell.row);

      for (int next = (int) index; next != line.first;)
        {
          next -= line.stride;
          found |= BIT (position->exponents[next]);
          if (!across_gaps || position->exponents[next] != 0)
            break;
        }
    }

  return found;
}

static gboolean
is_free (const GamePosition *position, guint index, GameExponent tile)
{
  return position->exponents[index] == 0;
}

static gboolean
is_tile (const GamePosition *position, guint index, GameExponent tile)
{
  return position->exponents[index] == tile;
}

static gboolean
is_double (const GamePosition *position, guint index, GameExponent tile)
{
  return position->exponents[index] == tile + 1;
}

/* In a chain, a 512 belongs beside a 256, or beside a 128 if there is none. */
static GameExponent
find_next_tile (const GamePosition *position, GameExponent tile)
{
  return count_cells (position, is_tile, tile - 1) > 0 ? tile - 1 : tile - 2;
}

static gboolean
is_tile_or_next (const GamePosition *position, guint index, GameExponent tile)
{
  return is_tile (position, index, tile) ||
         is_tile (position, index, find_next_tile (position, tile));
}

static gboolean
is_on_edge (const GamePosition *position, guint index, GameExponent tile)
{
  GameCell cell = game_size_get_cell (position->size, index);

  return is_tile (position, index, tile) &&
         (cell.row == 0 || cell.row == position->size.rows - 1 || cell.column == 0 ||
          cell.column == position->size.columns - 1);
}

static gboolean
is_beside_next (const GamePosition *position, guint index, GameExponent tile)
{
  return is_tile (position, index, tile) &&
         (list_neighbours (position, index, FALSE) & BIT (find_next_tile (position, tile))) != 0;
}

/* Whether nothing stands between the tile and its like. */
static gboolean
is_paired (const GamePosition *position, guint index, GameExponent tile)
{
  return is_tile (position, index, tile) &&
         (list_neighbours (position, index, TRUE) & BIT (tile)) != 0;
}

/* Whether each neighbour of the tile is at least four times as large. */
static gboolean
is_trapped (const GamePosition *position, guint index, GameExponent tile)
{
  return is_tile (position, index, tile) &&
         (list_neighbours (position, index, FALSE) & (BIT (tile + 2) - 1)) == 0;
}

/* The two slides may make different largest tiles, and then no sentence could name one. */
static gboolean
is_about_largest (const GameReason *self)
{
  return self->tile == game_position_get_largest (&self->played.position) &&
         self->tile == game_position_get_largest (&self->better.position);
}

static gboolean
compare_chances (GameReason *self, double played, double better)
{
  self->chance = (guint) lround (100 * played + ROUNDING_ERROR);

  return played - better + ROUNDING_ERROR >= MIN_CHANCE_GAP;
}

static gboolean
test_goal (GameReason *self, const GamePosition *before, GameRules rules)
{
  return self->tile == game_rules_get_goal (before->size) &&
         game_position_get_largest (before) < self->tile && holds_only_after_better (self, is_tile);
}

static gboolean
test_corner (GameReason *self, const GamePosition *before, GameRules rules)
{
  self->is_spoiled =
      game_position_is_cornered (before) && game_position_get_largest (before) == self->tile;

  return is_about_largest (self) && !game_position_is_cornered (&self->played.position) &&
         game_position_is_cornered (&self->better.position);
}

static gboolean
test_ends (GameReason *self, const GamePosition *before, GameRules rules)
{
  GameExponent goal = game_evaluator_find_goal (before, rules);

  return self->tile == game_position_get_largest (before) &&
         compare_chances (self, game_lookahead_get_jam_chance (&self->played.position, rules, goal),
                          game_lookahead_get_jam_chance (&self->better.position, rules, goal));
}

static gboolean
test_forced (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  return is_about_largest (self) && game_position_count_free (before) <= MAX_FREE_FOR_FORCED &&
         game_position_is_cornered (played) && game_position_is_cornered (better) &&
         compare_chances (self, game_lookahead_get_corner_loss_chance (played, rules),
                          game_lookahead_get_corner_loss_chance (better, rules));
}

static gboolean
test_edge (GameReason *self, const GamePosition *before, GameRules rules)
{
  return is_about_largest (self) && holds_only_after_better (self, is_on_edge);
}

/* The slide played must neither have kept such a pair nor have merged one. */
static gboolean
test_merge (GameReason *self, const GamePosition *before, GameRules rules)
{
  const GamePosition *played = &self->played.position, *better = &self->better.position;

  return self->tile >= MIN_MERGED_EXPONENT && count_cells (played, is_paired, self->tile) == 0 &&
         count_cells (before, is_paired, self->tile) > 0 &&
         count_cells (played, is_tile, self->tile) >= count_cells (before, is_tile, self->tile) &&
         count_cells (better, is_double, self->tile) > count_cells (played, is_double, self->tile);
}

/* The slide played may have merged them already. */
static gboolean
test_pair (GameReason *self, const GamePosition *before, GameRules rules)
{
  return holds_only_after_better (self, is_paired) &&
         count_cells (&self->played.position, is_double, self->tile) <=
             count_cells (&self->better.position, is_double, self->tile);
}

/* Where the slides merge these tiles differently, they are not the same two. */
static gboolean
test_chain (GameReason *self, const GamePosition *before, GameRules rules)
{
  self->next_tile = find_next_tile (&self->better.position, MAX (self->tile, 2));

  return self->tile >
             MAX (game_position_get_largest (before) + 1 - CHAIN_LENGTH, MIN_CHAIN_EXPONENT) &&
         self->next_tile == find_next_tile (&self->played.position, self->tile) &&
         holds_only_after_better (self, is_beside_next) &&
         count_cells (&self->played.position, is_tile_or_next, self->tile) ==
             count_cells (&self->better.position, is_tile_or_next, self->tile);
}

static gboolean
edge_holds (const GamePosition *position, GameSymmetry home, GameExponent exponent)
{
  GamePosition turned = game_symmetry_apply (home, position);

  return memchr (turned.exponents, exponent, turned.size.columns) != NULL;
}

/* Like the room, this waits for the turn of the smallest tile, and then names the largest. */
static gboolean
test_gap (GameReason *self, const GamePosition *before, GameRules rules)
{
  GameSymmetry home;
  GameExponent largest = game_position_get_largest (&self->played.position);

  if (self->tile != 1)
    return FALSE;

  home = game_home_find (&self->better.position);
  if (!edge_holds (before, home, largest) || edge_holds (before, home, 0) ||
      edge_holds (&self->better.position, home, 0) || !edge_holds (&self->played.position, home, 0))
    return FALSE;

  self->tile = largest;
  return TRUE;
}

static gboolean
test_trapped (GameReason *self, const GamePosition *before, GameRules rules)
{
  return count_cells (&self->played.position, is_trapped, self->tile) > 0 &&
         count_cells (&self->better.position, is_trapped, self->tile) == 0;
}

/* This is about no tile, so it waits for the turn of the smallest. */
static gboolean
test_room (GameReason *self, const GamePosition *before, GameRules rules)
{
  guint n_free = game_position_count_free (&self->played.position);

  return self->tile == 1 && n_free <= CROWDED_FREE_CELLS &&
         game_position_count_free (&self->better.position) > n_free;
}

static const struct
{
  const char *name;
  int habit;
  TestFunc test;
  CellFunc marks_played;
  CellFunc marks_better;
} kinds[GAME_N_REASONS] = {
  [GAME_REASON_GOAL] = { "goal", GAME_HABIT_LINE_UP, test_goal, is_tile, is_tile },
  [GAME_REASON_CORNER] = { "corner", GAME_HABIT_CORNER, test_corner, is_tile, is_tile },
  [GAME_REASON_ENDS] = { "ends", GAME_HABIT_LAST_CELL, test_ends, is_free, is_free },
  [GAME_REASON_FORCED] = { "forced", GAME_HABIT_NO_BLOCK, test_forced, is_tile, is_tile },
  [GAME_REASON_EDGE] = { "edge", GAME_HABIT_CORNER, test_edge, is_tile, is_tile },
  [GAME_REASON_MERGE] = { "merge", GAME_HABIT_LINE_UP, test_merge, is_tile, is_double },
  [GAME_REASON_PAIR] = { "pair", GAME_HABIT_LINE_UP, test_pair, is_tile, is_paired },
  [GAME_REASON_CHAIN] = { "chain", GAME_HABIT_CHAIN, test_chain, is_tile_or_next, is_tile_or_next },
  [GAME_REASON_GAP] = { "gap", GAME_HABIT_CORNER, test_gap, is_tile, is_tile },
  [GAME_REASON_TRAPPED] = { "trapped", GAME_HABIT_CHAIN, test_trapped, is_trapped, is_trapped },
  [GAME_REASON_ROOM] = { "room", GAME_HABIT_LINE_UP, test_room, is_free, is_free },
  [GAME_REASON_SETUP] = { "setup", GAME_HABIT_LINE_UP },
  [GAME_REASON_OTHER] = { "other", GAME_NO_HABIT },
};

/* Tries the kinds of one habit, or all for GAME_NO_HABIT. A missed win matters most. */
static gboolean
find_kind (GameReason *self, const GamePosition *before, GameRules rules, int habit)
{
  for (self->tile = game_position_get_largest (&self->better.position); self->tile > 0;
       self->tile--)
    for (self->kind = 0; self->kind < GAME_REASON_SETUP; self->kind++)
      if ((habit == GAME_NO_HABIT || habit == kinds[self->kind].habit ||
           self->kind == GAME_REASON_GOAL) &&
          kinds[self->kind].test (self, before, rules))
        return TRUE;

  return FALSE;
}

/* Where no fact can be pointed out on the board, the better slide may still keep a habit better. */
static int
find_neglected_habit (const GamePosition *before,
                      GameSymmetry home,
                      GameDirection played,
                      GameDirection better)
{
  GameFaults worse = game_faults_find (before, home, played);
  GameFaults other = game_faults_find (before, home, better);

  if (worse.missed_points > other.missed_points)
    return GAME_HABIT_LINE_UP;
  if (worse.cells_off_chain > other.cells_off_chain || worse.n_buried > other.n_buried)
    return GAME_HABIT_CHAIN;

  return worse.leaves_home ? GAME_HABIT_CORNER : GAME_NO_HABIT;
}

void
game_reason_find (GameReason *self,
                  const GamePosition *before,
                  GameRules rules,
                  GameDirection played,
                  GameDirection better,
                  int habit)
{
  GameSlide played_slide = { 0 }, better_slide = { 0 };

  game_slide_compute (&played_slide, before, played);
  game_slide_compute (&better_slide, before, better);
  *self =
      (GameReason){ .played.position = played_slide.after, .better.position = better_slide.after };

  if (!find_kind (self, before, rules, habit) && !find_kind (self, before, rules, GAME_NO_HABIT))
    {
      self->habit =
          find_neglected_habit (before, game_home_find (&better_slide.after), played, better);
      self->kind = self->habit == GAME_HABIT_LINE_UP ? GAME_REASON_SETUP : GAME_REASON_OTHER;
      return;
    }

  self->habit = kinds[self->kind].habit;

  for (guint i = 0; i < game_size_count_cells (before->size); i++)
    {
      self->played.is_marked[i] =
          (guint8) kinds[self->kind].marks_played (&played_slide.after, i, self->tile);
      self->better.is_marked[i] =
          (guint8) kinds[self->kind].marks_better (&better_slide.after, i, self->tile);
    }
}

const char *
game_reason_kind_get_name (GameReasonKind kind)
{
  return kinds[kind].name;
}
