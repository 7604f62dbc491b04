#include "game-scoreboard.h"

#include "game-param.h"

typedef enum
{
  PROP_NEW_BEST = 1,
  PROP_ASSISTED,
  PROP_FROM_FILE,
  PROP_BEST,
} Property;

struct _GameScoreboard
{
  GObject parent_instance;

  GameAutosave *autosave;
  GameSlots *slots;
  GameLibrary *library;

  /* These are about the current game. */
  GameKind kind;
  guint64 values[PROP_BEST + 1]; /* by Property */
  guint64 earlier_best;
  guint64 score;
  gboolean has_held_best;
  gboolean is_first_win;
  gboolean is_unplayed;
  char *twin_id;
};

G_DEFINE_FINAL_TYPE (GameScoreboard, game_scoreboard, G_TYPE_OBJECT)

static GParamSpec *properties[PROP_BEST + 1];
static guint became_assisted_signal;
static guint passed_best_signal;
static guint first_tile_signal;

/* Returns whether it has just changed to something other than 0. */
static gboolean
set_value (GameScoreboard *self, Property property, guint64 value)
{
  if (self->values[property] == value)
    return FALSE;

  self->values[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);

  return value != 0;
}

static void
update (GameScoreboard *self, gboolean tells_news)
{
  const GameHistory *history = game_autosave_get_history (self->autosave);
  GameAssists help = game_records_get_help (history, game_day_get_today ());

  set_value (self, PROP_BEST, game_slots_get (self->slots, GAME_SLOT_BEST, self->kind));
  set_value (self, PROP_FROM_FILE, history->metadata.from_file != FALSE);

  if (set_value (self, PROP_ASSISTED, help != 0) && tells_news)
    g_signal_emit (self, became_assisted_signal, 0);

  if (set_value (self, PROP_NEW_BEST,
                 game_records_counts_for_best (history) && self->earlier_best > 0 &&
                     self->score > self->earlier_best) &&
      !self->has_held_best)
    {
      self->has_held_best = TRUE;
      g_signal_emit (self, passed_best_signal, 0);
    }
}

/* Enters what the listed games have reached, since some may have come from another machine. */
static void
count_listed_games (GameScoreboard *self, GameDay lenient_until)
{
  const GPtrArray *games = game_library_get_games (self->library);
  guint64 reset_at = game_slots_get (self->slots, GAME_SLOT_RESET, self->kind);
  guint64 now = game_day_get_time ();
  GameResult best = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const GameSummary *game = games->pdata[i];

      game_slots_mark_day (self->slots, game->metadata.day,
                           game_records_get_day_marks (game, lenient_until));

      if (game_kind_equal (game->kind, self->kind))
        {
          best.score = MAX (best.score, game_records_get_best (game, reset_at, now).score);
          best.largest = MAX (best.largest, game_records_get_best (game, 0, now).largest);
        }
    }

  if (best.score > game_slots_get (self->slots, GAME_SLOT_BEST, self->kind))
    self->earlier_best = best.score;

  game_slots_raise (self->slots, GAME_SLOT_BEST, self->kind, best.score);
  game_slots_raise (self->slots, GAME_SLOT_TILE, self->kind, best.largest);
  game_autosave_save (self->autosave);
}

static void
on_listed (GameScoreboard *self)
{
  GameDay lenient_until;

  if (game_autosave_get_id (self->autosave) == NULL)
    return;

  lenient_until = game_slots_take_lenient_day (self->slots);
  game_slots_mark_day (self->slots, lenient_until, GAME_DAY_TRIED | GAME_DAY_COUNTED);
  count_listed_games (self, lenient_until);
  update (self, FALSE);
}

static void
game_scoreboard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BEST)
    g_value_set_uint64 (value, GAME_SCOREBOARD (object)->values[PROP_BEST]);
  else
    g_value_set_boolean (value, GAME_SCOREBOARD (object)->values[id] != 0);
}

static void
game_scoreboard_finalize (GObject *object)
{
  GameScoreboard *self = GAME_SCOREBOARD (object);

  g_free (self->twin_id);
  g_object_unref (self->library);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (game_scoreboard_parent_class)->finalize (object);
}

