#include "game-session.h"

#include "game-clock.h"
#include "game-gnome-save.h"
#include "game-param.h"
#include "game-settings.h"
#include "game-stored-kind.h"
#include "game-switcher.h"

struct _GameSession
{
  GObject parent_instance;

  GSettings *settings;
  GameStoredKind *stored_kind;
  GameLibrary *library;
  GameSwitcher *switcher;
  GameBoard *board;
  GameHint *hint;
  GameAutoplay *autoplay;
  GameClock *clock;

  /* These are about the game on the board. */
  guint64 earlier_best;
  gboolean has_new_best;
  gboolean has_held_best;
  gboolean is_assisted;
  gboolean is_from_file;
  GFile *gnome_save;
};

G_DEFINE_FINAL_TYPE (GameSession, game_session, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_LIBRARY,
  PROP_HINT,
  PROP_AUTOPLAY,
  PROP_CLOCK,
  PROP_GAME_ID,
  PROP_NEW_BEST,
  PROP_ASSISTED,
  PROP_FROM_FILE,
  PROP_LOADING,
  PROP_MOVE_DURATION,
} Property;

typedef enum
{
  SIGNAL_BECAME_ASSISTED,
  SIGNAL_PASSED_BEST,
  SIGNAL_LINE_KEPT,
  SIGNAL_DELETED,
  SIGNAL_FAILED,
} Signal;

static GParamSpec *properties[PROP_MOVE_DURATION + 1];
static guint signals[SIGNAL_FAILED + 1];

static void
set_flag (GameSession *self, Property property, gboolean *flag, gboolean value)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static const GameMetadata *
get_metadata (GameSession *self)
{
  return game_history_get_metadata (game_board_get_history (self->board));
}

static void
update_standing (GameSession *self, gboolean is_same_game)
{
  const GameMetadata *metadata = get_metadata (self);
  guint64 score = game_board_get_state (self->board)->score;
  gboolean was_assisted = self->is_assisted;

  set_flag (self, PROP_ASSISTED, &self->is_assisted, metadata->assists != 0);
  set_flag (self, PROP_FROM_FILE, &self->is_from_file, metadata->from_file);
  set_flag (self, PROP_NEW_BEST, &self->has_new_best,
            game_metadata_count_for_best (metadata) && self->earlier_best > 0 &&
                score > self->earlier_best);

  if (is_same_game && self->is_assisted && !was_assisted)
    g_signal_emit (self, signals[SIGNAL_BECAME_ASSISTED], 0);

  if (is_same_game && self->has_new_best && !self->has_held_best)
    g_signal_emit (self, signals[SIGNAL_PASSED_BEST], 0);

  /* A game that comes up with the Best as its score has passed it on an earlier occasion. */
  if (is_same_game)
    self->has_held_best |= self->has_new_best;
  else
    self->has_held_best = score > 0 && score == self->earlier_best;
}

static void
on_board_save (GameSession *self, const GameChange *change)
{
  const GameState *state = game_board_get_state (self->board);
  const GameHistory *line = game_board_get_replaced_line (self->board);
  g_autofree char *line_id = line != NULL ? game_library_keep_line (self->library, line) : NULL;
  GameCause cause = game_change_get_cause (change);

  if (cause != GAME_CAUSE_START)
    {
      game_library_record (self->library, cause, state);
      game_switcher_stop_searching (self->switcher);
    }

  update_standing (self, cause != GAME_CAUSE_START);

  if (line != NULL)
    g_signal_emit (self, signals[SIGNAL_LINE_KEPT], 0, line_id,
                   game_history_get_length (line) + 1 - state->moves);
}

/* A Best that is not this game's score comes from a reset, or from a scan of the earlier games. */
static void
on_best_changed (GameSession *self)
{
  if (game_library_get_best (self->library) == game_board_get_state (self->board)->score)
    return;

  self->earlier_best = game_library_get_best (self->library);
  set_flag (self, PROP_NEW_BEST, &self->has_new_best, FALSE);
}

static void
add_assist (GameSession *self, GameAssists assist)
{
  if ((get_metadata (self)->assists & assist) != 0)
    return;

  game_library_add_assist (self->library, game_library_get_current_id (self->library), assist);
  update_standing (self, TRUE);
}

static void
on_hint_changed (GameSession *self)
{
  if (game_hint_get_judgement (self->hint) != NULL)
    add_assist (self, GAME_ASSIST_HINT);
}

static void
on_autoplay_moving (GameSession *self)
{
  add_assist (self, GAME_ASSIST_AUTOPLAY);
}

