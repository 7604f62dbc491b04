#include "config.h"

#include "game-review-dialog.h"

#include "game-adaptive-box.h"
#include "game-board-view.h"
#include "game-compat.h"
#include "game-lesson-text.h"
#include "game-lessons-view.h"
#include "game-locale.h"
#include "game-moves-dialog.h"
#include "game-page-stack.h"
#include "game-param.h"
#include "game-practice-page.h"
#include "game-reading-keys.h"
#include "game-risk-chart.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameReviewDialog
{
  GameDialog parent_instance;

  GtkWidget *moves_button;
  GtkWidget *progress_page;
  GtkWidget *report_page;
  GtkWidget *summary;
  GtkLabel *story;
  GtkLabel *warning;
  GtkWidget *advice;
  GtkLabel *habit_title;
  GtkLabel *habit;
  GtkWidget *practice_button;
  GameLessonsView *lessons;
  GtkWidget *board_box;
  GtkLabel *board_title;
  GameBoardView *board;
  GtkWidget *chart_box;
  GtkLabel *chart_title;
  GameRiskChart *chart;

  GameSession *session;
  GameHistory *history;
  GameStudy *study;
};

G_DEFINE_FINAL_TYPE (GameReviewDialog, game_review_dialog, GAME_TYPE_DIALOG)

static GParamSpec *study_property;

static void
show_summary (GameReviewDialog *self, const GameLessons *report)
{
  g_autofree char *story = game_lessons_describe (report);
  g_autofree char *habit_title = g_strdup (_ ("Habit to work on"));
  const char *habit = game_lessons_get_rule (report);
  g_autofree char *spoken = NULL;

  gtk_label_set_text (self->story, story);
  gtk_label_set_text (self->habit_title, habit_title);
  gtk_label_set_text (self->habit, habit != NULL ? habit : "");
  gtk_widget_set_visible (self->advice, habit != NULL);
  gtk_widget_set_visible (self->practice_button, report->n_lessons > 0);

  if (report->weights_error != NULL)
    g_object_set (self->warning, "label", report->weights_error->message, "visible", TRUE, NULL);

  spoken = g_strjoin (" ", story, habit, NULL);
  game_widget_set_accessible_name (self->summary, spoken);
  game_widget_set_accessible_description (GTK_WIDGET (self), spoken);

  gtk_widget_grab_focus (report->n_lessons > 0 ? self->practice_button : self->moves_button);
  game_compat_announce (GTK_WIDGET (self), spoken);
}

static void
mark_new_tiles (GameGrid *grid, GameSize size, const GameNewTiles *tiles)
{
  guint8 is_marked[GAME_MAX_CELLS] = { FALSE };

  for (guint i = 0; i < tiles->n_cells; i++)
    is_marked[game_size_get_index (size, tiles->cells[i])] = TRUE;

  game_grid_mark_cells (grid, is_marked);
}

/* Where there is no lesson, one board takes its place: that with the unlucky tile, or the last. */
static void
show_board (GameReviewDialog *self, const GameLessons *report)
{
  gboolean is_unlucky = report->story == GAME_STORY_BAD_LUCK;
  guint n_moves = is_unlucky ? report->turning_move + 1 : report->n_moves;
  GameState state = game_history_get_state_at (self->history, n_moves);
  g_autoptr (GameBoard) board =
      game_board_new (&(GameSetup){ .position = state.position, .score = state.score });
  g_autofree char *number = game_locale_format_number (n_moves);
  g_autofree char *title = g_strdup_printf (
      is_unlucky ? _ ("After move %s, with a ring around the new tile") : _ ("After move %s"),
      number);
  GameGrid *grid = game_board_view_get_grid (self->board);

  g_object_set (self->board_title, "label", title, "visible", n_moves > 0, NULL);
  g_object_set (self->board, "board", board, NULL);
  game_reading_keys_attach (grid);

  if (is_unlucky)
    mark_new_tiles (grid, state.position.size,
                    &game_history_get_turn (self->history, report->turning_move)->tiles);

  gtk_widget_set_visible (self->board_box, TRUE);
  gtk_widget_set_vexpand (self->chart_box, FALSE);
}

static void
show_chart (GameReviewDialog *self, const GameLessons *report)
{
  g_autofree char *title = g_strdup_printf (
      ngettext ("Risk of losing in the next %u move, estimated for a casual player",
                "Risk of losing in the next %u moves, estimated for a casual player",
                report->horizon),
      report->horizon);

  gtk_label_set_text (self->chart_title, title);
  game_widget_set_accessible_name (GTK_WIDGET (self->chart), title);
  gtk_widget_set_visible (self->chart_box, report->n_samples > 1);
}

