#include "game-stop.h"

#include "game-compat.h"
#include "game-diagnosis-text.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-review-text.h"
#include "game-speech.h"
#include "game-widget.h"

#include <glib/gi18n.h>

GameStop *
game_stop_new (guint move, char *title)
{
  GameStop *self = g_new0 (GameStop, 1);

  self->move = move;
  self->title = title;
  self->habit = GAME_NO_HABIT;

  return self;
}

/* The stop takes the caption. */
static void
add_board (GameStop *self, char *caption, const GameMarkedBoard *marked, int slide)
{
  GameStopBoard *board = &self->boards[self->n_boards++];

  board->caption = caption;
  board->marked = *marked;
  board->slide = slide;
}

static void
add_slides (GameStop *self, const char *before, const GameLesson *lesson)
{
  add_board (self, g_strdup (before), &(GameMarkedBoard){ lesson->before }, GAME_NO_DIRECTION);
  add_board (self,
             /* Translators: this button and the next show a board. %s is a slide, such as "Up". */
             g_strdup_printf (_ ("You played: %s"), game_direction_get_title (lesson->played)),
             &lesson->reason.played, (int) lesson->played);
  add_board (self, g_strdup_printf (_ ("Safer: %s"), game_direction_get_title (lesson->better)),
             &lesson->reason.better, (int) lesson->better);
}

static void
add_unlucky_board (GameStop *self, const GameHistory *history)
{
  const GameNewTiles *tiles = &game_history_get_turn (history, self->move - 1)->tiles;
  GameMarkedBoard marked = { game_history_get_state_at (history, self->move).position };
  g_autofree char *number = game_locale_format_number (self->move);

  for (guint i = 0; i < tiles->n_cells; i++)
    marked.is_marked[game_size_get_index (marked.position.size, tiles->cells[i])] = TRUE;

  add_board (self, g_strdup_printf (_ ("After move %s, with a ring around the new tile"), number),
             &marked, GAME_NO_DIRECTION);
}

GameStop *
game_stop_new_summary (const GameLessons *lessons, const GameHistory *history)
{
  gboolean is_unlucky = lessons->story == GAME_STORY_BAD_LUCK;
  GameStop *self = game_stop_new (is_unlucky ? lessons->turning_move + 1 : lessons->n_moves,
                                  game_lessons_describe (lessons));

  self->text = g_strdup (game_lessons_get_rule (lessons));
  self->offers_practice = lessons->n_lessons > 0;

  if (lessons->weights_error != NULL)
    self->detail = g_strdup (lessons->weights_error->message);
  if (is_unlucky)
    add_unlucky_board (self, history);

  return self;
}

static void
clear_boards (GameStop *self)
{
  while (self->n_boards > 0)
    g_free (self->boards[--self->n_boards].caption);
}

static void
add_example (GameStop *self, const GameBreak *example)
{
  GameLesson lesson = { .before = example->before,
                        .played = example->played,
                        .better = example->better };

  game_reason_find (&lesson.reason, &lesson.before, GAME_RULES_CLASSIC, lesson.played,
                    lesson.better, self->habit);
  clear_boards (self);
  /* Translators: this button shows a board on which the player broke a habit. */
  add_slides (self, _ ("Example"), &lesson);
  self->is_example = TRUE;
}

void
game_stop_add_diagnosis (GameStop *self, const GameDiagnosis *diagnosis)
{
  g_autofree char *headline = game_diagnosis_get_headline (diagnosis);
  g_autofree char *evidence = game_diagnosis_describe (diagnosis);

  self->habit = game_diagnosis_get_next_habit (diagnosis);

  if (self->habit == GAME_NO_HABIT)
    {
      if (self->detail == NULL)
        self->detail = g_strjoin (". ", headline, evidence, NULL);

      return;
    }

  /* The story of this game steps back. */
  g_free (self->text);
  g_free (self->detail);
  self->detail = self->title;
  self->title = g_steal_pointer (&headline);
  self->text = g_steal_pointer (&evidence);

  if (diagnosis->has_example)
    add_example (self, &diagnosis->example);
}

GameStop *
game_stop_new_lesson (const GameLesson *lesson, guint index)
{
  g_autofree char *number = game_locale_format_number (index + 1);
  g_autofree char *move = game_locale_format_number (lesson->move + 1);
  /* Translators: the number of a lesson, and that of its move. */
  char *title = g_strdup_printf (_ ("Lesson %s: move %s"), number, move);
  GameStop *self = game_stop_new (lesson->move, title);

  self->text = game_lesson_describe_reason (lesson);
  self->habit = lesson->reason.habit;

  /* A blunder may do its harm beyond the horizon. */
  if (lesson->risk_played > lesson->risk_better)
    self->detail = game_lesson_describe_risks (lesson);

  /* Translators: this button shows the board as it was before a move. */
  add_slides (self, _ ("Before"), lesson);

  return self;
}

GameStop *
game_stop_new_move (GameReview *review, guint move)
{
  g_autofree char *number = game_locale_format_number (move + 1);
  char *title = move < game_review_get_summary (review).n_moves
                    /* Translators: %s is the number of a move. */
                    ? g_strdup_printf (_ ("Move %s"), number)
                    : g_strdup (_ ("The last board"));
  GameStop *self = game_stop_new (move, title);
  GameMoveCost cost;

  if (game_review_get_cost (review, move, &cost))
    {
      self->text = g_strdup (game_move_cost_describe (&cost));
      self->detail = game_move_cost_describe_share (&cost);
    }

  return self;
}

char *
game_stop_describe (const GameStop *self)
{
  const char *texts[] = { self->text, self->detail };
  GString *all = g_string_new (self->title);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_append_printf (all, "%s %s", g_str_has_suffix (all->str, ".") ? "" : ".", texts[i]);

  return g_string_free (all, FALSE);
}

void
game_stop_show_board (const GameStop *self, guint index, GameBoardView *view)
{
  const GameStopBoard *board = &self->boards[index];
  GameGrid *grid = game_board_view_get_grid (view);
  g_autofree char *marks =
      game_speech_describe_marks (&board->marked.position, board->marked.is_marked);
  g_autofree char *rows = game_speech_describe_board (&board->marked.position);
  g_autofree char *description = g_strconcat (marks, rows, NULL);

  game_grid_show_position (game_board_view_get_grid (view), &board->marked.position);
  game_grid_mark_cells (grid, board->marked.is_marked);
  game_widget_set_accessible_name (GTK_WIDGET (grid), board->caption);
  game_widget_set_accessible_description (GTK_WIDGET (grid), description);

  if (board->slide != GAME_NO_DIRECTION)
    {
      game_grid_animate_slide (grid, &self->boards[0].marked.position,
                               (GameDirection) board->slide);
      game_compat_announce (GTK_WIDGET (view), description);
    }
}

void
game_stop_free (GameStop *self)
{
  clear_boards (self);
  g_free (self->title);
  g_free (self->text);
  g_free (self->detail);
  g_free (self);
}
