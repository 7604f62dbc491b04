#include "game-animation.h"

#define FRAME_US (G_USEC_PER_SEC / 60)

static void
set_progress (GameAnimation *self, double progress)
{
  self->progress = progress;

  if (self->on_progress != NULL)
    self->on_progress (self->widget);

  gtk_widget_queue_draw (self->widget);
}

static void
stop_ticking (GameAnimation *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_id);

  self->tick_id = 0;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GameAnimation *self = data;
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);

  /* Starting a frame in the past lets the first picture after a key show movement already. */
  if (self->start_us == 0)
    self->start_us = now_us - FRAME_US;

  if (now_us - self->start_us >= self->duration_us)
    game_animation_finish (self);
  else
    set_progress (self, (double) (now_us - self->start_us) / (double) self->duration_us);

  return G_SOURCE_CONTINUE;
}

static gboolean
can_animate (GtkWidget *widget)
{
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  return enabled && gtk_widget_get_mapped (widget);
}

void
game_animation_init (GameAnimation *self, GtkWidget *widget, GameAnimationFunc on_progress)
{
  *self = (GameAnimation){ .progress = 1, .widget = widget, .on_progress = on_progress };
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (game_animation_finish), self);
}

void
game_animation_play (GameAnimation *self, guint duration_ms)
{
  stop_ticking (self);

  if (duration_ms == 0 || !can_animate (self->widget))
    {
      set_progress (self, 1);
      return;
    }

  self->start_us = 0;
  self->duration_us = duration_ms * G_TIME_SPAN_MILLISECOND;
  self->tick_id = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
  set_progress (self, 0);
}

void
game_animation_finish (GameAnimation *self)
{
  if (self->tick_id == 0)
    return;

  stop_ticking (self);
  set_progress (self, 1);
}

double
game_animation_ease_out (double progress)
{
  double rest = 1 - progress;

  return 1 - rest * rest;
}
