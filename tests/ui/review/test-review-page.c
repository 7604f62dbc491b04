#include "game-grid.h"
#include "game-page-stack.h"
#include "game-review-page.h"
#include "game-timeline.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

typedef struct
{
  GameSession *session;
  GameHistory *history;
  GtkWidget *window;
  GtkWidget *page;
} Shown;

static GameGrid *
get_grid (Shown *shown)
{
  g_autoptr (GPtrArray) grids = test_find_all (shown->page, GAME_TYPE_GRID);

  g_assert_cmpuint (grids->len, ==, 2);
  return grids->pdata[gtk_widget_get_mapped (grids->pdata[0]) ? 0 : 1];
}

/* Takes the history. */
static Shown *
show_game (GameHistory *history, GameReviewStart start, int width, int height)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  Shown *shown = g_new0 (Shown, 1);

  shown->history = history;
  shown->session = test_session_new (settings, "");
  shown->window = test_window_show (shown->session, width, height);
  shown->page = GTK_WIDGET (game_review_page_new (shown->session, history, "game", start));
  game_page_stack_push (game_page_stack_find (shown->window), GAME_PAGE (shown->page));

  return shown;
}

/* Shows these lessons as those of a stored game, and waits for them. */
static Shown *
show_lessons (const GameLessons *lessons, GameReviewStart start, int width, int height)
{
  GameHistory *history = test_store_game ("game", lessons->n_moves, (GameMetadata){ 0 });
  Shown *shown;

  game_kept_lessons_save ("game", history, lessons);
  shown = show_game (history, start, width, height);
  iterate_until (test_find_label (shown->window, "Risk of losing") != NULL);

  return shown;
}

/* A game of 40 moves, with lessons before the moves 3, 11, 19, 27 and 35. */
static Shown *
show_five_lessons (GameReviewStart start, int width, int height)
{
  GameLessons lessons = test_report_make (40);

  for (guint i = 0; i < GAME_MAX_LESSONS; i++)
    test_report_add_lesson (&lessons, 2 + 8 * i, i == 0 ? TEST_TIDY : TEST_TIDIER);

  return show_lessons (&lessons, start, width, height);
}

static void
shown_free (Shown *shown)
{
  test_window_close (shown->window);
  game_history_unref (shown->history);
  g_object_unref (shown->session);
  g_free (shown);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shown, shown_free)

/* The study takes seconds, and the first of its steps shows while the main loop runs. */
static void
test_long_review_shows_progress_and_can_be_left (void)
{
  g_autoptr (Shown) shown =
      show_game (test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 1), G_MAXUINT),
                 GAME_REVIEW_START_SUMMARY, 480, 700);
  GtkWidget *bar = test_find_first (shown->page, GTK_TYPE_PROGRESS_BAR);

  iterate_until (gtk_widget_get_mapped (bar) &&
                 gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (bar)) > 0);
  g_assert_nonnull (test_find_label (shown->window, "Reviewing your game"));

  /* The workers hold the last references. */
  test_click (shown->window, "Every Move");
  g_object_add_weak_pointer (G_OBJECT (shown->page), (gpointer *) &shown->page);
  gtk_widget_activate_action (shown->window, "win.back", NULL);
  iterate_until (g_atomic_pointer_get (&shown->page) == NULL);
  g_assert_null (test_find_label (shown->window, "Reviewing your game"));
}

/* Returns the one cell that is marked. */
static GameCell
find_mark (GameGrid *grid)
{
  int row = -1;
  int column = -1;

  for (GtkWidget *square = gtk_widget_get_first_child (GTK_WIDGET (grid)); square != NULL;
       square = gtk_widget_get_next_sibling (square))
    if (gtk_widget_has_css_class (square, "marked"))
      {
        g_assert_cmpint (row, ==, -1);
        gtk_grid_query_child (GTK_GRID (grid), square, &column, &row, NULL, NULL);
      }

  g_assert_cmpint (row, >=, 0);
  return (GameCell){ row, column };
}

static void
assert_shows_move (Shown *shown, guint move)
{
  GameState state = game_history_get_state_at (shown->history, move);

  g_assert_true (game_position_equal (game_grid_get_position (get_grid (shown)), &state.position));
}