static guint
get_move_duration (GameSession *self)
{
  /* The schema gives each speed the duration of a move, in milliseconds, as its value. */
  guint duration_ms = (guint) g_settings_get_enum (self->settings, "animation-speed");

  /* Tiles that set off again before they have arrived are only a blur. */
  if (game_autoplay_is_running (self->autoplay) &&
      game_autoplay_get_interval_ms (self->autoplay) < duration_ms * 3 / 4)
    return 0;

  return duration_ms;
}

static void
notify_move_duration (GObject *self)
{
  g_object_notify_by_pspec (self, properties[PROP_MOVE_DURATION]);
}

static void
on_switched (GameSession *self)
{
  g_autoptr (GameHistory) history = game_switcher_dup_history (self->switcher);

  g_clear_object (&self->gnome_save);
  self->earlier_best = game_library_get_best (self->library);

  if (self->board == NULL)
    self->board = game_board_new_for_history (history);
  else
    game_board_load (self->board, history);

  game_board_commit (self->board);
  game_stored_kind_set (self->stored_kind, game_session_get_kind (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME_ID]);
}

static void
on_loading_changed (GameSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
}

/* If the settings asked for the game that was loading, they go back to the one on the board. */
static void
on_loading_cancelled (GameSession *self)
{
  game_stored_kind_set (self->stored_kind, game_session_get_kind (self));
}

static void
on_failed (GameSession *self, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
}

static void
on_stored_kind_changed (GameSession *self)
{
  game_session_set_kind (self, game_stored_kind_get (self->stored_kind));
}

/* Stored settings lead to the game played last, unless the player has changed them since. */
static gboolean
settings_allow_last_game (GameSession *self)
{
  const char *last_id;

  if (!game_settings_has_size_or_rules (self->settings))
    return TRUE;

  if (!game_kind_equal (game_session_get_kind (self), GAME_DAILY_KIND))
    return FALSE;

  last_id = game_library_get_id_played_last (self->library);
  return last_id != NULL && g_strcmp0 (last_id, game_library_get_daily_id (self->library)) == 0;
}

static void
start (GameSession *self, const GameOptions *options, GameHistory *opened)
{
  if (opened != NULL)
    game_session_open (self, opened);
  else if (options != NULL && game_options_ask_for_game (options))
    game_session_new_game (self, options);
  else
    game_switcher_resume_kind (self->switcher, game_session_get_kind (self),
                               settings_allow_last_game (self));
}

static void
game_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GameSession *self = GAME_SESSION (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_HINT:
      g_value_set_object (value, self->hint);
      break;
    case PROP_AUTOPLAY:
      g_value_set_object (value, self->autoplay);
      break;
    case PROP_CLOCK:
      g_value_set_object (value, self->clock);
      break;
    case PROP_GAME_ID:
      g_value_set_string (value, game_library_get_current_id (self->library));
      break;
    case PROP_NEW_BEST:
      g_value_set_boolean (value, self->has_new_best);
      break;
    case PROP_ASSISTED:
      g_value_set_boolean (value, self->is_assisted);
      break;
    case PROP_FROM_FILE:
      g_value_set_boolean (value, self->is_from_file);
      break;
    case PROP_LOADING:
      g_value_set_object (value, game_session_get_loading (self));
      break;
    case PROP_MOVE_DURATION:
      g_value_set_uint (value, get_move_duration (self));
      break;
    }
}

static void
game_session_finalize (GObject *object)
{
  GameSession *self = GAME_SESSION (object);

  g_object_unref (self->clock);
  g_object_unref (self->autoplay);
  g_object_unref (self->hint);
  g_object_unref (self->board);
  g_object_unref (self->switcher);
  g_object_unref (self->library);
  g_object_unref (self->stored_kind);
  g_object_unref (self->settings);
  g_clear_object (&self->gnome_save);

  G_OBJECT_CLASS (game_session_parent_class)->finalize (object);
}

