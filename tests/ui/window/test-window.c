/* The board in its window: motion, input and layout. */

#include "config.h"

#include "game-swipe.h"
#include "game-tile-view.h"
#include "game-widget.h"
#include "test-session-support.h"
#include "test-shown.h"
#include "test-support.h"

/* The class of a tile's colour names its value. */
static GameExponent
read_exponent (GtkWidget *tile)
{
  g_auto (GStrv) classes = gtk_widget_get_css_classes (tile);

  return g_bit_storage (g_ascii_strtoull (classes[0] + strlen ("value-"), NULL, 10)) - 1;
}

static guint
count_tile_views (Shown *shown)
{
  g_autoptr (GPtrArray) found = test_find_all (shown->grid, GAME_TYPE_TILE_VIEW);

  return found->len;
}

static void
move (Shown *shown, GameDirection direction)
{
  gtk_widget_activate_action (shown->window, "win.move", "s", game_direction_get_name (direction));
}

/* Reads the board back from the GtkGrid. */
static gboolean
view_shows_the_model (Shown *shown)
{
  const GamePosition *expected = &game_board_get_state (shown->board)->position;
  GamePosition seen = { .size = expected->size };
  g_autoptr (GPtrArray) views = test_find_all (shown->grid, GAME_TYPE_TILE_VIEW);

  for (guint i = 0; i < views->len; i++)
    {
      int row;
      int column;

      gtk_grid_query_child (GTK_GRID (shown->grid), gtk_widget_get_parent (views->pdata[i]),
                            &column, &row, NULL, NULL);
      game_position_set (&seen, (GameCell){ row, column }, read_exponent (views->pdata[i]));
    }

  return game_position_equal (&seen, expected) &&
         views->len == game_size_count_cells (expected->size) - game_position_count_free (expected);
}

static void
test_merge_shows_the_old_tiles_first (void)
{
  g_autoptr (Shown) shown = shown_new ("--position '8 . 8/. . .'", 480, 700);
  g_autoptr (GPtrArray) before = test_find_all (shown->grid, GAME_TYPE_TILE_VIEW);
  g_autoptr (GPtrArray) views = NULL;
  gboolean is_left_first =
      test_get_bounds (before->pdata[0]).origin.x < test_get_bounds (before->pdata[1]).origin.x;
  GtkWidget *survivor = before->pdata[is_left_first ? 0 : 1];

  move (shown, GAME_DIRECTION_LEFT);
  g_assert_cmpuint (game_board_get_state (shown->board)->score, ==, 16);
  views = test_find_all (shown->grid, GAME_TYPE_TILE_VIEW);
  g_assert_cmpuint (views->len, ==, 2);
  g_assert_true (gtk_widget_has_css_class (views->pdata[1], "value-8"));
  g_assert_true (gtk_widget_has_css_class (survivor, "value-8"));

  iterate_until (view_shows_the_model (shown));
  g_assert_true (gtk_widget_has_css_class (survivor, "value-16"));
}

static void
count_layout (guint *n_layouts)
{
  (*n_layouts)++;
}

/* A layout would add a third to the time from a key to its first picture. The window manager may
 * ask for one at any time, so one move without any is enough. */
static void
test_slide_sets_off_without_a_layout (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 5 --seed 3", 480, 700);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (shown->window);
  guint n_layouts = 1;

  g_signal_connect_swapped (clock, "layout", G_CALLBACK (count_layout), &n_layouts);

  for (int i = 0; i < 20 && n_layouts > 0; i++)
    {
      iterate_until (view_shows_the_model (shown));
      test_wait_for_frame (shown->window);
      n_layouts = 0;
      move (shown, i % GAME_N_DIRECTIONS);
      g_assert_cmpuint (game_board_get_state (shown->board)->moves, ==, i + 1);
      test_wait_for_frame (shown->window);
    }

  g_signal_handlers_disconnect_by_data (clock, &n_layouts);
  g_assert_cmpuint (n_layouts, ==, 0);
}

/* Hovering would restyle each tile that passes, and that takes a layout too. */
static void
test_pointer_does_not_hover_over_tiles (void)
{
  g_autoptr (Shown) shown = shown_new ("--position '8 . 8/. . .'", 480, 700);
  GtkWidget *tile = test_find_first (shown->grid, GAME_TYPE_TILE_VIEW);
  graphene_rect_t bounds = test_get_bounds (tile);
  GtkWidget *hovered = gtk_widget_pick (shown->window, bounds.origin.x + bounds.size.width / 2,
                                        bounds.origin.y + bounds.size.height / 2, GTK_PICK_DEFAULT);

  g_assert_cmpstr (gtk_widget_get_css_name (hovered), ==, "cell");
}