static void
game_scoreboard_class_init (GameScoreboardClass *klass)
{
  const GParamFlags flags = GAME_PARAM_READABLE;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_scoreboard_get_property;
  object_class->finalize = game_scoreboard_finalize;

  properties[PROP_NEW_BEST] = g_param_spec_boolean ("new-best", NULL, NULL, FALSE, flags);
  properties[PROP_ASSISTED] = g_param_spec_boolean ("assisted", NULL, NULL, FALSE, flags);
  properties[PROP_FROM_FILE] = g_param_spec_boolean ("from-file", NULL, NULL, FALSE, flags);
  properties[PROP_BEST] = g_param_spec_uint64 ("best", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  became_assisted_signal = g_signal_new ("became-assisted", GAME_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  passed_best_signal = g_signal_new ("passed-best", GAME_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
  first_tile_signal = g_signal_new ("first-tile", GAME_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
game_scoreboard_init (GameScoreboard *self)
{
}

GameScoreboard *
game_scoreboard_new (GameAutosave *autosave, GameLibrary *library)
{
  GameScoreboard *self = g_object_new (GAME_TYPE_SCOREBOARD, NULL);

  self->autosave = g_object_ref (autosave);
  self->slots = game_autosave_get_slots (autosave);
  self->library = g_object_ref (library);
  g_signal_connect_object (library, "scanned", G_CALLBACK (on_listed), self, G_CONNECT_SWAPPED);

  return self;
}

void
game_scoreboard_begin (GameScoreboard *self, const GameLoad *load)
{
  const GameHistory *history = game_autosave_get_history (self->autosave);
  GameDay day = history->metadata.day;

  self->kind = game_history_get_kind (history);
  self->score = game_history_get_state (history).score;
  self->is_first_win = FALSE;
  self->is_unplayed = game_history_get_length (history) == 0;
  g_free (self->twin_id);
  self->twin_id = g_strdup (load->twin_id);

  /* A later try at a day's game has the help of knowing its tiles. */
  if (self->is_unplayed && day != GAME_NO_DAY &&
      (load->is_repeat || game_slots_get_day_marks (self->slots, day) != 0))
    game_autosave_add_help (self->autosave, load->id, GAME_ASSIST_SEED);

  game_library_update_current (self->library);
  count_listed_games (self, GAME_NO_DAY);

  /* A game that comes up with the Best as its score has passed it on an earlier occasion. */
  self->earlier_best = game_slots_get (self->slots, GAME_SLOT_BEST, self->kind);
  self->has_held_best = self->score > 0 && self->score == self->earlier_best;
  update (self, FALSE);
}

static void
raise_records (GameScoreboard *self, const GameState *state)
{
  guint largest = game_position_get_largest (&state->position);
  guint64 before = game_slots_get (self->slots, GAME_SLOT_TILE, self->kind);

  game_slots_raise (self->slots, GAME_SLOT_BEST, self->kind, state->score);
  game_slots_raise (self->slots, GAME_SLOT_TILE, self->kind, largest);

  self->is_first_win |= largest > before && game_state_has_just_won (state);

  /* A scan that is still running may find a larger one. */
  if (largest > before && game_library_get_scan (self->library) == NULL)
    g_signal_emit (self, first_tile_signal, 0, largest);
}

void
game_scoreboard_count (GameScoreboard *self, GameCause cause, const GameState *state)
{
  GameHistory *history = game_autosave_get_history (self->autosave);
  g_autofree char *twin_id = cause == GAME_CAUSE_MOVE ? g_steal_pointer (&self->twin_id) : NULL;

  if (self->is_unplayed)
    {
      g_autoptr (GameSummary) game = NULL;

      game_records_judge_first_move (history, game_day_get_today ());
      game = game_summary_new ("", 0, history);
      game_slots_mark_day (self->slots, game->metadata.day,
                           game_records_get_day_marks (game, GAME_NO_DAY));
    }

  if (twin_id != NULL)
    game_autosave_add_help (self->autosave, twin_id, GAME_ASSIST_SEED);

  self->is_unplayed = FALSE;
  self->score = state->score;

  if (cause == GAME_CAUSE_MOVE && game_records_counts_for_best (history))
    raise_records (self, state);

  update (self, TRUE);
}

void
game_scoreboard_add_help (GameScoreboard *self, GameAssists help)
{
  const char *id = game_autosave_get_id (self->autosave);

  if (id == NULL)
    return;

  game_autosave_add_help (self->autosave, id, help);
  update (self, TRUE);
}

void
game_scoreboard_add_hint (GameScoreboard *self, const GamePosition *position)
{
  const GameHistory *history = game_autosave_get_history (self->autosave);
  const char *id = game_autosave_get_id (self->autosave);
  const GPtrArray *games = game_library_get_games (self->library);
  guint64 board = game_summary_hash_position (position);
  GameState state;

  for (guint i = 0; i < games->len; i++)
    {
      const GameSummary *game = games->pdata[i];

      if (game_records_takes_hint (game, board) && g_strcmp0 (game->id, id) != 0)
        game_autosave_add_help (self->autosave, game->id, GAME_ASSIST_HINT);
    }

  if (history == NULL)
    return;

  state = game_history_get_state (history);
  if (game_position_equal (&state.position, position))
    game_scoreboard_add_help (self, GAME_ASSIST_HINT);
}

void
game_scoreboard_count_as_mine (GameScoreboard *self)
{
  const GameSummary *game;

  game_autosave_get_history (self->autosave)->metadata.from_file = FALSE;
  game_autosave_record (self->autosave, GAME_CAUSE_SEEK);

  /* A claim is the player's word of today, however old the game is. */
  game = game_library_update_current (self->library);
  if (game != NULL)
    game_slots_raise (self->slots, GAME_SLOT_BEST, self->kind,
                      game_records_get_best (game, 0, 0).score);

  count_listed_games (self, GAME_NO_DAY);
  self->earlier_best = game_slots_get (self->slots, GAME_SLOT_BEST, self->kind);
  update (self, FALSE);
}

guint64
game_scoreboard_get_best (GameScoreboard *self)
{
  return self->values[PROP_BEST];
}

void
game_scoreboard_set_best (GameScoreboard *self, guint64 score)
{
  game_slots_set (self->slots, GAME_SLOT_BEST, self->kind, score);
  game_slots_set (self->slots, GAME_SLOT_RESET, self->kind, game_day_get_time ());
  game_autosave_save (self->autosave);

  self->earlier_best = score;
  update (self, FALSE);
}

gboolean
game_scoreboard_is_first_win (GameScoreboard *self)
{
  return self->is_first_win;
}

/* Returns NULL while there is no current game. */
static GameSummary *
summarize (GameScoreboard *self)
{
  const GameHistory *history = game_autosave_get_history (self->autosave);

  return history != NULL ? game_summary_new (game_autosave_get_id (self->autosave), 0, history)
                         : NULL;
}

gboolean
game_scoreboard_is_first_loss (GameScoreboard *self)
{
  g_autoptr (GameSummary) game = summarize (self);

  return game != NULL && game_library_get_scan (self->library) == NULL &&
         game_statistics_is_first_loss (game_library_get_games (self->library), game);
}

gboolean
game_scoreboard_has_new_best (GameScoreboard *self)
{
  return self->values[PROP_NEW_BEST] != 0;
}

gboolean
game_scoreboard_is_from_file (GameScoreboard *self)
{
  return self->values[PROP_FROM_FILE] != 0;
}

GameRank
game_scoreboard_get_rank (GameScoreboard *self)
{
  g_autoptr (GameSummary) game = summarize (self);

  return game != NULL ? game_statistics_get_rank (G_LIST_MODEL (self->library), game)
                      : (GameRank){ 0 };
}

GameStreak
game_scoreboard_get_streak (GameScoreboard *self)
{
  g_autoptr (GArray) days = game_slots_list_counted_days (self->slots);

  return game_records_count_streak (days, game_day_get_today ());
}
