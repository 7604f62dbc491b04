#pragma once

#include "accessible.h"

/* Real key and pointer events, through the X server's XTEST extension. */

/* Presses and releases keys by their X names, such as "Left Control_L+comma Escape". */
void input_press (const char *keys);
void input_tap (const char *key, guint duration_ms);
void input_press_code (guint keycode);

/* Types ASCII text, with Shift where the layout needs it. */
void input_type (const char *text);

/* Both are relative to the active window. */
void input_click (int x, int y);
void input_drag (int x, int y, int dx, int dy);

/* The parts of a drag, on the whole screen. */
void input_move (int x, int y);
void input_set_button (gboolean down);

/* Counts the screen's pixels of this colour. `extents`, which may be NULL, gets where they are. */
guint input_find_color (guint32 color, Extents *extents);

/* Returns the title of the window that has the keyboard, or "". */
char *input_get_active_title (void);

Extents input_get_active_extents (void);
void input_resize_active (int width, int height);
void input_set_layout (const char *layout);
