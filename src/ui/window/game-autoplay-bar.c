#include "config.h"

#include "game-autoplay-bar.h"

struct _GameAutoplayBar
{
  GtkBox parent_instance;

  GtkAdjustment *speed;

  GameAutoplay *autoplay;
};

G_DEFINE_FINAL_TYPE (GameAutoplayBar, game_autoplay_bar, GTK_TYPE_BOX)

static void
stop (GameAutoplayBar *self)
{
  game_autoplay_stop (self->autoplay);
}

static gboolean
on_key_pressed (GameAutoplayBar *self, guint keyval, guint keycode, GdkModifierType state)
{
  /* If Ctrl alone stopped it, Ctrl+P would stop it and start it again. */
  if (!game_autoplay_is_running (self->autoplay) || keyval == GDK_KEY_Control_L ||
      keyval == GDK_KEY_Control_R)
    return GDK_EVENT_PROPAGATE;

  stop (self);

  /* A chord still does its work. Another key was only meant to stop, and must not spoil
   * the game. */
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
}

static void
on_pressed (GameAutoplayBar *self, int n_presses, double x, double y)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *target = gtk_widget_pick (root, x, y, GTK_PICK_DEFAULT);

  if (target == NULL || gtk_widget_get_ancestor (target, GAME_TYPE_AUTOPLAY_BAR) == NULL)
    stop (self);
}

/* The controller that is added last sees an event first. */
static void
watch_window (GameAutoplayBar *self,
              GtkEventController *controller,
              const char *signal,
              GCallback handler)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, signal, handler, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), controller);
}

static void
game_autoplay_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_AUTOPLAY_BAR);
  g_clear_object (&GAME_AUTOPLAY_BAR (object)->autoplay);

  G_OBJECT_CLASS (game_autoplay_bar_parent_class)->dispose (object);
}

static void
game_autoplay_bar_class_init (GameAutoplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_autoplay_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-autoplay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GameAutoplayBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
game_autoplay_bar_init (GameAutoplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_autoplay_bar_bind (GameAutoplayBar *self, GameAutoplay *autoplay, GSettings *settings)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  self->autoplay = g_object_ref (autoplay);
  g_settings_bind (settings, "autoplay-speed", self->speed, "value", G_SETTINGS_BIND_DEFAULT);

  watch_window (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  watch_window (self, GTK_EVENT_CONTROLLER (click), "pressed", G_CALLBACK (on_pressed));
}
