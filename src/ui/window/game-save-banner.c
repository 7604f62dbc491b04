#include "config.h"

#include "game-save-banner.h"

#include "game-compat.h"

#include <glib/gi18n.h>

struct _GameSaveBanner
{
  GtkBox parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (GameSaveBanner, game_save_banner, GTK_TYPE_BOX)

static void
on_problem_changed (GameSaveBanner *self, GParamSpec *pspec, GameAutosave *autosave)
{
  const char *problem = game_autosave_get_problem (autosave);
  /* Translators: %s is the cause, such as "No space left on device". */
  g_autofree char *text =
      problem != NULL ? g_strdup_printf (_ ("The game is not being saved: %s"), problem) : NULL;

  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);

  if (text != NULL)
    game_compat_announce (GTK_WIDGET (self), text);
}

static void
game_save_banner_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_SAVE_BANNER);

  G_OBJECT_CLASS (game_save_banner_parent_class)->dispose (object);
}

static void
game_save_banner_class_init (GameSaveBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_save_banner_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-save-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, GameSaveBanner, label);
}

static void
game_save_banner_init (GameSaveBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_save_banner_bind (GameSaveBanner *self, GameAutosave *autosave)
{
  g_signal_connect_object (autosave, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  on_problem_changed (self, NULL, autosave);
}
