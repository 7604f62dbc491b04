#include "config.h"

#include "game-help.h"

#include "game-slide.h"
#include "game-tile-view.h"

#define EXAMPLE_LENGTH 4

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
fill_example (GtkBuilder *builder, const char *name, const GameExponent exponents[EXAMPLE_LENGTH])
{
  GtkBox *example = GTK_BOX (gtk_builder_get_object (builder, name));
  GamePosition before = { .size = { 1, EXAMPLE_LENGTH } };
  GameSlide slide;

  memcpy (before.exponents, exponents, EXAMPLE_LENGTH * sizeof *exponents);
  game_slide_compute (&slide, &before, GAME_DIRECTION_RIGHT);

  gtk_box_append (example, make_row (&before));
  gtk_box_append (example, gtk_image_new_from_icon_name ("game-right-symbolic"));
  gtk_box_append (example, make_row (&slide.after));
  gtk_widget_set_direction (GTK_WIDGET (example), GTK_TEXT_DIR_LTR);
}

GtkWindow *
game_help_dialog_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/dialogs/game-help-dialog.ui");

  fill_example (builder, "slide_example", (const GameExponent[]){ 1, 0, 3, 0 });
  fill_example (builder, "merge_example", (const GameExponent[]){ 1, 1, 4, 4 });
  fill_example (builder, "goal_example", (const GameExponent[]){ 0, 7, 10, 10 });

  return GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
}

GtkWindow *
game_about_dialog_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/dialogs/game-about-dialog.ui");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "version")), VERSION);

  return GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
}
