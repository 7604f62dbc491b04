#include "config.h"

#include "game-exercise-page.h"

#include "game-arrows.h"
#include "game-board-view.h"
#include "game-compat.h"
#include "game-keys.h"
#include "game-lesson-text.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-speech.h"
#include "game-study-layout.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameExercisePage
{
  GamePage parent_instance;

  GtkWidget *placeholder;
  GtkWidget *area;
  GameBoardView *board_view;
  GtkLabel *headline;
  GtkLabel *caption;
  GtkLabel *text;
  GtkBox *controls;
  GtkWidget *arrows;
  GtkButton *button;

  const GameScript *script;
  gpointer script_data;

  GameExercise *exercise;
  char *question;
  char *advice;
};

G_DEFINE_FINAL_TYPE (GameExercisePage, game_exercise_page, GAME_TYPE_PAGE)

static gboolean
is_in_state (GameExercisePage *self, GameExerciseState state)
{
  return self->exercise != NULL && self->exercise->state == state;
}

static void
end_exercise (GameExercisePage *self)
{
  g_clear_pointer (&self->exercise, game_exercise_free);
  g_clear_pointer (&self->question, g_free);
  g_clear_pointer (&self->advice, g_free);
}

static void
on_changed (gpointer data)
{
  GameExercisePage *self = data;
  int slide = (int) self->exercise->answer.slide;

  g_object_set (self->board_view, "mark",
                is_in_state (self, GAME_EXERCISE_WRONG) ? slide : GAME_NO_DIRECTION, NULL);
  game_grid_mark_cells (game_board_view_get_grid (self->board_view),
                        self->exercise->answer.is_marked);
  self->script->changed (self->script_data, self->exercise);
}

static void
on_button_clicked (GameExercisePage *self)
{
  if (is_in_state (self, GAME_EXERCISE_WRONG) || is_in_state (self, GAME_EXERCISE_FAILED) ||
      self->script->proceed == NULL)
    game_exercise_retry (self->exercise);
  else
    self->script->proceed (self->script_data);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameExercisePage *self = GAME_EXERCISE_PAGE (widget);
  GameExercise *exercise = self->exercise;
  const char *remark;
  GameDirection direction;
  GameTarget target;

  if (!is_in_state (self, GAME_EXERCISE_ASKING) ||
      !game_direction_from_name (g_variant_get_string (parameter, NULL), &direction))
    return;

  if (!game_exercise_slide (exercise, direction))
    {
      game_grid_nudge (game_board_view_get_grid (self->board_view), direction);
      remark = game_phrase_blocked (direction);
    }
  else if (exercise->waiting != GAME_NO_DIRECTION &&
           game_target_find (&target, &exercise->challenge.position, exercise->challenge.rules,
                             NULL))
    {
      /* Only a solve keeps a slide waiting long enough to be noticed. */
      remark = _ ("Working out the odds…");
    }
  else
    {
      return;
    }

  gtk_label_set_text (self->text, remark);
  game_compat_announce (widget, remark);
}

/* These keys never move the focus, so one that is held too long leaves it on the button. */
static gboolean
on_key_pressed (GtkWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
  GameDirection direction;

  if (game_keys_classify (keyval, keycode, state, &direction) != GAME_KEY_SLIDE)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (self, "win.move", "s", game_direction_get_name (direction));
  return GDK_EVENT_STOP;
}

/* What a screen reader hears after the words. */
static char *
describe_situation (GameExercisePage *self)
{
  const GamePosition *position =
      game_grid_get_position (game_board_view_get_grid (self->board_view));

  if (is_in_state (self, GAME_EXERCISE_ASKING))
    return game_speech_describe_board (position);
  if (is_in_state (self, GAME_EXERCISE_WRONG))
    return game_speech_describe_marks (position, self->exercise->answer.is_marked);

  return g_strdup (gtk_label_get_text (self->caption));
}

/* Words that have not changed are not spoken again. */
static void
focus_and_speak (GameExercisePage *self, gboolean with_headline, gboolean with_text)
{
  GameGrid *grid = game_board_view_get_grid (self->board_view);
  gboolean has_button = gtk_widget_get_visible (GTK_WIDGET (self->button));
  g_autofree char *situation = describe_situation (self);
  g_autofree char *speech =
      g_strjoin ("\n", with_headline ? gtk_label_get_text (self->headline) : "",
                 with_text ? gtk_label_get_text (self->text) : "", situation, NULL);

  gtk_widget_grab_focus (has_button ? GTK_WIDGET (self->button) : GTK_WIDGET (grid));
  game_compat_announce (self->area, g_strstrip (speech));
}

static gboolean
game_exercise_page_grab_focus (GtkWidget *widget)
{
  GameExercisePage *self = GAME_EXERCISE_PAGE (widget);

  if (gtk_widget_get_visible (self->placeholder))
    return gtk_widget_grab_focus (gtk_widget_get_last_child (self->placeholder));

  if (gtk_widget_get_visible (self->area))
    focus_and_speak (self, TRUE, TRUE);

  return gtk_widget_get_visible (self->area);
}

