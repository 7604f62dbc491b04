#pragma once

#include "game-dialog.h"
#include "game-editor.h"
#include "game-session.h"

#define GAME_TYPE_EDITOR_DIALOG (game_editor_dialog_get_type ())

/* "Set Up a Position": shows a GameEditor, and touches the session only when the player chooses
 * Play. The selected cell is the grid's cursor.
 *
 * Its actions have the names of the main window's, such as "win.move" and "win.undo", so the arrow
 * buttons and the application's shortcuts work here too.
 */
G_DECLARE_FINAL_TYPE (GameEditorDialog, game_editor_dialog, GAME, EDITOR_DIALOG, GameDialog)

/* Loads the session's board into the editor. Both must outlive the dialog. */
GtkWindow *game_editor_dialog_new (GameSession *session, GameEditor *editor);
