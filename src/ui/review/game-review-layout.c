#include "game-review-layout.h"

#include "game-page.h"
#include "game-widget.h"

#define ROW_GAP 8
#define COLUMN_GAP 28
#define PAGE_MARGINS 20
#define MIN_BOARD_SIDE 148
#define MIN_WORDS_WIDTH 330
#define MAX_WORDS_WIDTH 480
#define MIN_WIDE_WIDTH 600

/* The height of the words and the timeline, with the gap between them. */
static int
get_rest_height (GtkWidget *widget, int width)
{
  return game_widget_get_min_height (gtk_widget_get_first_child (widget), width) + ROW_GAP +
         game_widget_get_min_height (gtk_widget_get_last_child (widget), width);
}

static GtkWidget *
get_board (GtkWidget *widget)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
}

static int
get_min_board_height (GtkWidget *widget)
{
  return MAX (game_widget_get_min_height (get_board (widget), -1), MIN_BOARD_SIDE);
}

static int
get_min_words_width (GtkWidget *widget)
{
  return MAX (game_widget_get_min_width (gtk_widget_get_first_child (widget)),
              game_widget_get_min_width (gtk_widget_get_last_child (widget)));
}

/* Returns 0 where the board has no room beside them. */
static int
get_words_width (GtkWidget *widget, int width, int height)
{
  int least = MAX (get_min_words_width (widget), MIN_WORDS_WIDTH);
  int most = width - COLUMN_GAP - game_widget_get_min_width (get_board (widget));

  if (width < MIN_WIDE_WIDTH || most < least)
    return 0;

  return MAX (MIN (width - COLUMN_GAP - height, MIN (most, MAX_WORDS_WIDTH)), least);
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
  int board_height = get_min_board_height (widget);
  int words_width = get_words_width (widget, for_size, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_min_words_width (widget), game_widget_get_min_width (get_board (widget)));
  else if (words_width > 0 || for_size < 0)
    *minimum = MAX (get_rest_height (widget, for_size < 0 ? -1 : words_width), board_height);
  else
    *minimum = get_rest_height (widget, for_size) + ROW_GAP + board_height;

  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *words = gtk_widget_get_first_child (widget);
  GtkWidget *timeline = gtk_widget_get_last_child (widget);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int words_width = get_words_width (widget, width, height);
  GdkRectangle board = { 0, game_widget_get_min_height (words, width) + ROW_GAP, width,
                         height - get_rest_height (widget, width) - ROW_GAP };
  /* Where the words need scrolling, the board beside them still fits the window. */
  int in_view =
      gtk_widget_get_height (gtk_widget_get_ancestor (widget, GAME_TYPE_PAGE)) - PAGE_MARGINS;
  int beside = width - words_width - COLUMN_GAP;
  int timeline_height;
  int x;

  if (words_width > 0 && MIN (beside, height) > board.height)
    board = (GdkRectangle){ is_rtl ? 0 : width - beside, 0, beside,
                            MAX (MIN (height, in_view), get_min_board_height (widget)) };
  else
    words_width = width;

  x = is_rtl ? width - words_width : 0;
  timeline_height = game_widget_get_min_height (timeline, words_width);
  game_widget_place (words, x, 0, words_width, game_widget_get_min_height (words, words_width));
  game_widget_place (get_board (widget), board.x, board.y, board.width, board.height);
  game_widget_place (timeline, x, height - timeline_height, words_width, timeline_height);
}

GtkLayoutManager *
game_review_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
