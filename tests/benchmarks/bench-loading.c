/* How long slow work takes, and for how long at most it keeps the window from answering. */

#include "bench-support.h"
#include "game-index.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#include <unistd.h>

#define N_GAMES 100000
#define N_PAIRS 100000

typedef struct
{
  GameSession *session;
  GtkWindow *window;
  gint64 start;
  gint64 last_beat;
  gint64 longest_gap;
  guint beat_id;
} Watch;

static gboolean
on_beat (gpointer data)
{
  Watch *watch = data;
  gint64 now = g_get_monotonic_time ();

  watch->longest_gap = MAX (watch->longest_gap, now - watch->last_beat);
  watch->last_beat = now;

  return G_SOURCE_CONTINUE;
}

static void
begin (Watch *watch)
{
  watch->start = watch->last_beat = g_get_monotonic_time ();
  watch->longest_gap = 0;
  watch->beat_id = g_timeout_add (1, on_beat, watch);
}

static void
end (Watch *watch, const char *what)
{
  iterate_until (game_session_get_loading (watch->session) == NULL &&
                 game_library_get_scan (game_session_get_library (watch->session)) == NULL);
  on_beat (watch);
  g_source_remove (watch->beat_id);

  g_test_message ("%s, in all: %.0f ms", what, bench_get_ms_since (watch->start));
  g_test_message ("%s, longest stall: %.0f ms", what, (double) watch->longest_gap / 1000);
}

static void
show_window (Watch *watch)
{
  watch->window = game_window_new (NULL, watch->session);
  gtk_window_present (watch->window);
  test_wait_for_frame (GTK_WIDGET (watch->window));
  test_wait_for_frame (GTK_WIDGET (watch->window));
}

static void
watch_clear (Watch *watch)
{
  gtk_window_destroy (watch->window);
  g_object_unref (watch->session);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Watch, watch_clear)

static void
multiply_games (const char *folder)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (folder);

  for (guint i = ids->len; i < N_GAMES; i++)
    {
      g_autofree char *id = g_strdup_printf ("20260101-000000-%08x-00000001", i);
      g_autofree char *original = game_index_get_path (folder, ids->pdata[i % ids->len]);
      g_autofree char *copy = game_index_get_path (folder, id);
      g_autofree char *text = test_read_file (original);
      g_autofree char *seed = g_strdup_printf ("seed %u", i / ids->len);
      g_autoptr (GString) other = g_string_new (text);

      /* With the same seed, it would count as a copy. */
      g_string_replace (other, "seed ", seed, 1);
      g_string_insert (other, strstr (other->str, seed) - other->str + (gssize) strlen (seed),
                       "00000");
      g_assert_true (
          g_file_set_contents_full (copy, other->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }

  sync ();
}

static void
test_large_store (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_auto (Watch) watch = { 0 };

  bench_fill_store (folder);
  multiply_games (folder);

  begin (&watch);
  watch.session = test_start ("");
  end (&watch, "A start with 100,000 games and no index");
  show_window (&watch);

  begin (&watch);
  game_session_set_kind (watch.session, (GameKind){ { 7, 7 }, GAME_RULES_CLASSIC });
  end (&watch, "Choosing a new size there");

  begin (&watch);
  game_session_play_day (watch.session, game_day_get_today ());
  end (&watch, "Choosing today's game there");

  test_play (watch.session, 20);
  begin (&watch);
  game_scoreboard_add_hint (
      game_session_get_scoreboard (watch.session),
      &game_board_get_state (game_session_get_board (watch.session))->position);
  end (&watch, "Noting a hint there");

  test_play (watch.session, G_MAXUINT);
  game_board_undo (game_session_get_board (watch.session));
  begin (&watch);
  game_board_redo (game_session_get_board (watch.session));
  end (&watch, "Ending a game there");

  begin (&watch);
  gtk_menu_button_popup (GTK_MENU_BUTTON (
      gtk_header_bar_get_title_widget (GTK_HEADER_BAR (gtk_window_get_titlebar (watch.window)))));
  end (&watch, "Opening the picker there");
}

static void
open_file (Watch *watch, const char *path, const char *what)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  begin (watch);
  game_session_read (watch->session, G_OBJECT (file), NULL);
  end (watch, what);
  g_assert_true (test_get_history (watch->session)->metadata.from_file);
}

static void
test_long_game (void)
{
  g_autoptr (GameHistory) history = bench_play_long_game (1000000);
  g_autofree char *path = test_write_game ("long.twenty48", history);
  g_auto (Watch) watch = { .session = test_start ("") };

  show_window (&watch);
  open_file (&watch, path, "Opening a file of 1,000,000 moves");

  game_session_set_kind (watch.session, GAME_DAILY_KIND);
  test_wait (watch.session);
  iterate_until (test_is_saved (watch.session));

  begin (&watch);
  game_session_set_kind (watch.session, game_history_get_kind (history));
  end (&watch, "Switching to that game");
  g_assert_cmpuint (game_history_get_length (test_get_history (watch.session)), ==, 1000000);

  begin (&watch);
  gtk_widget_activate_action (GTK_WIDGET (watch.window), "win.copy-result", NULL);
  end (&watch, "Copying its result");

  for (int i = 0; i < 10; i++)
    game_board_undo (game_session_get_board (watch.session));

  begin (&watch);
  for (int i = 1; i < GAME_N_DIRECTIONS; i++)
    if (game_board_play (game_session_get_board (watch.session),
                         (game_history_get_turn (history, 1000000 - 10)->direction + i) %
                             GAME_N_DIRECTIONS))
      break;
  end (&watch, "Keeping an undone line of it");

  begin (&watch);
  game_session_new_game (watch.session, NULL);
  end (&watch, "Leaving it for a new game");
}

static void
test_many_undos (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (16, 16, GAME_RULES_CLASSIC, 1), 1000);
  g_autoptr (GString) log = test_write_log (history);
  g_autofree char *last_move = g_strdup (g_strrstr_len (log->str, (gssize) log->len - 1, "\n") + 1);
  g_auto (Watch) watch = { .session = test_start ("") };
  g_autofree char *path = NULL;

  for (guint i = 0; i < N_PAIRS; i++)
    g_string_append_printf (log, "undo\n%s", last_move);

  path = test_write_file ("undos.twenty48", log->str, (gssize) log->len);
  show_window (&watch);
  open_file (&watch, path, "Opening 100,000 pairs of undo and move on 16x16");
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/loading/large-store", test_large_store);
  test_add ("/loading/long-game", test_long_game);
  test_add ("/loading/many-undos", test_many_undos);

  return g_test_run ();
}
