#include "game-swipe.h"

#include "game-direction.h"

#include <math.h>

#define MIN_DISTANCE 24

/* A swipe counts once it has gone this many times further along one axis than along the other. */
#define MIN_AXIS_RATIO 1.3

/* X11 reports a touchpad's scrolling in wheel clicks. */
#define PIXELS_PER_WHEEL_CLICK 15

typedef struct
{
  GtkWidget *widget;
  double x; /* how far the gesture has come */
  double y;
  gboolean is_spent; /* it has made its move, or belongs to a control */
  gboolean reports_lifting;
  guint32 time_ms; /* of the last scroll event */
} Swipe;

static void
move_when_clear (Swipe *swipe, double min_axis_ratio)
{
  double longer = MAX (fabs (swipe->x), fabs (swipe->y));
  double shorter = MIN (fabs (swipe->x), fabs (swipe->y));
  GameDirection direction;

  if (swipe->is_spent || longer < MIN_DISTANCE || longer <= shorter * min_axis_ratio)
    return;

  if (fabs (swipe->x) > fabs (swipe->y))
    direction = swipe->x < 0 ? GAME_DIRECTION_LEFT : GAME_DIRECTION_RIGHT;
  else
    direction = swipe->y < 0 ? GAME_DIRECTION_UP : GAME_DIRECTION_DOWN;

  swipe->is_spent = TRUE;
  gtk_widget_activate_action (swipe->widget, "win.move", "s", game_direction_get_name (direction));
}

static void
on_drag_begin (GtkEventController *drag, double x, double y, Swipe *swipe)
{
  GtkWidget *target = gtk_widget_pick (swipe->widget, x, y, GTK_PICK_INSENSITIVE);

  swipe->is_spent = target != NULL && (gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL ||
                                       gtk_widget_get_ancestor (target, GTK_TYPE_RANGE) != NULL);
}

static void
on_drag_update (GtkEventController *drag, double x, double y, Swipe *swipe)
{
  swipe->x = x;
  swipe->y = y;
  move_when_clear (swipe, MIN_AXIS_RATIO);
}

/* A gesture that was never clear goes along its longer axis when it ends. */
static void
on_end (Swipe *swipe)
{
  move_when_clear (swipe, 1);
  *swipe = (Swipe){ swipe->widget, .reports_lifting = TRUE };
}

static gboolean
is_from_touchpad (GdkEvent *event)
{
  GdkDevice *device = gdk_event_get_device (event);

  /* On X11 all scrolling comes from the seat's pointer, but a wheel's is never smooth. */
  if (device == gdk_seat_get_pointer (gdk_event_get_seat (event)))
    return gdk_scroll_event_get_direction (event) == GDK_SCROLL_SMOOTH;

  return gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD;
}

static gboolean
on_scroll (GtkEventController *scroll, double dx, double dy, Swipe *swipe)
{
  GdkEvent *event = gtk_event_controller_get_current_event (scroll);
  guint32 time_ms =
      event != NULL ? gdk_event_get_time (event) : (guint32) (g_get_monotonic_time () / 1000);
  GdkScrollUnit unit = gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (scroll));
  double pixels = unit == GDK_SCROLL_UNIT_WHEEL ? PIXELS_PER_WHEEL_CLICK : 1;

  /* A wheel is turned by accident too easily, and its gestures have no end. */
  if (event != NULL && !is_from_touchpad (event))
    return GDK_EVENT_PROPAGATE;

  if (!swipe->reports_lifting && time_ms - swipe->time_ms > GAME_SWIPE_PAUSE_MS)
    *swipe = (Swipe){ swipe->widget };
  swipe->time_ms = time_ms;

  /* The tiles move as a page would, so with natural scrolling they follow the fingers. */
  swipe->x -= dx * pixels;
  swipe->y -= dy * pixels;
  move_when_clear (swipe, MIN_AXIS_RATIO);

  return GDK_EVENT_STOP;
}

/* Returns the state of the gesture, which is freed with the controller. */
static Swipe *
add_controller (GtkWidget *widget, GtkEventController *controller)
{
  Swipe *swipe = g_memdup2 (&(Swipe){ widget }, sizeof (Swipe));

  g_object_set_data_full (G_OBJECT (controller), "game-swipe", swipe, g_free);
  gtk_widget_add_controller (widget, controller);

  return swipe;
}

void
game_swipe_attach (GtkWidget *widget)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  Swipe *dragged = add_controller (widget, drag);
  Swipe *scrolled = add_controller (widget, scroll);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), dragged);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), dragged);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_end), dragged);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), scrolled);
  g_signal_connect_swapped (scroll, "scroll-end", G_CALLBACK (on_end), scrolled);
}
