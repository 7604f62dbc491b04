#include "config.h"

#include "game-review-page.h"

#include "game-adaptive-box.h"
#include "game-board-view.h"
#include "game-kept-lessons.h"
#include "game-page-stack.h"
#include "game-practice-page.h"
#include "game-progress-view.h"
#include "game-stop-card.h"
#include "game-timeline.h"

#include <glib/gi18n.h>

struct _GameReviewPage
{
  GamePage parent_instance;

  GtkToggleButton *every_move;
  GameStopCard *card;
  GtkLabel *status;
  GameProgressView *progress;
  GtkWidget *practice_button;
  GameBoardView *board_view;
  GameBoardView *stop_view; /* takes that one's place for the boards of a stop */
  GameTimeline *timeline;

  GameSession *session;
  GameBoard *board;
  gboolean awaits_summary;
  GameLessons *lessons;
  GameReview *review; /* from the first use of Every Move on */

  /* Each is NULL unless that work is under way. */
  GameProgress *loading;
  GameProgress *reviewing;
};

G_DEFINE_FINAL_TYPE (GameReviewPage, game_review_page, GAME_TYPE_PAGE)

static const GameHistory *
get_history (GameReviewPage *self)
{
  return game_board_get_history (self->board);
}

static guint
get_move (GameReviewPage *self)
{
  return game_board_get_state (self->board)->moves;
}

static gboolean
shows_every_move (GameReviewPage *self)
{
  return gtk_toggle_button_get_active (self->every_move);
}

static const char *
describe_review (GameReviewPage *self)
{
  GameReviewSummary summary = game_review_get_summary (self->review);

  if (summary.weights_error != NULL)
    return summary.weights_error->message;
  if (self->reviewing != NULL)
    return _ ("Studying your game…");
  if (summary.n_judged < summary.n_moves)
    return _ ("The review was stopped.");

  return summary.n_choices == 0 ? _ ("There was no choice to judge.")
                                : _ ("The numbers lead to the moves that cost the most points.");
}

/* The board shows the position before the move, which is where Play from Here goes on. */
static void
follow_board (GameReviewPage *self)
{
  int mark = GAME_NO_DIRECTION;
  GameMoveCost cost;

  if (shows_every_move (self) && game_review_get_cost (self->review, get_move (self), &cost))
    mark = (int) (cost.cost > 0 ? cost.best : cost.played);

  g_object_set (self->board_view, "mark", mark, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.play-from-here",
                                 !game_board_is_over (self->board));
  game_stop_card_follow (
      self->card, get_move (self),
      shows_every_move (self) ? game_stop_new_move (self->review, get_move (self)) : NULL);
}

static void
on_board_changed (GameReviewPage *self)
{
  self->awaits_summary = FALSE;
  follow_board (self);
}

static void
on_stop_chosen (GameReviewPage *self, guint move)
{
  game_timeline_seek (self->timeline, move);
}

static void
on_card_board_changed (GameReviewPage *self)
{
  gboolean shows_stop = game_stop_card_draw (self->card, self->stop_view);
  int number;

  g_object_get (self->card, "stop", &number, NULL);
  gtk_widget_set_visible (self->practice_button, number == 0 && !shows_every_move (self) &&
                                                     self->lessons != NULL &&
                                                     self->lessons->n_lessons > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->stop_view), shows_stop);
  gtk_widget_set_visible (GTK_WIDGET (self->board_view), !shows_stop);
}

static GPtrArray *
list_stops (GameReviewPage *self)
{
  GPtrArray *stops = g_ptr_array_new_with_free_func ((GDestroyNotify) game_stop_free);

  if (shows_every_move (self))
    {
      GameReviewSummary summary = game_review_get_summary (self->review);

      for (guint i = 0; i < summary.n_worst; i++)
        g_ptr_array_add (stops, game_stop_new_move (self->review, summary.worst[i].move));
    }
  else if (self->lessons != NULL)
    {
      for (guint i = 0; i < self->lessons->n_lessons; i++)
        g_ptr_array_add (stops, game_stop_new_lesson (self->lessons, i));
    }

  return stops;
}

static GameStop *
summarize (GameReviewPage *self)
{
  if (self->lessons != NULL)
    return game_stop_new_summary (self->lessons, get_history (self));

  return game_stop_new (
      get_move (self),
      g_strdup (self->loading != NULL ? _ ("Studying your game…") : _ ("The review was stopped.")));
}

