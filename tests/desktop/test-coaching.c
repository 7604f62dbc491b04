#include "player.h"

#define ONLY_UP_SURVIVES "8 16 32 ./32 64 128 8/8 16 32 128/32 64 128 16"

static void
test_hint_lasts_until_the_next_move (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  input_press ("Control_L+h");
  wait_until (player_sees ("Hint: up\nMuch worse: right."));
  g_assert_true (player_sees_board (ONLY_UP_SURVIVES));

  input_press ("Up");
  wait_until (!player_sees ("Hint: "));

  player_click ("Hint");
  wait_until (player_sees ("Hint: "));
  player_quit (game);
}

static void
start_autoplay (void)
{
  g_autofree char *before = player_read_board ();

  input_press ("Control_L+p");
  wait_until (player_sees ("Autoplay speed") && !player_sees_board (before));
}

static void
test_key_or_click_stops_autoplay (void)
{
  static const char *const keys[] = { "Left", "x", "space", "Escape", "Control_L+p" };
  GSubprocess *game = player_launch ("--size 5");
  Extents speed;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      start_autoplay ();
      input_press (keys[i]);
      wait_until (!player_sees ("Autoplay speed"));
      g_assert_false (player_sees ("Invalid move"));
    }

  start_autoplay ();
  speed = player_locate ("Autoplay speed");
  input_click (speed.x + 14, speed.y + speed.height / 2);
  wait_until (player_read_value ("Autoplay speed") == 1);

  input_click (speed.x, 300);
  wait_until (!player_sees ("Autoplay speed"));

  start_autoplay ();
  player_quit (game);
}

static void
test_lost_game_is_reviewed_and_played_on (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  input_press ("Right");
  wait_until (player_sees ("Game over"));

  player_click ("Review");
  wait_until (player_is_in ("Review") && player_sees ("Accuracy: 0%"));
  wait_until (player_sees ("Move 1. You played right; up was better. Blunder: cost about "));
  wait_until (player_sees ("After move 0 of 1"));

  player_click ("Play from Here");
  wait_until (player_is_in ("2048") && player_sees_board (ONLY_UP_SURVIVES));
  player_quit (game);
}

static void
test_click_on_the_graph_seeks (void)
{
  GSubprocess *game = player_launch ("--size 5 --seed 1");
  Extents graph;

  input_press ("Left Up Right Down Left Up Right Down Control_L+e");
  wait_until (player_is_in ("Review") && player_sees ("The coach’s moves score 100"));

  graph = player_locate ("Prospects");
  input_click (graph.x + graph.width - 2, graph.y + 10);
  wait_until (player_sees ("After move 8 of 8"));
  input_click (graph.x + graph.width / 2, graph.y + 10);
  wait_until (player_sees ("After move 4 of 8"));

  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/coaching/hint-lasts-until-the-next-move", test_hint_lasts_until_the_next_move);
  test_add ("/coaching/key-or-click-stops-autoplay", test_key_or_click_stops_autoplay);
  test_add ("/coaching/lost-game-is-reviewed-and-played-on",
            test_lost_game_is_reviewed_and_played_on);
  test_add ("/coaching/click-on-the-graph-seeks", test_click_on_the_graph_seeks);

  return g_test_run ();
}
