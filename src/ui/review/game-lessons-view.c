#include "config.h"

#include "game-lessons-view.h"

#include "game-compat.h"
#include "game-lesson-boards.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-param.h"
#include "game-reading-keys.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameLessonsView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkBox *choices;
  GtkWidget *explanation;
  GtkLabel *reason;
  GtkLabel *risks;
  GameLessonBoards *boards;

  GameStudy *study;
  GSignalGroup *study_signals;
  guint selected;
};

G_DEFINE_FINAL_TYPE (GameLessonsView, game_lessons_view, GTK_TYPE_BOX)

typedef enum
{
  PROP_STUDY = 1,
  PROP_SELECTED,
} Property;

static const GameLessons *
get_report (GameLessonsView *self)
{
  return self->study != NULL ? game_study_get_report (self->study) : NULL;
}

static char *
format_title (const GameLessons *report, guint index)
{
  g_autofree char *number = game_locale_format_number (index + 1);
  g_autofree char *move = game_locale_format_number (report->lessons[index].move + 1);

  /* Translators: the number of a lesson, and that of its move. */
  return g_strdup_printf (_ ("Lesson %s: move %s"), number, move);
}

static void
show_lesson (GameLessonsView *self, const GameLessons *report)
{
  const GameLesson *lesson = &report->lessons[self->selected];
  g_autofree char *title = format_title (report, self->selected);
  g_autofree char *reason = game_lesson_describe_reason (lesson);
  g_autofree char *risks = game_lesson_describe_risks (lesson);
  g_autofree char *spoken = g_strdup_printf ("%s. %s %s", title, reason, risks);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->reason, reason);
  gtk_label_set_text (self->risks, risks);
  game_lesson_boards_set_lesson (self->boards, lesson);
  game_widget_set_accessible_name (self->explanation, spoken);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_compat_announce (GTK_WIDGET (self), spoken);
}

static void
add_choice (GameLessonsView *self, const GameLessons *report, guint index)
{
  g_autofree char *number = game_locale_format_number (index + 1);
  g_autofree char *title = format_title (report, index);
  GtkWidget *button = gtk_toggle_button_new_with_label (number);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lessons.select");
  gtk_widget_set_tooltip_text (button, title);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  game_widget_set_accessible_name (button, title);
  gtk_box_append (self->choices, button);
}

static void
on_report_changed (GameLessonsView *self)
{
  const GameLessons *report = get_report (self);
  guint n_lessons = report != NULL ? report->n_lessons : 0;

  game_widget_remove_children (GTK_WIDGET (self->choices));
  for (guint i = 0; i < n_lessons; i++)
    add_choice (self, report, i);

  if (self->selected < n_lessons)
    show_lesson (self, report);

  gtk_widget_set_visible (GTK_WIDGET (self->choices), n_lessons > 1);
  gtk_widget_set_visible (GTK_WIDGET (self), n_lessons > 0);
}

static void
set_selected (GameLessonsView *self, guint selected)
{
  const GameLessons *report = get_report (self);

  self->selected = selected;
  if (report != NULL && selected < report->n_lessons)
    show_lesson (self, report);
}

static void
game_lessons_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, GAME_LESSONS_VIEW (object)->selected);
}

static void
game_lessons_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameLessonsView *self = GAME_LESSONS_VIEW (object);

  if (id == PROP_SELECTED)
    set_selected (self, g_value_get_uint (value));
  else if (g_set_object (&self->study, g_value_get_object (value)))
    g_signal_group_set_target (self->study_signals, self->study);
}

/* The reading keys need a board, so they wait until a lesson shows. */
static void
on_first_map (GameLessonsView *self)
{
  g_signal_handlers_disconnect_by_func (self, on_first_map, NULL);
  game_reading_keys_attach (game_lesson_boards_get_grid (self->boards));
}

static void
game_lessons_view_dispose (GObject *object)
{
  g_clear_object (&GAME_LESSONS_VIEW (object)->study_signals);
  g_clear_object (&GAME_LESSONS_VIEW (object)->study);
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_LESSONS_VIEW);

  G_OBJECT_CLASS (game_lessons_view_parent_class)->dispose (object);
}

static void
game_lessons_view_class_init (GameLessonsViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_lessons_view_get_property;
  object_class->set_property = game_lessons_view_set_property;
  object_class->dispose = game_lessons_view_dispose;

  g_object_class_install_property (
      object_class, PROP_STUDY,
      g_param_spec_object ("study", NULL, NULL, GAME_TYPE_STUDY, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_SELECTED,
      g_param_spec_uint ("selected", NULL, NULL, 0, GAME_MAX_LESSONS - 1, 0, GAME_PARAM_READWRITE));

  g_type_ensure (GAME_TYPE_LESSON_BOARDS);

  gtk_widget_class_install_property_action (widget_class, "lessons.select", "selected");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-lessons-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, title);
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, choices);
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, explanation);
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, reason);
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, risks);
  gtk_widget_class_bind_template_child (widget_class, GameLessonsView, boards);
}

static void
game_lessons_view_init (GameLessonsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (on_first_map), NULL);

  self->study_signals = g_signal_group_new (GAME_TYPE_STUDY);
  g_signal_group_connect_swapped (self->study_signals, "notify::report",
                                  G_CALLBACK (on_report_changed), self);
  g_signal_connect_swapped (self->study_signals, "bind", G_CALLBACK (on_report_changed), self);
}
