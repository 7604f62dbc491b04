#include "game-keyboard.h"

#include "game-keys.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* The window owns both, as it does the controller. */
typedef struct
{
  GameBoardView *board_view;
  GameMessageView *message;
} Keyboard;

static void
complain_of_key (GameMessageView *message)
{
  g_autofree char *letters = game_keys_name_letters (gtk_widget_get_display (GTK_WIDGET (message)));
  /* Translators: %s names four keys, such as "W A S D". */
  g_autofree char *text = g_strdup_printf (
      _ ("Invalid move. Use the arrows or %s,\nor 1 left, 2 right, 3 up, 4 down."), letters);

  game_message_view_complain (message, text);
}

static gboolean
on_key_pressed (const Keyboard *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *view = GTK_WIDGET (self->board_view);
  GameGrid *grid = game_board_view_get_grid (self->board_view);
  GameDirection direction;
  GameKeyKind kind = game_keys_classify (keyval, keycode, state, &direction);

  /* GTK would also ring the board after each Ctrl+Z, when nobody is looking for the focus. */
  game_widget_set_css_class (view, "sought",
                             keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab);

  if (kind == GAME_KEY_OTHER || game_widget_is_menu_open (GTK_WINDOW (gtk_widget_get_root (view))))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (grid));

  if (game_board_is_over (game_grid_get_board (grid)))
    game_message_view_complain_game_over (self->message);
  else if (kind == GAME_KEY_INVALID)
    complain_of_key (self->message);
  else
    gtk_widget_activate_action (view, "win.move", "s", game_direction_get_name (direction));

  return GDK_EVENT_STOP;
}

void
game_keyboard_attach (GameBoardView *board_view, GameMessageView *message)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keyboard *self = g_new (Keyboard, 1);

  *self = (Keyboard){ board_view, message };
  g_object_set_data_full (G_OBJECT (controller), "keyboard", self, g_free);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (board_view))),
                             controller);
}