static void
test_lesson_shows_both_slides_with_marks (void)
{
  g_autoptr (Shown) shown = show_five_lessons (GAME_REVIEW_START_SUMMARY, 480, 700);

  test_click (shown->window, "1");
  assert_position (game_grid_get_position (get_grid (shown)), TEST_TIDY);
  g_assert_nonnull (test_find_label (shown->window, "Before move 3 of 40"));

  test_click (shown->window, "You played: Up");
  assert_position (game_grid_get_position (get_grid (shown)),
                   "2 4 4 4/1024 512 16 16/. . 128 ./. . . .");
  g_assert_true (game_cell_equal (find_mark (get_grid (shown)), (GameCell){ 1, 0 }));

  gtk_widget_activate_action (shown->page, "replay.step", "i", 1);
  assert_shows_move (shown, 3);

  test_click (shown->window, "Safer: Left");
  assert_position (game_grid_get_position (get_grid (shown)),
                   ". . . ./4 2 . ./2 4 16 2/1024 512 128 16");
  g_assert_true (game_cell_equal (find_mark (get_grid (shown)), (GameCell){ 3, 0 }));
  g_assert_nonnull (test_find_label (shown->window, "Before move 3 of 40"));

  test_click (shown->window, "5");
  assert_position (game_grid_get_position (get_grid (shown)), TEST_TIDIER);
}

static void
test_playing_pauses_at_a_lesson (void)
{
  g_autoptr (Shown) shown = show_five_lessons (GAME_REVIEW_START_REPLAY, 480, 700);
  g_autoptr (GPtrArray) buttons =
      test_find_all (test_find_first (shown->page, GAME_TYPE_TIMELINE), GTK_TYPE_BUTTON);
  GtkWidget *play = NULL;

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (buttons->pdata[i]), "Play") == 0)
      play = buttons->pdata[i];

  g_signal_emit_by_name (play, "clicked");
  g_assert_cmpstr (gtk_widget_get_tooltip_text (play), ==, "Pause");
  iterate_until (g_str_equal (gtk_widget_get_tooltip_text (play), "Play"));
  g_assert_nonnull (test_find_label (shown->window, "Lesson 1: move 3"));
}

static void
test_every_move_follows_the_timeline (void)
{
  g_autoptr (Shown) shown = show_five_lessons (GAME_REVIEW_START_SUMMARY, 900, 600);

  test_click (shown->window, "2");
  test_click (shown->window, "Every Move");
  iterate_until (test_find_label (shown->window, "These values are estimates.") != NULL);
  g_assert_nonnull (test_find_label (shown->window, "Move 11"));
  assert_shows_move (shown, 10);

  gtk_widget_activate_action (shown->page, "replay.step", "i", -1);
  g_assert_nonnull (test_find_label (shown->window, "Move 10"));
  g_assert_nonnull (test_find_label (shown->window, "Before move 10 of 40"));

  gtk_widget_activate_action (shown->page, "replay.step", "i", 1);
  test_click (shown->window, "Review");
  g_assert_nonnull (test_find_label (shown->window, "Lesson 2: move 11"));
}

static void
test_bad_luck_shows_its_tile (void)
{
  GameLessons lessons = test_report_make (40);
  g_autoptr (Shown) shown = NULL;

  lessons.story = GAME_STORY_BAD_LUCK;
  lessons.turning_move = 30;
  shown = show_lessons (&lessons, GAME_REVIEW_START_SUMMARY, 480, 700);

  assert_shows_move (shown, 31);
  g_assert_true (game_cell_equal (find_mark (get_grid (shown)),
                                  game_history_get_turn (shown->history, 30)->tiles.cells[0]));
}

static void
test_small_board_has_exact_values (void)
{
  g_autoptr (Shown) shown =
      show_game (test_play_randomly (test_fresh_setup (2, 3, GAME_RULES_CLASSIC, 1), G_MAXUINT),
                 GAME_REVIEW_START_REPLAY, 480, 700);

  test_click (shown->window, "Every Move");
  iterate_until (test_find_label (shown->window, "These values are") != NULL);
  g_assert_nonnull (test_find_label (shown->window, "These values are exact."));
}

static graphene_rect_t
get_bounds (Shown *shown, gpointer widget)
{
  test_wait_for_frame (shown->window);
  return test_get_bounds (widget);
}

/* A lesson's words, its board and the timeline are seen together: without scrolling in the smallest
 * window, and side by side in a wide one. */