static void
update (GameReviewPage *self)
{
  g_autoptr (GPtrArray) stops = list_stops (self);
  gboolean every_move = shows_every_move (self);

  g_object_set (self->status, "label", every_move ? describe_review (self) : "", "visible",
                every_move, NULL);
  g_object_set (self->progress, "progress", every_move ? self->reviewing : self->loading, NULL);
  game_timeline_set_stops (self->timeline, stops, every_move);
  game_stop_card_set_stops (self->card, every_move ? NULL : summarize (self), stops);
  follow_board (self);

  if (!every_move && self->lessons != NULL && self->awaits_summary)
    {
      self->awaits_summary = FALSE;
      g_object_set (self->card, "stop", 0, NULL);
    }
}

static void
on_lessons_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameReviewPage) self = data;
  g_autofree GameLessons *lessons = game_lessons_load_finish (result);

  g_clear_object (&self->loading);

  /* The page may have been left meanwhile. */
  if (self->board == NULL)
    return;

  self->lessons = g_steal_pointer (&lessons);
  if (self->lessons != NULL)
    game_timeline_show_risks (self->timeline, self->lessons);

  update (self);
}

static void
on_reviewed (GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameReviewPage) self = data;

  /* A review that was stopped shows what it had found by then. */
  game_review_run_finish (GAME_REVIEW (review), result, NULL);
  g_clear_object (&self->reviewing);

  if (self->board != NULL && shows_every_move (self))
    update (self);
}

static void
on_every_move_toggled (GameReviewPage *self)
{
  if (self->review == NULL)
    {
      self->review = game_review_new (get_history (self), GAME_EFFORT_NORMAL);
      self->reviewing = game_progress_new ();
      game_review_run_async (self->review, G_CANCELLABLE (self->reviewing), on_reviewed,
                             g_object_ref (self));
    }

  /* There is no move to judge after the last one. */
  if (shows_every_move (self) && get_move (self) == game_history_get_length (get_history (self)))
    game_timeline_seek (self->timeline, (gint64) get_move (self) - 1);

  update (self);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (widget);

  game_timeline_seek (self->timeline, (gint64) get_move (self) + g_variant_get_int32 (parameter));
}

static void
on_play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GameHistory) history = game_history_copy (get_history (GAME_REVIEW_PAGE (widget)));

  game_session_play_from (GAME_REVIEW_PAGE (widget)->session, history);
}

static void
practice (GameReviewPage *self)
{
  game_page_stack_push (game_page_stack_find (GTK_WIDGET (self)),
                        game_practice_page_new (self->session, self->lessons,
                                                game_board_get_state (self->board)->rules));
}

static gboolean
game_review_page_grab_focus (GtkWidget *widget)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (widget);

  return gtk_widget_grab_focus (self->awaits_summary || self->lessons != NULL
                                    ? GTK_WIDGET (self->card)
                                    : GTK_WIDGET (self->timeline));
}

static void
game_review_page_dispose (GObject *object)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (object);

  g_cancellable_cancel (G_CANCELLABLE (self->loading));
  g_cancellable_cancel (G_CANCELLABLE (self->reviewing));
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_REVIEW_PAGE);
  g_clear_pointer (&self->lessons, g_free);
  g_clear_object (&self->review);
  g_clear_object (&self->board);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_review_page_parent_class)->dispose (object);
}

static void
game_review_page_class_init (GameReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_review_page_dispose;
  widget_class->grab_focus = game_review_page_grab_focus;

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_PROGRESS_VIEW);
  g_type_ensure (GAME_TYPE_STOP_CARD);
  g_type_ensure (GAME_TYPE_TIMELINE);

  gtk_widget_class_install_action (widget_class, "replay.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "replay.play-from-here", NULL, on_play_from_here);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, every_move);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, status);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, practice_button);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, stop_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, timeline);
  gtk_widget_class_bind_template_callback (widget_class, on_card_board_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_every_move_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_chosen);
  gtk_widget_class_bind_template_callback (widget_class, practice);
}

static void
game_review_page_init (GameReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GamePage *
game_review_page_new (GameSession *session,
                      GameHistory *history,
                      const char *id,
                      GameReviewStart start)
{
  GameReviewPage *self = g_object_new (GAME_TYPE_REVIEW_PAGE, NULL);

  self->session = g_object_ref (session);
  self->board = game_board_new_for_history (history);
  self->awaits_summary = start == GAME_REVIEW_START_SUMMARY;
  self->loading = game_progress_new ();
  game_lessons_load_async (history, id, G_CANCELLABLE (self->loading), on_lessons_loaded,
                           g_object_ref (self));

  g_object_set (self->board_view, "board", self->board, NULL);
  g_object_bind_property (session, "move-duration", self->board_view, "move-duration",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "move-duration", self->stop_view, "move-duration",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  game_timeline_set_board (self->timeline, self->board);
  update (self);

  return GAME_PAGE (self);
}
