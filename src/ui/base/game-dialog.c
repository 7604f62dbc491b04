#include "game-dialog.h"

#include "game-clamp.h"
#include "game-compat.h"
#include "game-widget.h"

#define WIDTH 420
#define MAX_CONTENT_HEIGHT 630

G_DEFINE_TYPE (GameDialog, game_dialog, GTK_TYPE_WINDOW)

static GtkWindow *open_dialog; /* weak */

static void
game_dialog_set_property (GObject *self, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkWidget *scroller = game_clamp_new_scroller (g_value_get_object (value), G_MAXINT);

  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height",
                MAX_CONTENT_HEIGHT, NULL);
  gtk_window_set_child (GTK_WINDOW (self), scroller);
}

static void
game_dialog_class_init (GameDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = game_dialog_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
game_dialog_init (GameDialog *self)
{
  gtk_window_set_titlebar (GTK_WINDOW (self), gtk_header_bar_new ());
  gtk_window_set_default_size (GTK_WINDOW (self), WIDTH, -1);
  gtk_widget_add_css_class (GTK_WIDGET (self), "game");
  gtk_widget_add_css_class (GTK_WIDGET (self), "sheet");
}

static void
collect_label (GtkWidget *widget, gpointer text)
{
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
}

/* A screen reader says the description when the dialog opens. */
static void
describe_by_labels (GtkWindow *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  game_widget_visit_all (gtk_window_get_child (self), collect_label, text);
  game_widget_set_accessible_description (GTK_WIDGET (self), text->str);
}

GtkWindow *
game_dialog_get_open (void)
{
  return open_dialog != NULL && gtk_widget_get_visible (GTK_WIDGET (open_dialog)) ? open_dialog
                                                                                  : NULL;
}

void
game_dialog_close (void)
{
  if (open_dialog != NULL)
    gtk_window_close (open_dialog);
}

void
game_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  game_dialog_close ();

  g_set_weak_pointer (&open_dialog, dialog);

  /* GTK 4.8's "destroy-with-parent" reads freed memory if a key in the dialog closes both. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);

  if (G_OBJECT_TYPE (dialog) == GAME_TYPE_DIALOG)
    describe_by_labels (dialog);

  game_compat_fix_accessibility (dialog);
  gtk_window_set_application (dialog, gtk_window_get_application (parent));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}
