#include "game-play-area.h"

#include "game-board-view.h"
#include "game-widget.h"

#include <math.h>

#define MIN_MARGIN 10
#define MAX_MARGIN 28
#define MIN_WIDTH 350

/* Above a narrow board, the scores and the message still get this much. */
#define COMFORTABLE_WIDTH 400

/* In a lower window, the buttons stand in one row and leave the board more room. */
#define MIN_HEIGHT_FOR_TWO_ROWS 520

/* Narrow enough for a GameAdaptiveBox to stand as a column. */
#define MIN_SIDE_WIDTH 190
#define MAX_SIDE_WIDTH 260

/* The panel, which is all but the board, grows in steps once the window is larger than either of
 * these, a wide one and a tall one. */
static const GtkRequisition roomy_sizes[] = { { 840, 540 }, { 600, 850 } };
#define SCALE_STEP 0.125
#define MAX_SCALE 2.5

/* In a tiny window the panel shrinks, if that makes the board this many times larger. It goes
 * below the first scale only where it would not fit otherwise. */
#define SMALL_SCALE 0.7
#define MIN_SCALE 0.6
#define MIN_GAIN_FROM_SHRINKING 1.25

typedef struct
{
  GtkWidget *status;
  GtkWidget *board;
  GtkWidget *buttons;
  GtkWidget *message;
  int buttons_height; /* 0 while they are hidden */
} Parts;

/* Where everything goes. All but the board are scaled to fill their rectangles. */
typedef struct
{
  gboolean fits;
  GdkRectangle board;
  GdkRectangle status;
  GdkRectangle buttons;
  GdkRectangle message;
  double scale;
  double message_scale;
} Plan;

struct _GamePlayArea
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GamePlayArea, game_play_area, GTK_TYPE_WIDGET)

static Parts
get_parts (GtkWidget *widget, int height)
{
  int one_row;
  int two_rows;
  Parts parts = { .status = gtk_widget_get_first_child (widget) };

  parts.board = gtk_widget_get_next_sibling (parts.status);
  parts.buttons = gtk_widget_get_next_sibling (parts.board);
  parts.message = gtk_widget_get_next_sibling (parts.buttons);

  gtk_widget_measure (parts.buttons, GTK_ORIENTATION_VERTICAL, -1, &one_row, &two_rows, NULL, NULL);
  parts.buttons_height = height >= MIN_HEIGHT_FOR_TWO_ROWS ? two_rows : one_row;

  return parts;
}

static int
get_min_panel_width (const Parts *parts)
{
  int width = game_widget_get_min_width (parts->status);

  width = MAX (width, game_widget_get_min_width (parts->buttons));
  return MAX (width, game_widget_get_min_width (parts->message));
}

/* The height of the buttons with the spacing above them: none while they are hidden. */
static int
get_buttons_extent (const Parts *parts, int spacing)
{
  return parts->buttons_height > 0 ? spacing + parts->buttons_height : 0;
}

/* The height of a column without its board. */
static int
get_column_extent (const Parts *parts, int width, int spacing)
{
  return spacing / 2 + game_widget_get_min_height (parts->status, width) + spacing +
         get_buttons_extent (parts, spacing) + game_widget_get_min_height (parts->message, width) +
         spacing / 2;
}

static int
scale_up (int length, double scale)
{
  return (int) ceil (length * scale);
}

static int
get_panel_extent (const Parts *parts, int width)
{
  return game_widget_get_min_height (parts->status, width) + get_buttons_extent (parts, MIN_MARGIN);
}

/* Returns a rectangle that is as wide as `above`, and stands below it. */
static GdkRectangle
stack_below (GdkRectangle above, int spacing, int height)
{
  return (GdkRectangle){ above.x, above.y + above.height + (height > 0 ? spacing : 0), above.width,
                         height };
}

static Plan
plan_column (const Parts *parts, int width, int height, int margin, double scale)
{
  int spacing = MAX (MIN_MARGIN, margin * 3 / 4);
  int room = width - 2 * margin;
  int narrowest = MAX (MIN ((int) (room / scale), COMFORTABLE_WIDTH), get_min_panel_width (parts));
  int extent = scale_up (get_column_extent (parts, narrowest, spacing), scale);
  GtkRequisition board =
      game_board_view_fit (GAME_BOARD_VIEW (parts->board), room, height - extent);
  int gap = scale_up (spacing, scale);
  Plan plan = { .scale = scale, .message_scale = scale };

  plan.status.width = MAX (board.width, scale_up (narrowest, scale));
  plan.status.height = scale_up (game_widget_get_min_height (parts->status, narrowest), scale);
  plan.status.x = (width - plan.status.width) / 2;
  plan.status.y = gap / 2 + (height - extent - board.height) / 2;

  plan.board = stack_below (plan.status, gap, board.height);
  plan.buttons = stack_below (plan.board, gap, scale_up (parts->buttons_height, scale));
  plan.message =
      stack_below (plan.buttons, gap / 4,
                   scale_up (game_widget_get_min_height (parts->message, narrowest), scale));
  plan.board.x = (width - board.width) / 2;
  plan.board.width = board.width;
  plan.fits = plan.status.width <= room && extent + board.height <= height;

  return plan;
}

/* Stands the board and the panel next to each other, in the middle of the area. `side` is the
 * panel's size before scaling. */
