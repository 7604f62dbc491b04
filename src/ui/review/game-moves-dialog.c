#include "config.h"

#include "game-moves-dialog.h"

#include "game-adaptive-box.h"
#include "game-compat.h"
#include "game-locale.h"
#include "game-progress.h"
#include "game-replay-view.h"
#include "game-review-text.h"
#include "game-verdict-row.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GameMovesDialog
{
  GameDialog parent_instance;

  GameReplayView *replay;
  GtkLabel *status;
  GtkWidget *progress_row;
  GtkProgressBar *progress;
  GtkWidget *worst_title;
  GtkBox *worst_list;

  GameVerdictRow *rows[GAME_MAX_WORST_MOVES];
  GameReview *review;
  GameProgress *reviewing; /* NULL once the review has ended */
  GtkAdjustment *timeline;
};

G_DEFINE_FINAL_TYPE (GameMovesDialog, game_moves_dialog, GAME_TYPE_DIALOG)

static guint
get_move (GameMovesDialog *self)
{
  return (guint) lround (gtk_adjustment_get_value (self->timeline));
}

static char *
describe_status (const GameReviewSummary *findings)
{
  g_autofree char *judged = game_locale_format_number (findings->n_judged);
  g_autofree char *all = game_locale_format_number (findings->n_moves);

  if (findings->weights_error != NULL)
    return g_strdup (findings->weights_error->message);
  if (findings->n_judged < findings->n_moves)
    return g_strdup_printf (_ ("Moves reviewed: %s of %s"), judged, all);
  if (findings->n_choices == 0)
    return g_strdup (_ ("There was no choice to judge."));

  return g_strdup (_ ("The coach plays for the highest score, so it may differ from a lesson."));
}

static void
show_worst (GameMovesDialog *self, const GameReviewSummary *findings)
{
  gtk_widget_set_visible (self->worst_title, findings->n_worst > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->worst_list), findings->n_worst > 0);

  for (guint i = 0; i < GAME_MAX_WORST_MOVES; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), i < findings->n_worst);
      if (i < findings->n_worst)
        game_verdict_row_set (self->rows[i], &findings->worst[i],
                              findings->worst[i].move == get_move (self));
    }
}

/* The board shows the position before the move, which is where Play from Here goes on. */
static void
show_verdict (GameMovesDialog *self)
{
  GameMoveCost verdict;

  if (!game_review_get_cost (self->review, get_move (self), &verdict))
    {
      g_object_set (self->replay, "caption", "", "mark", GAME_NO_DIRECTION, NULL);
      return;
    }

  g_object_set (self->replay, "caption", game_move_cost_describe (&verdict), "mark",
                verdict.cost > 0 ? verdict.best : verdict.played, NULL);
}

static void
update (GameMovesDialog *self)
{
  GameReviewSummary findings = game_review_get_summary (self->review);
  g_autofree char *status = describe_status (&findings);

  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->progress_row, self->reviewing != NULL);
  show_worst (self, &findings);
  show_verdict (self);
}

static void
on_timeline_moved (GameMovesDialog *self)
{
  GameMoveCost verdict;

  update (self);

  if (game_review_get_cost (self->review, get_move (self), &verdict))
    game_compat_announce (GTK_WIDGET (self), game_move_cost_describe (&verdict));
}

static void
on_reviewed (GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameMovesDialog) self = data;

  /* A review that was stopped shows what it had found by then. */
  game_review_run_finish (GAME_REVIEW (review), result, NULL);
  g_signal_handlers_disconnect_by_data (self->reviewing, self);
  g_clear_object (&self->reviewing);

  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    update (self);
}

static void
stop (GameMovesDialog *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->reviewing));
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *parameter)
{
  game_replay_view_show_move (GAME_MOVES_DIALOG (widget)->replay, g_variant_get_uint32 (parameter));
}

static void
game_moves_dialog_unrealize (GtkWidget *widget)
{
  GameMovesDialog *self = GAME_MOVES_DIALOG (widget);

  stop (self);

  GTK_WIDGET_CLASS (game_moves_dialog_parent_class)->unrealize (widget);
}

static void
game_moves_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_MOVES_DIALOG);

  G_OBJECT_CLASS (game_moves_dialog_parent_class)->dispose (object);
}

static void
game_moves_dialog_finalize (GObject *object)
{
  g_object_unref (GAME_MOVES_DIALOG (object)->review);
  g_object_unref (GAME_MOVES_DIALOG (object)->timeline);

  G_OBJECT_CLASS (game_moves_dialog_parent_class)->finalize (object);
}

static void
game_moves_dialog_class_init (GameMovesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_moves_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = game_moves_dialog_finalize;
  widget_class->unrealize = game_moves_dialog_unrealize;

  g_type_ensure (GAME_TYPE_REPLAY_VIEW);
  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);

  gtk_widget_class_install_action (widget_class, "moves.show", "u", on_show);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-moves-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, replay);
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, progress_row);
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, worst_title);
  gtk_widget_class_bind_template_child (widget_class, GameMovesDialog, worst_list);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
game_moves_dialog_init (GameMovesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < GAME_MAX_WORST_MOVES; i++)
    {
      self->rows[i] = g_object_new (GAME_TYPE_VERDICT_ROW, NULL);
      gtk_box_append (self->worst_list, GTK_WIDGET (self->rows[i]));
    }
}

GtkWindow *
game_moves_dialog_new (GameSession *session, GameHistory *history)
{
  GameMovesDialog *self = g_object_new (GAME_TYPE_MOVES_DIALOG, NULL);
  g_autoptr (GameBoard) board = game_board_new_for_history (history);

  self->review = game_review_new (history, GAME_EFFORT_NORMAL);
  self->reviewing = game_progress_new ();
  game_review_run_async (self->review, G_CANCELLABLE (self->reviewing), on_reviewed,
                         g_object_ref (self));

  g_object_set (self->replay, "session", session, "board", board, NULL);
  g_object_get (self->replay, "timeline", &self->timeline, NULL);
  g_object_bind_property (self->reviewing, "fraction", self->progress, "fraction",
                          G_BINDING_DEFAULT);
  g_signal_connect_object (self->reviewing, "notify::fraction", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->timeline, "value-changed", G_CALLBACK (on_timeline_moved), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return GTK_WINDOW (self);
}
