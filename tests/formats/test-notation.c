#include "game-error.h"
#include "test-support.h"

#define EXAMPLE "2 2 2 ./. . . ./. . . ./. . . 4"

static void
test_reads_every_form (void)
{
  static const char *const forms[] = {
    EXAMPLE,
    "2 2 2 0/0 0 0 0/0 0 0 0/0 0 0 4",
    "   2    2    2    .\n   .    .    .    .\n   .    .    .    .\n   .    .    .    4\n",
    "\uFEFF2\t2\t2\t.\r\n\r\n. . . . \r\n. . . .\r\n. . . 4\r\n",
    " 2 2 2 . / . . . . / . . . . / . . . 4 /",
    "2\t2\t2\t\n\t\t\t\n\t\t\t\n\t\t\t4\n",
    "2;2;2;\r\n;;;\r\n;;;\r\n;;;4",
    "My game of 12/25, move 7\n\n2,2,2,\n,,,\n,,,\n,,,4\n",
    "A,B,C,D\n\"2\",\"2\",\"2\",\"\"\n,,,\n,,,\n,,,4\n",
    ",,,,,\n,2,2,2,0,\n,0,0,0,0,\n,0,0,0,0,\n,0,0,0,4,\n,,,,,\n",
    "2,2,2,\n0,,0,0\n0,0,0,0\n,0,0,4\n",
    "[[2, 2, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 4]]",
    "[\n  [2, 2, 2, 0],\n  [0, 0, 0, 0],\n  [0, 0, 0, 0],\n  [0, 0, 0, 4]\n]\n",
    "[[2 2 2 0]\n [0 0 0 0]\n [0 0 0 0]\n [0 0 0 4]]",
    "2\u00a02\u00a02\u00a0./. . . ./. . . ./. . . 4",
    "Game 2\n\t\t\t\n2\t2\t2\t\n\t\t\t\n\t\t\t\n\t\t\t4\n",
    "2048 position\n```\n2 2 2 ./. . . ./. . . ./. . . 4\n```\n",
    "Look at this\n1110000000000002\n",
    "1110000000000002",
    " 1110000000000002\n",
    "https://example.org/play?board=1110000000000002",
    "https://example.org/#1110000000000002",
    "https://example.org/p/1110000000000002/",
    "0x1110000000000002",
    "My code: 1110000000000002",
    "c1,c2,c3,c4\n2 2 2 ./. . . ./. . . ./. . . 4",
    "```\n1110000000000002\n```\nWhat now?",
    "2048 - my board\n2 2 2 -\n- - - -\n_ _ _ _\n· · · 4\nWhat now?",
    "How do I get from 1024 to 2048?\n2 2 2 ./. . . ./. . . ./. . . 4",
    "**2048**\n----\n2 2 2 ./. . . ./. . . ./. . . 4",
    "2.4.2024 game\n2 2 2 ./. . . ./. . . ./. . . 4",
    "https://example.org/#1110000000000002\n2 2 2 ./. . . ./. . . ./. . . 4",
    "```2 2 2 .\n. . . .\n. . . .\n. . . 4```",
    "> 2 2 2 .\n> . . . .\n> . . . .\n> . . . 4",
    "２ ２ ２ ０/. . . ./. . . ./. . . ４",
    "2,0;2,0;2,00E+00;\n;;;\n;;;\n;;;4,0",
    "\"2,0\",2.0,2E+00,\n,,,\n,,,\n,,,4",
    "| A | B | C | D |\n|:-:|:-:|:-:|:-:|\n| 2 | 2 | 2 | |\n| | | | |\n| | | | |\n| | | | 4 |",
    "| | | | |\n|-|-|-|-|\n|2|2|2| |\n| | | | |\n| | | | |\n| | | |4|",
    "+---------+\n| 2 2 2 . |\n| . . . . |\n| . . . . |\n| . . . 4 |\n+---------+",
    "board = [[2, 2, 2, None], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 4]]",
    "array([[2., 2., 2., 0.],\n [0., 0., 0., 0.],\n [0., 0., 0., 0.],\n [0., 0., 0., 4.]])",
    "[\n  2, 2, 2, 0, 0, 0,\n  0, 0, 0, 0, 0, 0,\n  0, 0, 0, 4\n]",
    "[2 2 2 0; 0 0 0 0; 0 0 0 0; 0 0 0 4]",
    " 2  2  2 __\n__ __ __ __\n__ __ __ __\n__ __ __  4",
    "   2    2    2 ----\n---- ---- ---- ----\n---- ---- ---- ----\n---- ---- ----    4",
    "2 2 2 ..../.... .... .... ..../0000 0000 0000 0000/.. .. .. 4",
    "+---+\n| 2|2|2|--|\n|--|--|--|--|\n|--|--|--|--|\n|--|--|--| 4|\n+---+",
    " ___ ___ ___ ___\n| 2 | 2 | 2 | . |\n| . | . | . | . |\n| . | . | . | . |\n| . | . | . | 4 |",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      GamePosition position = test_position (forms[i]);

      assert_position (&position, EXAMPLE);
    }
}

