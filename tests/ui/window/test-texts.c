/* Goes through the application at its smallest size, in every language and with large text too.
 * It names each text that is cut, sticks out of its window or has had to shrink too far. */

#include "config.h"

#include "game-application.h"
#include "game-board-view.h"
#include "game-dialog.h"
#include "game-style.h"
#include "game-widget.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#include <glib/gi18n.h>
#include <locale.h>

#define WIDTH 360
#define HEIGHT 400

/* GNOME's font, and its setting "Large Text". */
#define FONT "Cantarell 11"
#define LARGE_TEXT 1.25

#define MIN_FONT_PIXELS 8

static GtkWindow *window;
static GameSession *session;
static const char *scene;
static double text_scale;

static void
complain (const char *fault, const char *text)
{
  g_printerr ("%s, text ×%.2f, %s: %s: \"%s\"\n", g_getenv ("LANGUAGE"), text_scale, scene, fault,
              text);
  g_test_fail ();
}

/* A text that a widget has scaled down is narrower in the window than it takes itself to be. */
static double
get_font_pixels (GtkWidget *label, const graphene_rect_t *bounds)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (label));
  graphene_rect_t own;

  g_assert_true (gtk_widget_compute_bounds (label, label, &own));
  return pango_units_to_double (pango_font_description_get_size (font)) * bounds->size.width /
         own.size.width;
}

static void
check_label (GtkWidget *label, gpointer data)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (label));
  graphene_rect_t bounds;
  const char *text;

  if (!GTK_IS_LABEL (label) || !gtk_widget_get_mapped (label) || gtk_widget_get_width (label) == 0)
    return;

  text = gtk_label_get_text (GTK_LABEL (label));
  g_assert_true (gtk_widget_compute_bounds (label, native, &bounds));

  if (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))))
    complain ("cut short", text);
  else if (*text != '\0' && get_font_pixels (label, &bounds) < MIN_FONT_PIXELS)
    complain ("too long to stay legible", text);
  else if (bounds.origin.x < -1 ||
           bounds.origin.x + bounds.size.width > (float) gtk_widget_get_width (native) + 1)
    complain ("reaches out of its window", text);
}

static void
list_unwrapped_label (GtkWidget *label, gpointer texts)
{
  if (GTK_IS_LABEL (label) && gtk_widget_get_mapped (label) &&
      game_widget_get_min_width (label) > WIDTH / 5)
    g_string_append_printf (texts, "[%s] ", gtk_label_get_text (GTK_LABEL (label)));
}

static void
check_window (GtkWindow *shown, const char *name)
{
  g_autoptr (GString) suspects = g_string_new (NULL);

  scene = name;

  /* A window takes a new size only when the window manager has answered. */
  gtk_window_set_default_size (shown, WIDTH, HEIGHT);
  iterate_until (gtk_widget_get_width (GTK_WIDGET (shown)) <=
                 MAX (WIDTH, game_widget_get_min_width (GTK_WIDGET (shown))));

  /* The score cards take their new text in the second frame. */
  for (int i = 0; i < 3; i++)
    test_wait_for_frame (GTK_WIDGET (shown));

  game_widget_visit_all (GTK_WIDGET (shown), check_label, NULL);

  if (game_widget_get_min_width (GTK_WIDGET (shown)) > WIDTH)
    {
      game_widget_visit_all (GTK_WIDGET (shown), list_unwrapped_label, suspects);
      complain ("one of these widens the window", suspects->str);
    }
}

static graphene_rect_t
find_board (void)
{
  return test_get_bounds (test_find_first (GTK_WIDGET (window), GAME_TYPE_BOARD_VIEW));
}

/* The board must stay where it was at the start of its game. */
static void
check_game (const char *name, const graphene_rect_t *place)
{
  graphene_rect_t board;

  test_wait (session);
  check_window (window, name);
  board = find_board ();

  if (!graphene_rect_equal (&board, place))
    complain ("the board has moved", name);
}

static void
act (const char *detailed_action)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &action, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target));
  test_wait (session);
}

/* Returns the place of the board. */
static graphene_rect_t
start (const char *command_line)
{
  GameOptions options = test_options (command_line);

  game_session_new_game (session, &options);
  test_wait (session);
  check_window (window, command_line);

  return find_board ();
}

static void
ask_for_hint (void)
{
  act ("win.hint");
  iterate_until (game_hint_get_judgement (game_session_get_hint (session)) != NULL);
}

