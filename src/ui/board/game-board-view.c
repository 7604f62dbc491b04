#include "game-board-view.h"

#include "game-arrows.h"
#include "game-compat.h"
#include "game-param.h"
#include "game-widget.h"

#include <math.h>

#define MIN_PITCH 18

#define MARK_OVERHANG 9

/* A single mark, in the middle of the lower side, would look like a partner of the Up button. */
#define N_MARKS 2

/* The pitch is the distance from one cell to the next. At this one the mark has its size from the
 * stylesheet; at others it is scaled, within limits. */
#define MARK_PITCH 112.0F
#define MIN_MARK_SCALE 0.6F
#define MAX_MARK_SCALE 1.6F

/* The stylesheet rounds the tiles by this share of their side. */
#define TILE_ROUNDING 0.09F

struct _GameBoardView
{
  GtkWidget parent_instance;

  GameGrid *grid;
  GtkWidget *marks[N_MARKS];
  int marked;
};

G_DEFINE_FINAL_TYPE (GameBoardView, game_board_view, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_BOARD = 1,
  PROP_MOVE_DURATION,
  PROP_MARK,
} Property;

/* The rim is as wide as the gaps between the cells. */
static GtkRequisition
get_size_at (GameBoardView *self, int pitch)
{
  GameSize size = game_grid_get_position (self->grid)->size;
  int gap = game_grid_get_gap (pitch);

  return (GtkRequisition){ size.columns * pitch + gap, size.rows * pitch + gap };
}

static int
find_pitch (GameBoardView *self, int width, int height)
{
  GameSize size = game_grid_get_position (self->grid)->size;

  for (int pitch = MIN (width / size.columns, height / size.rows); pitch > MIN_PITCH; pitch--)
    {
      GtkRequisition needed = get_size_at (self, pitch);

      if (needed.width <= width && needed.height <= height)
        return pitch;
    }

  return MIN_PITCH;
}

/* The frame stands in the middle of any room that is left over. */
static GdkRectangle
get_frame (GameBoardView *self, int *pitch)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  GtkRequisition size;

  *pitch = find_pitch (self, width, height);
  size = get_size_at (self, *pitch);

  return (GdkRectangle){ (width - size.width) / 2, (height - size.height) / 2, size.width,
                         size.height };
}

static void
set_mark (GameBoardView *self, int direction)
{
  self->marked = direction;

  for (int i = 0; i < N_MARKS; i++)
    {
      if (direction != GAME_NO_DIRECTION)
        gtk_image_set_from_icon_name (GTK_IMAGE (self->marks[i]),
                                      game_arrows_get_icon ((GameDirection) direction));

      gtk_widget_set_visible (self->marks[i], direction != GAME_NO_DIRECTION);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
game_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameBoardView *self = GAME_BOARD_VIEW (object);

  if (id == PROP_MARK)
    set_mark (self, g_value_get_int (value));
  else if (id == PROP_BOARD)
    game_grid_set_board (self->grid, g_value_get_object (value));
  else
    game_grid_set_move_duration (self->grid, g_value_get_uint (value));
}

static void
game_board_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GameBoardView *self = GAME_BOARD_VIEW (widget);
  GtkRequisition smallest = get_size_at (self, MIN_PITCH);

  /* GTK passes a child's resize on only if the child has been measured since its last one. */
  gtk_widget_measure (GTK_WIDGET (self->grid), orientation, -1, minimum, NULL, NULL, NULL);

  *minimum =
      MAX (*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? smallest.width : smallest.height);
  *natural = *minimum;
}

