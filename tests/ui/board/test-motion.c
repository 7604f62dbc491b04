#include "game-motion.h"
#include "test-support.h"

static void
test_merged_tile_slides_with_its_old_value_then_pops (void)
{
  const GameTileChange tile = { .from = { 1, 3 }, .to = { 1, 0 }, .exponent = 3, .updated = TRUE };
  GamePose start = game_motion_get_pose (&tile, 0);
  GamePose sliding = game_motion_get_pose (&tile, 0.2);
  GamePose popping = game_motion_get_pose (&tile, 0.8);
  GamePose end = game_motion_get_pose (&tile, 1);

  g_assert_cmpfloat (start.x, ==, 3);
  g_assert_true (sliding.x > 0 && sliding.x < 3 && sliding.y == 0 && sliding.exponent == 2);
  g_assert_true (popping.x == 0 && popping.scale > 1 && popping.exponent == 3);
  g_assert_true (end.x == 0 && end.scale == 1 && end.exponent == 3);
}

static void
test_dissolving_tile_vanishes_on_arrival (void)
{
  const GameTileChange tile = { .from = { 0, 0 }, .to = { 2, 0 }, .exponent = 1, .dissolve = TRUE };

  g_assert_cmpfloat (game_motion_get_pose (&tile, 0).y, ==, -2);
  g_assert_cmpfloat (game_motion_get_pose (&tile, 0.4).scale, ==, 1);
  g_assert_cmpfloat (game_motion_get_pose (&tile, 0.8).scale, ==, 0);
}

static void
test_new_tile_grows_in_after_the_slide (void)
{
  const GameTileChange tile = { .exponent = 1, .is_new = TRUE };
  double growing = game_motion_get_pose (&tile, 0.7).scale;

  g_assert_cmpfloat (game_motion_get_pose (&tile, 0.4).scale, ==, 0);
  g_assert_true (growing > 0 && growing < 1);
  g_assert_cmpfloat (game_motion_get_pose (&tile, 1).scale, ==, 1);
}

static void
test_nudge_leans_toward_the_slide_and_returns (void)
{
  g_assert_cmpfloat (game_motion_get_nudge (GAME_DIRECTION_LEFT, 0.5).x, <, 0);
  g_assert_cmpfloat (game_motion_get_nudge (GAME_DIRECTION_LEFT, 0.5).y, ==, 0);
  g_assert_cmpfloat (game_motion_get_nudge (GAME_DIRECTION_DOWN, 0.5).y, >, 0);
  g_assert_cmpfloat (game_motion_get_nudge (GAME_DIRECTION_DOWN, 1).y, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/motion/merged-tile-slides-with-its-old-value-then-pops",
            test_merged_tile_slides_with_its_old_value_then_pops);
  test_add ("/motion/dissolving-tile-vanishes-on-arrival",
            test_dissolving_tile_vanishes_on_arrival);
  test_add ("/motion/new-tile-grows-in-after-the-slide", test_new_tile_grows_in_after_the_slide);
  test_add ("/motion/nudge-leans-toward-the-slide-and-returns",
            test_nudge_leans_toward_the_slide_and_returns);

  return g_test_run ();
}
