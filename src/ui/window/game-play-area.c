#include "game-play-area.h"

#include "game-board-view.h"
#include "game-widget.h"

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

/* Beside a huge board, the scores and the buttons still keep together. */
#define MAX_SIDE_HEIGHT 720

typedef struct
{
  GtkWidget *status;
  GtkWidget *board;
  GtkWidget *buttons;
  GtkWidget *message;
  int buttons_height; /* 0 while they are hidden */
} Parts;

/* Where everything goes. The width of the status is that of the buttons and the message too. */
typedef struct
{
  gboolean fits;
  GdkRectangle board;
  GdkRectangle status;
  int buttons_y;
  int message_y;
  int message_height;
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

static Plan
plan_column (const Parts *parts, int width, int height, int margin)
{
  int spacing = MAX (MIN_MARGIN, margin * 3 / 4);
  int room = width - 2 * margin;
  int narrowest = MAX (MIN (room, COMFORTABLE_WIDTH), get_min_panel_width (parts));
  int extent = get_column_extent (parts, narrowest, spacing);
  GtkRequisition board =
      game_board_view_fit (GAME_BOARD_VIEW (parts->board), room, height - extent);
  Plan plan = { .fits = MAX (board.width, narrowest) <= room && extent + board.height <= height };

  plan.status.width = MAX (board.width, narrowest);
  plan.status.height = game_widget_get_min_height (parts->status, narrowest);
  plan.status.x = (width - plan.status.width) / 2;
  plan.status.y = spacing / 2 + (height - extent - board.height) / 2;

  plan.board =
      (GdkRectangle){ (width - board.width) / 2, plan.status.y + plan.status.height + spacing,
                      board.width, board.height };
  plan.buttons_y = plan.board.y + board.height + spacing;
  plan.message_y = plan.board.y + board.height + get_buttons_extent (parts, spacing) + spacing / 4;
  plan.message_height = game_widget_get_min_height (parts->message, narrowest);

  return plan;
}

static Plan
plan_side_by_side (const Parts *parts, int width, int height, int margin, gboolean mirrored)
{
  int side_width =
      MAX (CLAMP (width / 4, MIN_SIDE_WIDTH, MAX_SIDE_WIDTH), get_min_panel_width (parts));
  int room = width - 3 * margin - side_width;
  GtkRequisition board =
      game_board_view_fit (GAME_BOARD_VIEW (parts->board), room, height - 2 * margin);
  int status_height = game_widget_get_min_height (parts->status, side_width);
  int buttons_height = parts->buttons_height;

  /* In a narrow column the longest message needs about twice its usual lines. */
  int message_height = 2 * game_widget_get_min_height (parts->message, side_width);
  int side_height =
      MAX (MIN (board.height, MAX_SIDE_HEIGHT), status_height + message_height + buttons_height);
  int left = margin + (room - board.width) / 2;
  Plan plan = { .fits = board.width <= room && side_height <= height - margin };

  plan.board = (GdkRectangle){ mirrored ? left + side_width + margin : left,
                               (height - board.height) / 2, board.width, board.height };
  plan.status = (GdkRectangle){ mirrored ? left : left + board.width + margin,
                                (height - side_height) / 2, side_width, status_height };
  plan.buttons_y = plan.status.y + side_height - buttons_height;
  plan.message_y = plan.status.y + status_height + MIN_MARGIN / 2;
  plan.message_height = plan.buttons_y - MIN_MARGIN / 2 - plan.message_y;

  return plan;
}

static Plan
choose_plan (GtkWidget *widget, const Parts *parts, int width, int height)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int margin = CLAMP (MIN (width, height) / 24, MIN_MARGIN, MAX_MARGIN);
  Plan column = plan_column (parts, width, height, margin);
  Plan side_by_side = plan_side_by_side (parts, width, height, margin, mirrored);

  if (!column.fits)
    column = plan_column (parts, width, height, MIN_MARGIN);

  return side_by_side.fits && side_by_side.board.width > column.board.width ? side_by_side : column;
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

static void
game_play_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Parts parts = get_parts (widget, height);
  Plan plan = choose_plan (widget, &parts, width, height);

  if (!plan.fits)
    {
      parts = get_parts (widget, 0);
      plan = choose_plan (widget, &parts, width, height);
    }

  gtk_widget_size_allocate (parts.status, &plan.status, -1);
  gtk_widget_size_allocate (parts.board, &plan.board, -1);
  game_widget_place (parts.buttons, plan.status.x, plan.buttons_y, plan.status.width,
                     parts.buttons_height);
  game_widget_place (parts.message, plan.status.x, plan.message_y, plan.status.width,
                     plan.message_height);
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
