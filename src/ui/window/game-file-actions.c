#include "game-file-actions.h"

#include "game-compat.h"
#include "game-notation.h"
#include "game-quit-guard.h"
#include "game-result-text.h"

#include <glib/gi18n.h>

static GameSession *
get_session (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "game-session");
}

static void
show (GtkWindow *window, GameTone tone, const char *text)
{
  game_message_view_show (g_object_get_data (G_OBJECT (window), "game-message-view"), tone, text);
}

static void
open_file (GtkWindow *window, GFile *file)
{
  game_session_read (get_session (window), G_OBJECT (file), NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  game_compat_choose_file (window, _ ("Open a Game"), NULL, open_file);
}

static void
on_open_uri (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_file (window, file);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text = game_notation_format_line (
      &game_board_get_state (game_session_get_board (get_session (window)))->position);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  show (window, GAME_TONE_PLAIN, _ ("The position is copied."));
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GameStreak streak =
      game_scoreboard_get_streak (game_session_get_scoreboard (get_session (window)));
  g_autofree char *text = game_result_text_format (
      game_board_get_history (game_session_get_board (get_session (window))), streak.current);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  show (window, GAME_TONE_PLAIN, _ ("The result is copied."));
}

/* The clipboard is read as a stream, so that a huge text is refused without taking it all in. The
 * window may have closed meanwhile. */
static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  if (stream != NULL)
    {
      game_session_read (get_session (window), G_OBJECT (stream), NULL);
      return;
    }

  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (get_session (window))));
  show (window, GAME_TONE_ERROR, _ ("The clipboard holds no text."));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

  game_session_expect_game (get_session (window));
  gdk_clipboard_read_async (gtk_widget_get_clipboard (window), types, G_PRIORITY_DEFAULT, NULL,
                            on_clipboard_opened, g_object_ref (window));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, gpointer window)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  GFile *file = G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL;
  g_autoptr (GInputStream) stream =
      text != NULL ? g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free) : NULL;

  if (stream != NULL)
    game_session_read (get_session (window), G_OBJECT (stream), NULL);
  else if (file != NULL)
    open_file (window, file);

  return text != NULL || file != NULL;
}

void
game_file_actions_attach (GtkWindow *window, GameSession *session, GameMessageView *message)
{
  static const GActionEntry actions[] = {
    { "open", on_open },   { "open-uri", on_open_uri, "s" },
    { "copy", on_copy },   { "copy-result", on_copy_result },
    { "paste", on_paste },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_object_set_data (G_OBJECT (window), "game-session", session);
  g_object_set_data (G_OBJECT (window), "game-message-view", message);
  game_session_add_actions (session, G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions),
                            window);
  game_quit_guard_attach (window, session, message);

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
