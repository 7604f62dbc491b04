#include "config.h"

#include "game-window.h"

#include "game-autoplay-bar.h"
#include "game-coach-actions.h"
#include "game-compat.h"
#include "game-file-actions.h"
#include "game-keyboard.h"
#include "game-phrases.h"
#include "game-play-area.h"
#include "game-reading-keys.h"
#include "game-save-banner.h"
#include "game-speech.h"
#include "game-status-view.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* Below this, the header bar leaves out the size of the board, and New Game is in the
 * menu alone. */
#define NARROW_WIDTH 440

struct _GameWindow
{
  GtkApplicationWindow parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *new_game_button;
  GameSaveBanner *banner;
  GameStatusView *status;
  GameBoardView *board_view;
  GameArrows *arrows;
  GtkStack *footer;
  GameMessageView *message;
  GameAutoplayBar *autoplay_bar;

  GameSession *session;
  GameAutoplay *autoplay;
  GameCoachActions *coach_actions;
};

G_DEFINE_FINAL_TYPE (GameWindow, game_window, GTK_TYPE_APPLICATION_WINDOW)

static GameBoard *
get_board (GameWindow *self)
{
  return game_session_get_board (self->session);
}

static GameGrid *
get_grid (GameWindow *self)
{
  return game_board_view_get_grid (self->board_view);
}

/* With the focus on the board, a stray Space or Enter presses no button. */
static void
focus_board (GameWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_grid (self)));
}

static void
set_enabled (GameWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static void
update_actions (GameWindow *self)
{
  const GameHistory *history = game_board_get_history (get_board (self));

  set_enabled (self, "move", !game_board_is_over (get_board (self)));
  set_enabled (self, "undo", game_history_get_cursor (history) > 0);
  set_enabled (self, "redo", game_history_get_cursor (history) < game_history_get_length (history));
}

static gboolean
is_narrow (GtkWindow *window)
{
  int width;

  g_object_get (window, "default-width", &width, NULL);
  return width < NARROW_WIDTH && !gtk_window_is_maximized (window) &&
         !gtk_window_is_fullscreen (window);
}

static void
update_header (GameWindow *self)
{
  const GameState *state = game_board_get_state (get_board (self));
  gboolean narrow = is_narrow (GTK_WINDOW (self));
  g_autofree char *title = game_phrase_with_rules ("2048", state->rules);
  g_autofree char *subtitle = narrow ? game_phrase_goal (state->position.size)
                                     : game_phrase_size_and_goal (state->position.size);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (self->new_game_button, !narrow);
}

static void
update (GameWindow *self, GameCause cause)
{
  const GameState *state = game_board_get_state (get_board (self));

  if (cause == GAME_CAUSE_START)
    update_header (self);

  if (cause == GAME_CAUSE_START || game_state_is_over (state))
    focus_board (self);

  update_actions (self);
}

static void
announce (GameWindow *self, const GameChange *change)
{
  g_autofree char *speech =
      game_speech_describe_change (change, game_board_get_state (get_board (self)));
  const char *news = game_change_get_cause (change) == GAME_CAUSE_START
                         ? game_message_view_get_text (self->message)
                         : "";
  g_autofree char *text = g_strstrip (g_strjoin (" ", news, speech, NULL));

  game_compat_announce (GTK_WIDGET (self), text);
}

static void
on_board_changed (GameWindow *self, const GameChange *change)
{
  update (self, game_change_get_cause (change));

  /* No voice could keep up with the coach. */
  if (!game_autoplay_is_running (self->autoplay) || game_board_is_over (get_board (self)))
    announce (self, change);
}

static void
update_durations (GameWindow *self)
{
  GSettings *settings = game_session_get_settings (self->session);
  /* The schema gives each speed the duration of a move, in milliseconds, as its value. */
  guint duration_ms = (guint) g_settings_get_enum (settings, "animation-speed");

  /* Tiles that set off again before they have arrived are only a blur. */
  if (game_autoplay_is_running (self->autoplay) &&
      game_autoplay_get_interval_ms (self->autoplay) < duration_ms * 3 / 4)
    duration_ms = 0;

  game_grid_set_duration (get_grid (self), duration_ms);
  game_status_view_set_duration (self->status, duration_ms);
}

static void
update_footer (GameWindow *self)
{
  game_widget_show_page (self->footer, game_autoplay_is_running (self->autoplay)
                                           ? GTK_WIDGET (self->autoplay_bar)
                                           : GTK_WIDGET (self->message));
  update_durations (self);
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameWindow *self = data;
  GameDirection direction;

  if (!game_direction_from_name (g_variant_get_string (parameter, NULL), &direction))
    return;

  if (!game_board_play (get_board (self), direction))
    {
      game_grid_nudge (get_grid (self), direction);
      game_message_view_remark (self->message, game_phrase_blocked (direction));
    }
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_board_undo (get_board (data));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_board_redo (get_board (data));
}

static void
on_resume (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameWindow *self = data;
  g_autoptr (GError) error = NULL;

  if (!game_session_resume (self->session, g_variant_get_string (parameter, NULL), &error))
    game_message_view_show_error (self->message, error->message);
}

static void
on_show_error (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_message_view_show_error (GAME_WINDOW (data)->message,
                                g_variant_get_string (parameter, NULL));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_session_new_game (GAME_WINDOW (data)->session, NULL);
}

static void
on_keep_playing (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  focus_board (data);
  game_status_view_keep_playing (GAME_WINDOW (data)->status);
}

static void
on_toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (data, "fullscreened", !gtk_window_is_fullscreen (data), NULL);
}

