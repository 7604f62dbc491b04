#include "config.h"

#include "game-practice-dialog.h"

#include "game-adaptive-box.h"
#include "game-arrows.h"
#include "game-board-view.h"
#include "game-compat.h"
#include "game-keys.h"
#include "game-lesson-boards.h"
#include "game-lesson-text.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-reading-keys.h"
#include "game-speech.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GamePracticeDialog
{
  GameDialog parent_instance;

  GtkWidget *spinner;
  GtkWidget *end_page;
  GtkLabel *end_title;
  GtkLabel *end_detail;
  GtkWidget *close_button;
  GtkWidget *question_page;
  GtkLabel *question;
  GtkLabel *remaining;
  GameBoardView *board_view;
  GameLessonBoards *lesson_boards;
  GtkWidget *controls;
  GtkLabel *message;
  GtkWidget *notice;
  GtkLabel *feedback;
  GtkWidget *continue_button;

  GamePractice *practice;
  gboolean has_reading_keys;
};

G_DEFINE_FINAL_TYPE (GamePracticeDialog, game_practice_dialog, GAME_TYPE_DIALOG)

static GParamSpec *practice_property;

/* A dialog that has only just opened is read by its description, and later by announcements. */
static void
focus_and_say (GamePracticeDialog *self, GtkWidget *focus, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin ("\n", first, second, NULL);

  game_widget_set_accessible_description (GTK_WIDGET (self), text);
  gtk_widget_grab_focus (focus);
  game_compat_announce (GTK_WIDGET (self), text);
}

static void
show_question (GamePracticeDialog *self)
{
  GameGrid *grid = game_board_view_get_grid (self->board_view);
  g_autofree char *board = game_speech_describe_board (
      &game_board_get_state (game_practice_get_board (self->practice))->position);

  if (!self->has_reading_keys)
    game_reading_keys_attach (grid);
  self->has_reading_keys = TRUE;

  gtk_label_set_text (self->message, "");
  gtk_widget_set_visible (GTK_WIDGET (self->board_view), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_boards), FALSE);
  focus_and_say (self, GTK_WIDGET (grid), gtk_label_get_text (self->question), board);
}

/* A safe slide has been played on the board. A risky one is shown as a lesson in its place. */
static void
show_answer (GamePracticeDialog *self)
{
  const GameJudgement *risks = game_practice_get_risks (self->practice);
  GameDirection answer = game_practice_get_answer (self->practice);
  g_autofree char *feedback = game_judgement_describe_slide (risks, answer);
  GameLesson lesson;
  gboolean is_risky = game_lesson_init (&lesson, risks, answer);

  if (is_risky)
    game_lesson_boards_set_lesson (self->lesson_boards, &lesson);

  gtk_label_set_text (self->feedback, feedback);
  game_widget_set_css_class (self->notice, "won", !is_risky);
  gtk_widget_set_visible (GTK_WIDGET (self->board_view), !is_risky);
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_boards), is_risky);
  focus_and_say (self, self->continue_button, feedback, NULL);
}

static void
show_end (GamePracticeDialog *self, const char *title, const char *detail)
{
  gtk_label_set_text (self->end_title, title);
  gtk_label_set_text (self->end_detail, detail);
  focus_and_say (self, self->close_button, title, detail);
}

