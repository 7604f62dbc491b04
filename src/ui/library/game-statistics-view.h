#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_STATISTICS_VIEW (game_statistics_view_get_type ())

/* The figures and charts of one size and rule set, which the player picks. */
G_DECLARE_FINAL_TYPE (GameStatisticsView, game_statistics_view, GAME, STATISTICS_VIEW, GtkBox)

/* Follows `games`, a list of GameSummary. It starts on the session's kind of game, if the list has
 * one. The session must outlive the view. */
GtkWidget *game_statistics_view_new (GListModel *games, GameSession *session);
