#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DIALOG (game_dialog_get_type ())

/* The base of the game's dialogs: a header bar over content that scrolls where the screen is
 * small. Escape closes it. A template gives its content as the property "content", or as "child"
 * if it sees to its own scrolling.
 *
 * CSS node: window.game.sheet
 */
G_DECLARE_DERIVABLE_TYPE (GameDialog, game_dialog, GAME, DIALOG, GtkWindow)

struct _GameDialogClass
{
  GtkWindowClass parent_class;
};

/* Shows a dialog as modal to its parent, which it then does not outlive. */
void game_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* For a dialog that is all text: makes that its description, which is spoken when it opens. */
void game_dialog_describe_by_labels (GameDialog *self);