static void
test_animation_can_be_off (void)
{
  g_autoptr (Shown) shown = shown_new ("--position '8 . 8/. . .'", 480, 700);

  g_settings_set_string (game_session_get_settings (shown->session), "animation-speed", "off");
  move (shown, GAME_DIRECTION_LEFT);
  g_assert_cmpuint (count_tile_views (shown), ==, 2);
}

static void
test_no_ghost_tiles_after_resizing_in_mid_slide (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 5 --seed 3", 480, 700);

  for (int i = 0; i < 120; i++)
    {
      move (shown, i % GAME_N_DIRECTIONS);
      if (i % 5 == 0)
        gtk_widget_activate_action (shown->window, i % 15 == 0 ? "win.redo" : "win.undo", NULL);
      if (i % 7 == 0)
        gtk_window_set_default_size (GTK_WINDOW (shown->window), 400 + 4 * i, 700 - 2 * i);
      if (i % 3 == 0)
        test_wait_for_frame (shown->window);
      if (i == 60)
        g_settings_set_int (game_session_get_settings (shown->session), "grid-columns", 7);
    }

  test_wait (shown->session);
  iterate_until (view_shows_the_model (shown));
}

static GObject *
find_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        return controller;
    }

  g_assert_not_reached ();
}

/* Xvfb has no touchpad, so this plays the part of GTK's scroll controller. */
static void
test_touchpad_swipe_is_one_move (void)
{
  g_autoptr (Shown) shown = shown_new ("--position 000030000", 480, 700);
  GObject *scroll =
      find_controller (gtk_widget_get_parent (shown->view), GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  const GameState *state = game_board_get_state (shown->board);
  gboolean handled;

  for (int i = 0; i < 40; i++)
    g_signal_emit_by_name (scroll, "scroll", i < 10 ? 1.0 : 0.0, i < 10 ? 0.1 : 3.0, &handled);
  g_signal_emit_by_name (scroll, "scroll-end");
  g_assert_cmpuint (state->moves, ==, 1);
  g_assert_cmpuint (game_position_get (&state->position, (GameCell){ 1, 0 }), ==, 3);

  g_signal_emit_by_name (scroll, "scroll", -5.0, 0.0, &handled);
  g_signal_emit_by_name (scroll, "scroll-end");
  g_assert_cmpuint (state->moves, ==, 2);
}

static void
scroll_and_rest (GObject *scroll, double dx, double dy)
{
  gboolean handled;

  for (int i = 0; i < 10; i++)
    g_signal_emit_by_name (scroll, "scroll", dx, dy, &handled);

  g_usleep (G_TIME_SPAN_MILLISECOND * GAME_SWIPE_PAUSE_MS * 2);
}

static void
test_rest_ends_a_swipe_unless_lifting_is_reported (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 6 --seed 5", 480, 700);
  GObject *scroll =
      find_controller (gtk_widget_get_parent (shown->view), GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  const GameState *state = game_board_get_state (shown->board);

  scroll_and_rest (scroll, 0, 5);
  scroll_and_rest (scroll, 5, 0);
  g_assert_cmpuint (state->moves, ==, 2);

  g_signal_emit_by_name (scroll, "scroll-end");
  scroll_and_rest (scroll, 0, -5);
  scroll_and_rest (scroll, -5, 0);
  g_assert_cmpuint (state->moves, ==, 3);
}

static gboolean
drop (Shown *shown, const GValue *value)
{
  gboolean accepted;

  g_signal_emit_by_name (find_controller (shown->window, GTK_TYPE_DROP_TARGET), "drop", value, 0.0,
                         0.0, &accepted);
  iterate_until (game_session_get_loading (shown->session) == NULL);

  return accepted;
}

static void
test_dropped_text_and_files_open (void)
{
  g_autoptr (Shown) shown = shown_new ("", 480, 700);
  g_autofree char *path = test_write_file ("dropped", "8 .\n. 16\n", -1);
  const GamePosition *position = &game_board_get_state (shown->board)->position;
  g_auto (GValue) text = G_VALUE_INIT;
  g_auto (GValue) file = G_VALUE_INIT;

  g_value_set_string (g_value_init (&text, G_TYPE_STRING), "2 . 4/. 8 .");
  g_assert_true (drop (shown, &text));
  assert_position (position, "2 . 4/. 8 .");

  g_value_set_string (&text, "2 3/. .");
  g_assert_true (drop (shown, &text));
  assert_position (position, "2 . 4/. 8 .");

  g_value_take_object (g_value_init (&file, G_TYPE_FILE), g_file_new_for_path (path));
  g_assert_true (drop (shown, &file));
  iterate_until (position->size.columns == 2);
  assert_position (position, "8 ./. 16");
}

static GtkWidget *
find_arrow (Shown *shown, const char *icon_name)
{
  g_autoptr (GPtrArray) buttons = test_find_all (shown->window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_button_get_icon_name (buttons->pdata[i]), icon_name) == 0)
      return buttons->pdata[i];

  g_assert_not_reached ();
}

/* resources.gresource.xml says why. */
static void
test_icons_on_show_come_as_png (void)
{
  g_autoptr (Shown) shown = shown_new ("", 480, 700);
  g_autoptr (GPtrArray) images = test_find_all (shown->window, GTK_TYPE_IMAGE);
  guint n_checked = 0;

  for (guint i = 0; i < images->len; i++)
    {
      const char *name = gtk_image_get_icon_name (images->pdata[i]);
      int size = game_widget_get_min_height (images->pdata[i], -1);
      g_autofree char *path = NULL;
      g_autoptr (GError) error = NULL;

      if (name == NULL || !g_str_has_prefix (name, "game-") ||
          !gtk_widget_get_mapped (images->pdata[i]))
        continue;

      path =
          g_strdup_printf (RESOURCE_PATH "/icons/%dx%d/actions/%s.symbolic.png", size, size, name);
      g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, &error);
      g_assert_no_error (error);
      n_checked++;
    }

  g_assert_cmpuint (n_checked, >, 0);
}

