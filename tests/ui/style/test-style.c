#include "game-compat.h"
#include "game-dialog.h"
#include "game-preferences-dialog.h"
#include "game-style.h"
#include "game-widget.h"
#include "test-session-support.h"
#include "test-support.h"

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"

#define NO_PREFERENCE 0
#define PREFER_DARK 1
#define PREFER_LIGHT 2

#define LIGHT_INK "rgb(43,33,24)"
#define DARK_INK "rgb(243,236,225)"
#define LIGHT_CONTRAST_INK "rgb(0,0,0)"
#define DARK_CONTRAST_INK "rgb(255,255,255)"

/* Makes a window of that type, to see what it gets. */
static GdkRGBA
get_ink (GType type)
{
  GtkWidget *window = g_object_new (type, NULL);
  GdkRGBA color = game_compat_get_color (window);

  gtk_window_destroy (GTK_WINDOW (window));
  return color;
}

static gboolean
ink_is (const char *expected)
{
  GdkRGBA color = get_ink (GAME_TYPE_DIALOG);
  g_autofree char *ink = gdk_rgba_to_string (&color);

  return g_str_equal (ink, expected);
}

static gboolean
has_animations (void)
{
  gboolean enabled;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

static void
test_choice_applies_at_once (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  game_style_install (settings, NULL);
  g_assert_true (ink_is (LIGHT_INK));
  g_settings_set_string (settings, "style", "dark");
  g_assert_true (ink_is (DARK_INK));
  g_settings_set_string (settings, "style", "high-contrast");
  g_assert_true (ink_is (LIGHT_CONTRAST_INK));
  g_settings_reset (settings, "style");
  g_assert_true (ink_is (LIGHT_INK));
}

static void
test_windows_of_gtk_get_its_theme (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  /* Without a theme, text is white. */
  game_style_install (settings, NULL);
  g_assert_cmpfloat (get_ink (GTK_TYPE_WINDOW).red, <, 0.3);

  g_settings_set_string (settings, "style", "dark");
  g_assert_cmpfloat_with_epsilon (get_ink (GTK_TYPE_WINDOW).red, 0.9, 0.08);
}

static void
test_forced_theme_counts (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  g_setenv ("GTK_THEME", "Default:dark", TRUE);
  game_style_skip_theme ();
  game_style_install (settings, NULL);

  g_assert_true (ink_is (DARK_INK));
  g_assert_cmpfloat_with_epsilon (get_ink (GTK_TYPE_WINDOW).red, 0.9, 0.08);
}

static void
describe_look (GtkWidget *widget, gpointer text)
{
  GdkRGBA color = game_compat_get_color (widget);
  g_autofree char *ink = gdk_rgba_to_string (&color);

  g_string_append_printf (text, "%s %d×%d %s\n", gtk_widget_get_css_name (widget),
                          game_widget_get_min_width (widget),
                          game_widget_get_min_height (widget, -1), ink);
}

/* Preferences has most kinds of control. */
static char *
describe_preferences (GameSession *session)
{
  GtkWindow *dialog = game_preferences_dialog_new (session);
  GString *text = g_string_new (NULL);

  game_widget_visit_all (GTK_WIDGET (dialog), describe_look, text);
  gtk_window_destroy (dialog);

  return g_string_free (text, FALSE);
}

static void
test_theme_leaves_the_game_alone (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  game_style_install (settings, NULL);
  before = describe_preferences (session);
  get_ink (GTK_TYPE_WINDOW);
  after = describe_preferences (session);

  g_assert_cmpstr (after, ==, before);
}

static guint n_answers;

static void
answer_read_all (GDBusConnection *bus,
                 const char *sender,
                 const char *path,
                 const char *interface,
                 const char *method,
                 GVariant *arguments,
                 GDBusMethodInvocation *invocation,
                 gpointer data)
{
  n_answers++;
  g_dbus_method_invocation_return_value (
      invocation, g_variant_new_parsed ("({'org.freedesktop.appearance': {'color-scheme': <%u>}},)",
                                        GPOINTER_TO_UINT (data)));
}

/* A stand-in for the settings portal, on the test's private bus. */
static void
serve_portal (GDBusConnection *bus, guint color_scheme)
{
  static const GDBusInterfaceVTable methods = { answer_read_all };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node><interface name='" PORTAL_INTERFACE "'><method name='ReadAll'>"
      "<arg type='as'/><arg type='a{sa{sv}}' direction='out'/></method></interface></node>",
      NULL);

  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &methods,
                                     GUINT_TO_POINTER (color_scheme), NULL, NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, 0, -1, NULL, NULL));
}

