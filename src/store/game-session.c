#include "game-session.h"

#include "game-settings.h"

struct _GameSession
{
  GObject parent_instance;

  GSettings *settings;
  GameBoard *board;

  guint64 earlier_best;
  gboolean counts_for_best; /* a game from a given position does not */
};

G_DEFINE_FINAL_TYPE (GameSession, game_session, G_TYPE_OBJECT)

/* Readies the session for a game, and returns how it begins. */
static GameSetup
prepare_game (GameSession *self, const GameOptions *options)
{
  GameSetup setup = game_setup_make (game_settings_get_size (self->settings),
                                     game_settings_get_rules (self->settings));

  if (options != NULL)
    game_options_apply (options, &setup);

  self->earlier_best = game_settings_get_best (self->settings, setup.position.size, setup.rules);
  self->counts_for_best = game_position_is_empty (&setup.position);

  return setup;
}

static void
store_size_and_rules (GameSession *self)
{
  const GameState *state = game_board_get_state (self->board);

  game_settings_set_size_and_rules (self->settings, state->position.size, state->rules);
}

static void
on_board_changed (GameSession *self, GameChange *change)
{
  const GameState *state = game_board_get_state (self->board);

  if (self->counts_for_best && state->score > game_session_get_best (self))
    game_settings_set_best (self->settings, state->position.size, state->rules, state->score);
}

static void
on_size_or_rules_changed (GameSession *self)
{
  const GameState *state = game_board_get_state (self->board);

  if (!game_size_equal (game_settings_get_size (self->settings), state->position.size) ||
      game_settings_get_rules (self->settings) != state->rules)
    game_session_new_game (self, NULL);
}

static void
game_session_dispose (GObject *object)
{
  GameSession *self = GAME_SESSION (object);

  g_clear_object (&self->board);
  g_clear_object (&self->settings);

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
game_session_new (GSettings *settings, const GameOptions *options)
{
  static const char *const watched[] = { "changed::grid-rows", "changed::grid-columns",
                                         "changed::rules" };
  GameSession *self = g_object_new (GAME_TYPE_SESSION, NULL);
  GameSetup setup;

  self->settings = g_object_ref (settings);
  setup = prepare_game (self, options);
  self->board = game_board_new (&setup);

  g_signal_connect_object (self->board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_signal_connect_object (settings, watched[i], G_CALLBACK (on_size_or_rules_changed), self,
                             G_CONNECT_SWAPPED);

  store_size_and_rules (self);
  return self;
}

void
game_session_new_game (GameSession *self, const GameOptions *options)
{
  GameSetup setup = prepare_game (self, options);

  game_board_start (self->board, &setup);
  game_board_commit (self->board);
  store_size_and_rules (self);
}

GameBoard *
game_session_get_board (GameSession *self)
{
  return self->board;
}

GSettings *
game_session_get_settings (GameSession *self)
{
  return self->settings;
}

guint64
game_session_get_best (GameSession *self)
{
  const GameState *state = game_board_get_state (self->board);

  return game_settings_get_best (self->settings, state->position.size, state->rules);
}

gboolean
game_session_has_new_best (GameSession *self)
{
  return self->counts_for_best && self->earlier_best > 0 &&
         game_board_get_state (self->board)->score > self->earlier_best;
}
