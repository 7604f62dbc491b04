#include "game-play-layout.h"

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

/* In a tiny window the panel shrinks, if that makes the board this many times larger. */
#define SMALL_SCALE 0.7
#define MIN_GAIN_FROM_SHRINKING 1.25

typedef struct
{
  GtkWidget *status;
  GameBoardView *board;
  GtkWidget *buttons;
  GtkWidget *ending; /* NULL unless the game is over */
  GtkWidget *message;
  int buttons_height; /* 0 while they are hidden */
  int message_height;
  int min_panel_width;
} Parts;

/* Where everything goes, in the panel's pixels. Each of them is `scale` pixels of the window. */
typedef struct
{
  double scale;
  gboolean fits;
  GdkRectangle status;
  GdkRectangle board;
  GdkRectangle buttons;
  GdkRectangle message;
} Plan;

static Parts
get_parts (GtkWidget *widget, int height)
{
  int one_row;
  int two_rows;
  Parts parts = { .status = gtk_widget_get_first_child (widget),
                  .message = gtk_widget_get_last_child (widget) };

  parts.board = GAME_BOARD_VIEW (gtk_widget_get_next_sibling (parts.status));
  parts.buttons = gtk_widget_get_next_sibling (GTK_WIDGET (parts.board));
  parts.ending = gtk_widget_get_next_sibling (parts.buttons);
  if (parts.ending == parts.message || !gtk_widget_get_visible (parts.ending))
    parts.ending = NULL;

  gtk_widget_measure (parts.buttons, GTK_ORIENTATION_VERTICAL, -1, &one_row, &two_rows, NULL, NULL);
  parts.buttons_height = height >= MIN_HEIGHT_FOR_TWO_ROWS ? two_rows : one_row;
  parts.message_height = game_widget_get_min_height (parts.message, -1);
  parts.min_panel_width =
      MAX (game_widget_get_min_width (parts.status), game_widget_get_min_width (parts.buttons));

  return parts;
}

/* The height of the status and the buttons, with the spacing above the buttons if they show. */
static int
get_panel_height (const Parts *parts, int width, int spacing)
{
  return game_widget_get_min_height (parts->status, width) +
         (parts->buttons_height > 0 ? spacing + parts->buttons_height : 0);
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
  int room = (int) (width / scale) - 2 * margin;
  int narrowest = MAX (MIN (room, COMFORTABLE_WIDTH), parts->min_panel_width);
  int free_height = (int) (height / scale) - get_panel_height (parts, narrowest, spacing) -
                    parts->message_height - 2 * spacing;
  GtkRequisition board = game_board_view_fit (parts->board, room, free_height);
  int panel_width = MAX (board.width, narrowest);
  Plan plan = { scale, .fits = panel_width <= room && board.height <= free_height };

  plan.status =
      (GdkRectangle){ margin + (room - panel_width) / 2, (spacing + free_height - board.height) / 2,
                      panel_width, game_widget_get_min_height (parts->status, narrowest) };
  plan.board = stack_below (plan.status, spacing, board.height);
  plan.buttons = stack_below (plan.board, spacing, parts->buttons_height);
  plan.message = stack_below (plan.buttons, spacing / 4, parts->message_height);
  plan.board.x += (panel_width - board.width) / 2;
  plan.board.width = board.width;

  return plan;
}

static Plan
plan_side_by_side (const Parts *parts, int width, int height, int margin, double scale)
{
  int full_width = (int) (width / scale) - 3 * margin;
  int full_height = (int) (height / scale) - 3 * margin / 2;

  /* The panel takes the width that the board has no use for. */
  int spare = full_width - game_board_view_fit (parts->board, full_width, full_height).width;
  int panel_width = MAX (CLAMP (spare, MIN_SIDE_WIDTH, MAX_SIDE_WIDTH), parts->min_panel_width);

  /* In a narrow column the longest message needs about twice its usual lines. */
  int message_height = 2 * parts->message_height;
  int panel_height = get_panel_height (parts, panel_width, MIN_MARGIN) + message_height;
  int room = full_width - panel_width;
  GtkRequisition board = game_board_view_fit (parts->board, room, full_height);
  Plan plan = { scale,
                .fits = board.width <= room && MAX (board.height, panel_height) <= full_height };

  plan.board =
      (GdkRectangle){ margin + (room - board.width) / 2, (margin + full_height - board.height) / 2,
                      board.width, board.height };
  plan.status = (GdkRectangle){ plan.board.x + board.width + margin,
                                (margin + full_height - panel_height) / 2, panel_width,
                                game_widget_get_min_height (parts->status, panel_width) };
  plan.buttons = stack_below (plan.status, MIN_MARGIN, parts->buttons_height);
  plan.message = stack_below (plan.buttons, 0, message_height);

  return plan;
}

/* The panel shrinks to stand beside the board. The plan leaves a strip below both for the message,
 * which keeps its size. */