static void
test_oblong_boards_keep_their_reading (void)
{
  static const char *const cases[][2] = {
    { "My 2048 board\n2 4 8\n. . 2", "2 4 8/. . 2" },
    { "Game 2;;\n;;8\n2;4;", ". . 8/2 4 ." },
    { "2 4 8\n\n. . 2\n2 . .\n. 4 .", "2 4 8/. . 2/2 . ./. 4 ." },
    { "___ ___ ___\n___ ___ ___\n2 4 8\n4 8 2", ". . ./. . ./2 4 8/4 8 2" },
    { "| A | B | C |\n| --- | --- | --- |\n| 2 | 4 | 8 |\n| 4 | 8 | 2 |", "2 4 8/4 8 2" },
    { "2    4    8\n  16   32   64\nScore: 4\nMoves: 2", "2 4 8/16 32 64" },
    { "1,024 2.048 4 096\n16K 1M 1,048,576", "1024 2048 4096/16384 1048576 1048576" },
    { "| 2 | 4 | 8 |\n| - | - | - |\n| - | 2 | - |\n| 2 | - | - |", "2 4 8/. . ./. 2 ./2 . ." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_position (cases[i][0]);

      assert_position (&position, cases[i][1]);
    }
}

static void
test_short_code_is_base_36_in_either_case (void)
{
  GamePosition position = test_position ("9aB00000z");

  assert_position (&position, "512 1024 2048/. . ./. . 34359738368");
}

static void
test_padded_code_gives_the_small_board (void)
{
  static const char *const cases[][2] = {
    { "123f456f789fffff", "2 4 8/16 32 64/128 256 512" },
    { "FFFF12300004FFFF", "2 4 8 ./. . . 16" },
    { "0x123400120100ffff", "2 4 8 16/. . 2 4/. 2 . ." },
    { "https://example.org/#100f000f002fffff", "2 . ./. . ./. . 4" },
    { "f00000000000fff1", "32768 . . ./. . . ./. . . ./32768 32768 32768 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_position (cases[i][0]);

      assert_position (&position, cases[i][1]);
    }
}

static void
test_refusals_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { ". ./0 0", "no tile" },
    { "000000000", "no tile" },
    { "000f000f000fffff", "no tile" },
    { "2 3/. .", "Row 1, column 2: \"3\" is not a tile" },
    { "2 2/1 .", "Row 2, column 1: \"1\" is not a tile" },
    { "2 2/-4 .", "\"-4\" is not a tile" },
    { "2 2/4x .", "\"4x\" is not a tile" },
    { "2 2/%s\xff .", "\"%s\xef\xbf\xbd\" is not a tile" },
    { "2 2 2/. .", "row 1 has 3 cells, but row 2 has 2" },
    { "Title\n\n2 2\n2 3", "Line 4: Row 2, column 2" },
    { "2 x 4 8\n2 2 2 2\n2 2 2 2", "Line 1: Row 1, column 2" },
    { "2 four 8 16\n2 2 2 2\n2 2 2 2", "\"four\" is not a tile" },
    { "two 4\n2 2\n2 2", "\"two\" is not a tile" },
    { "NaN\t\t4\n2\t\t\n\t2\t", "\"NaN\" is not a tile" },
    { "3 5\n2 2\n2 2", "\"3\" is not a tile" },
    { "2 1,024/2 2 2", "row 1 has 2 cells, but row 2 has 3" },
    { "2 1,025/2 2 2", "\"1\" is not a tile" },
    { "2 2.5/2 2", "\"2.5\" is not a tile" },
    { "2 1.02E+03/2 2", "\"1.02E+03\" is not a tile" },
    { "2 65K/2 2", "\"65K\" is not a tile" },
    { "I got 2048\ntoday", "Line 1: This is neither a row" },
    { "important", "no line holds a row" },
    { "2 2 2 2", "2 to 16 rows" },
    { "2/2", "2 to 16 cells" },
    { "2 . . . . . . . . . . . . . . . ./2 .", "row 1 has 17" },
    { "2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2", "has 17" },
    { "1110", "not a short code" },
    { "player123\nsays hello", "Line 1: This is neither" },
    { "1110000\n00000000a", "Line 1:" },
    { "https://example.org/wiki/Chocolate", "does not end in a short code" },
    { "https://example.org/", "does not end in a short code" },
    { "x x x\n2 2 2\n2 2 2", "\"x\" is not a tile" },
    { "[\n[nil,nil,2],\n[2,4,8],\n[4,8,2]\n]", "\"nil\" is not a tile" },
    { "what should I do here? 2 4 8\n2 2 2\n2 2 2", "Line 1: Row 1, column 1: \"what\"" },
    { "2 4 8 <- this row is locked\n2 2 2\n2 2 2", "Line 1: Row 1, column 4: \"<-\"" },
    { "so what now? 2,,\n,2,\n,,2", "Line 1:" },
    { ",, <- all free\n,2,\n,,2", "Line 1:" },
    { "| | | | <- all free\n| |2| |\n| | |2|", "Line 1: Row 1, column 1: \"<-\"" },
    { "2,0,0,,4,0,0\n0,2,0,,0,4,0\n0,0,2,,0,0,4", "A second board" },
    { "2 2 2\n2 2 2\nand an empty row", "Line 3:" },
    { "2 2 2 2\n2 2 2 2\nnow then\n2 2 2 2\n2 2 2 2", "Line 3: Row 3, column 1: \"now\"" },
    { "...\n2 2 2\n2 2 2", "Line 1: These marks may be decoration or free cells" },
    { "---\n2 2 2\n2 2 2", "Line 1: These marks may be decoration or free cells" },
    { "|--|--|--|\n| 2| 4| 8|\n| 4| 8| 2|", "Line 1: These marks may be decoration" },
    { "---- ----\n2 4\n4 8", "Line 1: These marks may be decoration" },
    { "=== === ===\n=== === ===\n2 4 8\n4 8 2", "Line 1: Row 1, column 1: \"===\"" },
    { "2 4 8\n4 8 2\n*** *** ***", "Line 3: Row 3, column 1: \"***\"" },
    { "2 4 8\n. . 2\n\n2 . .\n. 4 .", "Line 4: A second board" },
    { "⬜⬜⬜\n2 2 2\n2 2 2", "is not a tile" },
    { "**2** **4** **8**\n2 2 2\n2 2 2", "\"**2**\" is not a tile" },
    { "- 2 4\n- . 8", "may be decoration" },
    { "- -\n2 4\n. 8", "may be decoration" },
    { "Before: 1110000000000002\n1110000000000020", "several boards" },
    { "abcdabcd1\nabcdabcd2", "several boards" },
    { "        2   4\n    2   8\n2           2", "seem to be left blank" },
    { "2 4\n. 8\n\n2 4\n. 8", "Line 4: A second board" },
    { "2 4 8\n. 8 .\n2 . .\n\n2 4\n. 8", "Line 5: A second board" },
    { "2 4 8 .\n. 8 . .\nScore: 8\n2 4 . .\n. 8 . .", "Line 4: A second board" },
    { "Before\n2 4\n. 8\nAfter\n2 4\n. 8", "Line 5: A second board" },
    { "2 4 8/. 8 .\n2 4 8/. 8 .", "Line 2: A second board" },
    { "[[2,4],[0,8]], [[2,4],[0,8]]", "A second board" },
    { "[2,0,0,0,0,0,0,0,2]\n[4,0,0,0,0,0,0,0,2]", "Line 2: A second board" },
    { "2,,\n,2,\n,,2\n,,\n4,,\n,4,\n,,4", "Line 5: A second board" },
    { "2 . .    4 . .\n. 2 .    . 4 .\n. . 2    . . 4", "A second board" },
    { "11100000a\n111000002", "several boards" },
    { "11100000a\n2 . ./. . ./. . 2", "several boards" },
    { "1125899906842624 2/. .", "more than 2^50" },
    { "99999999999999999999999999 2/. .", "more than 2^50" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GamePosition position = test_position (EXAMPLE);

      g_assert_false (game_notation_parse (cases[i][0], &position, &error));
      g_assert_error (error, GAME_ERROR, GAME_ERROR_INVALID_POSITION);
      assert_contains (error->message, cases[i][1]);
      assert_position (&position, EXAMPLE);
    }
}

static void
test_largest_sum_is_accepted (void)
{
  GamePosition position = test_position ("562949953421312 562949953421312/. .");

  g_assert_cmpuint (game_position_get_sum (&position), ==, 1ULL << 50);
}

static void
test_table_columns_grow_with_the_largest_tile (void)
{
  GamePosition position = test_position ("2 131072/. 16");
  g_autofree char *table = game_notation_format_table (&position);

  g_assert_cmpstr (table, ==, "     2 131072\n     .     16\n");
}

static void
test_reads_what_it_writes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 1000; i++)
    {
      GamePosition position = test_random_position (random);
      g_autofree char *text =
          i % 2 ? game_notation_format_line (&position) : game_notation_format_table (&position);
      GamePosition read = test_position (text);

      g_assert_true (game_position_equal (&read, &position));
    }
}