static void
change_desktop (GDBusConnection *bus, const char *key, guint32 value)
{
  g_dbus_connection_emit_signal (
      bus, NULL, PORTAL_PATH, PORTAL_INTERFACE, "SettingChanged",
      g_variant_new ("(ssv)", "org.freedesktop.appearance", key, g_variant_new_uint32 (value)),
      NULL);
}

static void
test_follows_the_desktop (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GSettings) settings = test_settings_new ();

  serve_portal (bus, PREFER_DARK);
  game_style_install (settings, bus);
  iterate_until (ink_is (DARK_INK));

  change_desktop (bus, "contrast", 1);
  iterate_until (ink_is (DARK_CONTRAST_INK));

  change_desktop (bus, "reduced-motion", 1);
  iterate_until (!has_animations ());
  change_desktop (bus, "reduced-motion", 0);
  iterate_until (has_animations ());

  g_settings_set_string (settings, "style", "light");
  g_assert_true (ink_is (LIGHT_INK));
}

static void
prefer_dark_in_gtk (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", TRUE, NULL);
}

static void
test_prefer_light_wins_over_gtk_settings (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GSettings) settings = test_settings_new ();

  prefer_dark_in_gtk ();
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Default-dark", NULL);
  serve_portal (bus, PREFER_LIGHT);
  game_style_install (settings, bus);

  iterate_until (ink_is (LIGHT_INK));
}

static void
test_leaving_dark_wins_over_gtk_settings (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GSettings) settings = test_settings_new ();

  prefer_dark_in_gtk ();
  serve_portal (bus, PREFER_DARK);
  game_style_install (settings, bus);

  /* This portal shares the game's thread, so it misses the first call and is asked again. */
  iterate_until (n_answers == 2);
  change_desktop (bus, "color-scheme", NO_PREFERENCE);
  iterate_until (ink_is (LIGHT_INK));
}

static void
test_follows_gtk_settings_without_a_portal (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  prefer_dark_in_gtk ();
  game_style_install (settings, NULL);
  g_assert_true (ink_is (DARK_INK));

  g_settings_set_string (settings, "style", "light");
  g_assert_true (ink_is (LIGHT_INK));
  g_settings_reset (settings, "style");
  g_assert_true (ink_is (DARK_INK));
}

#if GTK_CHECK_VERSION(4, 20, 0)
static void
test_follows_gtk_interface_settings (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  GtkSettings *gtk = gtk_settings_get_default ();

  game_style_install (settings, NULL);
  g_object_set (gtk, "gtk-interface-color-scheme", GTK_INTERFACE_COLOR_SCHEME_DARK, NULL);
  g_assert_true (ink_is (DARK_INK));
  g_object_set (gtk, "gtk-interface-contrast", GTK_INTERFACE_CONTRAST_MORE, NULL);
  g_assert_true (ink_is (DARK_CONTRAST_INK));
  g_object_set (gtk, "gtk-interface-color-scheme", GTK_INTERFACE_COLOR_SCHEME_DEFAULT, NULL);
  g_assert_true (ink_is (LIGHT_CONTRAST_INK));
}
#endif

/* GTK's settings and the portal's name last as long as the process, so each test gets its own. */
static void
run_in_subprocess (gconstpointer test)
{
  if (g_test_subprocess ())
    {
      game_style_skip_theme ();
      gtk_init ();
      (*(const GTestFunc *) test) ();
      return;
    }

  g_test_trap_subprocess (NULL, 30 * G_TIME_SPAN_SECOND, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    GTestFunc func;
  } tests[] = {
    { "/style/choice-applies-at-once", test_choice_applies_at_once },
    { "/style/windows-of-gtk-get-its-theme", test_windows_of_gtk_get_its_theme },
    { "/style/forced-theme-counts", test_forced_theme_counts },
    { "/style/theme-leaves-the-game-alone", test_theme_leaves_the_game_alone },
    { "/style/follows-the-desktop", test_follows_the_desktop },
    { "/style/prefer-light-wins-over-gtk-settings", test_prefer_light_wins_over_gtk_settings },
    { "/style/leaving-dark-wins-over-gtk-settings", test_leaving_dark_wins_over_gtk_settings },
    { "/style/follows-gtk-settings-without-a-portal", test_follows_gtk_settings_without_a_portal },
#if GTK_CHECK_VERSION(4, 20, 0)
    { "/style/follows-gtk-interface-settings", test_follows_gtk_interface_settings },
#endif
  };

  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].func, run_in_subprocess);

  return g_test_run ();
}
