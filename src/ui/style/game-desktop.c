#include "game-desktop.h"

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

typedef enum
{
  PROP_DARK = 1,
  PROP_HIGH_CONTRAST,
  PROP_REDUCED_MOTION,
  N_PROPS,
} Property;

struct _GameDesktop
{
  GObject parent_instance;

  GDBusConnection *bus;
  guint subscription;
  GCancellable *cancellable;

  gboolean values[N_PROPS];
  ColorScheme color_scheme;
  gboolean has_had_color_scheme; /* other than the default */
  gboolean portal_high_contrast;
  gboolean gnome_high_contrast; /* portals before 1.18 have only GNOME's own setting */
};

G_DEFINE_FINAL_TYPE (GameDesktop, game_desktop, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
set_value (GameDesktop *self, Property property, gboolean value)
{
  if (self->values[property] == value)
    return;

  self->values[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* GTK's dark preference can be out of date, so it counts only until the portal has stated one.
 * "Prefer light" also wins over the name of the theme, unless the player has set GTK_THEME. */
static gboolean
is_dark (GameDesktop *self, const char *theme)
{
  gboolean is_theme_dark = strstr (theme, "dark") != NULL || strstr (theme, "inverse") != NULL;

  if (self->color_scheme == COLOR_SCHEME_LIGHT)
    return is_theme_dark && g_getenv ("GTK_THEME") != NULL;

  return self->color_scheme == COLOR_SCHEME_DARK || is_theme_dark ||
         (!self->has_had_color_scheme && game_compat_get_prefer_dark ());
}

static void
update (GameDesktop *self)
{
  const char *forced = g_getenv ("GTK_THEME");
  g_autofree char *name = NULL;
  g_autofree char *theme = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  theme = g_ascii_strdown (forced != NULL ? forced : name != NULL ? name : "", -1);

  set_value (self, PROP_DARK, is_dark (self, theme));
  set_value (self, PROP_HIGH_CONTRAST,
             self->portal_high_contrast || self->gnome_high_contrast ||
                 game_compat_get_prefer_contrast () || strstr (theme, "highcontrast") != NULL);
}

static void
apply_setting (GameDesktop *self, const char *group, const char *key, GVariant *value)
{
  guint32 number =
      g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32 (value) : 0;

  if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "color-scheme"))
    self->color_scheme = number <= COLOR_SCHEME_LIGHT ? number : COLOR_SCHEME_DEFAULT;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "contrast"))
    self->portal_high_contrast = number == 1;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "reduced-motion"))
    set_value (self, PROP_REDUCED_MOTION, number == 1);
  else if (g_str_equal (group, GNOME_A11Y) && g_str_equal (key, "high-contrast"))
    self->gnome_high_contrast =
        g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value);

  self->has_had_color_scheme |= self->color_scheme != COLOR_SCHEME_DEFAULT;
  update (self);
}

static void
apply_all_settings (GameDesktop *self, GVariant *reply)
{
  g_autoptr (GVariantIter) groups = NULL;
  GVariantIter *settings;
  const char *group;
  const char *key;
  GVariant *value;

  g_variant_get (reply, "(a{sa{sv}})", &groups);

  while (g_variant_iter_loop (groups, "{&sa{sv}}", &group, &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      apply_setting (self, group, key, value);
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
  apply_setting (data, group, key, value);
}

static void
on_late_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    apply_all_settings (data, reply);
}

static void
ask_portal (GameDesktop *self)
{
  g_autoptr (GVariant) groups =
      g_variant_ref_sink (g_variant_new_parsed ("([%s, %s],)", APPEARANCE, GNOME_A11Y));
  const GVariantType *type = G_VARIANT_TYPE ("(a{sa{sv}})");
  g_autoptr (GVariant) reply = NULL;

  self->subscription = g_dbus_connection_signal_subscribe (
      self->bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, self, NULL);

  reply = g_dbus_connection_call_sync (self->bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE,
                                       "ReadAll", groups, type, G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                       TIMEOUT_MS, NULL, NULL);

  if (reply != NULL)
    apply_all_settings (self, reply);
  else
    g_dbus_connection_call (self->bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                            groups, type, G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable,
                            on_late_reply, self);
}

static void
game_desktop_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, GAME_DESKTOP (object)->values[id]);
}

static void
game_desktop_dispose (GObject *object)
{
  GameDesktop *self = GAME_DESKTOP (object);

  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);

  G_OBJECT_CLASS (game_desktop_parent_class)->dispose (object);
}

static void
game_desktop_class_init (GameDesktopClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = game_desktop_get_property;
  G_OBJECT_CLASS (klass)->dispose = game_desktop_dispose;

  properties[PROP_DARK] = g_param_spec_boolean ("dark", NULL, NULL, FALSE, flags);
  properties[PROP_HIGH_CONTRAST] = g_param_spec_boolean ("high-contrast", NULL, NULL, FALSE, flags);
  properties[PROP_REDUCED_MOTION] =
      g_param_spec_boolean ("reduced-motion", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
game_desktop_init (GameDesktop *self)
{
  self->cancellable = g_cancellable_new ();

  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

GameDesktop *
game_desktop_new (GDBusConnection *bus)
{
  GameDesktop *self = g_object_new (GAME_TYPE_DESKTOP, NULL);

  if (g_set_object (&self->bus, bus))
    ask_portal (self);

  return self;
}
