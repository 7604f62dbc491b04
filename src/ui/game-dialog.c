#include "game-dialog.h"

#define WIDTH 420

/* With the header bar, this fits a screen that is 600 pixels high. */
#define MAX_CONTENT_HEIGHT 540

G_DEFINE_ABSTRACT_TYPE (GameDialog, game_dialog, GTK_TYPE_WINDOW)

typedef enum
{
  PROP_CONTENT = 1,
} Property;

static void
set_content (GameDialog *self, GtkWidget *content)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *viewport = gtk_viewport_new (NULL, NULL);

  gtk_widget_add_css_class (content, "content");
  g_object_set (viewport, "child", content, "scroll-to-focus", TRUE, NULL);
  g_object_set (scroller, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                "propagate-natural-height", TRUE, "max-content-height", MAX_CONTENT_HEIGHT, NULL);
  gtk_window_set_child (GTK_WINDOW (self), scroller);
}

static void
game_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    set_content (GAME_DIALOG (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
game_dialog_class_init (GameDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = game_dialog_set_property;
  g_object_class_install_property (object_class, PROP_CONTENT,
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

void
game_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  /* GTK 4.8's "destroy-with-parent" reads freed memory if a key in the dialog closes both. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);

  gtk_window_set_application (dialog, gtk_window_get_application (parent));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}
