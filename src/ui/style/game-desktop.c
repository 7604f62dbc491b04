#include "game-desktop.h"

#include "game-compat.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"

#define APPEARANCE "org.freedesktop.appearance"
#define GNOME_ACCESS "org.gnome.desktop.a11y.interface"

/* The first picture waits this long at most, so that a dark desktop gets no flash of white. */
#define TIMEOUT_MS 100

struct _GameDesktop
{
  GObject parent_instance;

  GDBusConnection *bus;
  guint subscription;
  GCancellable *cancellable;

  GameAppearance portal;
  gboolean gnome_high_contrast; /* portals before 1.18 tell only this */
  gboolean gtk_prefers_dark;    /* as it was before the game set it */
};

G_DEFINE_FINAL_TYPE (GameDesktop, game_desktop, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (GameDesktop *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
take_setting (GameDesktop *self, const char *group, const char *key, GVariant *value)
{
  gboolean is_one =
      g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32 (value) == 1;

  if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "color-scheme"))
    self->portal.dark = is_one;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "contrast"))
    self->portal.high_contrast = is_one;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "reduced-motion"))
    self->portal.reduced_motion = is_one;
  else if (g_str_equal (group, GNOME_ACCESS) && g_str_equal (key, "high-contrast"))
    self->gnome_high_contrast =
        g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value);
  else
    return;

  emit_changed (self);
}

static void
take_all_settings (GameDesktop *self, GVariant *reply)
{
  g_autoptr (GVariantIter) groups = NULL;
  GVariantIter *settings;
  const char *group;
  const char *key;
  GVariant *value;

  g_variant_get (reply, "(a{sa{sv}})", &groups);

  while (g_variant_iter_loop (groups, "{&sa{sv}}", &group, &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      take_setting (self, group, key, value);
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
  take_setting (data, group, key, value);
}

static void
on_late_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    take_all_settings (data, reply);
}

static void
ask_portal (GameDesktop *self)
{
  g_autoptr (GVariant) groups =
      g_variant_ref_sink (g_variant_new_parsed ("([%s, %s],)", APPEARANCE, GNOME_ACCESS));
  const GVariantType *type = G_VARIANT_TYPE ("(a{sa{sv}})");
  g_autoptr (GVariant) reply = NULL;

  self->subscription = g_dbus_connection_signal_subscribe (
      self->bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, self, NULL);

  reply = g_dbus_connection_call_sync (self->bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE,
                                       "ReadAll", groups, type, G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                       TIMEOUT_MS, NULL, NULL);

  if (reply != NULL)
    take_all_settings (self, reply);
  else
    g_dbus_connection_call (self->bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                            groups, type, G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable,
                            on_late_reply, self);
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
  G_OBJECT_CLASS (klass)->dispose = game_desktop_dispose;

  changed_signal = g_signal_new ("changed", GAME_TYPE_DESKTOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
game_desktop_init (GameDesktop *self)
{
  self->cancellable = g_cancellable_new ();
  self->gtk_prefers_dark = game_compat_get_prefer_dark ();

  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-theme-name",
                           G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

GameDesktop *
game_desktop_new (GDBusConnection *bus)
{
  GameDesktop *self = g_object_new (GAME_TYPE_DESKTOP, NULL);

  if (g_set_object (&self->bus, bus))
    ask_portal (self);

  return self;
}

GameAppearance
game_desktop_get_appearance (GameDesktop *self)
{
  const char *forced = g_getenv ("GTK_THEME");
  g_autofree char *name = NULL;
  g_autofree char *theme = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  theme = g_ascii_strdown (forced != NULL ? forced : name != NULL ? name : "", -1);

  return (GameAppearance){
    .dark = self->portal.dark || self->gtk_prefers_dark || strstr (theme, "dark") != NULL ||
            strstr (theme, "inverse") != NULL,
    .high_contrast = self->portal.high_contrast || self->gnome_high_contrast ||
                     strstr (theme, "highcontrast") != NULL,
    .reduced_motion = self->portal.reduced_motion,
  };
}