static void
test_layout_in_both_directions (void)
{
  for (GtkTextDirection direction = GTK_TEXT_DIR_RTL; direction >= GTK_TEXT_DIR_LTR; direction--)
    for (int width = 360; width <= 900; width += 540)
      {
        g_autoptr (Shown) shown = NULL;
        graphene_rect_t board;
        graphene_rect_t card;
        graphene_rect_t timeline;

        gtk_widget_set_default_direction (direction);
        shown = show_five_lessons (GAME_REVIEW_START_SUMMARY, width, 400);
        test_click (shown->window, "1");
        board = get_bounds (shown, get_grid (shown));
        timeline = get_bounds (shown, test_find_first (shown->page, GAME_TYPE_TIMELINE));
        card = get_bounds (shown,
                           gtk_widget_get_parent (test_find_first (shown->page, GTK_TYPE_FRAME)));

        g_assert_cmpint (gtk_widget_get_width (shown->window), <=, width);
        g_assert_cmpint (gtk_widget_get_height (shown->window), <=, 400);
        g_assert_cmpfloat (board.size.width, >=, width > 360 ? 280 : 130);
        g_assert_cmpfloat (board.origin.y + board.size.height, <=, 400);
        g_assert_cmpfloat (timeline.origin.y + timeline.size.height, <=, 400);
        g_assert_false (graphene_rect_intersection (&board, &timeline, NULL));
        g_assert_false (graphene_rect_intersection (&board, &card, NULL));
        g_assert_cmpint (board.origin.y<card.origin.y + card.size.height, ==, width> 360);
      }
}

static void
test_tall_window_keeps_the_timeline_below_the_board (void)
{
  g_autoptr (Shown) shown = show_five_lessons (GAME_REVIEW_START_SUMMARY, 360, 520);
  graphene_rect_t board;

  test_wait_for_frame (shown->window);
  board = get_bounds (shown, GTK_WIDGET (get_grid (shown)));
  g_assert_cmpfloat (get_bounds (shown, test_find_first (shown->page, GAME_TYPE_TIMELINE)).origin.y,
                     >=, board.origin.y + board.size.height);
}

static void
test_numbers_of_close_stops_stay_apart_and_lead_there (void)
{
  static const guint moves[] = { 38, 0, 39, 1, 37 };
  GameLessons lessons = test_report_make (40);
  g_autoptr (Shown) shown = NULL;
  g_autoptr (GPtrArray) numbers = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    test_report_add_lesson (&lessons, moves[i], TEST_TIDY);

  shown = show_lessons (&lessons, GAME_REVIEW_START_SUMMARY, 480, 700);

  /* The diagnosis brings new stops. */
  iterate_until (game_habit_tracker_get_diagnosis (game_session_get_habits (shown->session)));
  test_wait_for_frame (shown->window);
  numbers = test_find_all (gtk_widget_get_parent (test_find_first (shown->page, GTK_TYPE_SCALE)),
                           GTK_TYPE_LABEL);
  g_assert_cmpuint (numbers->len, ==, G_N_ELEMENTS (moves));

  for (guint i = 0; i < numbers->len; i++)
    for (guint j = 0; j < numbers->len; j++)
      if (moves[i] < moves[j])
        {
          graphene_rect_t earlier = get_bounds (shown, numbers->pdata[i]);

          g_assert_cmpfloat (earlier.origin.x + earlier.size.width, <=,
                             get_bounds (shown, numbers->pdata[j]).origin.x);
        }

  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *place = g_strdup_printf ("Before move %u of 40", moves[i] + 1);
      GtkWidget *hit = gtk_widget_pick (numbers->pdata[i], 2, 2, GTK_PICK_DEFAULT);

      g_assert_nonnull (hit);
      g_signal_emit_by_name (gtk_widget_get_ancestor (hit, GTK_TYPE_BUTTON), "clicked");
      g_assert_nonnull (test_find_label (shown->page, place));
    }
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/review-page/long-review-shows-progress-and-can-be-left",
            test_long_review_shows_progress_and_can_be_left);
  test_add ("/review-page/lesson-shows-both-slides-with-marks",
            test_lesson_shows_both_slides_with_marks);
  test_add ("/review-page/playing-pauses-at-a-lesson", test_playing_pauses_at_a_lesson);
  test_add ("/review-page/every-move-follows-the-timeline", test_every_move_follows_the_timeline);
  test_add ("/review-page/bad-luck-shows-its-tile", test_bad_luck_shows_its_tile);
  test_add ("/review-page/small-board-has-exact-values", test_small_board_has_exact_values);
  test_add ("/review-page/layout-in-both-directions", test_layout_in_both_directions);
  test_add ("/review-page/tall-window-keeps-the-timeline-below-the-board",
            test_tall_window_keeps_the_timeline_below_the_board);
  test_add ("/review-page/numbers-of-close-stops-stay-apart-and-lead-there",
            test_numbers_of_close_stops_stay_apart_and_lead_there);

  return g_test_run ();
}
