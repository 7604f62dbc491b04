#include "game-lesson-text.h"
#include "game-lookahead.h"
#include "game-slide.h"
#include "test-support.h"

#define LEFT GAME_DIRECTION_LEFT
#define RIGHT GAME_DIRECTION_RIGHT
#define UP GAME_DIRECTION_UP
#define DOWN GAME_DIRECTION_DOWN

typedef struct
{
  const char *name;
  const char *position;
  GameDirection played;
  GameDirection better;
  const char *sentence;
  const char *played_marks;
  const char *better_marks;
} Example;

static const Example examples[] = {
  { "goal", "2 . . ./4 . . ./8 2 . ./1024 1024 4 2", UP, LEFT,
    "Up passes up the merge that makes 2048. Left is safer.", "..../..../..../....",
    "..../..../..../x..." },
  { "corner", ". . 4 2/2 . 2 4/. 8 8 32/512 256 2 4", UP, LEFT,
    "Up pulls your 512 out of its corner. Left is safer.", "..../x.../..../....",
    "..../..../..../x..." },
  { "corner", ". . . ./. . . ./. 2 . ./. 64 8 .", RIGHT, LEFT,
    "Right keeps your 64 out of the corners. Left is safer.", "..../..../..../..x.",
    "..../..../..../x..." },
  { "ends", "2 8 2 4/128 32 64 2/16 8 16 ./1024 512 4 2", RIGHT, DOWN,
    "Right has a 100% risk of jamming the last cells. Down is safer.", "..../..../x.../....",
    "...x/...x/..../...." },
  { "forced", "2 . . ./. 4 8 ./16 32 64 128/512 256 32 16", DOWN, LEFT,
    "Down risks a block that unseats your 512. Left is safer.", "..../..../..../x...",
    "..../..../..../x..." },
  { "edge", "4 8 4 32/. 2 32 128/. . 8 256/2 . . 64", LEFT, DOWN,
    "Left leaves your 256 in the middle. Down is safer.", "..../..../.x../....",
    "..../..../...x/...." },
  { "merge", "4 2 8 16/2 16 128 ./2 16 128 2/1024 . . .", RIGHT, DOWN,
    "Right parts two 128 tiles that could merge. Down is safer.", "..../...x/..x./....",
    "..../..../..../..x." },
  { "pair", ". 8 32 ./2 32 64 2/8 16 128 4/2 4 16 1024", RIGHT, LEFT,
    "After Right, no two 32 tiles line up. Left is safer.", "...x/.x../..../....",
    ".x../.x../..../...." },
  { "chain", ". 2 8 32/. . 16 128/. 2 64 256/4 8 16 512", LEFT, UP,
    "Left leaves 512 and 256 apart in the chain. Up is safer.", "..../..../..x./...x",
    "..../..../...x/...x" },
  { "chain", ". . . ./. 2 . ./. 256 . ./512 4 8 2", RIGHT, LEFT,
    "Right leaves 512 and 256 apart in the chain. Left is safer.", "..../..../...x/x...",
    "..../..../x.../x..." },
  { "gap", "2 4 . ./4 8 . ./8 16 2 ./1024 256 4 2", UP, RIGHT,
    "Up opens a gap in the edge with your 1024. Right is safer.", "..../..../..../x...",
    "..../..../..../x..." },
  { "trapped", "2 . 4 4/. 64 8 2/4 2 128 64/2 4 16 1024", RIGHT, UP,
    "Right buries your 2 among larger tiles. Up is safer.", "..../...x/..../....",
    "..../..../..../...." },
  { "room", "2 2 4 4/16 8 64 128/16 2 32 512/4 8 4 1024", DOWN, RIGHT,
    "Down passes up a merge, with little room. Right is safer.", "x.../..../..../....",
    "xx../..../..../...." },
  { "other", ". . . ./. 2 . ./. . . ./. . . .", LEFT, UP, "Left is riskier than Up.",
    "..../..../..../....", "..../..../..../...." },
};

static void
assert_marks (const GameMarkedBoard *board, const char *expected)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  for (guint i = 0; i < game_size_count_cells (board->position.size); i++)
    {
      if (i > 0 && i % board->position.size.columns == 0)
        g_string_append_c (marks, '/');
      g_string_append_c (marks, board->is_marked[i] ? 'x' : '.');
    }

  g_assert_cmpstr (marks->str, ==, expected);
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  GameLesson lesson = { .before = test_position (example->position),
                        .played = example->played,
                        .better = example->better };
  g_autofree char *sentence = NULL;

  game_reason_find (&lesson.reason, &lesson.before, GAME_RULES_CLASSIC, lesson.played,
                    lesson.better, GAME_NO_HABIT);
  sentence = game_lesson_describe_reason (&lesson);

  g_assert_cmpstr (game_reason_kind_get_name (lesson.reason.kind), ==, example->name);
  g_assert_cmpstr (sentence, ==, example->sentence);

  assert_marks (&lesson.reason.played, example->played_marks);
  assert_marks (&lesson.reason.better, example->better_marks);
}

