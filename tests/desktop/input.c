#include "input.h"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#define DRAG_STEPS 10

static Display *display;

/* A window may close between two questions about it. */
static int
ignore_error (Display *unused, XErrorEvent *event)
{
  return 0;
}

static Display *
get_display (void)
{
  if (display == NULL)
    {
      display = XOpenDisplay (NULL);
      g_assert_nonnull (display);
      XSetErrorHandler (ignore_error);
    }

  return display;
}

static Window
get_active_window (void)
{
  Display *x = get_display ();
  Window window = None;
  unsigned char *data = NULL;
  unsigned long count = 0;
  unsigned long rest;
  Atom type;
  int format;

  XGetWindowProperty (x, DefaultRootWindow (x), XInternAtom (x, "_NET_ACTIVE_WINDOW", False), 0, 1,
                      False, AnyPropertyType, &type, &format, &count, &rest, &data);
  if (count > 0)
    window = *(Window *) data;

  XFree (data);
  return window;
}

static void
send_key (const char *name, gboolean down)
{
  KeyCode code = XKeysymToKeycode (get_display (), XStringToKeysym (name));

  g_assert_cmpuint (code, !=, 0);
  XTestFakeKeyEvent (get_display (), code, down, CurrentTime);
}

void
input_press (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (guint c = 0; chords[c] != NULL; c++)
    {
      g_auto (GStrv) names = g_strsplit (chords[c], "+", -1);
      guint n_names = g_strv_length (names);

      for (guint i = 0; i < n_names; i++)
        send_key (names[i], TRUE);
      for (guint i = n_names; i > 0; i--)
        send_key (names[i - 1], FALSE);
    }

  XSync (get_display (), False);
}

void
input_tap (const char *key, guint duration_ms)
{
  send_key (key, TRUE);
  XSync (get_display (), False);
  g_usleep (duration_ms * G_TIME_SPAN_MILLISECOND);
  send_key (key, FALSE);
  XSync (get_display (), False);
}

void
input_press_code (guint keycode)
{
  XTestFakeKeyEvent (get_display (), keycode, True, CurrentTime);
  XTestFakeKeyEvent (get_display (), keycode, False, CurrentTime);
  XSync (get_display (), False);
}

void
input_type (const char *text)
{
  for (; *text != '\0'; text++)
    {
      KeyCode code = XKeysymToKeycode (get_display (), (KeySym) *text);
      gboolean is_shifted = XkbKeycodeToKeysym (get_display (), code, 0, 0) != (KeySym) *text;

      if (is_shifted)
        send_key ("Shift_L", TRUE);

      input_press_code (code);

      if (is_shifted)
        send_key ("Shift_L", FALSE);
    }
}

/* The window manager freezes the pointer while it looks at a click. A press sent during that time
 * would land where the pointer was, so wait until it has arrived. */
void
input_move (int x, int y)
{
  Window unused_window;
  unsigned int unused_mask;
  int unused;
  int now_x;
  int now_y;

  /* It would never arrive off the screen. */
  g_assert_cmpuint ((guint) x, <, DisplayWidth (get_display (), 0));
  g_assert_cmpuint ((guint) y, <, DisplayHeight (get_display (), 0));
  XTestFakeMotionEvent (get_display (), -1, x, y, CurrentTime);

  do
    XQueryPointer (get_display (), DefaultRootWindow (get_display ()), &unused_window,
                   &unused_window, &now_x, &now_y, &unused, &unused, &unused_mask);
  while (now_x != x || now_y != y);
}

void
input_set_button (gboolean down)
{
  XTestFakeButtonEvent (get_display (), Button1, down, CurrentTime);
  XSync (get_display (), False);
}

void
input_drag (int x, int y, int dx, int dy)
{
  Extents window = input_get_active_extents ();

  for (int step = 0; step <= DRAG_STEPS; step++)
    {
      input_move (window.x + x + dx * step / DRAG_STEPS, window.y + y + dy * step / DRAG_STEPS);
      if (step == 0 || step == DRAG_STEPS)
        input_set_button (step == 0);
    }
}

void
input_click (int x, int y)
{
  input_drag (x, y, 0, 0);
}

char *
input_get_active_title (void)
{
  XTextProperty title = { 0 };
  char *copy;

  XGetWMName (get_display (), get_active_window (), &title);
  copy = g_strdup (title.value != NULL ? (const char *) title.value : "");
  XFree (title.value);

  return copy;
}

Extents
input_get_active_extents (void)
{
  Window window = get_active_window ();
  XWindowAttributes attributes = { 0 };
  Extents extents = { 0 };
  Window child;

  XGetWindowAttributes (get_display (), window, &attributes);
  XTranslateCoordinates (get_display (), window, DefaultRootWindow (get_display ()), 0, 0,
                         &extents.x, &extents.y, &child);
  extents.width = attributes.width;
  extents.height = attributes.height;

  return extents;
}

guint
input_find_color (guint32 color, Extents *extents)
{
  Display *x11 = get_display ();
  XImage *screen = XGetImage (x11, DefaultRootWindow (x11), 0, 0, DisplayWidth (x11, 0),
                              DisplayHeight (x11, 0), AllPlanes, ZPixmap);
  int left = screen->width;
  int top = screen->height;
  int right = 0;
  int bottom = 0;
  guint count = 0;

  for (int y = 0; y < screen->height; y++)
    for (int x = 0; x < screen->width; x++)
      if (XGetPixel (screen, x, y) == color)
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
          count++;
        }

  if (extents != NULL)
    *extents = (Extents){ left, top, right - left, bottom - top };

  XDestroyImage (screen);
  return count;
}

void
input_resize_active (int width, int height)
{
  XResizeWindow (get_display (), get_active_window (), width, height);
  XSync (get_display (), False);
}

void
input_set_layout (const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  /* Xlib keeps the old layout for as long as the connection lasts. */
  g_clear_pointer (&display, XCloseDisplay);
}