static void
game_session_class_init (GameSessionClass *klass)
{
  const GParamFlags flags = GAME_PARAM_READABLE;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_session_get_property;
  object_class->finalize = game_session_finalize;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, GAME_TYPE_BOARD, flags);
  properties[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, GAME_TYPE_LIBRARY, flags);
  properties[PROP_HINT] = g_param_spec_object ("hint", NULL, NULL, GAME_TYPE_HINT, flags);
  properties[PROP_AUTOPLAY] =
      g_param_spec_object ("autoplay", NULL, NULL, GAME_TYPE_AUTOPLAY, flags);
  properties[PROP_CLOCK] = g_param_spec_object ("clock", NULL, NULL, GAME_TYPE_CLOCK, flags);
  properties[PROP_GAME_ID] = g_param_spec_string ("game-id", NULL, NULL, NULL, flags);
  properties[PROP_NEW_BEST] = g_param_spec_boolean ("new-best", NULL, NULL, FALSE, flags);
  properties[PROP_ASSISTED] = g_param_spec_boolean ("assisted", NULL, NULL, FALSE, flags);
  properties[PROP_FROM_FILE] = g_param_spec_boolean ("from-file", NULL, NULL, FALSE, flags);
  properties[PROP_LOADING] = g_param_spec_object ("loading", NULL, NULL, GAME_TYPE_PROGRESS, flags);
  properties[PROP_MOVE_DURATION] =
      g_param_spec_uint ("move-duration", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[SIGNAL_BECAME_ASSISTED] = g_signal_new (
      "became-assisted", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PASSED_BEST] = g_signal_new ("passed-best", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST,
                                              0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_LINE_KEPT] =
      g_signal_new ("line-kept", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
  signals[SIGNAL_DELETED] = g_signal_new ("deleted", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
game_session_init (GameSession *self)
{
}

static void
listen (GameSession *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

GameSession *
game_session_new (GSettings *settings, const GameOptions *options, GameHistory *opened)
{
  GameSession *self = g_object_new (GAME_TYPE_SESSION, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  gboolean is_first_start = !g_file_test (folder, G_FILE_TEST_EXISTS);

  self->settings = g_object_ref (settings);
  self->library = game_library_new (folder);
  self->stored_kind = game_stored_kind_new (settings);
  self->switcher = game_switcher_new (self->library);
  listen (self, self->switcher, "switched", G_CALLBACK (on_switched));

  start (self, options, opened);
  update_standing (self, FALSE);
  self->hint = game_hint_new ();
  g_signal_connect_object (self->board, "changed", G_CALLBACK (game_hint_withdraw), self->hint,
                           G_CONNECT_SWAPPED);
  self->autoplay = game_autoplay_new (self->board, settings);
  self->clock = game_clock_new (self->board);
  g_settings_bind (settings, "show-clock", self->clock, "enabled", G_SETTINGS_BIND_GET);
  self->gnome_save = is_first_start ? game_gnome_save_find () : NULL;

  listen (self, self->board, "save", G_CALLBACK (on_board_save));
  listen (self, self->hint, "notify::direction", G_CALLBACK (on_hint_changed));
  listen (self, self->autoplay, "moving", G_CALLBACK (on_autoplay_moving));
  listen (self, self->autoplay, "notify::running", G_CALLBACK (notify_move_duration));
  listen (self, settings, "changed::animation-speed", G_CALLBACK (notify_move_duration));
  listen (self, settings, "changed::autoplay-speed", G_CALLBACK (notify_move_duration));
  listen (self, self->stored_kind, "changed", G_CALLBACK (on_stored_kind_changed));
  listen (self, self->library, "notify::best", G_CALLBACK (on_best_changed));
  listen (self, self->switcher, "notify::loading", G_CALLBACK (on_loading_changed));
  listen (self, self->switcher, "cancelled", G_CALLBACK (on_loading_cancelled));
  listen (self, self->switcher, "failed", G_CALLBACK (on_failed));

  return self;
}

void
game_session_new_game (GameSession *self, const GameOptions *options)
{
  g_autoptr (GameHistory) history = game_options_start_game (
      options != NULL ? options : &(GameOptions){ 0 }, game_session_get_kind (self));

  game_switcher_add (self->switcher, history);
}

void
game_session_request_hint (GameSession *self)
{
  const GameState *state = game_board_get_state (self->board);

  g_return_if_fail (!game_state_is_over (state));

  game_hint_request (self->hint, &state->position, state->rules);
}

void
game_session_play_daily (GameSession *self)
{
  GameDay today = game_day_get_today ();
  g_autofree char *id = game_library_find_daily (self->library, today);

  if (id != NULL)
    game_session_resume (self, id);
  else
    game_session_new_game (self, &(GameOptions){ .day = today });
}

void
game_session_play_kind (GameSession *self, GameKind kind)
{
  if (get_metadata (self)->day != GAME_NO_DAY)
    game_switcher_resume_kind (self->switcher, kind, FALSE);
  else
    game_session_set_kind (self, kind);
}

void
game_session_start_over (GameSession *self)
{
  const GameHistory *history = game_board_get_history (self->board);
  const GameState *start = game_history_get_start (history);
  GameSetup setup = game_setup_make (start->position.size, start->rules);
  g_autoptr (GameHistory) again = NULL;

  g_return_if_fail (game_session_can_start_over (self));

  setup.position = start->position;
  setup.score = start->score;
  setup.seed_is_chosen = (game_history_get_metadata (history)->assists & GAME_ASSIST_SEED) != 0;
  if (setup.seed_is_chosen)
    setup.seed = start->seed;

  again = game_history_new (&setup);
  game_switcher_add (self->switcher, again);
}

gboolean
game_session_can_start_over (GameSession *self)
{
  const GameHistory *history = game_board_get_history (self->board);

  return (game_history_get_metadata (history)->assists & GAME_ASSIST_POSITION) != 0 &&
         game_history_get_length (history) > 0;
}

void
game_session_set_kind (GameSession *self, GameKind kind)
{
  if (game_kind_equal (kind, game_session_get_kind (self)))
    g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (self)));
  else
    game_switcher_resume_kind (self->switcher, kind, FALSE);
}

GameKind
game_session_get_kind (GameSession *self)
{
  return self->board != NULL ? game_history_get_kind (game_board_get_history (self->board))
                             : game_stored_kind_get (self->stored_kind);
}

void
game_session_open (GameSession *self, GameHistory *history)
{
  game_switcher_open (self->switcher, history);
}

void
game_session_read (GameSession *self, GObject *source, const GameOptions *options)
{
  /* The game that GNOME 2048 keeps in the player's own home is theirs. */
  gboolean is_own = self->gnome_save != NULL && G_IS_FILE (source) &&
                    g_file_equal (G_FILE (source), self->gnome_save);
  GameRules rules =
      options != NULL || is_own ? GAME_RULES_CLASSIC : game_session_get_kind (self).rules;

  game_switcher_read (self->switcher, source, rules, options, is_own);
}

void
game_session_play_from (GameSession *self, const GameHistory *history)
{
  g_autoptr (GameHistory) branch = game_history_new_branch (history);

  game_switcher_add (self->switcher, branch);
}

void
game_session_resume (GameSession *self, const char *id)
{
  game_switcher_resume (self->switcher, id);
}

void
game_session_record_review (GameSession *self, const char *id, const GameHistory *history)
{
  GameState end = game_history_get_state_at (history, game_history_get_length (history));

  if (end.moves == 0 || game_state_is_over (&end) ||
      (game_history_get_metadata (history)->assists & GAME_ASSIST_HINT) != 0)
    return;

  if (g_str_equal (id, game_library_get_current_id (self->library)))
    add_assist (self, GAME_ASSIST_HINT);
  else
    game_library_add_assist (self->library, id, GAME_ASSIST_HINT);
}

void
game_session_count_as_mine (GameSession *self)
{
  game_library_count_as_mine (self->library);
  self->earlier_best = game_library_get_best (self->library);
  update_standing (self, TRUE);
}

gboolean
game_session_delete (GameSession *self, const char *id, GError **error)
{
  /* The id may be the library's own string, which starting another game frees. */
  g_autofree char *copy = g_strdup (id);
  gboolean is_current = g_str_equal (copy, game_library_get_current_id (self->library));

  /* An ordinary game in a daily one's place would displace the ordinary game in progress. */
  if (is_current && get_metadata (self)->day != GAME_NO_DAY)
    game_session_new_game (self, &(GameOptions){ .day = get_metadata (self)->day });
  else if (is_current)
    game_switcher_deal (self->switcher, game_session_get_kind (self));

  if (!game_library_delete (self->library, copy, error))
    return FALSE;

  game_switcher_forget (self->switcher, copy);
  g_signal_emit (self, signals[SIGNAL_DELETED], 0, copy);

  return TRUE;
}

GameProgress *
game_session_get_loading (GameSession *self)
{
  return game_switcher_get_loading (self->switcher);
}

GameBoard *
game_session_get_board (GameSession *self)
{
  return self->board;
}

GameLibrary *
game_session_get_library (GameSession *self)
{
  return self->library;
}

GameHint *
game_session_get_hint (GameSession *self)
{
  return self->hint;
}

GameAutoplay *
game_session_get_autoplay (GameSession *self)
{
  return self->autoplay;
}

GSettings *
game_session_get_settings (GameSession *self)
{
  return self->settings;
}

const char *
game_session_get_warning (GameSession *self)
{
  return game_switcher_get_warning (self->switcher);
}

const char *
game_session_get_previous_id (GameSession *self)
{
  return game_switcher_get_previous_id (self->switcher);
}

GFile *
game_session_get_gnome_save (GameSession *self)
{
  return self->gnome_save;
}

GameRank
game_session_get_rank (GameSession *self)
{
  g_autoptr (GameSummary) game = game_summary_new (game_library_get_current_id (self->library), 0,
                                                   game_board_get_history (self->board));

  return game_statistics_get_rank (G_LIST_MODEL (self->library), game);
}

gboolean
game_session_has_new_best (GameSession *self)
{
  return self->has_new_best;
}
