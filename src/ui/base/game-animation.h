#pragma once

#include <gtk/gtk.h>

typedef void (*GameAnimationFunc) (GtkWidget *widget);

/* Runs a number from 0 to 1 on a widget's frame clock, redrawing the widget as it goes. It lives
 * inside that widget's struct and needs no clean-up. At rest it costs no wake-ups. */
typedef struct
{
  double progress; /* 1 at rest */

  /*< private >*/
  GtkWidget *widget;
  GameAnimationFunc on_progress;
  guint tick_id;
  gint64 start_us;
  gint64 duration_us;
} GameAnimation;

/* `on_progress`, which may be NULL, runs after each change of the progress. */
void game_animation_init (GameAnimation *self, GtkWidget *widget, GameAnimationFunc on_progress);

/* Starts over. Jumps to the end if the duration is 0, the widget is not on screen, or the desktop
 * has animations turned off. */
void game_animation_play (GameAnimation *self, guint duration_ms);

void game_animation_finish (GameAnimation *self);

/* Maps a progress to one that is fast at first, and then slows to a stop. */
double game_animation_ease_out (double progress);
