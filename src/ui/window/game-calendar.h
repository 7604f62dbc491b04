#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

/* Returns a calendar that shows which daily games were played and won, a month at a time. A day
 * opens its game through the window's action. The session must outlive it.
 *
 * CSS node: grid.calendar, whose day buttons have .played, .won and .today
 */
GtkWidget *game_calendar_new (GameSession *session);
