#include "config.h"

#include "game-quit-guard.h"

#include "game-compat.h"
#include "game-dialog.h"
#include "game-file-writer.h"
#include "game-log.h"
#include "game-phrases.h"

#include <glib/gi18n.h>

typedef struct
{
  GameSession *session;
  GameMessageView *message;
  GtkWindow *question; /* weak */
  guint logout_cookie;

  GameHistory *to_copy; /* while the player chooses a file for it, and that is written */
  GPtrArray *copied;    /* the games of all copies that were written */
  gboolean quits_after_copy;
} Guard;

static Guard *
get_guard (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "game-quit-guard");
}

static GPtrArray *
list_games_at_risk (Guard *self)
{
  GPtrArray *games = game_autosave_list_unsaved (game_session_get_autosave (self->session));

  for (guint i = games->len; i-- > 0;)
    if (g_ptr_array_find_with_equal_func (self->copied, games->pdata[i],
                                          (GEqualFunc) game_history_equal, NULL))
      g_ptr_array_remove_index (games, i);

  return games;
}

static char *
describe_games (GPtrArray *games)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      GameState state = game_history_get_state (games->pdata[i]);
      g_autofree char *kind = game_phrase_kind (state.position.size, state.rules);
      g_autofree char *points = game_phrase_points (state.score);
      g_autofree char *moves = game_phrase_moves (state.moves);
      g_autofree char *line = game_phrase_join (kind, points, moves, NULL);

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", line);
    }

  return g_string_free (lines, FALSE);
}

static void rescue_first_game (GtkWindow *window);

/* Returns FALSE if there is nothing to ask. `copy_error` may be NULL. */
static gboolean
ask (GtkWindow *window, const GError *copy_error)
{
  Guard *self = get_guard (window);
  g_autoptr (GPtrArray) games = list_games_at_risk (self);
  const char *cause = game_autosave_get_error (game_session_get_autosave (self->session));
  g_autoptr (GtkBuilder) builder = NULL;
  g_autofree char *problem = NULL;
  g_autofree char *lines = describe_games (games);

  if (games->len == 0)
    return FALSE;

  /* Translators: %s is the cause, such as "No space left on device". */
  problem = g_strdup_printf (_ ("The game is not being saved: %s"), cause);
  builder = gtk_builder_new_from_resource (RESOURCE_PATH "/window/game-quit-question.ui");
  g_object_set (gtk_builder_get_object (builder, "problem"), "label",
                copy_error != NULL ? copy_error->message : problem, NULL);
  g_object_set (gtk_builder_get_object (builder, "games"), "label", lines, NULL);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "copy"), "clicked",
                            G_CALLBACK (rescue_first_game), window);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "quit"), "clicked",
                            G_CALLBACK (gtk_window_destroy), window);

  game_autoplay_stop (game_session_get_autoplay (self->session));
  g_set_weak_pointer (&self->question, GTK_WINDOW (gtk_builder_get_object (builder, "dialog")));
  game_dialog_present (self->question, window);

  return TRUE;
}

static gboolean
on_close_request (GtkWindow *window)
{
  return ask (window, NULL);
}

static void
on_copy_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) game = game_file_write_finish (result, &error);
  Guard *self = get_guard (window);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  if (game != NULL)
    g_ptr_array_add (self->copied, game_history_ref (game));

  game_message_view_show (self->message, game != NULL ? GAME_TONE_PLAIN : GAME_TONE_ERROR,
                          game != NULL ? _ ("The copy is saved.") : error->message);

  if (self->quits_after_copy && !ask (window, error))
    gtk_window_destroy (window);
}

static void
write_copy (GtkWindow *window, GFile *file)
{
  /* Quitting waits for the copy. */
  g_application_hold (g_application_get_default ());
  game_file_write_async (file, get_guard (window)->to_copy, on_copy_written, g_object_ref (window));
}

static void
save_copy (GtkWindow *window, const GameHistory *game, gboolean then_quit)
{
  Guard *self = get_guard (window);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "2048 %F %H-%M-%S" GAME_LOG_SUFFIX);

  g_clear_pointer (&self->to_copy, game_history_unref);
  self->to_copy = game_history_copy (game);
  self->quits_after_copy = then_quit;
  game_compat_choose_file (window, _ ("Save a Copy"), name, write_copy);
}

static void
rescue_first_game (GtkWindow *window)
{
  g_autoptr (GPtrArray) games = list_games_at_risk (get_guard (window));

  game_dialog_close ();

  if (games->len > 0)
    save_copy (window, games->pdata[0], TRUE);
  else
    gtk_window_destroy (window);
}

static void
on_save_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GameBoard *board = game_session_get_board (get_guard (window)->session);

  save_copy (window, game_board_get_history (board), FALSE);
}

static void
on_save_error_changed (GtkWindow *window)
{
  Guard *self = get_guard (window);
  GtkApplication *application = gtk_window_get_application (window);
  gboolean fails = game_autosave_get_error (game_session_get_autosave (self->session)) != NULL;

  if (!fails && self->question != NULL)
    gtk_window_close (self->question);

  if (application == NULL || fails == (self->logout_cookie != 0))
    return;

  if (!fails)
    gtk_application_uninhibit (application, self->logout_cookie);

  self->logout_cookie =
      fails ? gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                       _ ("Unsaved Moves"))
            : 0;
}

static void
guard_free (gpointer data)
{
  Guard *self = data;

  g_clear_weak_pointer (&self->question);
  g_clear_pointer (&self->to_copy, game_history_unref);
  g_ptr_array_unref (self->copied);
  g_free (self);
}

void
game_quit_guard_attach (GtkWindow *window, GameSession *session, GameMessageView *message)
{
  static const GActionEntry action = { "save-copy", on_save_copy };
  Guard *self = g_new (Guard, 1);

  *self = (Guard){ session, message,
                   .copied = g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref) };
  g_object_set_data_full (G_OBJECT (window), "game-quit-guard", self, guard_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), &action, 1, window);

  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (window, "map", G_CALLBACK (on_save_error_changed), NULL);
  g_signal_connect_object (game_session_get_autosave (session), "notify::error",
                           G_CALLBACK (on_save_error_changed), window, G_CONNECT_SWAPPED);
}
