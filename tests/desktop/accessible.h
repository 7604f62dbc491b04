#pragma once

#include <gio/gio.h>

/* Reads running programs as a screen reader does. It speaks AT-SPI's D-Bus protocol itself, since
 * libatspi's cache would answer with what a program showed a moment ago. */

/* The few of AT-SPI's roles that the tests tell apart. */
typedef enum
{
  ROLE_DIALOG = 16,
  ROLE_LABEL = 29,
  ROLE_TABLE_CELL = 56,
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

double accessible_get_value (const Accessible *self);
