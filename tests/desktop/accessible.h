#pragma once

#include <gio/gio.h>

/* Reads running programs as a screen reader does. It speaks AT-SPI's D-Bus protocol itself, since
 * libatspi's cache would answer with what a program showed a moment ago. */

/* The few of AT-SPI's roles that the tests tell apart. */
typedef enum
{
  ROLE_CHECK_BOX = 7,
  ROLE_COMBO_BOX = 11,
  ROLE_DIALOG = 16,
  ROLE_FRAME = 23,
  ROLE_LABEL = 29,
  ROLE_PANEL = 39,
  ROLE_BUTTON = 43,
  ROLE_RADIO_BUTTON = 44,
  ROLE_SLIDER = 51,
  ROLE_SPIN_BUTTON = 52,
  ROLE_TABLE_CELL = 56,
  ROLE_TOGGLE_BUTTON = 62,
  ROLE_GROUPING = 99,
} Role;

typedef struct
{
  char *owner; /* on the bus */
  char *path;
  char *name;
  guint32 role;
} Accessible;

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} Extents;

/* Returns every Accessible that is on show, parents before their children. */
GPtrArray *accessible_list (void);

/* In the coordinates of its window. */
Extents accessible_get_extents (const Accessible *self);

/* Whether extents are exact. GTK 4.22 leaves out the padding of every container on the way, which
 * puts them up to 30 pixels off. It shows in a window that lies outside itself. */
gboolean accessible_has_exact_extents (void);

/* These do what a click or a step would, where the pointer cannot be aimed. */
void accessible_activate (const Accessible *self);
void accessible_set_value (const Accessible *self, double value);

double accessible_get_value (const Accessible *self);

/* Whether it is a button, a check box, a slider or the like. */
gboolean accessible_is_control (const Accessible *self);

/* Forgets what has been announced, and from then on records what is. */
void accessible_listen (void);
gboolean accessible_has_heard (const char *prefix);
