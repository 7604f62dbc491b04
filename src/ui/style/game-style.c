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

struct _GameStyle
{
  GObject parent_instance;

  GSettings *settings;
  GtkCssProvider *provider;
  const char *sheet;
  gboolean has_disabled_animations;

  /* The desktop's settings portal, and what it has said. */
  GDBusConnection *bus;
  guint subscription;
  GCancellable *cancellable;
  ColorScheme color_scheme;
  gboolean has_had_color_scheme; /* other than the default */
  gboolean portal_high_contrast;
  gboolean gnome_high_contrast; /* portals before 1.18 have only GNOME's own setting */
};

G_DEFINE_FINAL_TYPE (GameStyle, game_style, G_TYPE_OBJECT)

/* GTK's dark preference can be out of date, so it counts only until the portal has stated one.
 * "Prefer light" also wins over the name of the theme, unless the player has set GTK_THEME. */
static gboolean
is_desktop_dark (GameStyle *self, const char *theme)
{
  gboolean is_theme_dark = strstr (theme, "dark") != NULL || strstr (theme, "inverse") != NULL;

  if (self->color_scheme == COLOR_SCHEME_LIGHT)
    return is_theme_dark && g_getenv ("GTK_THEME") != NULL;

  return self->color_scheme == COLOR_SCHEME_DARK || is_theme_dark ||
         (!self->has_had_color_scheme && game_compat_get_prefer_dark ());
}

static gboolean
is_desktop_high_contrast (GameStyle *self, const char *theme)
{
  return self->portal_high_contrast || self->gnome_high_contrast ||
         game_compat_get_prefer_contrast () || strstr (theme, "highcontrast") != NULL;
}

/* Returns the name of GTK's theme, in lower case. */
static char *
get_theme (void)
{
  const char *forced = g_getenv ("GTK_THEME");
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  return g_ascii_strdown (forced != NULL ? forced : name != NULL ? name : "", -1);
}

static void
update_colors (GameStyle *self)
{
  /* The first index is high contrast and the second is dark. Each sheet imports style.css. */
  static const char *const sheets[2][2] = {
    { RESOURCE_PATH "/style/light.css", RESOURCE_PATH "/style/dark.css" },
    { RESOURCE_PATH "/style/light-contrast.css", RESOURCE_PATH "/style/dark-contrast.css" },
  };
  Choice choice = (Choice) g_settings_get_enum (self->settings, "style");
  g_autofree char *theme = get_theme ();
  gboolean dark =
      choice == CHOICE_DARK || (choice != CHOICE_LIGHT && is_desktop_dark (self, theme));
  gboolean contrast = choice == CHOICE_HIGH_CONTRAST ||
                      (choice == CHOICE_SYSTEM && is_desktop_high_contrast (self, theme));

  /* Setting GTK's preference would call this function again. */
  g_signal_handlers_block_by_func (gtk_settings_get_default (), update_colors, self);
  game_compat_set_prefer_dark (dark);
  g_signal_handlers_unblock_by_func (gtk_settings_get_default (), update_colors, self);

  if (self->sheet == sheets[contrast][dark])
    return;

  self->sheet = sheets[contrast][dark];
  gtk_css_provider_load_from_resource (self->provider, self->sheet);
}

static void
set_reduced_motion (GameStyle *self, gboolean reduced)
{
  if (reduced)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else if (self->has_disabled_animations)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  self->has_disabled_animations = reduced;
}

static void
apply_setting (GameStyle *self, const char *group, const char *key, GVariant *value)
{
  guint32 number =
      g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32 (value) : 0;

  if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "color-scheme"))
    self->color_scheme = number <= COLOR_SCHEME_LIGHT ? number : COLOR_SCHEME_DEFAULT;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "contrast"))
    self->portal_high_contrast = number == 1;
  else if (g_str_equal (group, APPEARANCE) && g_str_equal (key, "reduced-motion"))
    set_reduced_motion (self, number == 1);
  else if (g_str_equal (group, GNOME_A11Y) && g_str_equal (key, "high-contrast"))
    self->gnome_high_contrast =
        g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value);

  self->has_had_color_scheme |= self->color_scheme != COLOR_SCHEME_DEFAULT;
}

static void
apply_all_settings (GameStyle *self, GVariant *reply)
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

  update_colors (self);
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
  update_colors (data);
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
ask_portal (GameStyle *self)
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
game_style_dispose (GObject *object)
{
  GameStyle *self = GAME_STYLE (object);

  if (self->provider != NULL)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                   GTK_STYLE_PROVIDER (self->provider));

  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);
  g_clear_object (&self->provider);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (game_style_parent_class)->dispose (object);
}

static void
game_style_class_init (GameStyleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_style_dispose;
}

static void
game_style_init (GameStyle *self)
{
  self->provider = gtk_css_provider_new ();
  self->cancellable = g_cancellable_new ();
}

GameStyle *
game_style_new (GSettings *settings, GDBusConnection *bus)
{
  GameStyle *self = g_object_new (GAME_TYPE_STYLE, NULL);

  self->settings = g_object_ref (settings);
  if (g_set_object (&self->bus, bus))
    ask_portal (self);

  g_signal_connect_object (settings, "changed::style", G_CALLBACK (update_colors), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update_colors), self,
                           G_CONNECT_SWAPPED);

  update_colors (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  return self;
}