static void
on_report_changed (GameReviewDialog *self)
{
  const GameLessons *report = game_study_get_report (self->study);

  gtk_widget_set_visible (self->report_page, TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.practice", report->n_lessons > 0);

  show_chart (self, report);
  if (report->n_lessons == 0)
    show_board (self, report);

  show_summary (self, report);
  gtk_widget_set_visible (self->progress_page, FALSE);
}

static void
on_practice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReviewDialog *self = GAME_REVIEW_DIALOG (widget);
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));

  if (!GTK_IS_APPLICATION_WINDOW (window))
    return;

  game_page_stack_push (game_page_stack_find (window),
                        game_practice_page_new (self->session, game_study_get_report (self->study),
                                                game_history_get_start (self->history)->rules));
  gtk_window_close (GTK_WINDOW (self));
}

/* Starts at the lesson on show, or else where the story turns. */
static void
on_show_moves (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReviewDialog *self = GAME_REVIEW_DIALOG (widget);
  const GameLessons *report = game_study_get_report (self->study);
  g_autoptr (GameHistory) history = game_history_copy (self->history);
  guint selected;

  g_object_get (self->lessons, "selected", &selected, NULL);

  if (report == NULL)
    game_history_seek (history, 0);
  else if (selected < report->n_lessons)
    game_history_seek (history, report->lessons[selected].move);
  else
    game_history_seek (history, report->turning_move);

  game_dialog_present (game_moves_dialog_new (self->session, history), GTK_WINDOW (self));
}

/* Play from Here has put another game on the board. */
static void
on_game_changed (GameReviewDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));

  /* When two dialogs close at once, the window manager may give the keyboard to nobody. */
  if (parent != NULL && !GAME_IS_DIALOG (parent))
    gtk_window_present (parent);
}

static void
game_review_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_REVIEW_DIALOG (object)->study);
}

static void
game_review_dialog_unrealize (GtkWidget *widget)
{
  GameReviewDialog *self = GAME_REVIEW_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->session, self);
  game_study_cancel (self->study);

  GTK_WIDGET_CLASS (game_review_dialog_parent_class)->unrealize (widget);
}

static void
game_review_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_REVIEW_DIALOG);

  G_OBJECT_CLASS (game_review_dialog_parent_class)->dispose (object);
}

static void
game_review_dialog_finalize (GObject *object)
{
  GameReviewDialog *self = GAME_REVIEW_DIALOG (object);

  g_object_unref (self->study);
  game_history_unref (self->history);
  g_object_unref (self->session);

  G_OBJECT_CLASS (game_review_dialog_parent_class)->finalize (object);
}

static void
game_review_dialog_class_init (GameReviewDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_review_dialog_get_property;
  object_class->dispose = game_review_dialog_dispose;
  object_class->finalize = game_review_dialog_finalize;
  widget_class->unrealize = game_review_dialog_unrealize;

  study_property = g_param_spec_object ("study", NULL, NULL, GAME_TYPE_STUDY, GAME_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, study_property);

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_LESSONS_VIEW);
  g_type_ensure (GAME_TYPE_PROGRESS);
  g_type_ensure (GAME_TYPE_RISK_CHART);

  gtk_widget_class_install_action (widget_class, "review.practice", NULL, on_practice);
  gtk_widget_class_install_action (widget_class, "review.show-moves", NULL, on_show_moves);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, moves_button);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, progress_page);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, report_page);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, story);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, habit_title);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, habit);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, practice_button);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, board_box);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, board_title);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, board);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, chart_box);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, chart_title);
  gtk_widget_class_bind_template_child (widget_class, GameReviewDialog, chart);
}

static void
game_review_dialog_init (GameReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.practice", FALSE);
}

GtkWindow *
game_review_dialog_new_with_id (GameSession *session, GameHistory *history, const char *id)
{
  GameReviewDialog *self = g_object_new (GAME_TYPE_REVIEW_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->history = game_history_ref (history);
  self->study = game_study_new (history, id);
  g_object_notify_by_pspec (G_OBJECT (self), study_property);

  /* The views show the report before the dialog brings them up. */
  g_signal_connect_object (self->study, "notify::report", G_CALLBACK (on_report_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (session, "notify::game-id", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WINDOW (self);
}

GtkWindow *
game_review_dialog_new (GameSession *session, GameHistory *history)
{
  const GameHistory *current = game_board_get_history (game_session_get_board (session));
  const char *id = game_library_get_current_id (game_session_get_library (session));

  return game_review_dialog_new_with_id (session, history,
                                         game_history_equal (history, current) ? id : NULL);
}
