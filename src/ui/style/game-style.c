#include "config.h"

#include "game-style.h"

#include "game-compat.h"
#include "game-desktop.h"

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
  GameDesktop *desktop;
  GtkCssProvider *provider;
  const char *sheet;
  gboolean has_disabled_animations;
};

G_DEFINE_FINAL_TYPE (GameStyle, game_style, G_TYPE_OBJECT)

static void
update_colors (GameStyle *self)
{
  /* The first index is high contrast and the second is dark. Each sheet imports style.css. */
  static const char *const sheets[2][2] = {
    { RESOURCE_PATH "/style/light.css", RESOURCE_PATH "/style/dark.css" },
    { RESOURCE_PATH "/style/light-contrast.css", RESOURCE_PATH "/style/dark-contrast.css" },
  };
  Choice choice = (Choice) g_settings_get_enum (self->settings, "style");
  gboolean dark;
  gboolean contrast;

  g_object_get (self->desktop, "dark", &dark, "high-contrast", &contrast, NULL);
  dark = choice == CHOICE_DARK || (choice != CHOICE_LIGHT && dark);
  contrast = choice == CHOICE_HIGH_CONTRAST || (choice == CHOICE_SYSTEM && contrast);

  game_compat_set_prefer_dark (dark);

  if (self->sheet == sheets[contrast][dark])
    return;

  self->sheet = sheets[contrast][dark];
  gtk_css_provider_load_from_resource (self->provider, self->sheet);
}

static void
update_animations (GameStyle *self)
{
  gboolean reduced;

  g_object_get (self->desktop, "reduced-motion", &reduced, NULL);

  if (reduced)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else if (self->has_disabled_animations)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  self->has_disabled_animations = reduced;
}

static void
game_style_dispose (GObject *object)
{
  GameStyle *self = GAME_STYLE (object);

  if (self->provider != NULL)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                   GTK_STYLE_PROVIDER (self->provider));

  g_clear_object (&self->provider);
  g_clear_object (&self->desktop);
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
}

GameStyle *
game_style_new (GSettings *settings, GDBusConnection *bus)
{
  GameStyle *self = g_object_new (GAME_TYPE_STYLE, NULL);

  self->settings = g_object_ref (settings);
  self->desktop = game_desktop_new (bus);
  g_signal_connect_object (settings, "changed::style", G_CALLBACK (update_colors), self,
                           G_CONNECT_SWAPPED);
  g_object_connect (self->desktop, "swapped-signal::notify::dark", update_colors, self,
                    "swapped-signal::notify::high-contrast", update_colors, self,
                    "swapped-signal::notify::reduced-motion", update_animations, self, NULL);

  update_colors (self);
  update_animations (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  return self;
}
