#include "config.h"

#include "game-about-dialog.h"

struct _GameAboutDialog
{
  GameDialog parent_instance;

  GtkLabel *version;
};

G_DEFINE_FINAL_TYPE (GameAboutDialog, game_about_dialog, GAME_TYPE_DIALOG)

static void
game_about_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_ABOUT_DIALOG);

  G_OBJECT_CLASS (game_about_dialog_parent_class)->dispose (object);
}

static void
game_about_dialog_class_init (GameAboutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_about_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/game-about-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameAboutDialog, version);
}

static void
game_about_dialog_init (GameAboutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->version, VERSION);
  game_dialog_describe_by_labels (GAME_DIALOG (self));
}

GtkWindow *
game_about_dialog_new (void)
{
  return g_object_new (GAME_TYPE_ABOUT_DIALOG, NULL);
}
