#include "player.h"

/* Left makes the 128 in 75.2% of tries, and Right in 22.8%. */
#define ENDGAME "16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2"

static void
test_stage_is_heard_and_played_in_each_way (void)
{
  GSubprocess *game = player_launch ("");
  Extents board;

  input_press ("Control_L+l");
  wait_until (player_is_in ("Learn to Win"));
  player_activate ("Keep the corner");
  wait_until (player_sees ("Keep your largest tile in one corner, and build along one edge"));

  player_press_and_hear ("Return", "Choose a slide.\nKeep your largest tile in one corner");
  player_press_and_hear ("Right", "Not that way.\nThat moves your large tiles");
  g_assert_true (player_sees ("Row 4, column 1: 2") && player_sees ("Row 4, column 2: 256"));

  player_activate ("Take It Back");
  wait_until (player_sees_board ("4 . . ./2 . . 2/2 16 . ./256 128 64 ."));
  player_click ("Move left");
  player_activate ("Continue");
  wait_until (player_sees ("2 of 5"));

  board = player_locate ("Board");
  input_drag (board.x + board.width / 2, board.y + 20, 0, 80);
  wait_until (player_sees ("Good choice."));

  input_press ("Escape");
  wait_until (player_is_in ("Learn to Win"));
  input_press ("Escape");
  wait_until (player_is_in ("2048") && player_sees ("Moves: 0"));
  g_assert_false (player_sees ("Assisted"));
  player_quit (game);
}

static void
test_pasted_endgame_is_drilled_and_comes_back_in_practice (void)
{
  GSubprocess *game = player_launch ("--position '" ENDGAME "'");

  input_press ("Control_L+c Control_L+n");
  wait_until (!player_sees_board (ENDGAME));
  input_press ("Control_L+v");
  wait_until (player_sees_board (ENDGAME));

  input_press ("Control_L+l");
  wait_until (player_is_in ("Learn to Win"));
  player_activate ("The board of your game");
  wait_until (player_sees ("Perfect play makes it in 75.2% of tries."));

  for (guint i = 0; i < 10; i++)
    {
      player_press_and_hear ("Right", "Right lowered the odds from 75.2% to 22.8%. Left was best.");
      input_press ("r");
      wait_until (player_sees_board (ENDGAME));
    }

  wait_until (player_sees ("0 of 10 made\nPerfect play: 7.5"));

  input_press ("Control_L+t");
  wait_until (player_is_in ("Practice") && player_sees ("1 board to go"));
  g_assert_true (player_sees_board (ENDGAME));
  player_press_and_hear ("Right", "That was risky.");
  player_press_and_hear ("Return Left", "Good choice.");
  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/learning/stage-is-heard-and-played-in-each-way",
            test_stage_is_heard_and_played_in_each_way);
  test_add ("/learning/pasted-endgame-is-drilled-and-comes-back-in-practice",
            test_pasted_endgame_is_drilled_and_comes_back_in_practice);

  return g_test_run ();
}
