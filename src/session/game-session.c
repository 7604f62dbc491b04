#include "game-session.h"

#include "game-gnome-save.h"
#include "game-loader.h"
#include "game-param.h"
#include "game-settings.h"

struct _GameSession
{
  GObject parent_instance;

  GSettings *settings;
  GameStoredKind stored_kind;
  GameAutosave *autosave;
  GameLibrary *library;
  GameLoader loader;
  GameScoreboard *scoreboard;
  GameBoard *board;
  GameHabitTracker *habits;
  GameHint *hint;
  GameWarner *warner;
  GameAutoplay *autoplay;

  gboolean has_started;
  char *warning;
  GFile *gnome_save;
};

G_DEFINE_FINAL_TYPE (GameSession, game_session, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_SCOREBOARD,
  PROP_HINT,
  PROP_GAME_ID,
  PROP_LOADING,
  PROP_MOVE_DURATION,
} Property;

static GParamSpec *properties[PROP_MOVE_DURATION + 1];
static guint line_kept_signal;
static guint deleted_signal;
static guint failed_signal;

static void
on_board_save (GameSession *self, const GameChange *change)
{
  const GameState *state = game_board_get_state (self->board);
  GameHistory *line = game_board_get_replaced_line (self->board);
  GameHistory *history = game_autosave_get_history (self->autosave);
  GameCause cause = change->cause;
  g_autofree char *line_id = NULL;

  if (cause == GAME_CAUSE_START || history == NULL)
    return;

  if (line != NULL)
    line_id = game_autosave_keep_line (self->autosave, line);

  game_scoreboard_count (self->scoreboard, cause, state);
  game_autosave_record (self->autosave, cause);

  if (cause == GAME_CAUSE_MOVE && game_state_has_just_won (state))
    game_history_mark_goal (history);

  if (line != NULL)
    g_signal_emit (self, line_kept_signal, 0, line_id,
                   game_history_get_length (line) + 1 - state->moves);
}

static void
on_hint_changed (GameSession *self)
{
  if (game_hint_get_judgement (self->hint) != NULL)
    game_scoreboard_add_hint (self->scoreboard, &game_board_get_state (self->board)->position);
}

guint
game_session_get_move_duration (GameSession *self)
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
on_loaded (gpointer data, const GameLoad *load)
{
  GameSession *self = data;

  g_free (self->warning);
  self->warning = g_strdup (load->warning);
  game_scoreboard_begin (self->scoreboard, load);

  /* The Best covers games from other machines too, which only a scan finds. */
  if (!self->has_started)
    game_library_refresh (self->library);
  else
    g_clear_object (&self->gnome_save);

  self->has_started = TRUE;
  game_board_load (self->board, game_autosave_get_history (self->autosave));
  game_board_commit (self->board);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME_ID]);
}

/* The settings follow the board only when nothing is loading, since they may have asked for it. */
static void
on_loading_changed (gpointer data)
{
  GameSession *self = data;

  if (game_session_get_loading (self) == NULL)
    game_stored_kind_set (&self->stored_kind, game_session_get_kind (self));

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
}

static void
on_failed (gpointer self, const GError *error)
{
  g_signal_emit (self, failed_signal, 0, error);
}

static void
on_settings_changed (GameSession *self)
{
  if (game_stored_kind_update (&self->stored_kind))
    game_session_set_kind (self, self->stored_kind.kind);

  notify_move_duration (G_OBJECT (self));
}

/* Stored settings lead to the game played last, unless the player has changed them since. */
static GameLoadType
choose_first_game (GameSession *self, GameKind kind)
{
  GameSlots *slots = game_autosave_get_slots (self->autosave);
  const char *daily_id = game_slots_get_game (slots, GAME_DAILY_KIND, TRUE);
  gboolean was_daily = game_kind_equal (kind, GAME_DAILY_KIND) && daily_id != NULL &&
                       g_strcmp0 (daily_id, game_slots_get_last_game (slots)) == 0;

  return was_daily || !game_settings_has_size_or_rules (self->settings) ? GAME_LOAD_LAST
                                                                        : GAME_LOAD_KIND;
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
    case PROP_SCOREBOARD:
      g_value_set_object (value, self->scoreboard);
      break;
    case PROP_HINT:
      g_value_set_object (value, self->hint);
      break;
    case PROP_GAME_ID:
      g_value_set_string (value, game_session_get_game_id (self));
      break;
    case PROP_LOADING:
      g_value_set_object (value, game_session_get_loading (self));
      break;
    case PROP_MOVE_DURATION:
      g_value_set_uint (value, game_session_get_move_duration (self));
      break;
    }
}

