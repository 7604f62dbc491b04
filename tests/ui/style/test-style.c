#include "game-compat.h"
#include "game-style.h"
#include "test-session-support.h"
#include "test-support.h"

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"

#define LIGHT_INK "rgb(43,33,24)"
#define DARK_INK "rgb(243,236,225)"
#define LIGHT_CONTRAST_INK "rgb(0,0,0)"
#define DARK_CONTRAST_INK "rgb(255,255,255)"

/* Makes a window of the game's, as any dialog is, to see what it gets. */
static gboolean
ink_is (const char *expected)
{
  GtkWidget *window = gtk_window_new ();
  g_autofree char *ink = NULL;
  GdkRGBA color;

  gtk_widget_add_css_class (window, "game");
  color = game_compat_get_color (window);
  ink = gdk_rgba_to_string (&color);
  gtk_window_destroy (GTK_WINDOW (window));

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
  g_autoptr (GameStyle) style = game_style_new (settings, NULL);

  g_assert_nonnull (style);
  g_assert_true (ink_is (LIGHT_INK));
  g_settings_set_string (settings, "style", "dark");
  g_assert_true (ink_is (DARK_INK));
  g_settings_set_string (settings, "style", "high-contrast");
  g_assert_true (ink_is (LIGHT_CONTRAST_INK));
  g_settings_reset (settings, "style");
  g_assert_true (ink_is (LIGHT_INK));
}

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
  g_dbus_method_invocation_return_value (
      invocation,
      g_variant_new_parsed ("({'org.freedesktop.appearance': {'color-scheme': <uint32 1>}},)"));
}

/* A stand-in for the settings portal of a dark desktop, on the test's private bus. */
static void
serve_portal (GDBusConnection *bus)
{
  static const GDBusInterfaceVTable methods = { answer_read_all };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node><interface name='" PORTAL_INTERFACE "'><method name='ReadAll'>"
      "<arg type='as'/><arg type='a{sa{sv}}' direction='out'/></method></interface></node>",
      NULL);

  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &methods, NULL, NULL,
                                     NULL);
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
  g_autoptr (GameStyle) style = NULL;

  serve_portal (bus);
  style = game_style_new (settings, bus);
  g_assert_nonnull (style);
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  gtk_init ();

  test_add ("/style/choice-applies-at-once", test_choice_applies_at_once);
  test_add ("/style/follows-the-desktop", test_follows_the_desktop);

  return g_test_run ();
}
