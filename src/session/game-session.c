#include "game-session.h"

#include "game-settings.h"

struct _GameSession
{
  GObject parent_instance;

  GSettings *settings;
  GameLibrary *library;
  GameBoard *board;

  /* About the game on the board. */
  guint64 earlier_best;
  char *warning;
  char *previous_id;
  GFile *offer;
};

G_DEFINE_FINAL_TYPE (GameSession, game_session, G_TYPE_OBJECT)

static GameSlots *
get_slots (GameSession *self)
{
  return game_autosave_get_slots (game_library_get_autosave (self->library));
}

static gboolean
settings_match (GameSession *self, const GameState *state)
{
  return game_size_equal (game_settings_get_size (self->settings), state->position.size) &&
         game_settings_get_rules (self->settings) == state->rules;
}

static void
on_board_changed (GameSession *self, GameChange *change)
{
  GameCause cause = game_change_get_cause (change);

  if (cause != GAME_CAUSE_START)
    game_library_record (self->library, cause, game_board_get_state (self->board)->score);
}

/* Puts the library's current game on the board. */
static void
show (GameSession *self, GameHistory *history, const GError *warning, const char *previous_id)
{
  const GameState *start = game_history_get_start (history);

  g_clear_object (&self->offer);
  g_free (self->warning);
  g_free (self->previous_id);
  self->warning = warning != NULL ? g_strdup (warning->message) : NULL;
  self->previous_id = g_strdup (previous_id);
  self->earlier_best = game_slots_get_best (get_slots (self), start->position.size, start->rules);

  if (self->board == NULL)
    {
      self->board = game_board_new_for_history (history);
      g_signal_connect_object (self->board, "changed", G_CALLBACK (on_board_changed), self,
                               G_CONNECT_SWAPPED);
    }
  else
    {
      game_board_load (self->board, history);
      game_board_commit (self->board);
    }

  game_settings_set_size_and_rules (self->settings, start->position.size, start->rules);
}

typedef GameHistory *(*StoreFunc) (GameLibrary *library, GameHistory *history);

static void
replace_game (GameSession *self, GameHistory *history, StoreFunc store)
{
  const char *last = self->board != NULL ? game_library_get_current_id (self->library)
                                         : game_slots_get_last_game (get_slots (self));

  /* After New Game twice, the way back is still to the game that was played. */
  g_autofree char *left = g_strdup (
      last != NULL && game_library_is_unplayed (self->library, last) ? self->previous_id : last);
  GameHistory *stored = store (self->library, history);
  gboolean is_another = g_strcmp0 (left, game_library_get_current_id (self->library)) != 0;

  show (self, stored, NULL, is_another ? left : NULL);
}

static GameHistory *
deal (GameSession *self, const GameOptions *options)
{
  GameSetup setup = game_setup_make (game_settings_get_size (self->settings),
                                     game_settings_get_rules (self->settings));

  if (options != NULL)
    game_options_apply (options, &setup);

  return game_history_new (&setup);
}

static const char *
get_game_for_settings (GameSession *self)
{
  return game_slots_get_game (get_slots (self), game_settings_get_size (self->settings),
                              game_settings_get_rules (self->settings));
}

