#include "game-page.h"

#include "game-clamp.h"
#include "game-param.h"
#include "game-widget.h"

#define DEFAULT_MAX_WIDTH 640

typedef struct
{
  char *title;
  GtkWidget *title_widget;
  int max_width;
} GamePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GamePage, game_page, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_TITLE = 1,
  PROP_TITLE_WIDGET,
  PROP_CONTENT,
  PROP_MAX_WIDTH,
} Property;

static gboolean
game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), GTK_DIR_TAB_FORWARD);
}

static void
game_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GamePagePrivate *priv = game_page_get_instance_private (GAME_PAGE (object));

  if (id == PROP_TITLE)
    g_value_set_string (value, priv->title);
  else
    g_value_set_object (value, priv->title_widget);
}

static void
game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GamePagePrivate *priv = game_page_get_instance_private (GAME_PAGE (object));

  switch ((Property) id)
    {
    case PROP_TITLE:
      g_free (priv->title);
      priv->title = g_value_dup_string (value);
      game_widget_set_accessible_name (GTK_WIDGET (object), priv->title);
      break;
    case PROP_TITLE_WIDGET:
      g_set_object (&priv->title_widget, g_value_get_object (value));
      break;
    case PROP_CONTENT:
      gtk_widget_set_parent (game_clamp_new_scroller (g_value_get_object (value), priv->max_width),
                             GTK_WIDGET (object));
      break;
    case PROP_MAX_WIDTH:
      priv->max_width = g_value_get_int (value);
      break;
    }
}

static void
game_page_dispose (GObject *object)
{
  GamePagePrivate *priv = game_page_get_instance_private (GAME_PAGE (object));

  game_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&priv->title_widget);
  g_clear_pointer (&priv->title, g_free);

  G_OBJECT_CLASS (game_page_parent_class)->dispose (object);
}

static void
game_page_class_init (GamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, GAME_PARAM_READWRITE),
    [PROP_TITLE_WIDGET] =
        g_param_spec_object ("title-widget", NULL, NULL, GTK_TYPE_WIDGET, GAME_PARAM_READWRITE),
    [PROP_CONTENT] =
        g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, GAME_PARAM_WRITABLE),
    [PROP_MAX_WIDTH] = g_param_spec_int ("max-width", NULL, NULL, 0, G_MAXINT, DEFAULT_MAX_WIDTH,
                                         GAME_PARAM_WRITABLE),
  };

  object_class->get_property = game_page_get_property;
  object_class->set_property = game_page_set_property;
  object_class->dispose = game_page_dispose;
  widget_class->grab_focus = game_page_grab_focus;

  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
game_page_init (GamePage *self)
{
  GamePagePrivate *priv = game_page_get_instance_private (self);

  priv->max_width = DEFAULT_MAX_WIDTH;
  gtk_widget_add_css_class (GTK_WIDGET (self), "sheet");
}
