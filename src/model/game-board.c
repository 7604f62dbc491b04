#include "game-board.h"

typedef enum
{
  PHASE_IDLE,
  PHASE_SLIDE_STAGED, /* its new tiles may follow */
  PHASE_ALL_STAGED,
  PHASE_COMMITTING,
} Phase;

struct _GameBoard
{
  GObject parent_instance;

  Phase phase;

  GameHistory *history;
  GameHistory *replaced_line;
  GameState state;
  GArray *tiles; /* of GameTile */
  GameTileId last_id;
  gboolean win_is_told;

  /* Meaningful only while something is staged. */
  struct
  {
    GameState state;
    GameChange change;
    GameHistory *history;    /* for GAME_CAUSE_START */
    GameDirection direction; /* these two for GAME_CAUSE_MOVE */
    GameNewTiles new_tiles;
  } staged;
};

G_DEFINE_FINAL_TYPE (GameBoard, game_board, G_TYPE_OBJECT)

typedef enum
{
  PROP_ROWS = 1,
  PROP_COLUMNS,
  PROP_GOAL,
  PROP_SCORE,
  PROP_MOVES,
  PROP_OVER,
} Property;

static GParamSpec *properties[PROP_OVER + 1];
static guint save_signal;
static guint changed_signal;
static guint won_signal;
static guint lost_signal;

static void
begin_staging (GameBoard *self, GameCause cause, Phase phase)
{
  self->phase = phase;
  self->staged.change.cause = cause;
  self->staged.change.points = 0;
  self->staged.change.n_tiles = 0;
}

/* Returns the turn that a redo would play, or NULL. */
static const GameTurn *
get_next_turn (GameBoard *self)
{
  guint move = game_history_get_cursor (self->history);

  return move < game_history_get_length (self->history)
             ? game_history_get_turn (self->history, move)
             : NULL;
}

static void
install_in_history (GameBoard *self)
{
  g_clear_pointer (&self->replaced_line, game_history_unref);

  if (self->staged.change.cause == GAME_CAUSE_START)
    {
      guint length = game_history_get_length (self->staged.history);

      g_clear_pointer (&self->history, game_history_unref);
      self->history = g_steal_pointer (&self->staged.history);
      self->win_is_told = game_history_get_state_at (self->history, length).winning_move > 0;
    }
  else if (self->staged.change.cause == GAME_CAUSE_MOVE)
    {
      if (game_history_has_notable_redo (self->history) &&
          get_next_turn (self)->direction != self->staged.direction)
        {
          self->replaced_line = game_history_copy (self->history);
          game_history_seek (self->replaced_line, game_history_get_length (self->history));
        }

      game_history_push (self->history, self->staged.direction, &self->staged.new_tiles,
                         &self->state);
    }
  else
    {
      game_history_seek (self->history, self->state.moves);
    }
}

static void
emit_signals (GameBoard *self)
{
  gboolean is_over = game_board_is_over (self);
  gboolean wins = game_state_has_just_won (&self->state) && (is_over || !self->win_is_told);

  self->win_is_told |= wins;
  g_signal_emit (self, save_signal, 0, &self->staged.change);
  g_signal_emit (self, changed_signal, 0, &self->staged.change);

  if (wins || is_over)
    g_signal_emit (self, wins ? won_signal : lost_signal, 0);
}

/* Returns the value that a property has in that state. */
static guint64
get_figure (const GameState *state, Property property)
{
  switch (property)
    {
    case PROP_ROWS:
      return state->position.size.rows;
    case PROP_COLUMNS:
      return state->position.size.columns;
    case PROP_GOAL:
      return game_exponent_to_value (game_rules_get_goal (state->position.size));
    case PROP_SCORE:
      return state->score;
    case PROP_MOVES:
      return state->moves;
    case PROP_OVER:
    default:
      return (guint64) game_state_is_over (state);
    }
}

static void
game_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GValue figure = G_VALUE_INIT;

  g_value_init (&figure, G_TYPE_UINT64);
  g_value_set_uint64 (&figure, get_figure (&GAME_BOARD (object)->state, id));
  g_value_transform (&figure, value);
}

static void
game_board_finalize (GObject *object)
{
  GameBoard *self = GAME_BOARD (object);

  g_array_unref (self->tiles);
  g_clear_pointer (&self->history, game_history_unref);
  g_clear_pointer (&self->replaced_line, game_history_unref);
  g_clear_pointer (&self->staged.history, game_history_unref);

  G_OBJECT_CLASS (game_board_parent_class)->finalize (object);
}

