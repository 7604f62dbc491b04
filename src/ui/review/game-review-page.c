#include "config.h"

#include "game-review-page.h"

#include "game-adaptive-box.h"
#include "game-compat.h"
#include "game-kept-lessons.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-page-stack.h"
#include "game-practice-page.h"
#include "game-progress-view.h"
#include "game-study-layout.h"
#include "game-timeline.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define NO_BOARD (-1)

struct _GameReviewPage
{
  GamePage parent_instance;

  GtkToggleButton *every_move;
  GtkWidget *stop_buttons;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *detail;
  GtkWidget *links;
  GtkButton *learn_button;
  GtkWidget *practice_button;
  GtkWidget *board_buttons;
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

  GPtrArray *stops;     /* numbered from 1 */
  GameStop *unnumbered; /* the summary, or a move that the timeline passes */
  int number;           /* of the stop on the card, where 0 is the one without */
  int chosen;           /* which of its boards, or NO_BOARD once the timeline has moved on */
  char *spoken;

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

static const GameStop *
get_stop (GameReviewPage *self)
{
  return self->number > 0 ? self->stops->pdata[self->number - 1] : self->unnumbered;
}

static gboolean
is_at_summary (GameReviewPage *self)
{
  return self->number == 0 && self->chosen != NO_BOARD;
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

static void
add_button (GtkWidget *row, const char *text, const char *name, const char *action, guint target)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, "action-target",
                    g_variant_new_int32 ((int) target), "action-name", action, NULL);

  game_widget_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (row), button);
}

static void
show_links (GameReviewPage *self, const GameStop *stop)
{
  gboolean has_habit = stop->habit != GAME_NO_HABIT;
  GameHabit habit = has_habit ? (GameHabit) stop->habit : 0;
  /* Translators: a link to the course. %s is a habit, such as "Keep the corner". */
  g_autofree char *link = g_strdup_printf (_ ("Learn: %s"), game_habit_get_title (habit));
  /* The summary's title has named the habit already. */
  const char *label = self->number == 0 ? _ ("Learn This Habit") : link;

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->learn_button)), label);
  game_widget_set_accessible_name (GTK_WIDGET (self->learn_button), label);
  g_object_set (self->learn_button, "action-target",
                g_variant_new_string (game_habit_get_name (habit)), "css-classes",
                (const char *[]){ self->number == 0 ? "preferred" : "aside", NULL }, "visible",
                has_habit, NULL);
  gtk_widget_set_visible (self->practice_button, stop->offers_practice);
  gtk_widget_set_visible (self->links, has_habit || stop->offers_practice);
}