static Plan
plan_tiny (Parts parts, int width, int height)
{
  int needed = get_panel_height (&parts, MIN_SIDE_WIDTH, MIN_MARGIN) + 2 * MIN_MARGIN;

  height -= parts.message_height;
  parts.message_height = 0;

  return plan_side_by_side (&parts, width, height, MIN_MARGIN,
                            CLAMP ((double) height / needed, SMALL_SCALE / 2, SMALL_SCALE));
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
  int margin = (int) (CLAMP (MIN (width, height) / 24, MIN_MARGIN, MAX_MARGIN) / scale);
  Plan best = plan_column (parts, width, height, margin, scale);
  Plan side_by_side = plan_side_by_side (parts, width, height, margin, scale);
  Plan tiny = plan_tiny (*parts, width, height);

  if (!best.fits)
    best = plan_column (parts, width, height, MIN_MARGIN, scale);
  if (side_by_side.fits && side_by_side.board.width > best.board.width)
    best = side_by_side;
  if (height < MIN_HEIGHT_FOR_TWO_ROWS && tiny.fits &&
      tiny.board.width * tiny.scale > best.board.width * MIN_GAIN_FROM_SHRINKING)
    best = tiny;

  return best;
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
  Parts parts = get_parts (widget, 0);
  GtkRequisition board;
  int panel_width = MAX (MIN_WIDTH - 2 * MIN_MARGIN, parts.min_panel_width);

  gtk_widget_get_preferred_size (GTK_WIDGET (parts.board), &board, NULL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (panel_width, board.width) + 2 * MIN_MARGIN;
  else
    *minimum = get_panel_height (&parts, panel_width, MIN_MARGIN) + board.height +
               parts.message_height + 2 * MIN_MARGIN;

  *natural = *minimum;
}

/* Mirrors the area in a right-to-left language. A board has its own way to fill a larger area. */
static void
place (GtkWidget *child, GdkRectangle area, double scale)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  GdkRectangle scaled = { (int) (area.x * scale), (int) (area.y * scale),
                          (int) ceil (area.width * scale), (int) ceil (area.height * scale) };

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    scaled.x = gtk_widget_get_width (parent) - scaled.x - scaled.width;

  game_widget_place_scaled (child, scaled, GAME_IS_BOARD_VIEW (child) ? 1 : scale);
}

/* The ending takes the place of the buttons, and whatever room the panel can give without moving
 * the board. Where that is too little it takes the message's place too, and a message then lies
 * over the scores. Returns how many pixels it still lacks to be legible. */
static int
make_room_for_ending (const Parts *parts, Plan *plan, int height)
{
  GdkRectangle *area = &plan->buttons;
  int needed = game_widget_get_min_height (parts->ending, area->width);
  int legible = (int) (needed * SMALL_SCALE);
  int gap = area->height > 0 ? 0 : MIN_MARGIN;
  int missing = MAX (0, needed + gap - area->height);
  int bottom = (int) (height / plan->scale);
  int down = CLAMP (bottom - plan->message.y - plan->message.height, 0, missing);
  gboolean is_beside_board = plan->status.x >= plan->board.x + plan->board.width;
  int up = is_beside_board ? CLAMP (plan->status.y, 0, missing - down) : 0;

  area->y += gap - up;
  area->height += up + down - gap;
  plan->status.y -= up;
  plan->message.y += down;

  if (area->height < legible)
    {
      area->height = MIN (plan->message.y + plan->message.height - area->y, needed);
      plan->message = plan->status;
    }

  return legible - area->height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Parts parts = get_parts (widget, height);
  Plan plan = choose_plan (&parts, width, height, choose_scale (width, height));
  gboolean hides_scores;
  int lack = 0;

  if (!plan.fits)
    {
      parts = get_parts (widget, 0);
      plan = choose_plan (&parts, width, height, 1);
    }

  /* A panel that has had to shrink holds the ending alone. */
  hides_scores = parts.ending != NULL && plan.scale < 1;
  if (hides_scores)
    plan.buttons =
        (GdkRectangle){ plan.status.x, plan.board.y, plan.status.width, plan.board.height };
  else if (parts.ending != NULL)
    lack = make_room_for_ending (&parts, &plan, height);

  /* Only in a small window without the buttons does the board have to give way. */
  if (lack > 0 && parts.buttons_height == 0)
    {
      parts.buttons_height = lack;
      plan = choose_plan (&parts, width, height, 1);
      make_room_for_ending (&parts, &plan, height);
    }

  gtk_widget_set_child_visible (parts.status, !hides_scores);
  gtk_widget_set_child_visible (parts.buttons, parts.ending == NULL);
  place (parts.status, plan.status, plan.scale);
  place (GTK_WIDGET (parts.board), plan.board, plan.scale);
  place (parts.ending != NULL ? parts.ending : parts.buttons, plan.buttons, plan.scale);

  if (plan.scale >= 1)
    place (parts.message, plan.message, plan.scale);
  else
    game_widget_place (parts.message, MIN_MARGIN, height - parts.message_height,
                       width - 2 * MIN_MARGIN, parts.message_height);
}

GtkLayoutManager *
game_play_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