/* The marks sit on the rim, spread along the side that they point to. */
static void
place_mark (GameBoardView *self, int index, GdkRectangle frame, int pitch)
{
  float scale = CLAMP ((float) pitch / MARK_PITCH, MIN_MARK_SCALE, MAX_MARK_SCALE);
  int side = (int) ((float) game_widget_get_min_width (self->marks[index]) * scale);
  int x = frame.x + frame.width * (2 * index + 1) / (2 * N_MARKS) - side / 2;
  int y = frame.y + frame.height * (2 * index + 1) / (2 * N_MARKS) - side / 2;

  if (self->marked == GAME_DIRECTION_LEFT)
    x = frame.x - MARK_OVERHANG;
  else if (self->marked == GAME_DIRECTION_RIGHT)
    x = frame.x + frame.width + MARK_OVERHANG - side;
  else if (self->marked == GAME_DIRECTION_UP)
    y = frame.y - MARK_OVERHANG;
  else
    y = frame.y + frame.height + MARK_OVERHANG - side;

  game_widget_place_scaled (self->marks[index], (GdkRectangle){ x, y, side, side }, scale);
}

static void
game_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameBoardView *self = GAME_BOARD_VIEW (widget);
  int pitch;
  GdkRectangle frame = get_frame (self, &pitch);
  int gap = game_grid_get_gap (pitch);

  /* Each square has half a gap around it, so the frame adds only the other half. */
  game_widget_place (GTK_WIDGET (self->grid), frame.x + gap - gap / 2, frame.y + gap - gap / 2,
                     frame.width - gap, frame.height - gap);

  for (int i = 0; i < N_MARKS; i++)
    if (gtk_widget_get_visible (self->marks[i]))
      place_mark (self, i, frame, pitch);
}

/* The frame is drawn here and not by CSS, because its corners must follow the size of the tiles. */
static void
game_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameBoardView *self = GAME_BOARD_VIEW (widget);
  int pitch;
  GdkRectangle area = get_frame (self, &pitch);
  graphene_rect_t bounds = { { (float) area.x, (float) area.y },
                             { (float) area.width, (float) area.height } };
  GdkRGBA color = game_compat_get_color (widget);
  float radius = ceilf ((float) pitch * TILE_ROUNDING + (float) game_grid_get_gap (pitch) * 0.7F);
  GskRoundedRect frame;

  /* A border around a plain rectangle is much faster without a GPU than a large rounded clip. */
  gsk_rounded_rect_init_from_rect (&frame, &bounds, radius);
  gtk_snapshot_append_border (snapshot, &frame, (const float[]){ radius, radius, radius, radius },
                              (const GdkRGBA[]){ color, color, color, color });
  gtk_snapshot_append_color (snapshot, &color, graphene_rect_inset (&bounds, radius, radius));

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->grid), snapshot);
  for (int i = 0; i < N_MARKS; i++)
    gtk_widget_snapshot_child (widget, self->marks[i], snapshot);
}

static void
game_board_view_class_init (GameBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = game_board_view_set_property;
  widget_class->measure = game_board_view_measure;
  widget_class->size_allocate = game_board_view_size_allocate;
  widget_class->snapshot = game_board_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_BOARD,
      g_param_spec_object ("board", NULL, NULL, GAME_TYPE_BOARD, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_MOVE_DURATION,
      g_param_spec_uint ("move-duration", NULL, NULL, 0, G_MAXUINT, 0, GAME_PARAM_WRITABLE));
  g_object_class_install_property (object_class, PROP_MARK, game_arrows_new_mark_property ());

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_board_view_init (GameBoardView *self)
{
  g_signal_connect (self, "destroy", G_CALLBACK (game_widget_remove_children), NULL);
  self->grid = g_object_new (GAME_TYPE_GRID, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->grid), GTK_WIDGET (self));

  for (int i = 0; i < N_MARKS; i++)
    {
      self->marks[i] = g_object_new (GTK_TYPE_IMAGE, "css-name", "mark", "visible", FALSE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_set_parent (self->marks[i], GTK_WIDGET (self));
    }
}

GameGrid *
game_board_view_get_grid (GameBoardView *self)
{
  return self->grid;
}

GtkRequisition
game_board_view_fit (GameBoardView *self, int width, int height)
{
  return get_size_at (self, find_pitch (self, width, height));
}
