#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DIALOG (game_dialog_get_type ())

/* The base of the game's dialogs: a header bar over content that scrolls where the screen is
 * small. Escape closes it. A template gives its content as the property "content", or as "child"
 * if it scrolls by itself. A dialog that only shows text needs no subclass.
 *
 * CSS node: window.game.sheet
 */
G_DECLARE_DERIVABLE_TYPE (GameDialog, game_dialog, GAME, DIALOG, GtkWindow)

struct _GameDialogClass
{
  GtkWindowClass parent_class;
};

/* Shows a modal dialog, which closes when its parent does. */
void game_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Makes the dialog's labels its description, so that a screen reader says them when it opens. */
void game_dialog_describe_by_labels (GameDialog *self);