static void
game_session_finalize (GObject *object)
{
  GameSession *self = GAME_SESSION (object);

  g_object_unref (self->autoplay);
  g_object_unref (self->warner);
  g_object_unref (self->hint);
  g_object_unref (self->habits);
  g_object_unref (self->board);
  g_object_unref (self->scoreboard);
  game_loader_clear (&self->loader);
  g_object_unref (self->library);
  g_object_unref (self->autosave);
  game_stored_kind_clear (&self->stored_kind);
  g_object_unref (self->settings);
  g_clear_object (&self->gnome_save);
  g_free (self->warning);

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
  properties[PROP_SCOREBOARD] =
      g_param_spec_object ("scoreboard", NULL, NULL, GAME_TYPE_SCOREBOARD, flags);
  properties[PROP_HINT] = g_param_spec_object ("hint", NULL, NULL, GAME_TYPE_HINT, flags);
  properties[PROP_GAME_ID] = g_param_spec_string ("game-id", NULL, NULL, NULL, flags);
  properties[PROP_LOADING] = g_param_spec_object ("loading", NULL, NULL, GAME_TYPE_PROGRESS, flags);
  properties[PROP_MOVE_DURATION] =
      g_param_spec_uint ("move-duration", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  line_kept_signal = g_signal_new ("line-kept", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
  deleted_signal = g_signal_new ("deleted", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  failed_signal = g_signal_new ("failed", GAME_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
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
  GameKind kind;

  /* GSettings tells only of keys that have been read since connecting. */
  listen (self, settings, "changed", G_CALLBACK (on_settings_changed));
  kind = game_settings_get_kind (settings);

  self->settings = g_object_ref (settings);
  self->stored_kind = (GameStoredKind){ settings, kind };
  self->autosave = game_autosave_new (folder);
  self->library = game_library_new (self->autosave);
  self->scoreboard = game_scoreboard_new (self->autosave, self->library);
  self->board = game_board_new (&(GameSetup){ .position.size = kind.size, .rules = kind.rules });
  self->loader = (GameLoader){ self,           on_loaded,     on_failed,  on_loading_changed,
                               self->autosave, self->library, self->board };
  self->habits = game_habit_tracker_new (self->library, folder);
  self->hint = game_hint_new ();
  g_signal_connect_object (self->board, "changed", G_CALLBACK (game_hint_withdraw), self->hint,
                           G_CONNECT_SWAPPED);
  self->warner = game_warner_new (self->board, self->scoreboard, settings);
  self->autoplay = game_autoplay_new (self->board, self->scoreboard, settings);
  self->gnome_save = g_file_test (folder, G_FILE_TEST_EXISTS) ? NULL : game_gnome_save_find ();

  listen (self, self->board, "save", G_CALLBACK (on_board_save));
  listen (self, self->hint, "notify::direction", G_CALLBACK (on_hint_changed));
  listen (self, self->autoplay, "notify::running", G_CALLBACK (notify_move_duration));

  if (opened != NULL)
    game_session_open (self, opened);
  else if (options != NULL && game_options_ask_for_game (options))
    game_session_new_game (self, options);
  else
    game_loader_request (&self->loader,
                         &(GameLoad){ choose_first_game (self, kind), .kind = kind });

  return self;
}

void
game_session_new_game (GameSession *self, const GameOptions *options)
{
  GameLoad request = { GAME_LOAD_NEW, .options = options != NULL ? *options : (GameOptions){ 0 } };

  if (request.options.setup.seed_is_chosen || request.options.day != GAME_NO_DAY)
    request.type = GAME_LOAD_SEEDED;

  game_loader_request (&self->loader, &request);
}

void
game_session_play_day (GameSession *self, GameDay day)
{
  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_DAILY, .options.day = day });
}

void
game_session_play_kind (GameSession *self, GameKind kind)
{
  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_KIND, .kind = kind });
}

