#pragma once

#include "game-exercise.h"
#include "game-page.h"
#include "game-session.h"

#define GAME_TYPE_EXERCISE_PAGE (game_exercise_page_get_type ())

/* The page that runs exercises: a board, a few words, and either the arrows or one button. It takes
 * slides by the same keys, buttons and swipes as the game. */
G_DECLARE_FINAL_TYPE (GameExercisePage, game_exercise_page, GAME, EXERCISE_PAGE, GamePage)

/* Chooses a page's exercises and its words. Practice, a stage and a drill each have one. */
typedef struct
{
  void (*changed) (gpointer data, const GameExercise *exercise); /* it has begun, or changed */

  /* The button was pressed, and there is nothing to put right. With NULL, it starts again. */
  void (*proceed) (gpointer data);

  GDestroyNotify free; /* the page has been left */
} GameScript;

GameExercisePage *
game_exercise_page_new (GameSession *session, const GameScript *script, gpointer data);

/* The two texts stand while the exercise awaits a slide. One that has a tile asks for that. */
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

/* Says that there is nothing to practise, in place of all else. */
void game_exercise_page_show_placeholder (GameExercisePage *self);

/* Shows and speaks the words. A headline of NULL stands for the question. The button shows only if
 * it has a label. */
void game_exercise_page_say (GameExercisePage *self,
                             const char *headline,
                             const char *text,
                             const char *button);

/* Says the question, or what the judgement makes of the slide. */
void game_exercise_page_explain (GameExercisePage *self);

/* A few words beside the headline, on how far the player has come. */
void game_exercise_page_set_caption (GameExercisePage *self, const char *caption);

/* Puts a widget below the words. */
void game_exercise_page_add_control (GameExercisePage *self, GtkWidget *control);
