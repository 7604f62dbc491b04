#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DESKTOP (game_desktop_get_type ())

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  gboolean reduced_motion;
} GameAppearance;

/* Learns how the player wants programs to look, from the settings portal and from the name of GTK's
 * theme. GTK 4.8 does not ask the portal by itself.
 *
 * Signal: changed ()
 */
G_DECLARE_FINAL_TYPE (GameDesktop, game_desktop, GAME, DESKTOP, GObject)

/* The session bus may be NULL. */
GameDesktop *game_desktop_new (GDBusConnection *bus);

GameAppearance game_desktop_get_appearance (GameDesktop *self);
