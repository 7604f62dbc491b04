#include "game-history.h"

#include "game-random.h"

#include <string.h>

/* A state is kept every so many moves, and those between are replayed. */
#define CHECKPOINT_INTERVAL 256

#define A_FEW_MOVES 5
#define LONG_PAUSE_SECONDS 60

/* Nobody plays faster. A game that seems to has untimed moves, though its file does not say so. */
#define MAX_MOVES_PER_SECOND 20

/* Tiles from anywhere else show within a few moves, and checking a million would take long. */
#define MOVES_TO_CHECK_SEED 10000

GameHistory *
game_history_new (const GameSetup *setup)
{
  GameHistory *self = g_atomic_rc_box_new0 (GameHistory);
  GameState start;

  game_state_init (&start, setup);
  self->turns = g_array_new (FALSE, FALSE, sizeof (GameTurn));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (GameState));
  g_array_append_val (self->checkpoints, start);

  if (setup->seed_is_chosen)
    self->metadata.assists |= GAME_ASSIST_SEED;
  if (!game_position_is_empty (&setup->position))
    self->metadata.assists |= GAME_ASSIST_POSITION;

  return self;
}

GameHistory *
game_history_new_daily (GameDay day)
{
  GameSetup setup = { .position.size = GAME_DAILY_KIND.size,
                      .rules = GAME_DAILY_KIND.rules,
                      .seed = day,
                      .seed_is_chosen = TRUE };
  GameHistory *self = game_history_new (&setup);

  self->metadata.day = day;
  return self;
}

GameHistory *
game_history_copy (const GameHistory *self)
{
  GameHistory *copy = g_atomic_rc_box_new (GameHistory);

  *copy = *self;
  copy->turns = g_array_copy (self->turns);
  copy->checkpoints = g_array_copy (self->checkpoints);
  copy->unassisted = self->unassisted != NULL ? game_history_ref (self->unassisted) : NULL;

  return copy;
}

GameHistory *
game_history_new_branch (const GameHistory *original)
{
  GameHistory *self = game_history_copy (original);
  guint64 seed = game_random_new_seed ();

  game_history_truncate (self);
  g_clear_pointer (&self->unassisted, game_history_unref);
  self->metadata = (GameMetadata){ .assists = original->metadata.assists | GAME_ASSIST_UNDO,
                                   .from_file = original->metadata.from_file,
                                   .is_untimed = self->cursor > 0 };

  for (guint i = 0; i < self->checkpoints->len; i++)
    g_array_index (self->checkpoints, GameState, i).seed = seed;

  return self;
}

