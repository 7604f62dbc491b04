#include "config.h"

#include "game-style.h"

#include "game-compat.h"
#include "game-desktop.h"

/* As in the settings schema. */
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
  gboolean reduces_motion;
};

G_DEFINE_FINAL_TYPE (GameStyle, game_style, G_TYPE_OBJECT)

static void
update_colors (GameStyle *self, GameAppearance appearance)
{
  /* Each imports style.css. By high contrast, then by darkness. */
  static const char *const sheets[2][2] = {
    { RESOURCE_PATH "/style/light.css", RESOURCE_PATH "/style/dark.css" },
    { RESOURCE_PATH "/style/light-contrast.css", RESOURCE_PATH "/style/dark-contrast.css" },
  };
  Choice choice = (Choice) g_settings_get_enum (self->settings, "style");
  gboolean dark = choice == CHOICE_DARK || (choice != CHOICE_LIGHT && appearance.dark);
  gboolean contrast =
      choice == CHOICE_HIGH_CONTRAST || (choice == CHOICE_SYSTEM && appearance.high_contrast);

  if (self->sheet == sheets[contrast][dark])
    return;

  self->sheet = sheets[contrast][dark];
  game_compat_set_prefer_dark (dark);
  gtk_css_provider_load_from_resource (self->provider, self->sheet);
}

static void
update (GameStyle *self)
{
  GameAppearance appearance = game_desktop_get_appearance (self->desktop);

  update_colors (self, appearance);

  if (appearance.reduced_motion)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else if (self->reduces_motion)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  self->reduces_motion = appearance.reduced_motion;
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
  g_signal_connect_object (settings, "changed::style", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->desktop, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  update (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  return self;
}
