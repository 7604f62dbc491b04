#include "game-replay-dialog.h"

#include "game-replay-view.h"

#include <glib/gi18n.h>

#define WIDTH 440
#define HEIGHT 590

struct _GameReplayDialog
{
  GameDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (GameReplayDialog, game_replay_dialog, GAME_TYPE_DIALOG)

static void
game_replay_dialog_class_init (GameReplayDialogClass *klass)
{
}

static void
game_replay_dialog_init (GameReplayDialog *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("Replay"));
  gtk_window_set_default_size (GTK_WINDOW (self), WIDTH, HEIGHT);
}

GtkWindow *
game_replay_dialog_new (GameSession *session, GameHistory *history)
{
  GtkWindow *self = g_object_new (GAME_TYPE_REPLAY_DIALOG, NULL);
  g_autoptr (GameBoard) board = game_board_new_for_history (history);
  GameReplayView *view =
      g_object_new (GAME_TYPE_REPLAY_VIEW, "session", session, "board", board, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (view), "content");
  gtk_window_set_child (self, GTK_WIDGET (view));

  return self;
}
