#pragma once

#include "game-lessons.h"

/* The translated sentences of lessons and practice. They are plain text, never markup. */

/* The reason, and then the risks. */
char *game_lesson_describe (const GameLesson *self);

/* "Up pulled your 512 out of its corner. Right would have kept it there." */
char *game_lesson_describe_reason (const GameLesson *self);

/* "Risk of losing in the next 100 moves: 61% instead of 18%." */
char *game_lesson_describe_risks (const GameLesson *self);

/* Answers a slide in practice: whether it was safe and why, or that nothing moves that way. */
char *game_risks_describe_slide (const GameRisks *self, GameDirection direction);

/* One sentence about the whole game. */
char *game_report_describe (const GameReport *self);

/* What to do differently in the next game, or NULL if the report shows nothing. */
const char *game_report_get_habit (const GameReport *self);

/* The habit's heading: "Habit to work on, from lessons 1, 3". */
char *game_report_name_habit (const GameReport *self);

/* "Keep your largest tile in one corner…", or NULL for GAME_REASON_OTHER. */
const char *game_reason_kind_get_habit (GameReasonKind kind);

/* "Largest tile out of its corner" */
const char *game_reason_kind_get_title (GameReasonKind kind);

/* "Up", as the name of a move. */
const char *game_direction_get_title (GameDirection direction);

/* "1024": a tile in a sentence is written as on the board, without grouping. */
char *game_lesson_format_tile (GameExponent exponent);
