#include "config.h"

#include "game-style.h"

#include "game-compat.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"

#define APPEARANCE "org.freedesktop.appearance"
#define GNOME_A11Y "org.gnome.desktop.a11y.interface"

/* Start-up waits this long for the portal, so that a dark desktop gets no flash of white. */
#define TIMEOUT_MS 100

/* The values of the portal's setting "color-scheme". */
typedef enum
{
  COLOR_SCHEME_DEFAULT,
  COLOR_SCHEME_DARK,
  COLOR_SCHEME_LIGHT,
} ColorScheme;

/* The values of the setting "style", in the order of the schema. */
typedef enum
{
  CHOICE_SYSTEM,
  CHOICE_LIGHT,
  CHOICE_DARK,
  CHOICE_HIGH_CONTRAST,
} Choice;

/* There is one for the process, as there is one display. */
static struct
{
  GSettings *settings;
  GtkCssProvider *provider;
  const char *sheet;
  gboolean has_disabled_animations;
  char *forced_theme;    /* the player's GTK_THEME, or NULL */
  GtkCssProvider *theme; /* NULL until GTK opens a window of its own */

  /* What the desktop's settings portal has said. */
  ColorScheme color_scheme;
  gboolean has_had_color_scheme; /* other than the default */
  gboolean portal_high_contrast;
  gboolean gnome_high_contrast; /* portals before 1.18 have only GNOME's own setting */
} style;

/* GTK's dark preference can be out of date, so it counts only until the portal has stated one.
 * "Prefer light" also wins over the name of the theme, unless the player has set GTK_THEME. */
static gboolean
is_desktop_dark (const char *theme)
{
  gboolean is_theme_dark = strstr (theme, "dark") != NULL || strstr (theme, "inverse") != NULL;

  if (style.color_scheme == COLOR_SCHEME_LIGHT)
    return is_theme_dark && style.forced_theme != NULL;

  return style.color_scheme == COLOR_SCHEME_DARK || is_theme_dark ||
         (!style.has_had_color_scheme && game_compat_get_prefer_dark ());
}

static gboolean
is_desktop_high_contrast (const char *theme)
{
  return style.portal_high_contrast || style.gnome_high_contrast ||
         game_compat_get_prefer_contrast () || strstr (theme, "highcontrast") != NULL;
}

/* Returns the name of GTK's theme. One that the player has forced may end in ":dark". */
static char *
get_theme (void)
{
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  return g_strdup (style.forced_theme != NULL ? style.forced_theme : name != NULL ? name : "");
}

static void
update_colors (void)
{
  /* The first index is high contrast and the second is dark. Each sheet imports style.css. */
  static const char *const sheets[2][2] = {
    { RESOURCE_PATH "/style/light.css", RESOURCE_PATH "/style/dark.css" },
    { RESOURCE_PATH "/style/light-contrast.css", RESOURCE_PATH "/style/dark-contrast.css" },
  };
  Choice choice = (Choice) g_settings_get_enum (style.settings, "style");
  g_autofree char *name = get_theme ();
  g_autofree char *theme = g_ascii_strdown (name, -1);
  gboolean dark = choice == CHOICE_DARK || (choice != CHOICE_LIGHT && is_desktop_dark (theme));
  gboolean contrast = choice == CHOICE_HIGH_CONTRAST ||
                      (choice == CHOICE_SYSTEM && is_desktop_high_contrast (theme));

  if (style.theme != NULL)
    game_compat_load_theme (style.theme, g_strdelimit (name, ":", '\0'), dark);

  if (style.sheet == sheets[contrast][dark])
    return;

  style.sheet = sheets[contrast][dark];
  gtk_css_provider_load_from_resource (style.provider, style.sheet);
}

static void
set_reduced_motion (gboolean reduced)
{
  if (reduced)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else if (style.has_disabled_animations)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  style.has_disabled_animations = reduced;
}

