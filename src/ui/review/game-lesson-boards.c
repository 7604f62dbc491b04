#include "game-lesson-boards.h"

#include "game-board-view.h"
#include "game-lesson-text.h"
#include "game-param.h"
#include "game-speech.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define SPACING 12
#define CAPTION_SPACING 6

/* The side of a board, in pixels. Three boards stand in a row only if each is legible. */
#define MIN_SIDE 96
#define LEGIBLE_SIDE 140
#define USUAL_SIDE 200
#define MAX_SIDE 320

typedef enum
{
  BEFORE,
  PLAYED,
  BETTER,
} Place;

#define N_PLACES 3

struct _GameLessonBoards
{
  GtkWidget parent_instance;

  GtkWidget *captions[N_PLACES];
  GameBoardView *views[N_PLACES];
  gboolean has_lesson;
  gboolean can_shrink;
};

G_DEFINE_FINAL_TYPE (GameLessonBoards, game_lesson_boards, GTK_TYPE_WIDGET)

typedef struct
{
  int n_columns;
  int n_rows;
  gboolean skips_before;
  int column_width;
  int caption_height;
  int board_height;
  int row_height;
} Layout;

static int
get_min_column_width (GameLessonBoards *self)
{
  int width = game_widget_get_min_width (GTK_WIDGET (self->views[BEFORE]));

  for (Place place = 0; place < N_PLACES; place++)
    width = MAX (width, game_widget_get_min_width (self->captions[place]));

  return width;
}

static Layout
compute_layout (GameLessonBoards *self, int width, int max_side)
{
  int min_width = get_min_column_width (self);
  Layout layout = { .n_columns = 1 };

  if (width >= 3 * MAX (min_width, LEGIBLE_SIDE) + 2 * SPACING)
    layout.n_columns = 3;
  else if (width >= 2 * min_width + SPACING)
    layout.n_columns = 2;

  layout.n_rows = N_PLACES + 1 - layout.n_columns;
  layout.column_width = (width + SPACING) / layout.n_columns - SPACING;
  layout.column_width = MAX (MIN (layout.column_width, MAX (max_side, USUAL_SIDE)), min_width);
  layout.board_height =
      game_board_view_fit (self->views[BEFORE], layout.column_width, max_side).height;

  for (Place place = 0; place < N_PLACES; place++)
    layout.caption_height =
        MAX (layout.caption_height,
             game_widget_get_min_height (self->captions[place], layout.column_width));

  layout.row_height = layout.caption_height + CAPTION_SPACING + layout.board_height + SPACING;
  return layout;
}

static int
get_height (Layout layout)
{
  return layout.n_rows * layout.row_height - SPACING;
}

/* Where the height is short, the board before the move gives up its row, and then the others get
 * smaller. */
static Layout
shrink_layout (GameLessonBoards *self, int width, int height)
{
  Layout layout = compute_layout (self, width, MAX_SIDE);
  gboolean skips_before =
      layout.n_rows > 1 && get_height (compute_layout (self, width, LEGIBLE_SIDE)) > height;
  int n_rows = skips_before ? layout.n_rows - 1 : layout.n_rows;
  int side = (height + SPACING) / n_rows - (layout.row_height - layout.board_height);

  layout = compute_layout (self, width, CLAMP (side, MIN_SIDE, MAX_SIDE));
  layout.n_rows = n_rows;
  layout.skips_before = skips_before;

  return layout;
}

static GtkSizeRequestMode
game_lesson_boards_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
game_lesson_boards_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  GameLessonBoards *self = GAME_LESSON_BOARDS (widget);
  int width = for_size >= 0 ? for_size : 3 * LEGIBLE_SIDE + 2 * SPACING;

  if (!self->has_lesson)
    return;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = get_min_column_width (self);
      return;
    }

  *natural = get_height (compute_layout (self, width, MAX_SIDE));
  *minimum = get_height (self->can_shrink ? shrink_layout (self, width, 0)
                                          : compute_layout (self, width, USUAL_SIDE));
}

