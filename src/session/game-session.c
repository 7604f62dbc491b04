#include "game-session.h"

#include "game-param.h"
#include "game-settings.h"

struct _GameSession
{
  GObject parent_instance;

  GSettings *settings;
  GameLibrary *library;
  GameBoard *board;
  GameHint *hint;
  GameAutoplay *autoplay;

  /* These are about the game on the board. */
  guint64 earlier_best;
  gboolean has_new_best;
  char *warning;
  char *previous_id;
  GFile *gnome_save;
};

G_DEFINE_FINAL_TYPE (GameSession, game_session, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_LIBRARY,
  PROP_HINT,
  PROP_AUTOPLAY,
  PROP_GAME_ID,
  PROP_NEW_BEST,
  PROP_MOVE_DURATION,
} Property;

static GParamSpec *properties[PROP_MOVE_DURATION + 1];

static void
on_board_save (GameSession *self, const GameChange *change)
{
  const GameMetadata *metadata = game_history_get_metadata (game_board_get_history (self->board));
  guint64 score = game_board_get_state (self->board)->score;
  gboolean had_new_best = self->has_new_best;

  if (game_change_get_cause (change) != GAME_CAUSE_START)
    game_library_record (self->library, game_change_get_cause (change), score);

  self->has_new_best = game_metadata_count_for_best (metadata) && self->earlier_best > 0 &&
                       score > self->earlier_best;
  if (self->has_new_best != had_new_best)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NEW_BEST]);
}

static void
on_hint_changed (GameSession *self)
{
  if (game_hint_get_advice (self->hint) != NULL)
    game_library_add_assist (self->library, GAME_ASSIST_HINT);
}

static void
on_autoplay_moving (GameSession *self)
{
  game_library_add_assist (self->library, GAME_ASSIST_AUTOPLAY);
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

/* Puts the library's current game on the board. */
static void
show (GameSession *self, GameHistory *history, const char *warning, const char *previous_id)
{
  GameKind kind = game_history_get_kind (history);

  g_clear_object (&self->gnome_save);
  g_free (self->warning);
  g_free (self->previous_id);
  self->warning = g_strdup (warning);
  self->previous_id = g_strdup (previous_id);
  self->earlier_best = game_library_get_best (self->library);

  if (self->board == NULL)
    self->board = game_board_new_for_history (history);
  else
    game_board_load (self->board, history);

  game_board_commit (self->board);
  game_settings_set_size_and_rules (self->settings, kind.size, kind.rules);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME_ID]);
}

/* Puts a game in place of the current one. If `stored_id` names a copy of it, that is resumed. */
static void
replace_game (GameSession *self, GameHistory *history, const char *stored_id)
{
  const char *last = game_library_get_id_played_last (self->library);

  /* After New Game twice, "previous" still means the game that was really played. */
  g_autofree char *previous_id = g_strdup (
      last != NULL && game_library_is_unplayed (self->library, last) ? self->previous_id : last);
  g_autofree char *warning = NULL;
  g_autoptr (GameHistory) stored =
      stored_id != NULL ? game_library_resume (self->library, stored_id, &warning, NULL) : NULL;

  if (stored == NULL)
    game_library_add (self->library, history);
  if (g_strcmp0 (previous_id, game_library_get_current_id (self->library)) == 0)
    g_clear_pointer (&previous_id, g_free);

  show (self, stored != NULL ? stored : history, warning, previous_id);
}

static GameHistory *
deal (GameSession *self, const GameOptions *options)
{
  GameKind kind = game_settings_get_kind (self->settings);
  GameSetup setup = game_setup_make (kind.size, kind.rules);

  if (options != NULL)
    game_options_apply (options, &setup);

  return game_history_new (&setup);
}