static void
test_left_is_left_in_a_right_to_left_language (void)
{
  g_autoptr (Shown) shown = NULL;
  GtkWidget *left;
  GtkWidget *tile;
  float start;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  shown = shown_new ("--position 000030000", 480, 700);
  left = find_arrow (shown, "game-left-symbolic");
  tile = test_find_first (shown->grid, GAME_TYPE_TILE_VIEW);
  start = test_get_bounds (tile).origin.x;

  g_assert_cmpfloat (test_get_bounds (left).origin.x, <,
                     test_get_bounds (find_arrow (shown, "game-right-symbolic")).origin.x);

  g_signal_emit_by_name (left, "clicked");
  iterate_until (test_get_bounds (tile).origin.x < start);

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
assert_parts_are_inside_and_apart (Shown *shown, int width, int height)
{
  graphene_rect_t window = { { 0, 0 }, { (float) width, (float) height } };

  for (GtkWidget *part = gtk_widget_get_first_child (gtk_widget_get_parent (shown->view));
       part != NULL; part = gtk_widget_get_next_sibling (part))
    {
      graphene_rect_t bounds = test_get_bounds (part);

      g_assert_true (graphene_rect_contains_rect (&window, &bounds));

      for (GtkWidget *other = gtk_widget_get_next_sibling (part); other != NULL;
           other = gtk_widget_get_next_sibling (other))
        {
          graphene_rect_t other_bounds = test_get_bounds (other);

          g_assert_false (gtk_widget_get_mapped (part) && gtk_widget_get_mapped (other) &&
                          graphene_rect_intersection (&bounds, &other_bounds, NULL));
        }
    }
}

static void
test_everything_fits_small_windows (void)
{
  static const struct
  {
    const char *options;
    int width;
    int height;
  } cases[] = {
    { "--size 4", 360, 640 },     { "--size 6", 360, 400 },  { "--size 16", 360, 640 },
    { "--size 2x16", 360, 400 },  { "--size 4", 1024, 570 }, { "--size 16", 1024, 570 },
    { "--size 16x2", 1024, 570 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Shown) shown = shown_new (cases[i].options, cases[i].width, cases[i].height);
      GtkWidget *tile = test_find_first (shown->grid, GAME_TYPE_TILE_VIEW);

      assert_parts_are_inside_and_apart (shown, cases[i].width, cases[i].height);
      g_assert_cmpfloat (test_get_bounds (tile).size.width, ==, test_get_bounds (tile).size.height);
    }
}

static void
test_tiny_window_is_mostly_board (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 4", 360, 290);

  assert_parts_are_inside_and_apart (shown, 360, 290);
  g_assert_cmpfloat (test_get_bounds (shown->view).size.width, >=, 180);

  g_settings_set_boolean (game_session_get_settings (shown->session), "show-clock", TRUE);
  test_wait_for_frame (shown->window);
  assert_parts_are_inside_and_apart (shown, 360, 290);
  g_assert_cmpfloat (test_get_bounds (shown->view).size.width, >=, 180);
}

static void
test_panel_grows_and_keeps_together (void)
{
  g_autoptr (Shown) shown = shown_new ("--size 4", 1240, 980);
  graphene_rect_t status = test_get_bounds (gtk_widget_get_prev_sibling (shown->view));
  graphene_rect_t up = test_get_bounds (find_arrow (shown, "game-up-symbolic"));

  assert_parts_are_inside_and_apart (shown, 1240, 980);
  g_assert_cmpfloat (up.size.height, >=, 50);
  g_assert_cmpfloat (up.origin.y - status.origin.y - status.size.height, <, up.size.height);
}

static void
test_notices_leave_the_board_in_place (void)
{
  static const char *const endings[] = { "--position '8 8/. .'", "--position '. 8/16 32'" };
  static const int widths[] = { 360, 480, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    for (gsize w = 0; w < G_N_ELEMENTS (widths); w++)
      {
        g_autoptr (Shown) shown = shown_new (endings[i], widths[w], 600);
        graphene_rect_t before = test_get_bounds (shown->view);
        graphene_rect_t after;

        move (shown, GAME_DIRECTION_LEFT);
        test_wait_for_frame (shown->window);
        after = test_get_bounds (shown->view);

        g_assert_true (graphene_rect_equal (&before, &after));
        assert_parts_are_inside_and_apart (shown, widths[w], 600);
      }
}

static GtkMenuButton *
find_main_menu (Shown *shown)
{
  g_autoptr (GPtrArray) buttons = test_find_all (shown->window, GTK_TYPE_MENU_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_menu_button_get_primary (buttons->pdata[i]))
      return buttons->pdata[i];

  g_assert_not_reached ();
}

/* Keys reach the game from the board, and from the menu's button, which current GTK prefers. */
static void
test_closed_menu_gives_up_the_focus_at_once (void)
{
  g_autoptr (Shown) shown = shown_new ("--seed 1", 480, 700);
  GtkWindow *window = GTK_WINDOW (shown->window);
  GtkMenuButton *button = find_main_menu (shown);
  GtkWidget *focus;

  gtk_menu_button_popup (button);
  iterate_until (game_widget_is_menu_open (window));

  gtk_menu_button_popdown (button);
  focus = gtk_window_get_focus (window);
  g_assert_true (focus == shown->grid || gtk_widget_get_parent (focus) == GTK_WIDGET (button));
  g_assert_true (gtk_widget_get_mapped (focus));

  test_wait_for_frame (shown->window);
  g_assert_true (gtk_window_get_focus (window) == focus);

  /* It also closes with its window, when there may be no board left. */
  gtk_menu_button_popup (button);
  iterate_until (game_widget_is_menu_open (window));
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/window/merge-shows-the-old-tiles-first", test_merge_shows_the_old_tiles_first);
  test_add ("/window/slide-sets-off-without-a-layout", test_slide_sets_off_without_a_layout);
  test_add ("/window/pointer-does-not-hover-over-tiles", test_pointer_does_not_hover_over_tiles);
  test_add ("/window/animation-can-be-off", test_animation_can_be_off);
  test_add ("/window/no-ghost-tiles-after-resizing-in-mid-slide",
            test_no_ghost_tiles_after_resizing_in_mid_slide);
  test_add ("/window/touchpad-swipe-is-one-move", test_touchpad_swipe_is_one_move);
  test_add ("/window/rest-ends-a-swipe-unless-lifting-is-reported",
            test_rest_ends_a_swipe_unless_lifting_is_reported);
  test_add ("/window/dropped-text-and-files-open", test_dropped_text_and_files_open);
  test_add ("/window/icons-on-show-come-as-png", test_icons_on_show_come_as_png);
  test_add ("/window/left-is-left-in-a-right-to-left-language",
            test_left_is_left_in_a_right_to_left_language);
  test_add ("/window/everything-fits-small-windows", test_everything_fits_small_windows);
  test_add ("/window/tiny-window-is-mostly-board", test_tiny_window_is_mostly_board);
  test_add ("/window/panel-grows-and-keeps-together", test_panel_grows_and_keeps_together);
  test_add ("/window/notices-leave-the-board-in-place", test_notices_leave_the_board_in_place);
  test_add ("/window/closed-menu-gives-up-the-focus-at-once",
            test_closed_menu_gives_up_the_focus_at_once);

  return g_test_run ();
}
