#pragma once

#include "game-arrows.h"
#include "game-autoplay.h"
#include "game-board-view.h"
#include "game-message-view.h"

/* Where a hint shows. The window owns them all. */
typedef struct
{
  GameBoardView *board_view;
  GameArrows *arrows;
  GameMessageView *message;
} GameCoachViews;

#define GAME_TYPE_COACH_ACTIONS (game_coach_actions_get_type ())

/* A window's actions "hint" and "autoplay". */
G_DECLARE_FINAL_TYPE (GameCoachActions, game_coach_actions, GAME, COACH_ACTIONS, GObject)

/* Adds them to the window, which must drop this object before its views. */
GameCoachActions *game_coach_actions_new (GActionMap *window,
                                          GameSession *session,
                                          GameAutoplay *autoplay,
                                          GameCoachViews views);
