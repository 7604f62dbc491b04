#pragma once

#include "game-challenge.h"
#include "game-history.h"

#include <gio/gio.h>

/* Reads course.ui, which describes the stages and the drills. A stage goes by its number, from 0.
 * Wherever a function takes a home, it turns the boards and the names of the slides to that. */

int game_course_count_stages (void);

/* Returns -1 if no stage has that name. */
int game_course_find_stage (const char *name);

/* Returns one of the stage's texts, such as "title". */
char *game_course_get_text (int stage, const char *key, GameSymmetry home);

/* The stage that explains a slide which breaks this habit in another. */
int game_course_find_teacher (int stage, GameHabit habit);

/* The tile that a stage's last exercise asks for. */
GameExponent game_course_get_tile (int stage);

/* Both return an array of GameChallenge. */
GArray *game_course_get_exercises (int stage, GameSymmetry home);
GArray *game_course_get_demo (int stage, GameSymmetry home);

/* Finds the slide and the new tile between two boards of a demo, or returns FALSE. */
gboolean
game_course_find_turn (const GamePosition *before, const GamePosition *after, GameTurn *turn);

/* Each item has a "title" and a "position". The course owns the list. */
GMenuModel *game_course_get_drills (void);
