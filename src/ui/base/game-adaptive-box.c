#include "game-strip.h"

#include "game-widget.h"

struct _GameStrip
{
  GtkWidget parent_instance;

  GtkLayoutManager *row;
  GtkLayoutManager *column;
};

G_DEFINE_FINAL_TYPE (GameStrip, game_strip, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_HOMOGENEOUS = 1,
} Property;

static int
get_row_width (GameStrip *self)
{
  int minimum;

  gtk_layout_manager_measure (self->row, GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1,
                              &minimum, NULL, NULL, NULL);
  return MAX (minimum, GAME_STRIP_MIN_ROW_WIDTH);
}

static GtkLayoutManager *
choose_layout (GameStrip *self, int width)
{
  return width < 0 || width >= get_row_width (self) ? self->row : self->column;
}

static GtkSizeRequestMode
game_strip_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
game_strip_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GameStrip *self = GAME_STRIP (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      gtk_layout_manager_measure (choose_layout (self, for_size), widget, orientation, for_size,
                                  minimum, natural, NULL, NULL);
      return;
    }

  gtk_layout_manager_measure (self->column, widget, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = get_row_width (self);
}

static void
game_strip_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_layout_manager_allocate (choose_layout (GAME_STRIP (widget), width), widget, width, height,
                               -1);
}

static void
game_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HOMOGENEOUS)
    gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (GAME_STRIP (object)->row),
                                    g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
game_strip_dispose (GObject *object)
{
  GameStrip *self = GAME_STRIP (object);

  game_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->row);
  g_clear_object (&self->column);

  G_OBJECT_CLASS (game_strip_parent_class)->dispose (object);
}

static void
game_strip_class_init (GameStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = game_strip_set_property;
  object_class->dispose = game_strip_dispose;
  widget_class->get_request_mode = game_strip_get_request_mode;
  widget_class->measure = game_strip_measure;
  widget_class->size_allocate = game_strip_size_allocate;

  g_object_class_install_property (
      object_class, PROP_HOMOGENEOUS,
      g_param_spec_boolean ("homogeneous", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "strip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_strip_init (GameStrip *self)
{
  self->row = gtk_box_layout_new (GTK_ORIENTATION_HORIZONTAL);
  self->column = gtk_box_layout_new (GTK_ORIENTATION_VERTICAL);
}
