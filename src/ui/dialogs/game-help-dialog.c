#include "config.h"

#include "game-help-dialog.h"

#include "game-slide.h"
#include "game-tile-view.h"

#define EXAMPLE_LENGTH 4

struct _GameHelpDialog
{
  GameDialog parent_instance;

  GtkBox *slide_example;
  GtkBox *merge_example;
  GtkBox *goal_example;
};

G_DEFINE_FINAL_TYPE (GameHelpDialog, game_help_dialog, GAME_TYPE_DIALOG)

static GtkWidget *
make_row (const GamePosition *position)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-name", "board", NULL);

  for (guint i = 0; i < EXAMPLE_LENGTH; i++)
    {
      GameExponent exponent = position->exponents[i];

      gtk_box_append (GTK_BOX (row), exponent > 0
                                         ? game_tile_view_new (exponent)
                                         : g_object_new (GTK_TYPE_BOX, "css-name", "cell", NULL));
    }

  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  return row;
}

/* Shows a row before and after a slide to the right. */
static void
fill_example (GtkBox *example, const GameExponent exponents[EXAMPLE_LENGTH])
{
  GamePosition before = { .size = { 1, EXAMPLE_LENGTH } };
  GameSlide slide;

  for (guint i = 0; i < EXAMPLE_LENGTH; i++)
    before.exponents[i] = exponents[i];

  game_slide_compute (&slide, &before, GAME_DIRECTION_RIGHT);

  gtk_box_append (example, make_row (&before));
  gtk_box_append (example, gtk_image_new_from_icon_name ("game-right-symbolic"));
  gtk_box_append (example, make_row (&slide.after));
  gtk_widget_set_direction (GTK_WIDGET (example), GTK_TEXT_DIR_LTR);
}

static void
game_help_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_HELP_DIALOG);

  G_OBJECT_CLASS (game_help_dialog_parent_class)->dispose (object);
}

static void
game_help_dialog_class_init (GameHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_help_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/game-help-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameHelpDialog, slide_example);
  gtk_widget_class_bind_template_child (widget_class, GameHelpDialog, merge_example);
  gtk_widget_class_bind_template_child (widget_class, GameHelpDialog, goal_example);
}

static void
game_help_dialog_init (GameHelpDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  fill_example (self->slide_example, (const GameExponent[]){ 1, 0, 3, 0 });
  fill_example (self->merge_example, (const GameExponent[]){ 1, 1, 4, 4 });
  fill_example (self->goal_example, (const GameExponent[]){ 0, 7, 10, 10 });
  game_dialog_describe_by_labels (GAME_DIALOG (self));
}

GtkWindow *
game_help_dialog_new (void)
{
  return g_object_new (GAME_TYPE_HELP_DIALOG, NULL);
}