static void
show_card (GameReviewPage *self)
{
  const GameStop *stop = get_stop (self);
  g_autofree char *spoken_before = self->spoken;

  self->spoken = game_stop_describe (stop);
  gtk_label_set_text (self->title, stop->title);
  g_object_set (self->text, "label", stop->text, "visible", stop->text != NULL, NULL);
  g_object_set (self->detail, "label", stop->detail, "visible", stop->detail != NULL, NULL);
  game_widget_set_accessible_name (self->texts, self->spoken);
  show_links (self, stop);

  game_widget_remove_children (self->board_buttons);
  gtk_widget_set_visible (self->board_buttons, stop->n_boards > 0);
  for (guint i = 0; i < stop->n_boards; i++)
    add_button (self->board_buttons, stop->boards[i].caption, stop->boards[i].caption, "card.board",
                i);

  if (g_strcmp0 (spoken_before, self->spoken) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_compat_announce (GTK_WIDGET (self), self->spoken);
}

static void
press_button (GtkWidget *row, int target)
{
  for (gpointer button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (
        button, g_variant_get_int32 (gtk_actionable_get_action_target_value (button)) == target);
}

static void
show_board (GameReviewPage *self, int chosen)
{
  const GameStop *stop = get_stop (self);
  gboolean is_of_stop = chosen != NO_BOARD && (guint) chosen < stop->n_boards;

  self->chosen = chosen;
  press_button (self->stop_buttons, self->number);
  press_button (self->board_buttons, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->stop_view), is_of_stop);
  game_widget_set_css_class (GTK_WIDGET (self->timeline), "elsewhere",
                             is_of_stop && stop->is_example);

  if (is_of_stop)
    game_stop_show_board (stop, (guint) chosen, self->stop_view);
}

static void
choose (GameReviewPage *self, int number, int board)
{
  /* A new card would take away the button that has the focus. */
  if (number != self->number)
    {
      self->number = number;
      show_card (self);
    }

  show_board (self, board);
  game_timeline_seek (self->timeline, get_stop (self)->move);
}

/* The card turns to the numbered stop at this move. Between those, Every Move has a card for each
 * move, and a lesson's stays. */
static void
follow_move (GameReviewPage *self, guint move)
{
  for (guint i = 0; i < self->stops->len; i++)
    if (((const GameStop *) self->stops->pdata[i])->move == move)
      {
        choose (self, (int) i + 1, 0);
        return;
      }

  if (shows_every_move (self))
    {
      game_stop_free (self->unnumbered);
      self->unnumbered = game_stop_new_move (self->review, move);
      self->number = 0;
      show_card (self);
    }

  show_board (self, NO_BOARD);
}

/* The board shows the position before the move, which is where Play from Here goes on. */
static void
follow_board (GameReviewPage *self)
{
  const GameState *state = game_board_get_state (self->board);
  gboolean goes_on = !game_board_is_over (self->board);
  int mark = GAME_NO_DIRECTION;
  GameMoveCost cost;

  if (shows_every_move (self) && game_review_get_cost (self->review, state->moves, &cost))
    mark = (int) (cost.cost > 0 ? cost.best : cost.played);

  g_object_set (self->board_view, "mark", mark, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.play-from-here", goes_on);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.drill",
                                 goes_on && state->rules == GAME_RULES_CLASSIC);

  if (self->chosen == NO_BOARD || get_stop (self)->move != state->moves)
    follow_move (self, state->moves);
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

          game_reason_find (&lesson.reason, &lesson.before,
                            game_board_get_state (self->board)->rules, lesson.played, lesson.better,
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
show_stop_buttons (GameReviewPage *self)
{
  game_widget_remove_children (self->stop_buttons);
  gtk_widget_set_visible (self->stop_buttons, self->stops->len > 0);
  if (!shows_every_move (self) && self->stops->len > 0)
    add_button (self->stop_buttons, _ ("Summary"), _ ("Summary"), "card.stop", 0);

  for (guint i = 0; i < self->stops->len; i++)
    {
      const GameStop *stop = self->stops->pdata[i];
      g_autofree char *number = game_locale_format_number (i + 1);
      /* A move's title alone would not say why it is here. */
      g_autofree char *name =
          shows_every_move (self) ? game_stop_describe (stop) : g_strdup (stop->title);

      add_button (self->stop_buttons, number, name, "card.stop", i + 1);
    }
}

static void
update (GameReviewPage *self)
{
  gboolean every_move = shows_every_move (self);
  gboolean stays_at_summary = !every_move && is_at_summary (self);

  gtk_label_set_text (self->status, every_move ? describe_review (self) : "");
  g_object_set (self->progress, "progress", every_move ? self->reviewing : self->loading, NULL);

  g_clear_pointer (&self->stops, g_ptr_array_unref);
  g_clear_pointer (&self->unnumbered, game_stop_free);
  self->stops = list_stops (self);
  self->unnumbered =
      every_move ? game_stop_new_move (self->review, get_move (self)) : summarize (self);
  self->number = 0;
  self->chosen = NO_BOARD;
  game_timeline_set_stops (self->timeline, self->stops, every_move);
  show_stop_buttons (self);
  show_card (self);

  if (stays_at_summary)
    choose (self, 0, 0);

  follow_board (self);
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
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (widget);
  int target = g_variant_get_int32 (parameter);

  if (g_str_equal (action, "card.board"))
    choose (self, self->number, target);
  else if ((guint) target <= self->stops->len)
    choose (self, target, 0);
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

  return gtk_widget_grab_focus (is_at_summary (self) ? self->texts : GTK_WIDGET (self->timeline));
}

static void
game_review_page_dispose (GObject *object)
{
  GameReviewPage *self = GAME_REVIEW_PAGE (object);

  g_cancellable_cancel (G_CANCELLABLE (self->loading));
  g_cancellable_cancel (G_CANCELLABLE (self->reviewing));
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_REVIEW_PAGE);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->unnumbered, game_stop_free);
  g_clear_pointer (&self->stops, g_ptr_array_unref);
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
  g_type_ensure (GAME_TYPE_TIMELINE);

  gtk_widget_class_install_action (widget_class, "card.stop", "i", on_choose);
  gtk_widget_class_install_action (widget_class, "card.board", "i", on_choose);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "replay.play-from-here", NULL, on_play_from_here);
  gtk_widget_class_install_action (widget_class, "replay.drill", NULL, on_drill);
  gtk_widget_class_install_action (widget_class, "review.practice", NULL, on_practice);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, every_move);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, stop_buttons);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, texts);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, text);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, detail);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, links);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, practice_button);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, board_buttons);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, status);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, content);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, stop_view);
  gtk_widget_class_bind_template_child (widget_class, GameReviewPage, timeline);
  gtk_widget_class_bind_template_callback (widget_class, on_every_move_toggled);
}

static void
game_review_page_init (GameReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->content, game_study_layout_new ());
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
  self->chosen = start == GAME_REVIEW_START_SUMMARY ? 0 : NO_BOARD;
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

  return GAME_PAGE (self);
}