static Plan
plan_pair (const Parts *parts, GdkRectangle area, int gap, GtkRequisition side, double scale)
{
  int side_width = scale_up (side.width, scale);
  int side_height = scale_up (side.height, scale);
  int room = area.width - gap - side_width;
  GtkRequisition board = game_board_view_fit (GAME_BOARD_VIEW (parts->board), room, area.height);
  Plan plan = { .scale = scale, .message_scale = scale };

  plan.board =
      (GdkRectangle){ area.x + (room - board.width) / 2, area.y + (area.height - board.height) / 2,
                      board.width, board.height };
  plan.status =
      (GdkRectangle){ plan.board.x + board.width + gap, area.y + (area.height - side_height) / 2,
                      side_width,
                      scale_up (game_widget_get_min_height (parts->status, side.width), scale) };
  plan.buttons = stack_below (plan.status, (int) (MIN_MARGIN * scale),
                              scale_up (parts->buttons_height, scale));
  plan.fits = board.width <= room && MAX (board.height, side_height) <= area.height;

  return plan;
}

static Plan
plan_side_by_side (const Parts *parts, int width, int height, int margin, double scale)
{
  GdkRectangle area = { margin, margin / 2, width - 2 * margin, height - 3 * margin / 2 };
  GtkRequisition board =
      game_board_view_fit (GAME_BOARD_VIEW (parts->board), area.width, area.height);

  /* The panel takes the width that the board has no use for. */
  int spare = (int) ((area.width - margin - board.width) / scale);
  int side_width = MAX (CLAMP (spare, MIN_SIDE_WIDTH, MAX_SIDE_WIDTH), get_min_panel_width (parts));

  /* In a narrow column the longest message needs about twice its usual lines. */
  int message_height = 2 * game_widget_get_min_height (parts->message, side_width);
  GtkRequisition side = { side_width,
                          get_panel_extent (parts, side_width) + MIN_MARGIN / 2 + message_height };
  Plan plan = plan_pair (parts, area, margin, side, scale);

  plan.message = stack_below (plan.buttons, scale_up (MIN_MARGIN / 2, scale),
                              scale_up (message_height, scale));
  return plan;
}

/* The panel shrinks to stand beside the board, and the message keeps its size below both. */
static Plan
plan_tiny (const Parts *parts, int width, int height)
{
  int message_height = game_widget_get_min_height (parts->message, width - 2 * MIN_MARGIN);
  GdkRectangle area = { MIN_MARGIN, 0, width - 2 * MIN_MARGIN,
                        height - message_height - MIN_MARGIN / 2 };
  GtkRequisition board =
      game_board_view_fit (GAME_BOARD_VIEW (parts->board), area.width, area.height);
  int side_width = MAX (MIN_SIDE_WIDTH, get_min_panel_width (parts));
  GtkRequisition side = { side_width, get_panel_extent (parts, side_width) };
  double for_width = (double) (area.width - MIN_MARGIN - board.width - 1) / side.width;
  double for_height = (double) (area.height - 1) / side.height;
  double scale = CLAMP (MIN (MAX (for_width, SMALL_SCALE), for_height), MIN_SCALE, 1);
  Plan plan = plan_pair (parts, area, MIN_MARGIN, side, scale);

  plan.message = stack_below (area, 0, message_height);
  plan.message_scale = 1;

  return plan;
}

static double
choose_scale (int width, int height)
{
  double scale = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (roomy_sizes); i++)
    scale = MAX (scale, MIN ((double) width / roomy_sizes[i].width,
                             (double) height / roomy_sizes[i].height));

  return MIN (floor (scale / SCALE_STEP) * SCALE_STEP, MAX_SCALE);
}

static Plan
choose_plan (const Parts *parts, int width, int height, double scale)
{
  int margin = CLAMP (MIN (width, height) / 24, MIN_MARGIN, MAX_MARGIN);
  Plan best = plan_column (parts, width, height, margin, scale);
  Plan side_by_side = plan_side_by_side (parts, width, height, margin, scale);
  Plan tiny = plan_tiny (parts, width, height);

  if (!best.fits)
    best = plan_column (parts, width, height, MIN_MARGIN, scale);
  if (side_by_side.fits && side_by_side.board.width > best.board.width)
    best = side_by_side;
  if (height < MIN_HEIGHT_FOR_TWO_ROWS && tiny.fits &&
      tiny.board.width > best.board.width * MIN_GAIN_FROM_SHRINKING)
    best = tiny;

  return best;
}

static void
game_play_area_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  Parts parts = get_parts (widget, 0);
  int panel_width = MAX (MIN_WIDTH - 2 * MIN_MARGIN, get_min_panel_width (&parts));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (panel_width, game_widget_get_min_width (parts.board)) + 2 * MIN_MARGIN;
  else
    *minimum = get_column_extent (&parts, panel_width, MIN_MARGIN) +
               game_widget_get_min_height (parts.board, -1);

  *natural = *minimum;
}

/* Mirrors the rectangle in a right-to-left language, and scales the child to fill it. */
static void
place (GtkWidget *child, GdkRectangle area, double scale)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;

  game_widget_place_scaled (child, area, scale);
}

static void
game_play_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Parts parts = get_parts (widget, height);
  Plan plan = choose_plan (&parts, width, height, choose_scale (width, height));

  if (!plan.fits)
    {
      parts = get_parts (widget, 0);
      plan = choose_plan (&parts, width, height, 1);
    }

  place (parts.status, plan.status, plan.scale);
  place (parts.board, plan.board, 1);
  place (parts.buttons, plan.buttons, plan.scale);
  place (parts.message, plan.message, plan.message_scale);
}

static void
game_play_area_dispose (GObject *object)
{
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_play_area_parent_class)->dispose (object);
}

static void
game_play_area_class_init (GamePlayAreaClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_play_area_dispose;
  GTK_WIDGET_CLASS (klass)->measure = game_play_area_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = game_play_area_size_allocate;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_play_area_init (GamePlayArea *self)
{
}
