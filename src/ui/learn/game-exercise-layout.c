#include "game-exercise-layout.h"

#include "game-widget.h"

#define SPACING 12
#define MIN_BOARD_SIDE 130

/* The words keep this much height even when they are few, so that the board stays in place. */
#define WORDS_HEIGHT 156
#define MAX_WORDS_WIDTH 420
static const GtkRequisition words_beside = { 290, 220 };

/* The words grow once the page's shorter side is longer than this. */
#define ROOMY_SIDE 410.0
#define MAX_SCALE 1.5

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
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *words = gtk_widget_get_last_child (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (game_widget_get_min_width (board), game_widget_get_min_width (words));
  else
    *minimum = MAX (game_widget_get_min_height (board, -1), MIN_BOARD_SIDE) + SPACING +
               game_widget_get_min_height (words, MIN (for_size, MAX_WORDS_WIDTH));

  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *words = gtk_widget_get_last_child (widget);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  double scale = CLAMP (MIN (width, height) / ROOMY_SIDE, 1, MAX_SCALE);
  gboolean is_wide = width - words_beside.width * scale > height - WORDS_HEIGHT * scale;
  GtkRequisition size =
      is_wide ? words_beside
              : (GtkRequisition){ MIN ((int) (width / scale), MAX_WORDS_WIDTH), WORDS_HEIGHT };
  int spare_width, spare_height, x, y;

  size.width = MAX (size.width, game_widget_get_min_width (words));
  size.height = MAX (size.height, game_widget_get_min_height (words, size.width));
  spare_width = width - (int) (size.width * scale);
  spare_height = height - (int) (size.height * scale);
  x = !is_wide ? spare_width / 2 : is_rtl ? 0 : spare_width;
  y = is_wide ? spare_height / 2 : spare_height;

  /* The board centres itself in the room that is left. */
  if (is_wide)
    game_widget_place (board, is_rtl ? width - spare_width + SPACING : 0, 0, spare_width - SPACING,
                       height);
  else
    game_widget_place (board, 0, 0, width, y - SPACING);

  gtk_widget_allocate (words, size.width, size.height, -1,
                       gsk_transform_scale (gsk_transform_translate (
                                                NULL, &GRAPHENE_POINT_INIT ((float) x, (float) y)),
                                            (float) scale, (float) scale));
}

GtkLayoutManager *
game_exercise_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
