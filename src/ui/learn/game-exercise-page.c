#include "config.h"

#include "game-exercise-page.h"

#include "game-arrows.h"
#include "game-board-view.h"
#include "game-compat.h"
#include "game-exercise-layout.h"
#include "game-keys.h"
#include "game-lesson-text.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-speech.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *area;
  GameBoardView *board_view;
  GtkLabel *headline;
  GtkLabel *caption;
  GtkLabel *text;
  GtkBox *controls;
  GtkWidget *arrows;
  GtkButton *button;

  GameExercise *exercise;
  char *question;
  char *advice;
} GameExercisePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GameExercisePage, game_exercise_page, GAME_TYPE_PAGE)

static gboolean
is_in_state (GameExercisePagePrivate *priv, GameExerciseState state)
{
  return priv->exercise != NULL && game_exercise_get_state (priv->exercise) == state;
}

static void
end_exercise (GameExercisePagePrivate *priv)
{
  g_clear_object (&priv->exercise);
  g_clear_pointer (&priv->question, g_free);
  g_clear_pointer (&priv->advice, g_free);
}

static void
game_exercise_page_changed (GameExercisePage *self, GameExercise *exercise)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);
  const GameAnswer *answer = game_exercise_get_answer (exercise);
  g_autofree char *text = answer->judgement != NULL
                              ? game_judgement_describe_slide (answer->judgement, answer->slide)
                              : NULL;

  if (is_in_state (priv, GAME_EXERCISE_ASKING))
    game_exercise_page_say (self, NULL, priv->advice, NULL);
  else if (is_in_state (priv, GAME_EXERCISE_FAILED))
    game_exercise_page_say (self, _ ("No slide is left."), "", _ ("Try Again"));
  else
    game_exercise_page_say (self, "", text,
                            is_in_state (priv, GAME_EXERCISE_WRONG) ? _ ("Take It Back")
                                                                    : _ ("Continue"));
}

static void
on_changed (GameExercisePage *self, GameExercise *exercise)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  game_grid_mark_cells (game_board_view_get_grid (priv->board_view),
                        game_exercise_get_answer (exercise)->is_marked);
  GAME_EXERCISE_PAGE_GET_CLASS (self)->changed (self, exercise);
}

static void
on_button_clicked (GameExercisePage *self)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  if (is_in_state (priv, GAME_EXERCISE_WRONG) || is_in_state (priv, GAME_EXERCISE_FAILED))
    game_exercise_retry (priv->exercise);
  else
    GAME_EXERCISE_PAGE_GET_CLASS (self)->proceed (self);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private ((gpointer) widget);
  GameDirection direction;

  if (!is_in_state (priv, GAME_EXERCISE_ASKING) ||
      !game_direction_from_name (g_variant_get_string (parameter, NULL), &direction) ||
      game_exercise_slide (priv->exercise, direction))
    return;

  game_grid_nudge (game_board_view_get_grid (priv->board_view), direction);
  gtk_label_set_text (priv->text, game_phrase_blocked (direction));
  game_compat_announce (widget, game_phrase_blocked (direction));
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
describe_situation (GameExercisePagePrivate *priv)
{
  const GamePosition *position =
      game_grid_get_position (game_board_view_get_grid (priv->board_view));

  if (is_in_state (priv, GAME_EXERCISE_ASKING))
    return game_speech_describe_board (position);
  if (is_in_state (priv, GAME_EXERCISE_WRONG))
    return game_speech_describe_marks (position,
                                       game_exercise_get_answer (priv->exercise)->is_marked);

  return g_strdup (gtk_label_get_text (priv->caption));
}

/* Words that have not changed are not spoken again. */
static void
focus_and_speak (GameExercisePagePrivate *priv, gboolean with_headline, gboolean with_text)
{
  GameGrid *grid = game_board_view_get_grid (priv->board_view);
  gboolean has_button = gtk_widget_get_visible (GTK_WIDGET (priv->button));
  g_autofree char *situation = describe_situation (priv);
  g_autofree char *speech =
      g_strjoin ("\n", with_headline ? gtk_label_get_text (priv->headline) : "",
                 with_text ? gtk_label_get_text (priv->text) : "", situation, NULL);

  gtk_widget_grab_focus (has_button ? GTK_WIDGET (priv->button) : GTK_WIDGET (grid));
  game_compat_announce (priv->area, g_strstrip (speech));
}

