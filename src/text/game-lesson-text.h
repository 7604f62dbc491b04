#pragma once

#include "game-lessons.h"

/* The translated sentences of reasons, habits and lessons. They are plain text, never markup. */

/* "Up pulls your 512 out of its corner.", or NULL for a reason without a habit. */
char *game_reason_describe (const GameReason *self, GameDirection direction);

/* The reason, and then the risks. */
char *game_lesson_describe (const GameLesson *self);

/* "Up pulls your 512 out of its corner. Right is safer." */
char *game_lesson_describe_reason (const GameLesson *self);

/* "Risk of losing in the next 100 moves: 61% instead of 18%." */
char *game_lesson_describe_risks (const GameLesson *self);

/* Answers a slide in an exercise: whether it was risky and why, or that nothing moves that way. */
char *game_judgement_describe_slide (const GameJudgement *self, GameDirection direction);

/* One sentence about the whole game. */
char *game_lessons_describe (const GameLessons *self);

/* The rule of the habit behind the gravest lesson that has one, or NULL. */
const char *game_lessons_get_rule (const GameLessons *self);

/* "Keep the corner" */
const char *game_habit_get_title (GameHabit self);

/* "Keep your largest tile in one corner, and never slide away from it." */
const char *game_habit_get_rule (GameHabit self);

/* "Up", as the name of a move. */
const char *game_direction_get_title (GameDirection direction);
