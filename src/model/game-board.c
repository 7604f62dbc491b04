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

  GameState state;
  GArray *tiles; /* of GameTile */
  GameTileId last_id;

  /* Meaningful only while something is staged. */
  struct
  {
    GameCause cause;
    GameState state;
    GArray *tiles; /* of GameTileChange */
    GameTileId last_id;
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

typedef enum
{
  SIGNAL_CHANGED,
  SIGNAL_WON,
  SIGNAL_LOST,
} Signal;

static GParamSpec *properties[PROP_OVER + 1];
static guint signals[SIGNAL_LOST + 1];

static void
begin_staging (GameBoard *self, GameCause cause, const GameState *state)
{
  self->staged.cause = cause;
  self->staged.state = *state;
  self->staged.last_id = self->last_id;
  g_array_set_size (self->staged.tiles, 0);
}

static void
stage_new_tile (GameBoard *self, GameCell cell)
{
  GameTileChange tile = {
    .id = ++self->staged.last_id,
    .from = cell,
    .to = cell,
    .exponent = game_position_get (&self->staged.state.position, cell),
    .is_new = TRUE,
  };

  g_array_append_val (self->staged.tiles, tile);
}

static void
stage_steps (GameBoard *self, const GameSlide *slide)
{
  GameSize size = self->state.position.size;
  GameTileId ids[GAME_MAX_CELLS] = { 0 };

  for (guint i = 0; i < self->tiles->len; i++)
    {
      const GameTile *tile = &g_array_index (self->tiles, GameTile, i);

      ids[game_size_get_index (size, tile->cell)] = tile->id;
    }

  for (guint i = 0; i < slide->n_steps; i++)
    {
      const GameStep *step = &slide->steps[i];
      GameTileChange tile = {
        .id = ids[game_size_get_index (size, step->from)],
        .from = step->from,
        .to = step->to,
        .exponent = step->dissolve ? game_position_get (&self->state.position, step->from)
                                   : game_position_get (&slide->after, step->to),
        .dissolve = step->dissolve,
        .updated = step->updated,
      };

      g_array_append_val (self->staged.tiles, tile);
    }
}

static void
install_staged (GameBoard *self)
{
  self->state = self->staged.state;
  self->last_id = self->staged.last_id;
  g_array_set_size (self->tiles, 0);

  for (guint i = 0; i < self->staged.tiles->len; i++)
    {
      const GameTileChange *change = &g_array_index (self->staged.tiles, GameTileChange, i);
      GameTile tile = { .id = change->id, .cell = change->to, .exponent = change->exponent };

      if (!change->dissolve)
        g_array_append_val (self->tiles, tile);
    }
}

static void
notify_if (GameBoard *self, Property property, gboolean changed)
{
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
notify_differences (GameBoard *self, const GameState *before)
{
  GameSize old_size = before->position.size;
  GameSize size = self->state.position.size;

  notify_if (self, PROP_ROWS, size.rows != old_size.rows);
  notify_if (self, PROP_COLUMNS, size.columns != old_size.columns);
  notify_if (self, PROP_GOAL, game_rules_get_goal (size) != game_rules_get_goal (old_size));
  notify_if (self, PROP_SCORE, self->state.score != before->score);
  notify_if (self, PROP_MOVES, self->state.moves != before->moves);
  notify_if (self, PROP_OVER, game_board_is_over (self) != game_state_is_over (before));
}

static void
emit_signals (GameBoard *self, const GameState *before)
{
  GameCause cause = self->staged.cause;
  guint64 points = cause == GAME_CAUSE_MOVE ? self->state.score - before->score : 0;
  g_autoptr (GameChange) change = game_change_new (cause, points, self->staged.tiles);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, change);

  if (self->state.won && !before->won)
    g_signal_emit (self, signals[SIGNAL_WON], 0);
  else if (game_board_is_over (self))
    g_signal_emit (self, signals[SIGNAL_LOST], 0);
}

static void
game_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GameBoard *self = GAME_BOARD (object);

  switch ((Property) id)
    {
    case PROP_ROWS:
      g_value_set_uint (value, self->state.position.size.rows);
      break;
    case PROP_COLUMNS:
      g_value_set_uint (value, self->state.position.size.columns);
      break;
    case PROP_GOAL:
      g_value_set_uint64 (value, game_board_get_goal (self));
      break;
    case PROP_SCORE:
      g_value_set_uint64 (value, self->state.score);
      break;
    case PROP_MOVES:
      g_value_set_uint64 (value, self->state.moves);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, game_board_is_over (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
game_board_finalize (GObject *object)
{
  GameBoard *self = GAME_BOARD (object);

  g_array_unref (self->tiles);
  g_array_unref (self->staged.tiles);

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

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, GAME_TYPE_CHANGE);
  signals[SIGNAL_WON] =
      g_signal_new ("won", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_LOST] = g_signal_new ("lost", GAME_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
}

static void
game_board_init (GameBoard *self)
{
  self->tiles = g_array_new (FALSE, FALSE, sizeof (GameTile));
  self->staged.tiles = g_array_new (FALSE, FALSE, sizeof (GameTileChange));
}

GameBoard *
game_board_new (const GameSetup *setup)
{
  GameBoard *self = g_object_new (GAME_TYPE_BOARD, NULL);

  game_board_start (self, setup);
  game_board_commit (self);

  return self;
}

void
game_board_start (GameBoard *self, const GameSetup *setup)
{
  GameSize size = setup->position.size;
  GameState state;

  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase == PHASE_IDLE);
  g_return_if_fail (MIN (size.rows, size.columns) >= GAME_MIN_SIDE);
  g_return_if_fail (MAX (size.rows, size.columns) <= GAME_MAX_SIDE);

  game_state_init (&state, setup);
  begin_staging (self, GAME_CAUSE_START, &state);

  for (guint i = 0; i < game_size_count_cells (size); i++)
    if (state.position.exponents[i] != 0)
      stage_new_tile (self, game_size_get_cell (size, i));

  self->phase = PHASE_ALL_STAGED;
}

gboolean
game_board_move (GameBoard *self, GameDirection direction)
{
  GameSlide slide;

  g_return_val_if_fail (GAME_IS_BOARD (self), FALSE);
  g_return_val_if_fail (self->phase == PHASE_IDLE, FALSE);

  begin_staging (self, GAME_CAUSE_MOVE, &self->state);
  if (!game_state_slide (&self->staged.state, direction, &slide))
    return FALSE;

  stage_steps (self, &slide);
  self->phase = PHASE_SLIDE_STAGED;

  return TRUE;
}

void
game_board_cycle (GameBoard *self)
{
  GameNewTiles added;

  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase == PHASE_SLIDE_STAGED);

  added = game_state_add_tiles (&self->staged.state);
  for (guint i = 0; i < added.n_cells; i++)
    stage_new_tile (self, added.cells[i]);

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

  /* A handler may drop the last other reference. */
  g_object_ref (self);
  self->phase = PHASE_COMMITTING;
  g_object_freeze_notify (G_OBJECT (self));

  before = self->state;
  install_staged (self);
  notify_differences (self, &before);
  emit_signals (self, &before);

  g_object_thaw_notify (G_OBJECT (self));
  self->phase = PHASE_IDLE;
  g_object_unref (self);
}

void
game_board_discard (GameBoard *self)
{
  g_return_if_fail (GAME_IS_BOARD (self));
  g_return_if_fail (self->phase != PHASE_COMMITTING);

  self->phase = PHASE_IDLE;
}

gboolean
game_board_play (GameBoard *self, GameDirection direction)
{
  if (!game_board_move (self, direction))
    return FALSE;

  game_board_cycle (self);
  game_board_commit (self);

  return TRUE;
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
  return game_exponent_to_value (game_rules_get_goal (self->state.position.size));
}

gboolean
game_board_is_over (GameBoard *self)
{
  return game_state_is_over (&self->state);
}
