#pragma once

#include "game-exercise.h"
#include "game-page.h"
#include "game-session.h"

#define GAME_TYPE_EXERCISE_PAGE (game_exercise_page_get_type ())

/* The base of the pages that run exercises: a board, a few words, and either the arrows or one
 * button. It takes slides by the same keys, buttons and swipes as the game, and explains a wrong
 * one. A subclass chooses the exercises. The property "session" gives the speed of the tiles. */
G_DECLARE_DERIVABLE_TYPE (GameExercisePage, game_exercise_page, GAME, EXERCISE_PAGE, GamePage)

struct _GameExercisePageClass
{
  GamePageClass parent_class;

  /* The exercise has begun or changed. Chain up to have that told. */
  void (*changed) (GameExercisePage *self, GameExercise *exercise);

  /* The button was pressed, and there is nothing to try again. */
  void (*proceed) (GameExercisePage *self);
};

/* The two texts stand while the exercise awaits a slide. */
void game_exercise_page_run (GameExercisePage *self,
                             const GameChallenge *challenge,
                             const char *question,
                             const char *advice);

/* Ends the exercise, and shows this board with rings around the marked cells, and arrows for a
 * GameDirection unless that is GAME_NO_DIRECTION. */
void game_exercise_page_show_board (GameExercisePage *self,
                                    GameBoard *board,
                                    const guint8 *is_marked,
                                    int direction);

/* Shows and speaks the words. A headline of NULL stands for the question. The button shows only if
 * it has a label. */
void game_exercise_page_say (GameExercisePage *self,
                             const char *headline,
                             const char *text,
                             const char *button);

/* A few words beside the headline, on how far the player has come. */
void game_exercise_page_set_caption (GameExercisePage *self, const char *caption);

/* Puts a widget below the words. */
void game_exercise_page_add_control (GameExercisePage *self, GtkWidget *control);