static void
game_lesson_boards_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameLessonBoards *self = GAME_LESSON_BOARDS (widget);
  int forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  Layout layout;

  if (!self->has_lesson)
    return;

  layout = shrink_layout (self, width, height);
  gtk_widget_set_child_visible (self->captions[BEFORE], !layout.skips_before);
  gtk_widget_set_child_visible (GTK_WIDGET (self->views[BEFORE]), !layout.skips_before);

  for (Place place = layout.skips_before ? PLAYED : BEFORE; place < N_PLACES; place++)
    {
      /* By the number of columns: each board's row, and how many half columns it is off centre. */
      static const int rows[][N_PLACES] = { { 0, 1, 2 }, { 0, 1, 1 }, { 0, 0, 0 } };
      static const int offsets[][N_PLACES] = { { 0, 0, 0 }, { 0, -1, 1 }, { -2, 0, 2 } };
      int offset = forward * offsets[layout.n_columns - 1][place] * (layout.column_width + SPACING);
      int x = (width - layout.column_width + offset) / 2;
      int row = rows[layout.n_columns - 1][place] - (layout.skips_before ? 1 : 0);
      int y = (height - get_height (layout)) / 2 + row * layout.row_height;

      game_widget_place (self->captions[place], x, y, layout.column_width, layout.caption_height);
      game_widget_place (GTK_WIDGET (self->views[place]), x,
                         y + layout.caption_height + CAPTION_SPACING, layout.column_width,
                         layout.board_height);
    }
}

static void
game_lesson_boards_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GAME_LESSON_BOARDS (object)->can_shrink = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
game_lesson_boards_dispose (GObject *object)
{
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_lesson_boards_parent_class)->dispose (object);
}

static void
game_lesson_boards_class_init (GameLessonBoardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = game_lesson_boards_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_lesson_boards_dispose;
  widget_class->get_request_mode = game_lesson_boards_get_request_mode;
  widget_class->measure = game_lesson_boards_measure;
  widget_class->size_allocate = game_lesson_boards_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("can-shrink", NULL, NULL, FALSE, GAME_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "lessonboards");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_lesson_boards_init (GameLessonBoards *self)
{
  for (Place place = 0; place < N_PLACES; place++)
    {
      self->captions[place] = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify",
                                            GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER, NULL);
      self->views[place] = g_object_new (GAME_TYPE_BOARD_VIEW, NULL);
      gtk_widget_set_parent (self->captions[place], GTK_WIDGET (self));
      gtk_widget_set_parent (GTK_WIDGET (self->views[place]), GTK_WIDGET (self));
    }

  gtk_widget_add_css_class (self->captions[PLAYED], "played");
  gtk_widget_add_css_class (self->captions[BETTER], "better");
}

/* Says what the marks show, and then the whole board. */
static char *
describe_board (const GameMarkedBoard *board)
{
  g_autofree char *rows = game_speech_describe_board (&board->position);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game_size_count_cells (board->position.size); i++)
    if (board->is_marked[i])
      {
        g_autofree char *cell = game_speech_describe_cell (
            &board->position, game_size_get_cell (board->position.size, i));

        /* Translators: %s is a cell that has a ring around it, such as "Row 1, column 2: 512". */
        g_string_append_printf (text, _ ("Marked: %s."), cell);
        g_string_append_c (text, ' ');
      }

  return g_string_free (g_string_append (text, rows), FALSE);
}

static void
show_board (GameLessonBoards *self, Place place, const char *caption, const GameMarkedBoard *marked)
{
  g_autoptr (GameBoard) board = game_board_new (&(GameSetup){ .position = marked->position });
  g_autofree char *description = describe_board (marked);
  GameGrid *grid = game_board_view_get_grid (self->views[place]);

  gtk_label_set_text (GTK_LABEL (self->captions[place]), caption);
  g_object_set (self->views[place], "board", board, NULL);
  game_grid_mark_cells (grid, marked->is_marked);
  game_widget_set_accessible_name (GTK_WIDGET (grid), caption);
  game_widget_set_accessible_description (GTK_WIDGET (grid), description);
}

void
game_lesson_boards_set_lesson (GameLessonBoards *self, const GameLesson *lesson)
{
  g_autofree char *played =
      /* Translators: this and the next stand above a board. %s is a move, such as "Up". */
      g_strdup_printf (_ ("You played: %s"), game_direction_get_title (lesson->played));
  g_autofree char *better =
      g_strdup_printf (_ ("Safer: %s"), game_direction_get_title (lesson->better));

  /* Translators: this stands above the board as it was before a move. */
  show_board (self, BEFORE, _ ("Before"), &(GameMarkedBoard){ .position = lesson->before });
  show_board (self, PLAYED, played, &lesson->reason.played);
  show_board (self, BETTER, better, &lesson->reason.better);

  self->has_lesson = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

GameGrid *
game_lesson_boards_get_grid (GameLessonBoards *self)
{
  return game_board_view_get_grid (self->views[BEFORE]);
}
