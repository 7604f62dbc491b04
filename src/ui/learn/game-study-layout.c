#include "game-study-layout.h"

#include "game-widget.h"

#include <math.h>

#define GAP 10
#define WIDE_GAP 20
#define MIN_BOARD_SIDE 138
#define MAX_FOOT_WIDTH 640

/* The widths of what stands beside the board: the foot alone in a corner, or else both. */
#define MIN_CORNER_WIDTH 170
#define MIN_SIDE_WIDTH 290
#define MAX_SIDE_WIDTH 480

/* How far the words may shrink. */
#define CORNER_SCALE 0.88 /* above a foot in the corner */
#define TIGHT_SCALE 0.8   /* to keep the foot below the board */
#define MIN_SCALE 0.7     /* before the page scrolls */

/* A foot without a head grows once the page's shorter side is longer than this. */
#define ROOMY_SIDE 410.0
#define MAX_SCALE 1.5

/* The head may be NULL. */
static int
get_height (GtkWidget *child, int width, double scale)
{
  return child != NULL
             ? (int) ceil (game_widget_get_min_height (child, (int) (width / scale)) * scale)
             : 0;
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
  int head_height = get_height (head, width, 1);
  int foot_height = get_height (foot, foot_width, scale);
  int gaps = head != NULL ? 2 * GAP : GAP;
  int between = height - head_height - foot_height - gaps;
  GdkRectangle board_area, foot_area;

  if (beside >= board_width && MIN (beside, height) > between)
    {
      /* Where they are short of room, the head and the foot shrink alike. */
      int needed = get_height (foot, side, scale);
      int spare =
          height - MIN (needed, height * needed / (get_height (head, side, 1) + gaps + needed));
      int margin = MIN (spare / 2, height / 4);

      board_area = (GdkRectangle){ width - beside, 0, beside, height };
      foot_area = head != NULL ? (GdkRectangle){ 0, spare, side, height - spare }
                               : (GdkRectangle){ 0, margin, side, height - 2 * margin };
      head_height = spare - GAP;
      width = side;
    }
  else if (head != NULL && width - board_width >= MIN_CORNER_WIDTH &&
           get_height (head, width, TIGHT_SCALE) + get_height (foot, foot_width, TIGHT_SCALE) >
               height - gaps - board_height)
    {
      int rest = MAX (height - get_height (head, width, CORNER_SCALE) - GAP, board_height);
      int corner = MAX (width - GAP - MAX (rest, board_width), MIN_CORNER_WIDTH);

      board_area = (GdkRectangle){ corner + GAP, height - rest, width - corner - GAP, rest };
      foot_area = (GdkRectangle){ 0, height - rest, corner, rest };
      head_height = height - rest - GAP;
    }
  else
    {
      int rest = MAX (between, board_height);

      foot_height = (height - rest - gaps) * foot_height / MAX (head_height + foot_height, 1);
      head_height = height - rest - gaps - foot_height;
      board_area = (GdkRectangle){ 0, height - foot_height - GAP - rest, width, rest };
      foot_area =
          (GdkRectangle){ (width - foot_width) / 2, height - foot_height, foot_width, foot_height };
    }

  if (head != NULL)
    place (head, (GdkRectangle){ 0, 0, width, head_height }, 1, is_mirrored);

  place (board, board_area, 1, is_mirrored);
  place (foot, foot_area, scale, is_mirrored);
}

GtkLayoutManager *
game_study_layout_new (void)
{
  return gtk_custom_layout_new (game_widget_request_height_for_width, measure, allocate);
}