static void
game_board_class_init (GameBoardClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_board_get_property;
  object_class->finalize = game_board_finalize;

  properties[PROP_ROWS] = g_param_spec_uint ("rows", NULL, NULL, GAME_MIN_SIDE, GAME_MAX_SIDE,
                                             GAME_DEFAULT_SIDE, flags);
  properties[PROP_COLUMNS] = g_param_spec_uint ("columns", NULL, NULL, GAME_MIN_SIDE, GAME_MAX_SIDE,
                                                GAME_DEFAULT_SIDE, flags);
  properties[PROP_GOAL] = g_param_spec_uint64 ("goal", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_SCORE] = g_param_spec_uint64 ("score", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_MOVES] = g_param_spec_uint64 ("moves", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  save_signal = g_signal_new ("save", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  won_signal =
      g_signal_new ("won", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  lost_signal = g_signal_new ("lost", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
game_board_init (GameBoard *self)
{
  self->tiles = g_array_new (FALSE, FALSE, sizeof (GameTile));
}

GameBoard *
game_board_new (const GameSetup *setup)
{
  g_autoptr (GameHistory) history = game_history_new (setup);

  return game_board_new_for_history (history);
}

GameBoard *
game_board_new_for_history (GameHistory *history)
{
  GameBoard *self = g_object_new (GAME_TYPE_BOARD, NULL);

  game_board_load (self, history);
  game_board_commit (self);

  return self;
}

void
game_board_load (GameBoard *self, GameHistory *history)
{
  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase == PHASE_IDLE);

  begin_staging (self, GAME_CAUSE_START, PHASE_ALL_STAGED);
  self->staged.history = game_history_ref (history);
  self->staged.state = game_history_get_state (history);
  game_change_add_position (&self->staged.change, &self->staged.state.position);
}

gboolean
game_board_seek (GameBoard *self, gint64 move)
{
  gint64 distance;

  g_return_val_if_fail (GAME_IS_BOARD (self), FALSE);
  g_return_val_if_fail (self->phase == PHASE_IDLE, FALSE);

  distance = move - self->state.moves;
  if (distance == 0 || move < 0 || move > game_history_get_length (self->history))
    return FALSE;

  if (distance == 1)
    {
      game_board_move (self, get_next_turn (self)->direction);
      game_board_cycle (self);
      self->staged.change.cause = GAME_CAUSE_REDO;
      return TRUE;
    }

  begin_staging (self, distance == -1 ? GAME_CAUSE_UNDO : GAME_CAUSE_SEEK, PHASE_ALL_STAGED);
  self->staged.state = game_history_get_state_at (self->history, (guint) move);

  if (distance == -1)
    game_change_add_undo (&self->staged.change, &self->staged.state.position,
                          game_history_get_turn (self->history, (guint) move));
  else
    game_change_add_position (&self->staged.change, &self->staged.state.position);

  return TRUE;
}

gboolean
game_board_move (GameBoard *self, GameDirection direction)
{
  g_return_val_if_fail (GAME_IS_BOARD (self), FALSE);
  g_return_val_if_fail (self->phase == PHASE_IDLE, FALSE);

  self->staged.state = self->state;
  if (!game_state_slide (&self->staged.state, direction))
    return FALSE;

  begin_staging (self, GAME_CAUSE_MOVE, PHASE_SLIDE_STAGED);
  self->staged.change.points = self->staged.state.score - self->state.score;
  game_change_add_slide (&self->staged.change, &self->state.position, direction);
  self->staged.direction = direction;

  return TRUE;
}

void
game_board_cycle (GameBoard *self)
{
  const GameTurn *undone = get_next_turn (self);
  GameState state = self->staged.state;

  /* Repeating an undone move brings back its recorded tiles. In a game from another program, the
   * seed would give different ones. */
  GameNewTiles tiles = undone != NULL && undone->direction == self->staged.direction
                           ? undone->tiles
                           : game_state_add_tiles (&state);

  game_board_put_tiles (self, &tiles);
}

void
game_board_put_tiles (GameBoard *self, const GameNewTiles *tiles)
{
  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase == PHASE_SLIDE_STAGED);

  self->staged.new_tiles = *tiles;
  game_state_put_tiles (&self->staged.state, tiles);
  game_change_add_new_tiles (&self->staged.change, tiles);
  self->phase = PHASE_ALL_STAGED;
}

void
game_board_commit (GameBoard *self)
{
  GameState before;

  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase != PHASE_COMMITTING);

  if (self->phase == PHASE_IDLE)
    return;

  if (self->phase == PHASE_SLIDE_STAGED)
    game_board_cycle (self);

  /* A handler may drop the last other reference. */
  g_object_ref (self);
  self->phase = PHASE_COMMITTING;
  g_object_freeze_notify (G_OBJECT (self));

  before = self->state;
  self->state = self->staged.state;
  game_change_apply (&self->staged.change, self->tiles, &self->last_id);
  install_in_history (self);
  emit_signals (self);

  for (Property property = PROP_ROWS; property <= PROP_OVER; property++)
    if (get_figure (&self->state, property) != get_figure (&before, property))
      g_object_notify_by_pspec (G_OBJECT (self), properties[property]);

  g_object_thaw_notify (G_OBJECT (self));
  self->phase = PHASE_IDLE;
  g_object_unref (self);
}

void
game_board_discard (GameBoard *self)
{
  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase != PHASE_COMMITTING);

  g_clear_pointer (&self->staged.history, game_history_unref);
  self->phase = PHASE_IDLE;
}

gboolean
game_board_play (GameBoard *self, GameDirection direction)
{
  if (!game_board_move (self, direction))
    return FALSE;

  game_board_commit (self);
  return TRUE;
}

gboolean
game_board_undo (GameBoard *self)
{
  if (!game_board_seek (self, (gint64) self->state.moves - 1))
    return FALSE;

  game_history_add_assist (self->history, GAME_ASSIST_UNDO);
  game_board_commit (self);

  return TRUE;
}

gboolean
game_board_redo (GameBoard *self)
{
  if (!game_board_seek (self, (gint64) self->state.moves + 1))
    return FALSE;

  game_board_commit (self);
  return TRUE;
}

const GameHistory *
game_board_get_history (GameBoard *self)
{
  return self->history;
}

const GameState *
game_board_get_state (GameBoard *self)
{
  return &self->state;
}

const GameTile *
game_board_get_tiles (GameBoard *self, guint *n_tiles)
{
  *n_tiles = self->tiles->len;
  return (const GameTile *) self->tiles->data;
}

guint64
game_board_get_goal (GameBoard *self)
{
  return get_figure (&self->state, PROP_GOAL);
}

gboolean
game_board_is_over (GameBoard *self)
{
  return game_state_is_over (&self->state);
}

GameHistory *
game_board_get_replaced_line (GameBoard *self)
{
  return self->replaced_line;
}
