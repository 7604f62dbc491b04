#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DIALOG (game_dialog_get_type ())

/* The base of the game's dialogs: a header bar over content that scrolls where the screen is
 * small. Escape closes it. A template gives its content as the property "content", or as "child"
 * if it scrolls by itself. A dialog that only shows text needs no subclass, and a
 * screen reader says all of its labels.
 *
 * CSS node: window.game.sheet
 */
G_DECLARE_DERIVABLE_TYPE (GameDialog, game_dialog, GAME, DIALOG, GtkWindow)

struct _GameDialogClass
{
  GtkWindowClass parent_class;
};

/* Shows a modal dialog, which closes when its parent does. It takes the place of the one that is
 * open, so that they never pile up. */
void game_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* There may be none. */
GtkWindow *game_dialog_get_open (void);
void game_dialog_close (void);
