#include "config.h"

#include "game-window.h"

#include "game-board-view.h"
#include "game-keys.h"
#include "game-play-area.h"
#include "game-status-view.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameWindow
{
  GtkApplicationWindow parent_instance;

  GtkLabel *subtitle;
  GameStatusView *status;
  GameBoardView *board_view;
  GtkWidget *buttons;
  GtkInscription *message;

  GameSession *session;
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

static void
show_message (GameWindow *self, const char *text, gboolean is_complaint)
{
  gtk_inscription_set_text (self->message, text);
  game_widget_set_accessible_name (GTK_WIDGET (self->message), text);
  game_widget_set_css_class (GTK_WIDGET (self->message), "complaint", is_complaint);
}

/* With the focus on the board, a stray Space or Enter presses no button. */
static void
focus_board (GameWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_grid (self)));
}

static void
introduce_game (GameWindow *self)
{
  const GameState *state = game_board_get_state (get_board (self));
  GameSize size = state->position.size;
  g_autofree char *goal =
      g_strdup_printf ("%" G_GUINT64_FORMAT, game_board_get_goal (get_board (self)));
  g_autofree char *subtitle = NULL;
  /* Translators: %s is the goal tile, such as 2048. */
  g_autofree char *invitation =
      g_strdup_printf (_("Slide the tiles and join equal ones to make %s."), goal);

  if (state->rules == GAME_RULES_DOUBLE)
    /* Translators: rows, columns, the name of the rule set and the goal tile. */
    subtitle = g_strdup_printf (_("%d × %d · Double · Goal %s"), size.rows, size.columns, goal);
  else
    /* Translators: rows, columns and the goal tile. */
    subtitle = g_strdup_printf (_("%d × %d · Goal %s"), size.rows, size.columns, goal);

  gtk_label_set_text (self->subtitle, subtitle);
  show_message (self, invitation, FALSE);
  focus_board (self);
}

static void
show_game_over (GameWindow *self, gboolean is_complaint)
{
  gboolean stuck = game_position_is_stuck (&game_board_get_state (get_board (self))->position);

  show_message (self, stuck ? _("No move is left. Ctrl+N starts a new game.")
                            : _("The game is won. Ctrl+N starts a new one."), is_complaint);
}

static void
update (GameWindow *self, GameCause cause)
{
  gboolean over = game_board_is_over (get_board (self));
  GAction *move = g_action_map_lookup_action (G_ACTION_MAP (self), "move");

  if (cause == GAME_CAUSE_START)
    introduce_game (self);
  else
    show_message (self, "", FALSE);

  if (over)
    {
      show_game_over (self, FALSE);
      focus_board (self);
    }

  g_simple_action_set_enabled (G_SIMPLE_ACTION (move), !over);
}

static void
on_board_changed (GameWindow *self, const GameChange *change)
{
  update (self, game_change_get_cause (change));
}

static void
on_animation_speed_changed (GameWindow *self)
{
  /* The schema gives each speed the duration of a move, in milliseconds, as its value. */
  int duration_ms =
      g_settings_get_enum (game_session_get_settings (self->session), "animation-speed");

  game_grid_set_duration (get_grid (self), (guint) duration_ms);
  game_status_view_set_duration (self->status, (guint) duration_ms);
}

static gboolean
on_key_pressed (GameWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GameDirection direction;
  GameKeyKind kind = game_keys_classify (keyval, keycode, state, &direction);

  /* The keys of an open menu pass through the window too. */
  if (kind == GAME_KEY_OTHER ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self)))
    return GDK_EVENT_PROPAGATE;

  focus_board (self);

  if (game_board_is_over (get_board (self)))
    show_game_over (self, TRUE);
  else if (kind == GAME_KEY_INVALID)
    show_message (self,
                  _("Invalid move. Use the arrows or W A S D,\nor 1 left, 2 right, 3 up, 4 down."),
                     TRUE);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.move", "s",
                                game_direction_get_name (direction));

  return GDK_EVENT_STOP;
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
      show_message (self, game_direction_describe_blocked (direction), FALSE);
    }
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
  g_settings_bind (settings, "show-buttons", self->buttons, "visible", G_SETTINGS_BIND_GET);

  g_signal_connect_object (settings, "changed::animation-speed",
                           G_CALLBACK (on_animation_speed_changed), self, G_CONNECT_SWAPPED);
  on_animation_speed_changed (self);
}

static void
game_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_WINDOW);
  g_clear_object (&GAME_WINDOW (object)->session);

  G_OBJECT_CLASS (game_window_parent_class)->dispose (object);
}

static void
game_window_class_init (GameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_window_dispose;

  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_PLAY_AREA);
  g_type_ensure (GAME_TYPE_STATUS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GameWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, buttons);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, message);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);

  /* Not an accelerator, which would take Escape away from the menu. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.keep-playing", NULL);
}

static void
game_window_init (GameWindow *self)
{
  static const GActionEntry actions[] = {
    { "move", on_move, "s" },
    { "new-game", on_new_game },
    { "keep-playing", on_keep_playing },
    { "toggle-fullscreen", on_toggle_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  game_swipe_attach (GTK_WIDGET (self->board_view));

  /* Left is left in every language. */
  gtk_widget_set_direction (self->buttons, GTK_TEXT_DIR_LTR);
}

GtkWindow *
game_window_new (GtkApplication *application, GameSession *session)
{
  GameWindow *self = g_object_new (GAME_TYPE_WINDOW, "application", application, NULL);
  GameBoard *board = game_session_get_board (session);

  self->session = g_object_ref (session);
  game_board_view_bind (self->board_view, board);
  game_status_view_bind (self->status, session);
  bind_settings (self, game_session_get_settings (session));

  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  update (self, GAME_CAUSE_START);

  return GTK_WINDOW (self);
}
