/* Does random things in the whole application: actions, buttons, sizes, settings and dialogs. Any
 * warning is fatal, and the game on the board must always be the one on the disk.
 *
 * TWENTY48_ACTIONS and TWENTY48_SEED choose a longer run or another one. */

#include "game-application.h"
#include "game-session.h"
#include "game-style.h"
#include "game-widget.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#define DEFAULT_N_ACTIONS 300

typedef struct
{
  GtkApplication *application;
  GtkWidget *window;
  GameSession *session;
  GRand *random;
} Run;

#define pick(run, array) (array)[g_rand_int_range ((run)->random, 0, G_N_ELEMENTS (array))]

static guint
get_number (const char *variable, guint fallback)
{
  return g_getenv (variable) != NULL ? g_ascii_strtoull (g_getenv (variable), NULL, 10) : fallback;
}

static void
activate_action (Run *run)
{
  static const char *const actions[] = {
    "win.undo",       "win.undo",         "win.redo",          "win.hint",        "win.autoplay",
    "win.new-game",   "win.play-daily",   "win.copy",          "win.copy-result", "win.paste",
    "win.start-over", "win.keep-playing", "win.count-as-mine", "app.games",       "app.statistics",
    "app.replay",     "app.review",       "app.practice",      "app.set-up",      "app.preferences",
    "app.shortcuts",  "app.how-to-play",  "app.about",
  };
  const char *action = pick (run, actions);

  g_test_message ("%s", action);
  g_assert_true (gtk_widget_activate_action (run->window, action, NULL));
}

static void
slide (Run *run)
{
  for (int n_moves = g_rand_int_range (run->random, 1, 60); n_moves > 0; n_moves--)
    gtk_widget_activate_action (run->window, "win.move", "s",
                                game_direction_get_name (g_rand_int_range (run->random, 0, 4)));
}

static void
paste (Run *run)
{
  static const char *const texts[] = {
    "2 4/8 16",
    "1024 1024 . ./. . . ./. . . .",
    "2 3 <b>%s",
    "Twenty48 game, format 1\nposition 2 2/. .\nleft 2,2=2\n",
  };

  gdk_clipboard_set_text (gtk_widget_get_clipboard (run->window), pick (run, texts));
  gtk_widget_activate_action (run->window, "win.paste", NULL);
}

static void
change_setting (Run *run)
{
  static const char *const settings[][2] = {
    { "grid-rows", "2" },           { "grid-rows", "3" },           { "grid-rows", "4" },
    { "grid-columns", "3" },        { "grid-columns", "4" },        { "grid-columns", "7" },
    { "rules", "'classic'" },       { "rules", "'double'" },        { "style", "'dark'" },
    { "style", "'high-contrast'" }, { "show-buttons", "false" },    { "show-buttons", "true" },
    { "show-clock", "true" },       { "animation-speed", "'off'" }, { "animation-speed", "'slow'" },
  };
  const char *const *setting = pick (run, settings);

  g_settings_set_value (game_session_get_settings (run->session), setting[0],
                        g_variant_new_parsed (setting[1]));
}

/* The latest dialog, or else the main window. */
static GtkWindow *
get_top_window (Run *run)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_get_application (window) != NULL &&
          gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }

  return GTK_WINDOW (run->window);
}

static void
collect_control (GtkWidget *widget, gpointer controls)
{
  if (gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget) &&
      gtk_widget_get_focusable (widget) &&
      gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL)
    g_ptr_array_add (controls, widget);
}

static void
use_control (Run *run)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GtkWidget) control = NULL;

  game_widget_visit_all (GTK_WIDGET (get_top_window (run)), collect_control, controls);
  if (controls->len == 0)
    return;

  control = g_object_ref (controls->pdata[g_rand_int_range (run->random, 0, controls->len)]);
  g_test_message ("%s in %s", G_OBJECT_TYPE_NAME (control),
                  G_OBJECT_TYPE_NAME (get_top_window (run)));
  gtk_widget_grab_focus (control);

  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_RANGE (control))
    gtk_range_set_value (GTK_RANGE (control), g_rand_int_range (run->random, 0, 50));
  else
    gtk_widget_activate (control);
}

static void
move_focus (Run *run)
{
  g_signal_emit_by_name (get_top_window (run), "move-focus",
                         g_rand_int_range (run->random, GTK_DIR_TAB_FORWARD, GTK_DIR_RIGHT + 1));
}

static void
resize (Run *run)
{
  gtk_window_set_default_size (get_top_window (run), g_rand_int_range (run->random, 300, 1000),
                               g_rand_int_range (run->random, 280, 900));
}

static void
close_dialog (Run *run)
{
  if (get_top_window (run) != GTK_WINDOW (run->window))
    gtk_window_close (get_top_window (run));
}

static void
act_randomly (Run *run)
{
  static void (*const steps[]) (Run *) = {
    activate_action, activate_action, activate_action, use_control,  use_control,  use_control,
    use_control,     use_control,     use_control,     slide,        slide,        move_focus,
    resize,          paste,           change_setting,  close_dialog, close_dialog,
  };
  guint n_actions = get_number ("TWENTY48_ACTIONS", DEFAULT_N_ACTIONS);

  for (guint i = 0; i < n_actions; i++)
    {
      g_autofree char *path = NULL;

      pick (run, steps) (run);

      /* Some actions follow each other with no frame in between. */
      if (g_rand_int_range (run->random, 0, 4) > 0)
        test_wait_for_frame (run->window);

      path = test_get_path (run->session);
      test_assert_file_holds (path, test_get_history (run->session));
    }
}

static void
enable_action (gpointer map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                               is_enabled);
}

static void
on_started (gpointer data)
{
  Run *run = data;

  run->window = GTK_WIDGET (gtk_application_get_active_window (run->application));
  g_object_get (run->window, "session", &run->session, NULL);
  iterate_until (gtk_widget_get_mapped (run->window));

  /* GTK 4.8 leaks a stream when it reads the clipboard through the X server. It reads a clipboard
   * of its own directly. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (run->window), "");

  /* The file choosers are left out, since they are GTK's own; so is quitting. */
  enable_action (run->window, "open", FALSE);
  enable_action (run->window, "save-copy", FALSE);
  enable_action (run->application, "quit", FALSE);
  act_randomly (run);
  enable_action (run->application, "quit", TRUE);

  g_assert_cmpuint (test_count_games (run->session), >, 0);
  g_clear_object (&run->session);
  g_action_group_activate_action (G_ACTION_GROUP (run->application), "quit", NULL);
}

static void
test_random_actions_bring_no_warning (void)
{
  g_autoptr (GApplication) application = game_application_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (get_number ("TWENTY48_SEED", 1));
  Run run = { .application = GTK_APPLICATION (application), .random = random };

  g_idle_add_once (on_started, &run);
  g_assert_cmpint (
      g_application_run (application, 4, (char *[]){ "twenty48", "--size=3", "--seed", "1", NULL }),
      ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  game_style_skip_theme ();

  test_add ("/random/random-actions-bring-no-warning", test_random_actions_bring_no_warning);

  return g_test_run ();
}