static void
resume_or_deal (GameSession *self, const char *id)
{
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GError) error = NULL;

  if (id != NULL && game_session_resume (self, id, &error))
    return;

  /* The player need not be told that a deleted game is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_error (&error);

  history = deal (self, NULL);
  game_library_add (self->library, history);
  show (self, history, error != NULL ? error->message : NULL, NULL);
}

static void
on_kind_changed (GameSession *self)
{
  GameKind kind = game_settings_get_kind (self->settings);

  if (!game_kind_equal (kind, game_history_get_kind (game_board_get_history (self->board))))
    resume_or_deal (self, game_library_get_id_in_progress (self->library, kind));
}

static void
start (GameSession *self, const GameOptions *options, GameHistory *opened)
{
  GameKind kind = game_settings_get_kind (self->settings);

  /* Stored settings lead to the game played last, unless the player has changed them since. */
  if (opened != NULL)
    game_session_open (self, opened);
  else if (options != NULL && game_options_ask_for_game (options))
    game_session_new_game (self, options);
  else if (game_settings_has_size_or_rules (self->settings))
    resume_or_deal (self, game_library_get_id_in_progress (self->library, kind));
  else
    resume_or_deal (self, game_library_get_id_played_last (self->library));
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
    case PROP_GAME_ID:
      g_value_set_string (value, game_library_get_current_id (self->library));
      break;
    case PROP_NEW_BEST:
      g_value_set_boolean (value, self->has_new_best);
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

  g_object_unref (self->autoplay);
  g_object_unref (self->hint);
  g_object_unref (self->board);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_clear_object (&self->gnome_save);
  g_free (self->warning);
  g_free (self->previous_id);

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
  properties[PROP_GAME_ID] = g_param_spec_string ("game-id", NULL, NULL, NULL, flags);
  properties[PROP_NEW_BEST] = g_param_spec_boolean ("new-best", NULL, NULL, FALSE, flags);
  properties[PROP_MOVE_DURATION] =
      g_param_spec_uint ("move-duration", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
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
  g_autofree char *gnome_save =
      g_build_filename (g_get_user_data_dir (), "gnome-2048", "saved", NULL);
  gboolean is_first_start = !g_file_test (folder, G_FILE_TEST_EXISTS);

  self->settings = g_object_ref (settings);
  self->library = game_library_new (folder);
  start (self, options, opened);
  self->hint = game_hint_new (self->board);
  self->autoplay = game_autoplay_new (self->board, settings);

  if (is_first_start && g_file_test (gnome_save, G_FILE_TEST_IS_REGULAR))
    self->gnome_save = g_file_new_for_path (gnome_save);

  listen (self, self->board, "save", G_CALLBACK (on_board_save));
  listen (self, self->hint, "notify::direction", G_CALLBACK (on_hint_changed));
  listen (self, self->autoplay, "moving", G_CALLBACK (on_autoplay_moving));
  listen (self, self->autoplay, "notify::running", G_CALLBACK (notify_move_duration));
  listen (self, settings, "changed::animation-speed", G_CALLBACK (notify_move_duration));
  listen (self, settings, "changed::autoplay-speed", G_CALLBACK (notify_move_duration));
  listen (self, settings, "changed::grid-rows", G_CALLBACK (on_kind_changed));
  listen (self, settings, "changed::grid-columns", G_CALLBACK (on_kind_changed));
  listen (self, settings, "changed::rules", G_CALLBACK (on_kind_changed));

  return self;
}

void
game_session_new_game (GameSession *self, const GameOptions *options)
{
  g_autoptr (GameHistory) history = deal (self, options);

  replace_game (self, history, NULL);
}

void
game_session_open (GameSession *self, GameHistory *history)
{
  /* A game that is stored already is resumed, so that it counts once. */
  g_autofree char *duplicate = game_history_get_length (history) > 0
                                   ? game_library_find_duplicate (self->library, history)
                                   : NULL;

  replace_game (self, history, duplicate);
}

void
game_session_play_from (GameSession *self, const GameHistory *history)
{
  g_autoptr (GameHistory) branch = game_history_copy (history);
  GameAssists assists = game_history_get_metadata (history)->assists;

  /* Going back to try again counts as an undo. The time played so far stays with the original. */
  game_history_truncate (branch);
  game_history_set_metadata (branch, &(GameMetadata){ .assists = assists | GAME_ASSIST_UNDO });

  replace_game (self, branch, NULL);
}

gboolean
game_session_resume (GameSession *self, const char *id, GError **error)
{
  g_autofree char *warning = NULL;
  g_autoptr (GameHistory) history = game_library_resume (self->library, id, &warning, error);

  if (history != NULL)
    show (self, history, warning, NULL);

  return history != NULL;
}

gboolean
game_session_delete (GameSession *self, const char *id, GError **error)
{
  /* The id may be the library's own string, which starting another game frees. */
  g_autofree char *copy = g_strdup (id);

  if (g_str_equal (copy, game_library_get_current_id (self->library)))
    resume_or_deal (self, NULL);

  return game_library_delete (self->library, copy, error);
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
  return self->warning;
}

const char *
game_session_get_previous_id (GameSession *self)
{
  return self->previous_id;
}

GFile *
game_session_get_gnome_save (GameSession *self)
{
  return self->gnome_save;
}

gboolean
game_session_has_new_best (GameSession *self)
{
  return self->has_new_best;
}