static void
test_chances_are_exact (void)
{
  /* Only a 4 can merge in the free cell, and then the 8 and the 16 follow. */
  GamePosition one_way_out = test_position ("4 . 64/8 128 256/16 512 1024");
  GamePosition block = test_position (". . . ./4 8 2 ./16 32 64 ./256 128 32 16");
  GamePosition three_rows = test_position (". . . ./4 8 16 ./16 32 64 8/256 128 32 16");
  GamePosition small = test_position ("4 8/2 .");

  g_assert_cmpfloat_with_epsilon (
      game_lookahead_get_jam_chance (&one_way_out, GAME_RULES_CLASSIC, 0), 0.9, 1e-9);
  g_assert_cmpfloat (game_lookahead_get_jam_chance (&block, GAME_RULES_CLASSIC, 0), ==, 0);

  /* One of five cells completes the block, and neither a 2 nor a 4 merges there. */
  g_assert_cmpfloat_with_epsilon (
      game_lookahead_get_corner_loss_chance (&three_rows, GAME_RULES_CLASSIC), 0.2, 1e-9);

  /* Under Double, half of the new tiles are a 4. Only a 2 merges here. */
  g_assert_cmpfloat_with_epsilon (game_lookahead_get_jam_chance (&small, GAME_RULES_DOUBLE, 4), 0.5,
                                  1e-9);
}

static GamePosition
turn_clockwise (const GamePosition *position)
{
  GamePosition turned = { { position->size.columns, position->size.rows } };

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    {
      GameCell cell = game_size_get_cell (position->size, i);

      game_position_set (&turned, (GameCell){ cell.column, position->size.rows - 1 - cell.row },
                         position->exponents[i]);
    }

  return turned;
}

static void
assert_same_when_turned (const GamePosition *position,
                         GameRules rules,
                         GameDirection played,
                         GameDirection better)
{
  static const GameDirection clockwise[] = {
    [LEFT] = UP, [UP] = RIGHT, [RIGHT] = DOWN, [DOWN] = LEFT
  };
  GamePosition turned = turn_clockwise (position);
  GameReason a, b;

  game_reason_find (&a, position, rules, played, better, GAME_NO_HABIT);
  game_reason_find (&b, &turned, rules, clockwise[played], clockwise[better], GAME_NO_HABIT);

  g_assert_cmpint (a.kind, ==, b.kind);
  g_assert_cmpuint (a.tile, ==, b.tile);
  g_assert_cmpuint (a.chance, ==, b.chance);
}

static void
test_reasons_turn_with_the_board (void)
{
  for (guint8 seed = 0; seed < 18; seed++)
    {
      GameRules rules = seed % 2;
      GameSetup setup = test_fresh_setup (2 + seed % 3, 3 + seed / 6, rules, seed);
      g_autoptr (GameHistory) history = test_play_randomly (setup, 400);
      guint length = game_history_get_length (history);

      for (guint move = length - MIN (length, 8); move < length; move++)
        {
          GamePosition position = game_history_get_state_at (history, move).position;
          GameDirection played = game_history_get_turn (history, move)->direction;
          GameSlide slide;

          for (GameDirection other = 0; other < GAME_N_DIRECTIONS; other++)
            if (other != played && game_slide_compute (&slide, &position, other))
              assert_same_when_turned (&position, rules, played, other);
        }
    }
}

static void
test_habits_turn_with_home (void)
{
  static const struct
  {
    const char *name;
    const char *position; /* with home at the bottom left */
    GameDirection keeps, breaks;
  } cases[] = {
    { "corner", ". . . ./. . . ./. 2 . ./64 8 . .", LEFT, UP },
    { "line-up", ". . . ./. . . ./. 8 . ./64 8 4 .", DOWN, RIGHT },
    { "last-cell", "2 8 2 4/128 32 64 2/16 8 16 ./1024 512 4 2", DOWN, RIGHT },
    { "no-block", ". . . ./4 . . ./. 8 16 ./512 256 32 128", LEFT, DOWN },
    { "chain", ". . . ./. . . ./. . 8 ./128 64 32 16", RIGHT, LEFT },
  };

  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    for (GameSymmetry turn = 0; turn < GAME_SYMMETRY_TRANSPOSE; turn++)
      {
        GamePosition upright = test_position (cases[habit].position);
        GamePosition position = game_symmetry_apply (turn, &upright);
        GameSymmetry home = turn ^ GAME_SYMMETRY_FLIP;
        GameHabit named;

        g_assert_true (game_habit_from_name (cases[habit].name, &named));
        g_assert_cmpint (named, ==, habit);
        g_assert_cmpint (game_home_find (&position), ==, home);
        g_assert_cmpint (
            game_habit_get_fault (habit, &position, home,
                                  game_symmetry_apply_to_direction (turn, cases[habit].keeps)),
            <,
            game_habit_get_fault (habit, &position, home,
                                  game_symmetry_apply_to_direction (turn, cases[habit].breaks)));
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strdup_printf ("/reasons/example/%zu-%s", i, examples[i].name);

      g_test_add_data_func (path, &examples[i], test_example);
    }

  g_test_add_func ("/reasons/chances-are-exact", test_chances_are_exact);
  g_test_add_func ("/reasons/turn-with-the-board", test_reasons_turn_with_the_board);
  g_test_add_func ("/reasons/habits-turn-with-home", test_habits_turn_with_home);

  return g_test_run ();
}
