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
    "Up passed up the win. Left would have made the 2048.", "..../..../..../....",
    "..../..../..../x..." },
  { "corner", ". . 4 2/2 . 2 4/. 8 8 32/512 256 2 4", UP, LEFT,
    "Up pulled your 512 out of its corner. Left would have kept it in a corner.",
    "..../x.../..../....", "..../..../..../x..." },
  { "corner", ". . . ./. . . ./. 2 . ./. 64 8 .", RIGHT, LEFT,
    "Right kept your 64 away from the corners. Left would have put it in one.",
    "..../..../..../..x.", "..../..../..../x..." },
  { "ends", "2 8 2 4/128 32 64 2/16 8 16 ./1024 512 4 2", RIGHT, DOWN,
    "After Right, the next few tiles had a 100% chance of jamming the board, whatever you did. "
    "After Down it would have been 0%.",
    "..../..../x.../....", "...x/...x/..../...." },
  { "forced", "2 . . ./. 4 8 ./16 32 64 128/512 256 32 16", DOWN, LEFT,
    "After Down, a little bad luck could leave you no slide that keeps your 512 in its corner. "
    "Left "
    "would have guarded it better.",
    "..../..../..../x...", "..../..../..../x..." },
  { "edge", "4 8 4 32/. 2 32 128/. . 8 256/2 . . 64", LEFT, DOWN,
    "After Left, your 256 stood in the middle, in the way of the other tiles. After Down it would "
    "have been on an edge.",
    "..../..../.x../....", "..../..../...x/...." },
  { "merge", "4 2 8 16/2 16 128 ./2 16 128 2/1024 . . .", RIGHT, DOWN,
    "Right parted two 128 tiles that were ready to merge. Down would have merged them.",
    "..../...x/..x./....", "..../..../..../..x." },
  { "merge", "2 2 8 4/4 16 8 16/32 4 16 2/128 64 128 32", LEFT, DOWN,
    "Left parted two 8 tiles that were ready to merge. Down would have merged them.",
    ".x../..x./..../....", "..../..x./..../...." },
  { "pair", ". 8 32 ./2 32 64 2/8 16 128 4/2 4 16 1024", RIGHT, LEFT,
    "After Right, no two 32 tiles were ready to merge. Left would have lined up a pair.",
    "...x/.x../..../....", ".x../.x../..../...." },
  { "chain", ". 2 8 32/. . 16 128/. 2 64 256/4 8 16 512", LEFT, UP,
    "Left split your 512 from your 256. Up would have kept them side by side.",
    "..../..../..x./...x", "..../..../...x/...x" },
  { "chain", ". . . ./. 2 . ./. 256 . ./512 4 8 2", RIGHT, LEFT,
    "Right kept your 512 away from your 256. Left would have put them side by side.",
    "..../..../...x/x...", "..../..../x.../x..." },
  { "gap", "2 4 . ./4 8 . ./8 16 2 ./1024 256 4 2", UP, RIGHT,
    "Up opened a gap in the edge that held your 1024, where a small tile could get in. Right would "
    "have kept that edge full.",
    "..../..../..../xxxx", "..../..../..../xxxx" },
  { "trapped", "2 . 4 4/. 64 8 2/4 2 128 64/2 4 16 1024", RIGHT, UP,
    "After Right, your 2 was trapped among larger tiles, with nothing to merge with. Up would have "
    "avoided that.",
    "..../...x/..../....", "..../..../..../...." },
  { "room", "2 2 4 4/16 8 64 128/16 2 32 512/4 8 4 1024", DOWN, RIGHT,
    "After Down, only 1 cell was free. Right would have merged more tiles, and kept 2 free.",
    "x.../..../..../....", "xx../..../..../...." },
  { "setup", "2 4 64 32/4 8 16 128/. 4 256 8/2 8 2 64", LEFT, DOWN,
    "Left set up 4 merges within four slides. Down would have set up 5.", NULL, NULL },
  { "other", ". . . ./. 2 . ./. . . ./. . . .", LEFT, UP, "Left was riskier than Up.",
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
                    lesson.better);
  sentence = game_lesson_describe_reason (&lesson);

  g_assert_cmpstr (game_reason_kind_get_name (lesson.reason.kind), ==, example->name);
  g_assert_cmpstr (sentence, ==, example->sentence);

  if (example->played_marks != NULL)
    {
      assert_marks (&lesson.reason.played, example->played_marks);
      assert_marks (&lesson.reason.better, example->better_marks);
    }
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

static void
test_merges_are_traced_to_their_tiles (void)
{
  GameMarkedBoard board = { test_position ("2 2 4 8/64 . . ./. . . .") };

  g_assert_cmpuint (game_lookahead_count_merges (&board.position, 2, board.is_marked), ==, 2);
  assert_marks (&board, "xxx./..../....");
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

  game_reason_find (&a, position, rules, played, better);
  game_reason_find (&b, &turned, rules, clockwise[played], clockwise[better]);

  g_assert_cmpint (a.kind, ==, b.kind);
  g_assert_cmpuint (a.tile, ==, b.tile);
  g_assert_cmpuint (a.played.figure, ==, b.played.figure);
  g_assert_cmpuint (a.better.figure, ==, b.better.figure);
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
test_each_reason_has_its_words (void)
{
  GameReasonKind found;

  for (GameReasonKind kind = 0; kind < GAME_N_REASONS; kind++)
    {
      g_assert_true (game_reason_kind_from_name (game_reason_kind_get_name (kind), &found));
      g_assert_cmpint (found, ==, kind);
      g_assert_nonnull (game_reason_kind_get_title (kind));
      g_assert_true ((game_reason_kind_get_habit (kind) == NULL) == (kind == GAME_REASON_OTHER));
    }

  g_assert_false (game_reason_kind_from_name ("luck", &found));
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
  g_test_add_func ("/reasons/merges-are-traced-to-their-tiles",
                   test_merges_are_traced_to_their_tiles);
  g_test_add_func ("/reasons/turn-with-the-board", test_reasons_turn_with_the_board);
  g_test_add_func ("/reasons/each-has-its-words", test_each_reason_has_its_words);

  return g_test_run ();
}