void
game_session_set_kind (GameSession *self, GameKind kind)
{
  if (game_session_get_loading (self) != NULL ||
      !game_kind_equal (kind, game_session_get_kind (self)))
    game_session_play_kind (self, kind);
}

GameKind
game_session_get_kind (GameSession *self)
{
  return game_history_get_kind (game_board_get_history (self->board));
}

void
game_session_start_over (GameSession *self)
{
  g_autoptr (GameHistory) again = game_records_start_over (game_board_get_history (self->board));

  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_NEW, .history = again });
}

void
game_session_open (GameSession *self, GameHistory *history)
{
  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_OPENED, .history = history });
}

void
game_session_read (GameSession *self, GObject *source, const GameOptions *options)
{
  GameLoad request = { GAME_LOAD_OPENED, .source = source };

  /* The game that GNOME 2048 keeps in the player's own home is theirs. */
  request.is_own = self->gnome_save != NULL && G_IS_FILE (source) &&
                   g_file_equal (G_FILE (source), self->gnome_save);
  request.kind.rules =
      options != NULL || request.is_own ? GAME_RULES_CLASSIC : game_session_get_kind (self).rules;

  if (options != NULL)
    request.options = *options;

  game_loader_request (&self->loader, &request);
}

void
game_session_play_from (GameSession *self, const GameHistory *history)
{
  g_autoptr (GameHistory) branch = game_history_new_branch (history);

  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_NEW, .history = branch });
}

void
game_session_resume (GameSession *self, const char *id)
{
  game_loader_request (&self->loader, &(GameLoad){ GAME_LOAD_STORED, .id = (char *) id });
}

static void
defer_while_loading (GAction *action, GVariant *parameter, GameSession *self)
{
  if (game_loader_defer (&self->loader, action, parameter))
    g_signal_stop_emission_by_name (action, "activate");
}

void
game_session_add_actions (GameSession *self,
                          GActionMap *map,
                          const GActionEntry *entries,
                          guint n_entries,
                          gpointer data)
{
  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (entries[i].name, (const GVariantType *) entries[i].parameter_type);

      g_signal_connect_object (action, "activate", G_CALLBACK (defer_while_loading), self,
                               G_CONNECT_DEFAULT);
      g_signal_connect_object (action, "activate", G_CALLBACK (entries[i].activate), data,
                               G_CONNECT_DEFAULT);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

void
game_session_expect_game (GameSession *self)
{
  game_loader_expect (&self->loader);
}

gboolean
game_session_delete (GameSession *self, const char *id, GError **error)
{
  /* The id may be the journal's own string, which deleting frees. */
  g_autofree char *copy = g_strdup (id);
  gboolean needs_game = g_str_equal (copy, game_session_get_game_id (self)) &&
                        game_session_get_loading (self) == NULL;
  gboolean deleted = game_library_delete (self->library, copy, error);

  /* An ordinary game in a daily one's place would displace the ordinary game in progress. */
  if (needs_game && deleted)
    game_session_new_game (
        self, &(GameOptions){ .day = game_board_get_history (self->board)->metadata.day });
  else if (needs_game)
    game_session_resume (self, copy);

  if (deleted)
    g_signal_emit (self, deleted_signal, 0, copy);

  return deleted;
}

const char *
game_session_get_game_id (GameSession *self)
{
  const char *id = game_autosave_get_id (self->autosave);

  return id != NULL ? id : "";
}

GameProgress *
game_session_get_loading (GameSession *self)
{
  return self->loader.loading;
}

GameAutosave *
game_session_get_autosave (GameSession *self)
{
  return self->autosave;
}

GameScoreboard *
game_session_get_scoreboard (GameSession *self)
{
  return self->scoreboard;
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

GameHabitTracker *
game_session_get_habits (GameSession *self)
{
  return self->habits;
}

GameHint *
game_session_get_hint (GameSession *self)
{
  return self->hint;
}

GameWarner *
game_session_get_warner (GameSession *self)
{
  return self->warner;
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
  return self->warning;
}

const char *
game_session_get_previous_id (GameSession *self)
{
  return self->loader.previous_id;
}

GFile *
game_session_get_gnome_save (GameSession *self)
{
  return self->gnome_save;
}
