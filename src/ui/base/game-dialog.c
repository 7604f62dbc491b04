#include "game-dialog.h"

#include "game-compat.h"
#include "game-widget.h"

#define WIDTH 420
#define MAX_HEIGHT 680

/* A dialog leaves this much room for the desktop's panels, unless it would fall below
 * MIN_HEIGHT. */
#define SCREEN_MARGIN 40
#define MIN_HEIGHT 400

G_DEFINE_TYPE (GameDialog, game_dialog, GTK_TYPE_WINDOW)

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
                "propagate-natural-height", TRUE, NULL);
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

static GdkRectangle
get_screen (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
          : NULL;
  GdkRectangle screen = { .width = G_MAXINT, .height = G_MAXINT };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);

  return screen;
}

static void
fit_to_screen (GtkWindow *dialog, GdkRectangle screen)
{
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  width = MAX (MIN (width, screen.width), game_widget_get_min_width (GTK_WIDGET (dialog)));

  if (height < 0)
    gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                        NULL);

  gtk_window_set_default_size (
      dialog, width, MIN (height, CLAMP (screen.height - SCREEN_MARGIN, MIN_HEIGHT, MAX_HEIGHT)));
}

void
game_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  /* GTK 4.8's "destroy-with-parent" reads freed memory if a key in the dialog closes both. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);

  game_compat_fix_accessibility (dialog);
  fit_to_screen (dialog, get_screen (parent));
  gtk_window_set_application (dialog, gtk_window_get_application (parent));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
collect_label (GtkWidget *widget, gpointer text)
{
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
}

void
game_dialog_describe_by_labels (GameDialog *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  game_widget_visit_all (gtk_window_get_child (GTK_WINDOW (self)), collect_label, text);
  game_widget_set_accessible_description (GTK_WIDGET (self), text->str);
}
