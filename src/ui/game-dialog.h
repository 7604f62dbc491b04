#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DIALOG (game_dialog_get_type ())

/* The base of the game's dialogs: a header bar over content that scrolls where the screen is
 * small. Escape closes it. A template gives its content as the property "content".
 *
 * CSS node: window.game.sheet
 */
G_DECLARE_DERIVABLE_TYPE (GameDialog, game_dialog, GAME, DIALOG, GtkWindow)

struct _GameDialogClass
{
  GtkWindowClass parent_class;
};
