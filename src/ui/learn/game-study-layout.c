#include "game-study-layout.h"

#include "game-widget.h"

#define GAP 10
#define WIDE_GAP 20
#define MIN_BOARD_SIDE 138
#define MIN_CORNER_WIDTH 170
#define MIN_SIDE_WIDTH 290
#define MAX_SIDE_WIDTH 480
#define MAX_FOOT_WIDTH 640

/* The words shrink this far before the page scrolls. A foot without a head would look lost in a
 * large window, so it grows once the page's shorter side is longer than ROOMY_SIDE. */
#define MIN_SCALE 0.7
#define MAX_SCALE 1.5
#define ROOMY_SIDE 410.0

/* The head may be NULL. */
static int
get_height (GtkWidget *child, int width, double scale)
{
  return child != NULL ? (int) (game_widget_get_min_height (child, (int) (width / scale)) * scale)
                       : 0;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *foot = gtk_widget_get_last_child (widget);
  GtkWidget *board = gtk_widget_get_prev_sibling (foot);
  GtkWidget *head = gtk_widget_get_prev_sibling (board);
  int board_width = MAX (game_widget_get_min_width (board), MIN_BOARD_SIDE);
  int board_height = MAX (game_widget_get_min_height (board, -1), MIN_BOARD_SIDE);
  int head_height = get_height (head, for_size, MIN_SCALE) + GAP;
  int foot_height = get_height (foot, for_size, MIN_SCALE);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (board_width, game_widget_get_min_width (foot));
  else if (for_size < 0 || for_size - board_width >= MIN_SIDE_WIDTH + WIDE_GAP)
    *minimum = MAX (board_height, head_height + foot_height);
  else if (head != NULL && for_size - board_width >= MIN_CORNER_WIDTH)
    *minimum = head_height + board_height;
  else
    *minimum = head_height + board_height + GAP + foot_height;

  *natural = *minimum;
}

static void
place (GtkWidget *child, GdkRectangle area, double scale, gboolean is_mirrored)
{
  if (is_mirrored)
    area.x = gtk_widget_get_width (gtk_widget_get_parent (child)) - area.x - area.width;

  game_widget_place_scaled (child, area, scale);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *foot = gtk_widget_get_last_child (widget);
  GtkWidget *board = gtk_widget_get_prev_sibling (foot);
  GtkWidget *head = gtk_widget_get_prev_sibling (board);
  /* The first child stands where reading begins. */
  gboolean is_mirrored = (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) != (head == NULL);
  double scale = head == NULL ? CLAMP (MIN (width, height) / ROOMY_SIDE, 1, MAX_SCALE) : 1;
  int board_width = MAX (game_widget_get_min_width (board), MIN_BOARD_SIDE);
  int board_height = MAX (game_widget_get_min_height (board, -1), MIN_BOARD_SIDE);
  int side = CLAMP (width - WIDE_GAP - height, (int) (MIN_SIDE_WIDTH * scale), MAX_SIDE_WIDTH);
  int beside = width - side - WIDE_GAP;
  int foot_width = MIN (width, MAX_FOOT_WIDTH);
  int top = head != NULL ? get_height (head, width, 1) + GAP : 0;
  int bottom = height - get_height (foot, foot_width, scale);
  GdkRectangle board_area, foot_area;

  if (beside >= board_width && MIN (beside, height) > bottom - top - GAP)
    {
      int foot_height = MIN (get_height (foot, side, scale), height);

      top = head != NULL ? height - foot_height : (height - foot_height) / 2;
      board_area = (GdkRectangle){ width - beside, 0, beside, height };
      foot_area = (GdkRectangle){ 0, top, side, foot_height };
      width = side;
    }
  else if (bottom - top - GAP < board_height && head != NULL &&
           width - board_width >= MIN_CORNER_WIDTH)
    {
      top = MIN (top, height - board_height);
      board_width = CLAMP (height - top, board_width, width - MIN_CORNER_WIDTH);
      board_area = (GdkRectangle){ width - board_width, top, board_width, height - top };
      foot_area = (GdkRectangle){ 0, top, width - board_width - GAP, height - top };
    }
  else
    {
      double squeeze = MIN (1, (double) (height - board_height - GAP) / (top + height - bottom));

      top = (int) (top * squeeze);
      bottom = height - (int) ((height - bottom) * squeeze);
      board_area = (GdkRectangle){ 0, top, width, bottom - top - GAP };
      foot_area = (GdkRectangle){ (width - foot_width) / 2, bottom, foot_width, height - bottom };
    }

  if (head != NULL)
    place (head, (GdkRectangle){ 0, 0, width, top - GAP }, 1, is_mirrored);

  place (board, board_area, 1, is_mirrored);
  place (foot, foot_area, scale, is_mirrored);
}

GtkLayoutManager *
game_study_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