static void
visit_games (void)
{
  graphene_rect_t place = start ("--size 4 --rules classic");

  test_play (session, 3);
  act ("win.undo");
  check_game ("the first help", &place);
  act ("win.new-game");
  check_game ("an offer", &place);
  act ("win.autoplay");
  check_game ("autoplay", &place);

  place = start ("--position '1024 1024 . ./. . . ./. . . ./. . . 2'");
  act ("win.move::left");
  check_game ("a win", &place);

  place = start ("--rules double --position '1024 1024 . ./. . . ./. . . ./. . . 2'");
  act ("win.move::left");
  check_game ("a win that ends the game", &place);

  place = start ("--rules classic --position '. 2 4 8/2 8 16 32/4 16 64 128/1024 512 256 8'");
  ask_for_hint ();
  check_game ("a hint", &place);

  g_settings_set_boolean (game_session_get_settings (session), "show-clock", TRUE);
  place = start ("--daily today");
  test_play (session, G_MAXUINT);
  check_game ("the end of the daily game", &place);
  g_settings_reset (game_session_get_settings (session), "show-clock");
}

static void
visit_pages_and_dialogs (void)
{
  static const char *const actions[] = {
    "app.games",       "app.statistics", "app.replay",
    "app.practice",    "app.learn",      "app.learn-stage::corner",
    "app.preferences", "app.shortcuts",  "app.how-to-play",
    "app.about",       "app.set-up",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      act (actions[i]);
      iterate_until (game_library_get_scan (game_session_get_library (session)) == NULL);

      check_window (game_dialog_get_open () != NULL ? game_dialog_get_open () : window, actions[i]);
    }

  game_dialog_close ();
}

static void
on_started (gpointer application)
{
  window = gtk_application_get_active_window (application);
  g_object_get (window, "session", &session, NULL);

  for (int is_large = 0; is_large <= 1; is_large++)
    {
      text_scale = is_large ? LARGE_TEXT : 1;
      g_object_set (gtk_settings_get_default (), "gtk-font-name", FONT, "gtk-xft-dpi",
                    (int) (96 * 1024 * text_scale), "gtk-enable-animations", FALSE, NULL);
      visit_games ();
      visit_pages_and_dialogs ();
    }

  g_clear_object (&session);
  gtk_window_destroy (window);
}

static void
visit_in_this_language (void)
{
  g_autofree char *translations = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GApplication) application = NULL;

  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  g_assert_nonnull (setlocale (LC_ALL, ""));
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_assert_true (g_str_equal (_ ("New Game"), "New Game") ==
                 g_str_equal (g_getenv ("LANGUAGE"), "en"));

  g_settings_set_int (settings, "window-width", WIDTH);
  g_settings_set_int (settings, "window-height", HEIGHT);
  g_settings_set_string (settings, "animation-speed", "off");
  application = game_application_new ();
  g_idle_add_once (on_started, application);
  g_assert_cmpint (g_application_run (application, 1, (char *[]){ "twenty48", NULL }), ==, 0);
}

/* gettext ignores LANGUAGE in the C locales, so this makes another one for the subprocesses. */
static void
make_locale (void)
{
  g_autofree char *command = g_strdup_printf (
      "localedef --inputfile=de_DE --charmap=UTF-8 '%s/de_DE.UTF-8'", g_get_home_dir ());

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
  g_setenv ("LOCPATH", g_get_home_dir (), TRUE);
}

/* Each language gets a process, and a fault in one does not hide those in the next. */
static void
test_texts_fit_in_every_language (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "po", "LINGUAS", NULL);
  g_autofree char *linguas = test_read_file (path);
  g_autofree char *list = g_strconcat ("en\n", linguas, NULL);
  g_auto (GStrv) languages = g_strsplit (g_strstrip (list), "\n", -1);

  if (g_test_subprocess ())
    {
      visit_in_this_language ();
      return;
    }

  make_locale ();

  for (guint i = 0; languages[i] != NULL; i++)
    if (languages[i][0] != '#')
      {
        g_setenv ("LANGUAGE", languages[i], TRUE);
        g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        if (!g_test_trap_has_passed ())
          g_test_fail ();
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  game_style_skip_theme ();

  test_add ("/texts/fit-in-every-language", test_texts_fit_in_every_language);

  return g_test_run ();
}
