#include "config.h"

#include "game-progress-view.h"

#include "game-compat.h"
#include "game-param.h"
#include "game-progress.h"

#include <glib/gi18n.h>

/* For shorter work, the view would only flicker. */
#define REVEAL_DELAY_MS 150

struct _GameProgressView
{
  GtkBox parent_instance;

  GameProgress *progress;
  guint reveal_id;
};

G_DEFINE_FINAL_TYPE (GameProgressView, game_progress_view, GTK_TYPE_BOX)

static void
cancel (GameProgressView *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->progress));
}

static void
reveal (gpointer self)
{
  GAME_PROGRESS_VIEW (self)->reveal_id = 0;
  gtk_widget_set_visible (self, TRUE);
  game_compat_announce (self, _ ("Loading…"));
}

static void
game_progress_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_PROGRESS_VIEW (object)->progress);
}

static void
game_progress_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameProgressView *self = GAME_PROGRESS_VIEW (object);

  g_set_object (&self->progress, g_value_get_object (value));
  g_clear_handle_id (&self->reveal_id, g_source_remove);

  if (self->progress != NULL)
    self->reveal_id = g_timeout_add_once (REVEAL_DELAY_MS, reveal, self);
  else
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
game_progress_view_dispose (GObject *object)
{
  g_clear_handle_id (&GAME_PROGRESS_VIEW (object)->reveal_id, g_source_remove);
  g_clear_object (&GAME_PROGRESS_VIEW (object)->progress);

  G_OBJECT_CLASS (game_progress_view_parent_class)->dispose (object);
}

static void
game_progress_view_class_init (GameProgressViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_progress_view_get_property;
  object_class->set_property = game_progress_view_set_property;
  object_class->dispose = game_progress_view_dispose;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("progress", NULL, NULL, GAME_TYPE_PROGRESS, GAME_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/base/game-progress-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
game_progress_view_init (GameProgressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