static void
apply_setting (const char *group, const char *key, GVariant *value)
{
  guint32 number =
      g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32 (value) : 0;

  if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "color-scheme"))
    style.color_scheme = number <= COLOR_SCHEME_LIGHT ? number : COLOR_SCHEME_DEFAULT;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "contrast"))
    style.portal_high_contrast = number == 1;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "reduced-motion"))
    set_reduced_motion (number == 1);
  else if (g_str_equal (group, GNOME_A11Y) && g_str_equal (key, "high-contrast"))
    style.gnome_high_contrast =
        g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value);

  style.has_had_color_scheme |= style.color_scheme != COLOR_SCHEME_DEFAULT;
}

static void
apply_all_settings (GVariant *reply)
{
  g_autoptr (GVariantIter) groups = NULL;
  GVariantIter *settings;
  const char *group;
  const char *key;
  GVariant *value;

  g_variant_get (reply, "(a{sa{sv}})", &groups);

  while (g_variant_iter_loop (groups, "{&sa{sv}}", &group, &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      apply_setting (group, key, value);

  update_colors ();
}

static void
on_setting_changed (GDBusConnection *bus,
                    const char *sender,
                    const char *path,
                    const char *interface,
                    const char *signal,
                    GVariant *arguments,
                    gpointer data)
{
  g_autoptr (GVariant) value = NULL;
  const char *group;
  const char *key;

  if (!g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(ssv)")))
    return;

  g_variant_get (arguments, "(&s&sv)", &group, &key, &value);
  apply_setting (group, key, value);
  update_colors ();
}

static void
on_late_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    apply_all_settings (reply);
}

static void
ask_portal (GDBusConnection *bus)
{
  g_autoptr (GVariant) groups =
      g_variant_ref_sink (g_variant_new_parsed ("([%s, %s],)", APPEARANCE, GNOME_A11Y));
  const GVariantType *type = G_VARIANT_TYPE ("(a{sa{sv}})");
  g_autoptr (GVariant) reply = NULL;

  g_dbus_connection_signal_subscribe (bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged",
                                      PORTAL_PATH, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
                                      on_setting_changed, NULL, NULL);

  reply = g_dbus_connection_call_sync (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                                       groups, type, G_DBUS_CALL_FLAGS_NO_AUTO_START, TIMEOUT_MS,
                                       NULL, NULL);

  if (reply != NULL)
    apply_all_settings (reply);
  else
    g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll", groups,
                            type, G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_late_reply, NULL);
}

static GtkCssProvider *
add_provider (guint priority)
{
  GtkCssProvider *provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), priority);
  g_object_unref (provider);

  return provider;
}

/* Only GTK's own windows, such as the file chooser, need its theme. */
static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  g_autoptr (GtkWidget) window = n_added > 0 ? g_list_model_get_item (windows, position) : NULL;

  if (window == NULL || gtk_widget_has_css_class (window, "game") || style.theme != NULL)
    return;

  style.theme = add_provider (GTK_STYLE_PROVIDER_PRIORITY_THEME);
  gtk_css_provider_load_from_resource (add_provider (GTK_STYLE_PROVIDER_PRIORITY_THEME + 1),
                                       RESOURCE_PATH "/style/reset.css");
  update_colors ();
}

void
game_style_skip_theme (void)
{
  style.forced_theme = g_strdup (g_getenv ("GTK_THEME"));
  g_setenv ("GTK_THEME", "Empty", TRUE);
}

void
game_style_install (GSettings *settings, GDBusConnection *bus)
{
  g_set_object (&style.settings, settings);
  g_signal_connect (settings, "changed::style", update_colors, NULL);

  if (style.provider == NULL)
    {
      style.provider = add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
      g_signal_connect (gtk_settings_get_default (), "notify", update_colors, NULL);
      g_signal_connect (gtk_window_get_toplevels (), "items-changed",
                        G_CALLBACK (on_windows_changed), NULL);
    }

  if (bus != NULL)
    ask_portal (bus);

  update_colors ();
}
