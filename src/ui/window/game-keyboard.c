#include "game-keyboard.h"

#include "game-keys.h"
#include "game-phrases.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* The window owns all three, as it does the controller. */
typedef struct
{
  GameSession *session;
  GameBoardView *board_view;
  GameMessageView *message;

  guint down; /* the code of the key that was pressed last, until it is released */
} Keyboard;

static void
show_invalid_key (GameMessageView *message)
{
  g_autofree char *letters = game_keys_name_letters (gtk_widget_get_display (GTK_WIDGET (message)));
  /* Translators: %s names four keys, such as "W A S D". */
  g_autofree char *text = g_strdup_printf (
      _ ("Invalid move. Use the arrows or %s,\nor 1 left, 2 right, 3 up, 4 down."), letters);

  game_message_view_show (message, GAME_TONE_COMPLAINT, text);
}

static gboolean
on_key_pressed (Keyboard *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  GtkWidget *view = GTK_WIDGET (self->board_view);
  GameGrid *grid = game_board_view_get_grid (self->board_view);
  GameAutoplay *autoplay = game_session_get_autoplay (self->session);
  GameDirection direction;
  GameKeyKind kind = game_keys_classify (keyval, keycode, state, &direction);
  gboolean is_repeat = keycode == self->down;

  self->down = keycode;

  /* While a page covers the game, the keys are the page's. */
  if (!gtk_widget_get_mapped (view))
    return GDK_EVENT_PROPAGATE;

  /* Ctrl alone does not stop autoplay, or Ctrl+P would stop it and start it again. */
  if (game_autoplay_is_running (autoplay) && keyval != GDK_KEY_Control_L &&
      keyval != GDK_KEY_Control_R)
    {
      game_autoplay_stop (autoplay);

      /* A shortcut still does its work, except the one that would start autoplay again. Any other
       * key must not also move the tiles. */
      if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 ||
          gdk_key_event_matches (gtk_event_controller_get_current_event (controller), GDK_KEY_p,
                                 GDK_CONTROL_MASK) != GDK_KEY_MATCH_NONE)
        return GDK_EVENT_STOP;
    }

  /* The board gets a focus ring only after Tab. GTK would draw one after every shortcut. */
  game_widget_set_css_class (view, "sought",
                             keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab);

  if (kind == GAME_KEY_OTHER || game_widget_is_menu_open (GTK_WINDOW (gtk_widget_get_root (view))))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (grid));

  if (is_repeat && game_warner_is_holding (game_session_get_warner (self->session)))
    return GDK_EVENT_STOP;

  if (game_session_get_loading (self->session) == NULL &&
      game_board_is_over (game_grid_get_board (grid)))
    game_message_view_announce (
        self->message, game_phrase_game_over (game_board_get_state (game_grid_get_board (grid))));
  else if (kind == GAME_KEY_INVALID)
    show_invalid_key (self->message);
  else
    gtk_widget_activate_action (view, "win.move", "s", game_direction_get_name (direction));

  return GDK_EVENT_STOP;
}

static void
on_key_released (Keyboard *self, guint keyval, guint keycode)
{
  if (keycode == self->down)
    self->down = 0;
}

void
game_keyboard_attach (GameSession *session, GameBoardView *board_view, GameMessageView *message)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keyboard *self = g_new (Keyboard, 1);

  *self = (Keyboard){ session, board_view, message };
  g_object_set_data_full (G_OBJECT (controller), "keyboard", self, g_free);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), self);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (board_view))),
                             controller);
}
