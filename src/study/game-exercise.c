#include "game-exercise.h"

#include "game-random.h"

#include <string.h>

static const GamePosition *
get_position (GameExercise *self)
{
  return &game_board_get_state (self->board)->position;
}

static void
set_state (GameExercise *self, GameExerciseState state)
{
  self->state = state;
  self->tally.n_tries += state == GAME_EXERCISE_SOLVED || state == GAME_EXERCISE_FAILED;
  self->tally.n_successes += state == GAME_EXERCISE_SOLVED;
  self->tally.n_wrong_slides += state == GAME_EXERCISE_WRONG;
  self->changed (self->data);
}

static void
forget_judgement (GameExercise *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  g_clear_pointer (&self->judgement, g_free);
  self->waiting = GAME_NO_DIRECTION;
}

/* The marks go with their tiles. */
static void
begin_answer (GameExercise *self, GameDirection direction)
{
  GameSize size = get_position (self)->size;
  GameChange walk = { 0 };

  self->answer = (GameAnswer){ direction, self->judgement, GAME_NO_HABIT };
  game_change_add_slide (&walk, get_position (self), direction);

  for (guint i = 0; i < walk.n_tiles; i++)
    self->answer.is_marked[game_size_get_index (size, walk.tiles[i].to)] |=
        self->challenge.is_marked[game_size_get_index (size, walk.tiles[i].from)];
}

static void
play_right_slide (GameExercise *self, GameDirection direction)
{
  if (self->challenge.tile != 0)
    forget_judgement (self);

  begin_answer (self, direction);
  game_board_play (self->board, direction);

  set_state (self,
             (GameExerciseState) game_challenge_get_state (&self->challenge, get_position (self)));
}

/* The harm of some slides shows only with an unlucky new tile. The others get none. */
static void
play_wrong_slide (GameExercise *self, GameDirection direction, int habit)
{
  GameNewTiles tiles = { 0 };
  GameReason reason;
  GameSlide slide;

  begin_answer (self, direction);
  self->answer.broken_habit = habit;
  game_slide_compute (&slide, get_position (self), direction);

  if (habit == GAME_NO_HABIT)
    {
      game_judgement_explain (self->judgement, direction, GAME_NO_HABIT, &reason);
      memcpy (self->answer.is_marked, reason.played.is_marked, sizeof reason.played.is_marked);
    }
  else if (habit != GAME_HABIT_LINE_UP && habit != GAME_HABIT_CHAIN)
    {
      tiles = game_challenge_find_unlucky_tile (&self->challenge, &slide.after);
      memset (self->answer.is_marked, FALSE, sizeof self->answer.is_marked);
      self->answer.is_marked[game_size_get_index (slide.after.size, tiles.cells[0])] = TRUE;
    }

  game_board_move (self->board, direction);
  game_board_put_tiles (self->board, &tiles);
  game_board_commit (self->board);
  set_state (self, GAME_EXERCISE_WRONG);
}

static gboolean
can_keep_habits (GameExercise *self)
{
  for (GameDirection slide = 0; slide < GAME_N_DIRECTIONS; slide++)
    if (game_judgement_accepts (self->judgement, slide) &&
        game_challenge_find_broken_habit (&self->challenge, get_position (self), slide) ==
            GAME_NO_HABIT)
      return TRUE;

  return FALSE;
}

/* The slide and the judgement can arrive in either order. */
static void
play_waiting_slide (GameExercise *self)
{
  GameDirection direction = (GameDirection) self->waiting;
  int habit;

  if (self->judgement == NULL || self->waiting == GAME_NO_DIRECTION)
    return;

  self->waiting = GAME_NO_DIRECTION;
  habit = game_challenge_find_broken_habit (&self->challenge, get_position (self), direction);

  /* A habit gives way where only risky slides keep it, and to the slide that a hint would name. */
  if (game_judgement_accepts (self->judgement, direction) &&
      (habit == GAME_NO_HABIT || direction == self->judgement->best || !can_keep_habits (self)))
    play_right_slide (self, direction);
  else
    play_wrong_slide (self, direction, habit);
}

/* It gets no result once the judgement has been forgotten. */
static void
on_judged (GObject *source, GAsyncResult *result, gpointer self)
{
  GameJudgement *judgement = game_judgement_compute_finish (result);

  if (judgement == NULL)
    return;

  ((GameExercise *) self)->judgement = judgement;
  play_waiting_slide (self);
}

static void
ask_for_judgement (GameExercise *self)
{
  if (self->judging != NULL)
    return;

  self->judging = g_cancellable_new ();
  game_judgement_compute_async (get_position (self), self->challenge.rules, GAME_DEPTH_FULL,
                                self->judging, on_judged, self);
}

/* On the way to a tile, slides have to answer at once. So only those wait for the judgement that
 * break a habit, or look risky at first sight. */
static gboolean
needs_judgement (GameExercise *self, GameDirection direction, const GamePosition *after)
{
  GameJudgement first_sight;

  if (self->challenge.tile == 0)
    return TRUE;

  if (self->challenge.is_drill || game_position_get_largest (after) >= self->challenge.tile)
    return FALSE;

  game_judgement_rank (&first_sight, get_position (self), self->challenge.rules, GAME_EFFORT_QUICK,
                       FALSE, NULL);
  return !game_judgement_accepts (&first_sight, direction) ||
         game_challenge_find_broken_habit (&self->challenge, get_position (self), direction) !=
             GAME_NO_HABIT;
}

static GameHistory *
deal (const GameChallenge *challenge)
{
  return game_history_new (
      &(GameSetup){ challenge->position, challenge->rules, game_random_new_seed () });
}

GameExercise *
game_exercise_new (const GameChallenge *challenge, GHookFunc changed, gpointer data)
{
  GameExercise *self = g_new (GameExercise, 1);
  g_autoptr (GameHistory) history = deal (challenge);

  *self = (GameExercise){ *challenge, game_board_new_for_history (history), .changed = changed,
                          .data = data, .waiting = GAME_NO_DIRECTION };

  if (challenge->tile == 0)
    ask_for_judgement (self);

  return self;
}

void
game_exercise_free (GameExercise *self)
{
  forget_judgement (self);
  g_object_unref (self->board);
  g_free (self);
}

gboolean
game_exercise_slide (GameExercise *self, GameDirection direction)
{
  GameSlide slide;

  g_return_val_if_fail (self->state == GAME_EXERCISE_ASKING, FALSE);

  if (!game_slide_compute (&slide, get_position (self), direction))
    return FALSE;

  if (self->waiting != GAME_NO_DIRECTION)
    return TRUE;

  if (!needs_judgement (self, direction, &slide.after))
    {
      play_right_slide (self, direction);
      return TRUE;
    }

  self->waiting = (int) direction;
  ask_for_judgement (self);
  play_waiting_slide (self);
  return TRUE;
}

void
game_exercise_retry (GameExercise *self)
{
  if (self->state == GAME_EXERCISE_WRONG)
    {
      game_board_undo (self->board);
    }
  else
    {
      g_autoptr (GameHistory) history = deal (&self->challenge);

      /* To give up is a try too. */
      self->tally.n_tries +=
          self->state == GAME_EXERCISE_ASKING && game_board_get_state (self->board)->moves > 0;
      forget_judgement (self);
      game_board_load (self->board, history);
      game_board_commit (self->board);
    }

  /* The marks stay on as a clue. */
  self->answer = (GameAnswer){ .broken_habit = GAME_NO_HABIT };
  memcpy (self->answer.is_marked, self->challenge.is_marked, sizeof self->answer.is_marked);
  set_state (self, GAME_EXERCISE_ASKING);
}
