#include "game-editor.h"
#include "test-session-support.h"
#include "test-support.h"

#define assert_draft(editor, expected) assert_position (game_editor_get_position (editor), expected)

static const GameCell corner = { 0, 0 };

static void
load (GameEditor *editor, const char *position, GameRules rules)
{
  game_editor_load (editor, &(GameState){ .position = test_position (position), .rules = rules });
}

static GameEditor *
edit (const char *position, GameRules rules)
{
  GameEditor *editor = game_editor_new ();

  load (editor, position, rules);
  return editor;
}

static gboolean
type (GameEditor *editor, const char *digits)
{
  gboolean accepted = TRUE;

  for (const char *digit = digits; *digit != '\0'; digit++)
    accepted &= game_editor_type_digit (editor, corner, *digit);

  return accepted;
}

static void
test_every_number_can_be_typed_over_any_other (void)
{
  for (GameExponent first = 1; first <= 17; first++)
    for (GameExponent second = 1; second <= 17; second++)
      {
        g_autoptr (GameEditor) editor = edit (". 4/. .", GAME_RULES_CLASSIC);
        g_autofree char *wrong = game_notation_format_tile (first);
        g_autofree char *right = game_notation_format_tile (second);

        g_assert_true (type (editor, wrong));
        g_assert_cmpuint (game_position_get (game_editor_get_position (editor), corner), ==, first);
        g_assert_true (type (editor, right));
        g_assert_cmpuint (game_position_get (game_editor_get_position (editor), corner), ==,
                          second);

        game_editor_undo (editor);
        assert_draft (editor, ". 4/. .");
      }
}

static void
test_digits_that_make_no_tile (void)
{
  g_autoptr (GameEditor) editor = edit ("8 4/. .", GAME_RULES_CLASSIC);

  g_assert_false (type (editor, "7"));
  assert_draft (editor, "8 4/. .");
  g_assert_false (type (editor, "100"));
  assert_draft (editor, "1024 4/. .");

  game_editor_end_number (editor);
  g_assert_true (type (editor, "0"));
  assert_draft (editor, ". 4/. .");
}

static void
test_sum_is_limited (void)
{
  g_autoptr (GameEditor) editor = edit (". 4/. .", GAME_RULES_CLASSIC);

  g_assert_false (game_editor_set_tile (editor, corner, 50));
  g_assert_false (game_editor_set_tile (editor, corner, 200));
  g_assert_false (game_editor_can_undo (editor));
  g_assert_true (game_editor_set_tile (editor, corner, 49));
}

static void
test_slide_waits_for_its_new_tiles (void)
{
  g_autoptr (GameEditor) editor = edit ("2 2 ./. 4 .", GAME_RULES_DOUBLE);

  g_assert_true (game_editor_slide (editor, GAME_DIRECTION_RIGHT));
  assert_draft (editor, ". . 4/. . 4");
  g_assert_false (game_editor_slide (editor, GAME_DIRECTION_UP));

  /* Correcting the first new tile does not make it the second. */
  game_editor_set_tile (editor, corner, 1);
  game_editor_set_tile (editor, corner, 2);
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_NEEDS_TILE);

  game_editor_set_tile (editor, (GameCell){ 1, 0 }, 1);
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_READY);
  game_editor_undo (editor);
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_NEEDS_TILE);
}

static void
test_last_free_cell_takes_one_tile (void)
{
  g_autoptr (GameEditor) editor = edit ("8 ./16 32", GAME_RULES_DOUBLE);

  g_assert_false (game_editor_slide (editor, GAME_DIRECTION_LEFT));
  g_assert_true (game_editor_slide (editor, GAME_DIRECTION_RIGHT));
  game_editor_set_tile (editor, corner, 1);
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_STUCK);

  game_editor_clear (editor);
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_EMPTY);
}

static void
test_start_over_keeps_the_edits_before_the_first_slide (void)
{
  g_autoptr (GameEditor) editor = edit (". 4/. .", GAME_RULES_CLASSIC);

  game_editor_set_tile (editor, corner, 3);
  g_assert_false (game_editor_can_start_over (editor));
  game_editor_slide (editor, GAME_DIRECTION_DOWN);
  game_editor_set_tile (editor, corner, 1);
  game_editor_slide (editor, GAME_DIRECTION_RIGHT);

  game_editor_start_over (editor);
  assert_draft (editor, "8 4/. .");
  g_assert_cmpint (game_editor_get_status (editor), ==, GAME_EDITOR_READY);
  game_editor_undo (editor);
  assert_draft (editor, ". 2/8 4");
}

