#include "config.h"

#include "game-review-page.h"

#include "game-board-view.h"
#include "game-kept-lessons.h"
#include "game-notation.h"
#include "game-page-stack.h"
#include "game-practice-page.h"
#include "game-progress-view.h"
#include "game-review-layout.h"
#include "game-stop-card.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameReviewPage
{
  GamePage parent_instance;

  GtkToggleButton *every_move;
  GameStopCard *card;
  GtkLabel *status;
  GameProgressView *progress;
  GtkWidget *content;
  GameBoardView *board_view;
  GameBoardView *stop_view; /* takes that one's place for the boards of a stop */
  GameTimeline *timeline;

  GameSession *session;
  GameBoard *board;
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

/* Whether the summary was chosen, and the timeline has not been moved since. */
static gboolean
is_at_summary (GameReviewPage *self)
{
  int stop;
  int board;

  g_object_get (self->card, "stop", &stop, "board", &board, NULL);
  return stop == 0 && board >= 0;
}

/* Returns NULL while it is not known, and for a game to which the habits do not apply. */
static const GameDiagnosis *
get_diagnosis (GameReviewPage *self)
{
  return game_diagnosis_covers (game_history_get_kind (get_history (self)))
             ? game_habit_tracker_get_diagnosis (game_session_get_habits (self->session))
             : NULL;
}

static const char *
describe_review (GameReviewPage *self)
{
  GameReviewSummary summary = game_review_get_summary (self->review);
  GameMoveCost first;

  if (summary.weights_error != NULL)
    return summary.weights_error->message;
  if (self->reviewing != NULL)
    return _ ("Reviewing your game…");
  if (summary.n_judged < summary.n_moves)
    return _ ("The review was stopped.");

  if (summary.n_choices == 0 || !game_review_get_cost (self->review, 0, &first))
    return _ ("There was no choice to judge.");

  return first.is_exact
             ? _ ("These values are exact. The numbers lead to the costliest moves.")
             : _ ("These values are estimates. The numbers lead to the costliest moves.");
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
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.drill",
                                 !game_board_is_over (self->board) &&
                                     game_board_get_state (self->board)->rules ==
                                         GAME_RULES_CLASSIC);
  game_stop_card_follow (
      self->card, get_move (self),
      shows_every_move (self) ? game_stop_new_move (self->review, get_move (self)) : NULL);
}

static void
on_card_board_changed (GameReviewPage *self)
{
  const GameStop *stop = game_stop_card_draw (self->card, self->stop_view);

  gtk_widget_set_visible (GTK_WIDGET (self->stop_view), stop != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->board_view), stop == NULL);
  game_widget_set_css_class (GTK_WIDGET (self->timeline), "elsewhere",
                             stop != NULL && stop->is_example);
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
        {
          GameLesson lesson = self->lessons->lessons[i];

          game_lesson_prefer_habit (&lesson, game_board_get_state (self->board)->rules,
                                    game_diagnosis_get_next_habit (get_diagnosis (self)));
          g_ptr_array_add (stops, game_stop_new_lesson (&lesson, i));
        }
    }

  return stops;
}

static GameStop *
summarize (GameReviewPage *self)
{
  const char *status =
      self->loading != NULL ? _ ("Reviewing your game…") : _ ("The review was stopped.");
  GameStop *summary = self->lessons != NULL
                          ? game_stop_new_summary (self->lessons, get_history (self))
                          : game_stop_new (get_move (self), g_strdup (status));

  if (get_diagnosis (self) != NULL)
    game_stop_add_diagnosis (summary, get_diagnosis (self));

  return summary;
}

static void
update (GameReviewPage *self)
{
  g_autoptr (GPtrArray) stops = list_stops (self);
  gboolean every_move = shows_every_move (self);
  gboolean stays_at_summary = !every_move && is_at_summary (self);

  g_object_set (self->status, "label", every_move ? describe_review (self) : "", "visible",
                every_move, NULL);
  g_object_set (self->progress, "progress", every_move ? self->reviewing : self->loading, NULL);
  game_stop_card_set_stops (self->card, self->timeline, every_move ? NULL : summarize (self),
                            stops);
  follow_board (self);

  if (stays_at_summary)
    g_object_set (self->card, "stop", 0, NULL);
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
on_drill (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *position = game_notation_format_line (
      &game_board_get_state (GAME_REVIEW_PAGE (widget)->board)->position);

  gtk_widget_activate_action (widget, "app.drill", "s", position);
}

static void
on_practice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (widget);

  game_page_stack_push (game_page_stack_find (widget),
                        game_practice_page_new (self->session, self->lessons,
                                                game_board_get_state (self->board)->rules));
}

static gboolean
game_review_page_grab_focus (GtkWidget *widget)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (widget);

  return gtk_widget_grab_focus (is_at_summary (self) ? GTK_WIDGET (self->card)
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

  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_PROGRESS_VIEW);
  g_type_ensure (GAME_TYPE_STOP_CARD);
  g_type_ensure (GAME_TYPE_TIMELINE);

  gtk_widget_class_install_action (widget_class, "replay.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "replay.play-from-here", NULL, on_play_from_here);
  gtk_widget_class_install_action (widget_class, "replay.drill", NULL, on_drill);
  gtk_widget_class_install_action (widget_class, "review.practice", NULL, on_practice);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, every_move);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, status);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, content);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, stop_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, timeline);
  gtk_widget_class_bind_template_callback (widget_class, on_card_board_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_every_move_toggled);
}

static void
game_review_page_init (GameReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->content, game_review_layout_new ());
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
  self->loading = game_progress_new ();
  game_lessons_load_async (history, id, G_CANCELLABLE (self->loading), on_lessons_loaded,
                           g_object_ref (self));

  g_object_set (self->board_view, "board", self->board, NULL);
  g_object_bind_property (session, "move-duration", self->board_view, "move-duration",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "move-duration", self->stop_view, "move-duration",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->board, "changed", G_CALLBACK (follow_board), self,
                           G_CONNECT_SWAPPED);
  game_timeline_set_board (self->timeline, self->board);
  game_habit_tracker_refresh (game_session_get_habits (session));
  g_signal_connect_object (game_session_get_habits (session), "notify::diagnosis",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  if (start == GAME_REVIEW_START_SUMMARY)
    g_object_set (self->card, "stop", 0, NULL);

  return GAME_PAGE (self);
}
