#include "config.h"

#include "game-exercise-page.h"

#include "game-arrows.h"
#include "game-board-view.h"
#include "game-compat.h"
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
  GameBoardView *board_view;
  GtkLabel *headline;
  GtkLabel *caption;
  GtkLabel *text;
  GtkButton *button;

  GameExercise *exercise;
  char *question;
} GameExercisePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GameExercisePage, game_exercise_page, GAME_TYPE_PAGE)

static gboolean
is_in_state (GameExercisePagePrivate *priv, GameExerciseState state)
{
  return priv->exercise != NULL && game_exercise_get_state (priv->exercise) == state;
}

static void
game_exercise_page_changed (GameExercisePage *self, GameExercise *exercise)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);
  gboolean is_wrong = is_in_state (priv, GAME_EXERCISE_WRONG);
  GameDirection slide;
  const GameJudgement *judgement = game_exercise_get_answer (exercise, &slide);
  g_autofree char *text =
      judgement != NULL ? game_judgement_describe_slide (judgement, slide) : NULL;
  GameReason reason = { 0 };

  if (is_wrong)
    game_judgement_explain (judgement, slide, &reason);

  game_grid_mark_cells (game_board_view_get_grid (priv->board_view), reason.played.is_marked);

  if (text == NULL)
    game_exercise_page_say (self, priv->question, "", NULL);
  else
    game_exercise_page_say (self, "", text, is_wrong ? _ ("Take It Back") : _ ("Continue"));
}

static void
on_button_clicked (GameExercisePage *self)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  if (is_in_state (priv, GAME_EXERCISE_WRONG))
    game_exercise_take_back (priv->exercise);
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

/* The keys that slide never move the focus, so one that is held too long leaves it on the button.
 */
static gboolean
on_key_pressed (GtkWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
  GameDirection direction;

  if (game_keys_classify (keyval, keycode, state, &direction) != GAME_KEY_SLIDE)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (self, "win.move", "s", game_direction_get_name (direction));
  return GDK_EVENT_STOP;
}

/* A screen reader hears the words, and then the board if that awaits a slide. */
static gboolean
game_exercise_page_grab_focus (GtkWidget *widget)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private ((gpointer) widget);
  GameGrid *grid = game_board_view_get_grid (priv->board_view);
  gboolean is_asking = is_in_state (priv, GAME_EXERCISE_ASKING);
  g_autofree char *board =
      is_asking ? game_speech_describe_board (game_grid_get_position (grid)) : NULL;
  g_autofree char *speech = g_strjoin ("\n", gtk_label_get_text (priv->headline),
                                       gtk_label_get_text (priv->text), board, NULL);

  gtk_widget_grab_focus (is_asking ? GTK_WIDGET (grid) : GTK_WIDGET (priv->button));
  game_compat_announce (widget, g_strstrip (speech));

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
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private ((gpointer) object);

  g_clear_object (&priv->exercise);
  g_clear_pointer (&priv->question, g_free);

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
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, board_view);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, headline);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, caption);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, text);
  gtk_widget_class_bind_template_child_private (widget_class, GameExercisePage, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
game_exercise_page_init (GameExercisePage *self)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  game_swipe_attach (GTK_WIDGET (priv->board_view));
}

void
game_exercise_page_run (GameExercisePage *self,
                        const GameChallenge *challenge,
                        const char *question)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);
  GameExercisePageClass *klass = GAME_EXERCISE_PAGE_GET_CLASS (self);

  g_free (priv->question);
  priv->question = g_strdup (question);

  g_clear_object (&priv->exercise);
  priv->exercise = game_exercise_new (challenge);
  g_signal_connect_swapped (priv->exercise, "changed", G_CALLBACK (klass->changed), self);

  g_object_set (priv->board_view, "board", game_exercise_get_board (priv->exercise), "visible",
                TRUE, NULL);
  klass->changed (self, priv->exercise);
}

void
game_exercise_page_say (GameExercisePage *self,
                        const char *headline,
                        const char *text,
                        const char *button)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  gtk_label_set_text (priv->headline, headline);
  gtk_label_set_text (priv->text, text);
  g_object_set (priv->button, "label", button != NULL ? button : "", "visible", button != NULL,
                NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
game_exercise_page_set_caption (GameExercisePage *self, const char *caption)
{
  GameExercisePagePrivate *priv = game_exercise_page_get_instance_private (self);

  gtk_label_set_text (priv->caption, caption);
}