static gboolean
game_exercise_page_grab_focus (GtkWidget *widget)
{
  focus_and_speak (game_exercise_page_get_instance_private (GAME_EXERCISE_PAGE (widget)), TRUE,
                   TRUE);
  return TRUE;
}

static void
game_exercise_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private ((gpointer) object);

  g_object_bind_property (g_value_get_object (value), "move-duration", priv->board_view,
                          "move-duration", G_BINDING_SYNC_CREATE);
}

static void
game_exercise_page_dispose (GObject *object)
{
  end_exercise (game_exercise_page_get_instance_private (GAME_EXERCISE_PAGE (object)));

  G_OBJECT_CLASS (game_exercise_page_parent_class)->dispose (object);
}

static void
game_exercise_page_class_init (GameExercisePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = game_exercise_page_set_property;
  object_class->dispose = game_exercise_page_dispose;
  widget_class->grab_focus = game_exercise_page_grab_focus;
  klass->changed = game_exercise_page_changed;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("session", NULL, NULL, GAME_TYPE_SESSION,
                           GAME_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));

  /* The arrow buttons and swipes activate this name wherever they are. */
  gtk_widget_class_install_action (widget_class, "win.move", "s", on_move);

  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/game-exercise-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, area);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, board_view);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, headline);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, caption);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, text);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, controls);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, arrows);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
game_exercise_page_init (GameExercisePage *self)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (priv->area, game_exercise_layout_new ());
  game_swipe_attach (GTK_WIDGET (priv->board_view));
}

void
game_exercise_page_run (GameExercisePage *self,
                        const GameChallenge *challenge,
                        const char *question,
                        const char *advice)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);
  GameExercise *exercise = game_exercise_new (challenge);

  game_exercise_page_show_board (self, game_exercise_get_board (exercise),
                                 game_exercise_get_answer (exercise)->is_marked, GAME_NO_DIRECTION);
  priv->exercise = exercise;
  priv->question = g_strdup (question);
  priv->advice = g_strdup (advice);

  g_signal_connect_swapped (exercise, "changed", G_CALLBACK (on_changed), self);
  on_changed (self, exercise);
}

void
game_exercise_page_show_board (GameExercisePage *self,
                               GameBoard *board,
                               const guint8 *is_marked,
                               int direction)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  end_exercise (priv);
  g_object_set (priv->board_view, "board", board, "mark", direction, "visible", TRUE, NULL);
  game_grid_mark_cells (game_board_view_get_grid (priv->board_view), is_marked);
}

void
game_exercise_page_say (GameExercisePage *self,
                        const char *headline,
                        const char *text,
                        const char *button)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);
  const char *shown = headline != NULL ? headline : priv->question;
  gboolean is_new_headline = !g_str_equal (shown, gtk_label_get_text (priv->headline));
  gboolean is_new_text = !g_str_equal (text, gtk_label_get_text (priv->text));

  g_object_set (priv->headline, "label", shown, "visible", *shown != '\0', NULL);
  gtk_label_set_text (priv->text, text);
  g_object_set (priv->button, "label", button != NULL ? button : "", "visible", button != NULL,
                NULL);
  gtk_widget_set_visible (priv->arrows, is_in_state (priv, GAME_EXERCISE_ASKING));

  game_widget_set_css_class (priv->area, "wrong", is_in_state (priv, GAME_EXERCISE_WRONG));
  game_widget_set_css_class (priv->area, "solved", is_in_state (priv, GAME_EXERCISE_SOLVED));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_and_speak (priv, is_new_headline, is_new_headline || is_new_text);
}

void
game_exercise_page_set_caption (GameExercisePage *self, const char *caption)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  g_object_set (priv->caption, "label", caption, "visible", *caption != '\0', NULL);
}

void
game_exercise_page_add_control (GameExercisePage *self, GtkWidget *control)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  gtk_box_prepend (priv->controls, control);
}