static void
test_undo_reaches_the_previous_visit (void)
{
  g_autoptr (GameEditor) editor = edit (". 4/. .", GAME_RULES_DOUBLE);

  game_editor_set_tile (editor, corner, 3);
  load (editor, "2 . ./. . 2", GAME_RULES_CLASSIC);
  game_editor_undo (editor);

  assert_draft (editor, "8 4/. .");
  g_assert_cmpint (game_editor_get_options (editor).setup.rules, ==, GAME_RULES_DOUBLE);
}

static void
test_hint_follows_the_position (void)
{
  g_autoptr (GameHint) hint = game_hint_new ();
  GamePosition top = test_position ("2 4/. ."), bottom = test_position (". ./2 4");

  /* The answer for the first of these two boards must never arrive. */
  game_hint_request (hint, &top, GAME_RULES_CLASSIC);
  game_hint_withdraw (hint);
  game_hint_request (hint, &bottom, GAME_RULES_CLASSIC);
  g_assert_null (game_hint_get_judgement (hint));
  iterate_until (game_hint_get_judgement (hint) != NULL);
  g_assert_cmpint (game_hint_get_judgement (hint)->best, ==, GAME_DIRECTION_UP);

  game_hint_withdraw (hint);
  g_assert_null (game_hint_get_judgement (hint));
}

static void
test_played_position_is_assisted (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  g_autoptr (GameEditor) editor = edit ("8 . ./. . 2", GAME_RULES_DOUBLE);
  GameBoard *board = game_session_get_board (session);
  GameOptions options = game_editor_get_options (editor);

  game_session_new_game (session, &options);
  test_wait (session);
  assert_position (&game_board_get_state (board)->position, "8 . ./. . 2");
  g_assert_cmpint (game_board_get_state (board)->rules, ==, GAME_RULES_DOUBLE);
  g_assert_cmpint (game_board_get_history (board)->metadata.assists, ==, GAME_ASSIST_POSITION);
}

static void
test_start_over_begins_another_game (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "--position '8 . ./. . 2'");
  GameBoard *board = game_session_get_board (session);
  guint64 seed = game_board_get_state (board)->seed;

  g_assert_false (
      game_records_can_start_over (game_board_get_history (game_session_get_board (session))));
  game_board_play (board, GAME_DIRECTION_DOWN);
  game_session_start_over (session);
  test_wait (session);

  assert_position (&game_board_get_state (board)->position, "8 . ./. . 2");
  g_assert_cmpuint (game_board_get_state (board)->seed, !=, seed);
  g_assert_cmpint (game_board_get_history (board)->metadata.assists, ==, GAME_ASSIST_POSITION);
  g_assert_nonnull (game_session_get_previous_id (session));

  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 1);
  g_assert_cmpuint (game_board_get_state (board)->moves, ==, 1);
  g_assert_false (
      game_records_can_start_over (game_board_get_history (game_session_get_board (session))));
}

static void
test_start_over_keeps_a_chosen_seed (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "--seed 7 --position '8 ./. 2'");
  GameBoard *board = game_session_get_board (session);

  game_board_play (board, GAME_DIRECTION_DOWN);
  game_session_start_over (session);
  test_wait (session);
  g_assert_cmpuint (game_board_get_state (board)->moves, ==, 0);
  g_assert_cmpuint (game_board_get_state (board)->seed, ==, 7);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/editor/every-number-can-be-typed-over-any-other",
            test_every_number_can_be_typed_over_any_other);
  test_add ("/editor/digits-that-make-no-tile", test_digits_that_make_no_tile);
  test_add ("/editor/sum-is-limited", test_sum_is_limited);
  test_add ("/editor/slide-waits-for-its-new-tiles", test_slide_waits_for_its_new_tiles);
  test_add ("/editor/last-free-cell-takes-one-tile", test_last_free_cell_takes_one_tile);
  test_add ("/editor/start-over-keeps-the-edits-before-the-first-slide",
            test_start_over_keeps_the_edits_before_the_first_slide);
  test_add ("/editor/undo-reaches-the-previous-visit", test_undo_reaches_the_previous_visit);
  test_add ("/editor/hint-follows-the-position", test_hint_follows_the_position);
  test_add ("/editor/played-position-is-assisted", test_played_position_is_assisted);
  test_add ("/editor/start-over-begins-another-game", test_start_over_begins_another_game);
  test_add ("/editor/start-over-keeps-a-chosen-seed", test_start_over_keeps_a_chosen_seed);

  return g_test_run ();
}