static void
on_stage_changed (GamePracticeDialog *self)
{
  GamePracticeStage stage = game_practice_get_stage (self->practice);
  guint n_remaining = game_practice_count_remaining (self->practice);
  g_autofree char *remaining = g_strdup_printf (
      /* Translators: how many boards of this round still need a right answer. */
      ngettext ("%u board to go", "%u boards to go", n_remaining), n_remaining);
  gboolean is_asking = stage == GAME_PRACTICE_ASKING;
  gboolean is_answered = stage == GAME_PRACTICE_ANSWERED;

  gtk_label_set_text (self->remaining, n_remaining > 0 ? remaining : "");
  gtk_widget_set_visible (self->spinner, stage == GAME_PRACTICE_LOADING);
  gtk_widget_set_visible (self->question_page, is_asking || is_answered);
  gtk_widget_set_visible (self->controls, is_asking);
  gtk_widget_set_visible (self->notice, is_answered);
  gtk_widget_set_visible (self->end_page,
                          stage == GAME_PRACTICE_EMPTY || stage == GAME_PRACTICE_FINISHED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.move", is_asking);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.continue", is_answered);

  if (is_asking)
    show_question (self);
  else if (is_answered)
    show_answer (self);
  else if (stage == GAME_PRACTICE_EMPTY)
    show_end (self, _ ("Nothing to practise yet"),
              _ ("Review one of your games, and its lessons will come here."));
  else if (stage == GAME_PRACTICE_FINISHED)
    show_end (self, _ ("Well done"), _ ("Any board that you missed will come back next time."));
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GamePracticeDialog *self = GAME_PRACTICE_DIALOG (widget);
  GameDirection direction;

  if (!game_direction_from_name (g_variant_get_string (parameter, NULL), &direction) ||
      game_practice_slide (self->practice, direction))
    return;

  game_grid_nudge (game_board_view_get_grid (self->board_view), direction);
  gtk_label_set_text (self->message, game_phrase_blocked (direction));
  game_compat_announce (widget, game_phrase_blocked (direction));
}

static void
on_continue (GtkWidget *widget, const char *action, GVariant *parameter)
{
  game_practice_advance (GAME_PRACTICE_DIALOG (widget)->practice);
}

/* After the answer the keys that slide do nothing, so that one held too long leaves the focus on
 * Continue. */
static gboolean
on_key_pressed (GamePracticeDialog *self, guint keyval, guint keycode, GdkModifierType state)
{
  GameDirection direction;

  if (game_keys_classify (keyval, keycode, state, &direction) != GAME_KEY_SLIDE)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (GTK_WIDGET (self), "win.move", "s",
                              game_direction_get_name (direction));
  return GDK_EVENT_STOP;
}

static void
game_practice_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_PRACTICE_DIALOG (object)->practice);
}

static void
game_practice_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_PRACTICE_DIALOG);
  g_clear_object (&GAME_PRACTICE_DIALOG (object)->practice);

  G_OBJECT_CLASS (game_practice_dialog_parent_class)->dispose (object);
}

static void
game_practice_dialog_class_init (GamePracticeDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_practice_dialog_get_property;
  object_class->dispose = game_practice_dialog_dispose;

  practice_property =
      g_param_spec_object ("practice", NULL, NULL, GAME_TYPE_PRACTICE, GAME_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, practice_property);

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);
  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_LESSON_BOARDS);

  /* The arrow buttons and swipes activate this name in whichever window they are. */
  gtk_widget_class_install_action (widget_class, "win.move", "s", on_move);
  gtk_widget_class_install_action (widget_class, "practice.continue", NULL, on_continue);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-practice-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, end_page);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, end_title);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, end_detail);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, close_button);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, question_page);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, question);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, remaining);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, board_view);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, lesson_boards);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, controls);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, message);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, feedback);
  gtk_widget_class_bind_template_child (widget_class, GamePracticeDialog, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
game_practice_dialog_init (GamePracticeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  game_swipe_attach (GTK_WIDGET (self->board_view));
}

GtkWindow *
game_practice_dialog_new (GameSession *session, GamePractice *practice)
{
  GamePracticeDialog *self = g_object_new (GAME_TYPE_PRACTICE_DIALOG, NULL);

  self->practice = g_object_ref (practice);
  g_object_notify_by_pspec (G_OBJECT (self), practice_property);
  g_object_bind_property (session, "move-duration", self->board_view, "move-duration",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (practice, "notify::stage", G_CALLBACK (on_stage_changed), self,
                           G_CONNECT_SWAPPED);
  on_stage_changed (self);

  return GTK_WINDOW (self);
}
