#pragma once

#include "game-study.h"

#include <gtk/gtk.h>

#define GAME_TYPE_LESSONS_VIEW (game_lessons_view_get_type ())

/* The lessons of a game, one at a time, with a numbered button for each. It is hidden while there
 * are none.
 *
 * Properties:
 *   study     whose report to show
 *   selected  the index of the lesson on show
 *
 * CSS node: box.lesson
 */
G_DECLARE_FINAL_TYPE (GameLessonsView, game_lessons_view, GAME, LESSONS_VIEW, GtkBox)
