#pragma once

#include "game-board-view.h"
#include "game-diagnosis.h"
#include "game-lessons.h"
#include "game-review.h"

#define GAME_MAX_STOP_BOARDS 3

typedef struct
{
  char *caption;
  GameMarkedBoard marked;
  int slide; /* the GameDirection that led here from the stop's first board, or GAME_NO_DIRECTION */
} GameStopBoard;

/* A place on a review's timeline, with what there is to say and to show about it. */
typedef struct
{
  guint move; /* the number of moves before it */
  char *title;
  char *text;   /* may be NULL */
  char *detail; /* may be NULL */
  int habit;    /* the GameHabit whose stage it leads to, or GAME_NO_HABIT */
  gboolean offers_practice;
  gboolean is_example; /* its boards may be from another game */
  guint n_boards;
  GameStopBoard boards[GAME_MAX_STOP_BOARDS];
} GameStop;

/* Takes the title. */
GameStop *game_stop_new (guint move, char *title);

/* The story of the whole game. */
GameStop *game_stop_new_summary (const GameLessons *lessons, const GameHistory *history);

/* Turns a summary to the habit that the player should learn next, or adds why there is none. */
void game_stop_add_diagnosis (GameStop *self, const GameDiagnosis *diagnosis);

GameStop *game_stop_new_lesson (const GameLesson *lesson, guint index);

/* What the engine makes of the move that follows this many. */
GameStop *game_stop_new_move (GameReview *review, guint move);

/* All its texts, for a screen reader. */
char *game_stop_describe (const GameStop *self);

/* Plays one of its boards in a view without a GameBoard. */
void game_stop_show_board (const GameStop *self, guint index, GameBoardView *view);

void game_stop_free (GameStop *self);