static void
resume_or_deal (GameSession *self, const char *id)
{
  g_autoptr (GError) warning = NULL;
  GameHistory *history = id != NULL ? game_library_resume (self->library, id, &warning) : NULL;
  g_autoptr (GameHistory) dealt = history == NULL ? deal (self, NULL) : NULL;

  /* That a game was deleted is no news. */
  if (g_error_matches (warning, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_error (&warning);

  show (self, history != NULL ? history : game_library_add (self->library, dealt), warning, NULL);
}

static void
on_size_or_rules_changed (GameSession *self)
{
  if (!settings_match (self, game_board_get_state (self->board)))
    resume_or_deal (self, get_game_for_settings (self));
}

static void
start (GameSession *self, const GameOptions *options, GameHistory *opened)
{
  /* Stored settings name the game played last too, unless they were changed in the meantime. */
  gboolean trust_settings = game_settings_has_size_or_rules (self->settings);

  if (opened != NULL)
    game_session_open (self, opened);
  else if (options != NULL && game_options_ask_for_game (options))
    game_session_new_game (self, options);
  else
    resume_or_deal (self, trust_settings ? get_game_for_settings (self)
                                         : game_slots_get_last_game (get_slots (self)));
}

static void
game_session_dispose (GObject *object)
{
  GameSession *self = GAME_SESSION (object);

  g_clear_object (&self->board);
  g_clear_pointer (&self->library, game_library_free);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->warning, g_free);
  g_clear_pointer (&self->previous_id, g_free);
  g_clear_object (&self->offer);

  G_OBJECT_CLASS (game_session_parent_class)->dispose (object);
}

static void
game_session_class_init (GameSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_session_dispose;
}

static void
game_session_init (GameSession *self)
{
}

GameSession *
game_session_new (GSettings *settings, const GameOptions *options, GameHistory *opened)
{
  static const char *const watched[] = { "changed::grid-rows", "changed::grid-columns",
                                         "changed::rules" };
  GameSession *self = g_object_new (GAME_TYPE_SESSION, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *gnome_save =
      g_build_filename (g_get_user_data_dir (), "gnome-2048", "saved", NULL);
  gboolean is_first_start = !g_file_test (folder, G_FILE_TEST_EXISTS);

  self->settings = g_object_ref (settings);
  self->library = game_library_new (folder);
  start (self, options, opened);

  if (is_first_start && g_file_test (gnome_save, G_FILE_TEST_IS_REGULAR))
    self->offer = g_file_new_for_path (gnome_save);

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_signal_connect_object (settings, watched[i], G_CALLBACK (on_size_or_rules_changed), self,
                             G_CONNECT_SWAPPED);

  return self;
}

void
game_session_new_game (GameSession *self, const GameOptions *options)
{
  g_autoptr (GameHistory) history = deal (self, options);

  replace_game (self, history, game_library_add);
}

void
game_session_open (GameSession *self, GameHistory *history)
{
  replace_game (self, history, game_library_import);
}

void
game_session_play_from (GameSession *self, const GameHistory *history)
{
  g_autoptr (GameHistory) branch = game_history_copy (history);
  GameMetadata *metadata = game_history_get_metadata (branch);

  /* Going back to try again is what undo does. The time so far stays with the original. */
  game_history_truncate (branch);
  *metadata = (GameMetadata){ .assists = metadata->assists | GAME_ASSIST_UNDO };

  replace_game (self, branch, game_library_add);
}

gboolean
game_session_resume (GameSession *self, const char *id, GError **error)
{
  g_autoptr (GError) warning = NULL;
  GameHistory *history = game_library_resume (self->library, id, &warning);

  if (history == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&warning));
      return FALSE;
    }

  show (self, history, warning, NULL);
  return TRUE;
}

gboolean
game_session_delete (GameSession *self, const char *id, GError **error)
{
  g_autofree char *doomed = g_strdup (id);

  if (g_str_equal (doomed, game_library_get_current_id (self->library)))
    resume_or_deal (self, NULL);

  return game_library_delete (self->library, doomed, error);
}

void
game_session_add_assist (GameSession *self, GameAssists assist)
{
  GameMetadata *metadata = game_history_get_metadata (game_board_get_history (self->board));

  if ((metadata->assists & assist) != 0)
    return;

  /* A seek that goes nowhere saves the metadata alone. */
  metadata->assists |= assist;
  game_library_record (self->library, GAME_CAUSE_SEEK, game_board_get_state (self->board)->score);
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
game_session_get_offer (GameSession *self)
{
  return self->offer;
}

guint64
game_session_get_best (GameSession *self)
{
  const GameState *state = game_board_get_state (self->board);

  return game_slots_get_best (get_slots (self), state->position.size, state->rules);
}

gboolean
game_session_has_new_best (GameSession *self)
{
  return game_metadata_count_for_best (
             game_history_get_metadata (game_board_get_history (self->board))) &&
         self->earlier_best > 0 && game_board_get_state (self->board)->score > self->earlier_best;
}