static gboolean
on_restart_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GameExercise *exercise = GAME_EXERCISE_PAGE (widget)->exercise;

  if (exercise != NULL && exercise->challenge.is_drill)
    game_exercise_retry (exercise);

  return GDK_EVENT_STOP;
}

static void
game_exercise_page_dispose (GObject *object)
{
  GameExercisePage *self = GAME_EXERCISE_PAGE (object);

  end_exercise (self);
  g_clear_pointer (&self->script_data, self->script->free);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_EXERCISE_PAGE);

  G_OBJECT_CLASS (game_exercise_page_parent_class)->dispose (object);
}

static void
game_exercise_page_class_init (GameExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_exercise_page_dispose;
  widget_class->grab_focus = game_exercise_page_grab_focus;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_r, 0, on_restart_key, NULL);

  /* The arrow buttons and swipes activate this name wherever they are. */
  gtk_widget_class_install_action (widget_class, "win.move", "s", on_move);

  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/game-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, area);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, headline);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, caption);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, text);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, controls);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, arrows);
  gtk_widget_class_bind_template_child (widget_class, GameExercisePage, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
game_exercise_page_init (GameExercisePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->area, game_study_layout_new ());
  game_swipe_attach (GTK_WIDGET (self->board_view));
}

GameExercisePage *
game_exercise_page_new (GameSession *session, const GameScript *script, gpointer data)
{
  GameExercisePage *self = g_object_new (GAME_TYPE_EXERCISE_PAGE, NULL);

  self->script = script;
  self->script_data = data;
  g_object_bind_property (session, "move-duration", self->board_view, "move-duration",
                          G_BINDING_SYNC_CREATE);

  return self;
}

void
game_exercise_page_run (GameExercisePage *self,
                        const GameChallenge *challenge,
                        const char *question,
                        const char *advice)
{
  GameExercise *exercise = game_exercise_new (challenge, on_changed, self);
  g_autofree char *tile = game_notation_format_tile (challenge->tile);

  game_exercise_page_show_board (self, exercise->board, exercise->answer.is_marked,
                                 GAME_NO_DIRECTION);
  self->exercise = exercise;
  /* Translators: %s is a tile, such as 256. */
  self->question =
      challenge->tile != 0 ? g_strdup_printf (_ ("Make the %s."), tile) : g_strdup (question);
  self->advice = g_strdup (advice);
  on_changed (self);
}

void
game_exercise_page_show_board (GameExercisePage *self,
                               GameBoard *board,
                               const guint8 *is_marked,
                               int direction)
{
  end_exercise (self);
  gtk_widget_set_visible (self->area, TRUE);
  g_object_set (self->board_view, "board", board, "mark", direction, NULL);
  game_grid_mark_cells (game_board_view_get_grid (self->board_view), is_marked);
}

void
game_exercise_page_show_placeholder (GameExercisePage *self)
{
  gtk_widget_set_visible (self->placeholder, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
game_exercise_page_say (GameExercisePage *self,
                        const char *headline,
                        const char *text,
                        const char *button)
{
  const char *shown = headline != NULL ? headline : self->question;
  gboolean is_new_headline = !g_str_equal (shown, gtk_label_get_text (self->headline));
  gboolean is_new_text = !g_str_equal (text, gtk_label_get_text (self->text));

  g_object_set (self->headline, "label", shown, "visible", *shown != '\0', NULL);
  gtk_label_set_text (self->text, text);
  g_object_set (self->button, "label", button != NULL ? button : "", "visible", button != NULL,
                NULL);
  gtk_widget_set_visible (self->arrows, is_in_state (self, GAME_EXERCISE_ASKING));

  game_widget_set_css_class (self->area, "wrong", is_in_state (self, GAME_EXERCISE_WRONG));
  game_widget_set_css_class (self->area, "solved", is_in_state (self, GAME_EXERCISE_SOLVED));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_and_speak (self, is_new_headline, is_new_headline || is_new_text);
}

void
game_exercise_page_explain (GameExercisePage *self)
{
  const GameAnswer *answer = &self->exercise->answer;
  g_autofree char *text = answer->judgement != NULL
                              ? game_judgement_describe_slide (answer->judgement, answer->slide)
                              : g_strdup ("");

  if (is_in_state (self, GAME_EXERCISE_ASKING))
    game_exercise_page_say (self, NULL, self->advice, NULL);
  else if (is_in_state (self, GAME_EXERCISE_FAILED))
    game_exercise_page_say (self, _ ("No slide is left."), "", _ ("Try Again"));
  else
    game_exercise_page_say (self, "", text,
                            is_in_state (self, GAME_EXERCISE_WRONG) ? _ ("Take It Back")
                                                                    : _ ("Continue"));
}

void
game_exercise_page_set_caption (GameExercisePage *self, const char *caption)
{
  g_object_set (self->caption, "label", caption, "visible", *caption != '\0', NULL);
}

void
game_exercise_page_add_control (GameExercisePage *self, GtkWidget *control)
{
  gtk_box_prepend (self->controls, control);
}
