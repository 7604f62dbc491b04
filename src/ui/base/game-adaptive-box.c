#include "game-adaptive-box.h"

#include "game-widget.h"

struct _GameAdaptiveBox
{
  GtkWidget parent_instance;

  GtkLayoutManager *row;
  GtkLayoutManager *column;
};

G_DEFINE_FINAL_TYPE (GameAdaptiveBox, game_adaptive_box, GTK_TYPE_WIDGET)

static int
get_row_width (GameAdaptiveBox *self)
{
  int minimum;

  gtk_layout_manager_measure (self->row, GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1,
                              &minimum, NULL, NULL, NULL);
  return MAX (minimum, GAME_ADAPTIVE_BOX_MIN_ROW_WIDTH);
}

static GtkLayoutManager *
choose_layout (GameAdaptiveBox *self, int width)
{
  return width < 0 || width >= get_row_width (self) ? self->row : self->column;
}

static void
game_adaptive_box_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  GameAdaptiveBox *self = GAME_ADAPTIVE_BOX (widget);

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
game_adaptive_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_layout_manager_allocate (choose_layout (GAME_ADAPTIVE_BOX (widget), width), widget, width,
                               height, -1);
}

static void
game_adaptive_box_dispose (GObject *object)
{
  GameAdaptiveBox *self = GAME_ADAPTIVE_BOX (object);

  game_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->row);
  g_clear_object (&self->column);

  G_OBJECT_CLASS (game_adaptive_box_parent_class)->dispose (object);
}

static void
game_adaptive_box_class_init (GameAdaptiveBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_adaptive_box_dispose;
  widget_class->get_request_mode = game_widget_request_height_for_width;
  widget_class->measure = game_adaptive_box_measure;
  widget_class->size_allocate = game_adaptive_box_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "adaptivebox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_adaptive_box_init (GameAdaptiveBox *self)
{
  self->row = gtk_box_layout_new (GTK_ORIENTATION_HORIZONTAL);
  self->column = gtk_box_layout_new (GTK_ORIENTATION_VERTICAL);
}
