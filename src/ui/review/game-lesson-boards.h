#pragma once

#include "game-grid.h"
#include "game-lessons.h"

#define GAME_TYPE_LESSON_BOARDS (game_lesson_boards_get_type ())

/* A lesson's three boards: before the move, after the slide that was played, and after the better
 * one. The tiles that its reason names are marked. Where three do not fit in a row, the first
 * stands above the other two.
 *
 * With the property "can-shrink", it makes do with less height by leaving out the first board.
 *
 * CSS nodes:
 *   lessonboards
 *   ├── label, board
 *   ├── label.played, board
 *   ╰── label.better, board
 */
G_DECLARE_FINAL_TYPE (GameLessonBoards, game_lesson_boards, GAME, LESSON_BOARDS, GtkWidget)

void game_lesson_boards_set_lesson (GameLessonBoards *self, const GameLesson *lesson);

/* The grid of the board before the move. */
GameGrid *game_lesson_boards_get_grid (GameLessonBoards *self);