GameHistory *
game_history_ref (GameHistory *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
game_history_clear (gpointer data)
{
  GameHistory *self = data;

  g_array_unref (self->turns);
  g_array_unref (self->checkpoints);
  g_clear_pointer (&self->unassisted, game_history_unref);
}

void
game_history_unref (GameHistory *self)
{
  g_atomic_rc_box_release_full (self, game_history_clear);
}

static gboolean
turn_equal (const GameTurn *a, const GameTurn *b)
{
  /* memcmp() is safe here: GameNewTiles has no padding, and its unused entries are zero. */
  return a->direction == b->direction && memcmp (&a->tiles, &b->tiles, sizeof a->tiles) == 0;
}

static guint
count_common_turns (const GameHistory *a, const GameHistory *b)
{
  guint limit = MIN (a->turns->len, b->turns->len);
  guint n = 0;

  while (n < limit && turn_equal (game_history_get_turn (a, n), game_history_get_turn (b, n)))
    n++;

  return n;
}

gboolean
game_history_continues (const GameHistory *self, const GameHistory *other)
{
  const GameState *a = game_history_get_start (self);
  const GameState *b = game_history_get_start (other);

  return a->rules == b->rules && a->seed == b->seed && a->score == b->score &&
         game_position_equal (&a->position, &b->position) &&
         count_common_turns (self, other) == other->turns->len;
}

gboolean
game_history_equal (const GameHistory *a, const GameHistory *b)
{
  return a->cursor == b->cursor && a->turns->len == b->turns->len && game_history_continues (a, b);
}

const GameState *
game_history_get_start (const GameHistory *self)
{
  return &g_array_index (self->checkpoints, GameState, 0);
}

const GameTurn *
game_history_get_turn (const GameHistory *self, guint index)
{
  return &g_array_index (self->turns, GameTurn, index);
}

const GameHistory *
game_history_get_unassisted (const GameHistory *self)
{
  return self->metadata.assists == 0 ? self : self->unassisted;
}

guint
game_history_count_unassisted (const GameHistory *self)
{
  if (self->metadata.assists == 0)
    return self->turns->len;

  return self->unassisted != NULL ? count_common_turns (self, self->unassisted) : 0;
}

void
game_history_add_assist (GameHistory *self, GameAssists assist)
{
  if (self->metadata.assists == 0 && assist != 0 && self->cursor > 0)
    {
      self->unassisted = game_history_copy (self);
      game_history_truncate (self->unassisted);
    }

  self->metadata.assists |= assist;
}

void
game_history_add_activity (GameHistory *self, guint64 now)
{
  GameMetadata *metadata = &self->metadata;

  if (now >= metadata->played_at && now - metadata->played_at <= LONG_PAUSE_SECONDS)
    metadata->seconds_played += now - metadata->played_at;

  metadata->played_at = now;
}

void
game_history_mark_untimed (GameHistory *self)
{
  self->metadata.is_untimed = self->metadata.seconds_to_goal == 0;
}

void
game_history_mark_goal (GameHistory *self)
{
  guint64 seconds = self->metadata.is_untimed ? 0 : self->metadata.seconds_played;

  self->metadata.seconds_to_goal = self->cursor <= seconds * MAX_MOVES_PER_SECOND ? seconds : 0;
}

gboolean
game_history_follows_seed (const GameHistory *self)
{
  const GameState *start = game_history_get_start (self);
  GameState state;

  game_state_init (&state, &(GameSetup){ .position.size = start->position.size,
                                         .rules = start->rules,
                                         .seed = start->seed });

  if (start->score > 0 || !game_position_equal (&state.position, &start->position))
    return FALSE;

  for (guint i = 0; i < MIN (self->cursor, MOVES_TO_CHECK_SEED); i++)
    {
      GameTurn dealt = *game_history_get_turn (self, i);

      game_state_slide (&state, dealt.direction);
      dealt.tiles = game_state_add_tiles (&state);
      if (!turn_equal (&dealt, game_history_get_turn (self, i)))
        return FALSE;
    }

  return TRUE;
}

GameKind
game_history_get_kind (const GameHistory *self)
{
  const GameState *start = game_history_get_start (self);

  return (GameKind){ start->position.size, start->rules };
}

guint
game_history_get_length (const GameHistory *self)
{
  return self->turns->len;
}

guint
game_history_get_cursor (const GameHistory *self)
{
  return self->cursor;
}

void
game_turn_replay (const GameTurn *self, GameState *state)
{
  game_state_slide (state, self->direction);
  game_state_put_tiles (state, &self->tiles);
}

GameState
game_history_get_state_at (const GameHistory *self, guint move)
{
  GameState state;

  g_return_val_if_fail (move <= self->turns->len, *game_history_get_start (self));

  state = g_array_index (self->checkpoints, GameState, move / CHECKPOINT_INTERVAL);

  for (guint i = state.moves; i < move; i++)
    game_turn_replay (game_history_get_turn (self, i), &state);

  return state;
}

GameState
game_history_get_state (const GameHistory *self)
{
  return game_history_get_state_at (self, self->cursor);
}

void
game_history_seek (GameHistory *self, guint move)
{
  g_return_if_fail (move <= self->turns->len);

  self->cursor = move;
}

gboolean
game_history_has_notable_redo (const GameHistory *self)
{
  guint n_undone = self->turns->len - self->cursor;
  GameState end;

  if (n_undone == 0 || n_undone > A_FEW_MOVES)
    return n_undone > 0;

  end = game_history_get_state_at (self, self->turns->len);
  return game_state_is_over (&end) || end.winning_move > self->cursor;
}

void
game_history_truncate (GameHistory *self)
{
  g_array_set_size (self->turns, self->cursor);
  g_array_set_size (self->checkpoints, self->cursor / CHECKPOINT_INTERVAL + 1);
}

void
game_history_push (GameHistory *self,
                   GameDirection direction,
                   const GameNewTiles *tiles,
                   const GameState *after)
{
  GameTurn turn = { (guint8) direction, *tiles, game_history_compute_check (after) };

  g_return_if_fail (after->moves == self->cursor + 1);

  if (self->cursor < self->turns->len &&
      !turn_equal (&turn, game_history_get_turn (self, self->cursor)))
    game_history_truncate (self);

  if (self->cursor == self->turns->len)
    {
      g_array_append_val (self->turns, turn);
      if (after->moves % CHECKPOINT_INTERVAL == 0)
        g_array_append_vals (self->checkpoints, after, 1);
    }

  self->cursor++;
}

/* The file format depends on this sum. Each cell has a weight of its own, so that a tile in the
 * wrong place changes it. */
guint16
game_history_compute_check (const GameState *after)
{
  guint16 n_cells = (guint16) game_size_count_cells (after->position.size);
  guint16 sum = 0;

  for (guint16 i = 1; i <= n_cells; i++)
    sum = (guint16) (sum + after->position.exponents[i - 1] * (guint16) (i * i + 1));

  return sum;
}