static void
bind_settings (GameWindow *self, GSettings *settings)
{
  /* Bound in both directions, a late echo of our own write would fight the player's resizing. */
  const GSettingsBindFlags remember = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                      G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "window-width", self, "default-width", remember);
  g_settings_bind (settings, "window-height", self, "default-height", remember);
  g_settings_bind (settings, "window-maximized", self, "maximized", remember);
  g_settings_bind (settings, "show-buttons", self->arrows, "visible", G_SETTINGS_BIND_GET);

  g_signal_connect_object (settings, "changed::animation-speed", G_CALLBACK (update_durations),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::autoplay-speed", G_CALLBACK (update_durations), self,
                           G_CONNECT_SWAPPED);
}

static void
add_coach (GameWindow *self)
{
  GameCoachViews views = { self->board_view, self->arrows, self->message };

  self->autoplay = game_autoplay_new (self->session);
  self->coach_actions =
      game_coach_actions_new (G_ACTION_MAP (self), self->session, self->autoplay, views);
  game_autoplay_bar_bind (self->autoplay_bar, self->autoplay,
                          game_session_get_settings (self->session));

  g_signal_connect_object (self->autoplay, "notify::running", G_CALLBACK (update_footer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (game_autoplay_stop), self->autoplay,
                           G_CONNECT_SWAPPED);
  update_footer (self);
}

static void
game_window_dispose (GObject *object)
{
  GameWindow *self = GAME_WINDOW (object);

  g_clear_object (&self->coach_actions);
  g_clear_object (&self->autoplay);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_WINDOW);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_window_parent_class)->dispose (object);
}

static void
game_window_class_init (GameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_window_dispose;

  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_AUTOPLAY_BAR);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_MESSAGE_VIEW);
  g_type_ensure (GAME_TYPE_PLAY_AREA);
  g_type_ensure (GAME_TYPE_SAVE_BANNER);
  g_type_ensure (GAME_TYPE_STATUS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GameWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, arrows);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, footer);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, message);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);

  /* Not an accelerator, which would take Escape away from the menu. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.keep-playing", NULL);
}

static void
game_window_init (GameWindow *self)
{
  static const GActionEntry actions[] = {
    { "move", on_move, "s" },
    { "undo", on_undo },
    { "redo", on_redo },
    { "new-game", on_new_game },
    { "resume", on_resume, "s" },
    { "show-error", on_show_error, "s" },
    { "keep-playing", on_keep_playing },
    { "toggle-fullscreen", on_toggle_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  game_keyboard_attach (self->board_view, self->message);
  game_swipe_attach (GTK_WIDGET (self->board_view));
  game_file_actions_attach (self);
}

GtkWindow *
game_window_new (GtkApplication *application, GameSession *session)
{
  GameWindow *self = g_object_new (GAME_TYPE_WINDOW, "application", application, NULL);
  GameBoard *board = game_session_get_board (session);

  self->session = g_object_ref (session);
  game_board_view_bind (self->board_view, board);
  game_reading_keys_attach (get_grid (self));
  game_status_view_bind (self->status, session);
  game_message_view_bind (self->message, session);
  add_coach (self);
  bind_settings (self, game_session_get_settings (session));

  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::default-width", G_CALLBACK (update_header), NULL);
  g_signal_connect (self, "notify::maximized", G_CALLBACK (update_header), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (update_header), NULL);

  update (self, GAME_CAUSE_START);
  game_save_banner_bind (self->banner,
                         game_library_get_autosave (game_session_get_library (session)));

  /* A screen reader says this on reaching the board, until the first announcement replaces it. */
  game_widget_set_accessible_description (
      GTK_WIDGET (get_grid (self)),
      _ ("Arrows slide. Ctrl and the arrows explore the cells; Alt+B reads them all."));

  game_compat_fix_accessibility (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}

GameSession *
game_window_get_session (GameWindow *self)
{
  return self->session;
}

GameMessageView *
game_window_get_message_view (GameWindow *self)
{
  return self->message;
}