static void
test_parse_line_reads_a_written_line (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 1000; i++)
    {
      GamePosition position = test_random_position (random);
      g_autofree char *line = game_notation_format_line (&position);
      GamePosition read;

      g_assert_true (game_notation_parse_line (line, &read));
      g_assert_true (game_position_equal (&read, &position));
    }
}

static void
test_parse_line_leaves_other_text_to_the_grammar (void)
{
  static const char *const lines[] = {
    "",
    "2 2",
    "2/2",
    "2 3/. .",
    "2 1/. .",
    "2 0/. .",
    "2  2/. .",
    "2 2/. . ",
    "2 2/. ./",
    "2 2 2/. .",
    "2 2 2/.",
    "2,2/.,.",
    "02 2/. .",
    "-2 2/. .",
    "1125899906842624 2/. .",
    "99999999999999999999999 2/. .",
    "2 . . . . . . . . . . . . . . . ./2 . . . . . . . . . . . . . . . .",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      GamePosition position = test_position (EXAMPLE);

      g_assert_false (game_notation_parse_line (lines[i], &position));
      assert_position (&position, EXAMPLE);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/notation/reads-every-form", test_reads_every_form);
  test_add ("/notation/oblong-boards-keep-their-reading", test_oblong_boards_keep_their_reading);
  test_add ("/notation/short-code-is-base-36-in-either-case",
            test_short_code_is_base_36_in_either_case);
  test_add ("/notation/padded-code-gives-the-small-board", test_padded_code_gives_the_small_board);
  test_add ("/notation/refusals-name-the-cause", test_refusals_name_the_cause);
  test_add ("/notation/largest-sum-is-accepted", test_largest_sum_is_accepted);
  test_add ("/notation/table-columns-grow-with-the-largest-tile",
            test_table_columns_grow_with_the_largest_tile);
  test_add ("/notation/reads-what-it-writes", test_reads_what_it_writes);
  test_add ("/notation/parse-line-reads-a-written-line", test_parse_line_reads_a_written_line);
  test_add ("/notation/parse-line-leaves-other-text-to-the-grammar",
            test_parse_line_leaves_other_text_to_the_grammar);

  return g_test_run ();
}
