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

void game_exercise_page_run (GameExercisePage *self,
                             const GameChallenge *challenge,
                             const char *question);

/* Shows and speaks the words. Without a label for the button, the arrows take its place. */
void game_exercise_page_say (GameExercisePage *self,
                             const char *headline,
                             const char *text,
                             const char *button);

/* A few words beside the headline, on how far the player has come. */
void game_exercise_page_set_caption (GameExercisePage *self, const char *caption);
