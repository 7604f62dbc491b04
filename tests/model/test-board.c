#include "game-board.h"
#include "test-support.h"

typedef struct
{
  GameBoard *board;
  GString *log;      /* the signals so far, by name */
  GameChange change; /* the last one */
} Watched;

static void
on_changed (Watched *self, GameChange *change)
{
  g_string_append (self->log, "changed ");
  self->change = *change;
}

static void
on_won (Watched *self)
{
  g_string_append (self->log, "won ");
}

static void
on_lost (Watched *self)
{
  g_string_append (self->log, "lost ");
}

static void
on_notify (Watched *self, GParamSpec *pspec)
{
  g_string_append_printf (self->log, "%s ", pspec->name);
}

static Watched *
watch (GameSetup setup)
{
  Watched *self = g_new0 (Watched, 1);

  self->board = game_board_new (&setup);
  self->log = g_string_new (NULL);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->board, "won", G_CALLBACK (on_won), self);
  g_signal_connect_swapped (self->board, "lost", G_CALLBACK (on_lost), self);
  g_signal_connect_swapped (self->board, "notify", G_CALLBACK (on_notify), self);

  return self;
}

static void
watched_free (Watched *self)
{
  g_assert_finalize_object (self->board);
  g_string_free (self->log, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watched, watched_free)

/* The signals come in a fixed order, and after them the notifications in any. */
static void
assert_emitted (Watched *self, const char *signals, const char *notified)
{
  g_auto (GStrv) names = g_strsplit (notified, " ", -1);

  if (!g_str_has_prefix (self->log->str, signals) ||
      self->log->len != strlen (signals) + strlen (notified))
    g_error ("Expected \"%s%s\" but got \"%s\"", signals, notified, self->log->str);

  for (guint i = 0; names[i] != NULL; i++)
    assert_contains (self->log->str + strlen (signals), names[i]);

  g_string_truncate (self->log, 0);
}

static GameTileId
get_id_at (GameBoard *board, int row, int column)
{
  guint n_tiles;
  const GameTile *tiles = game_board_get_tiles (board, &n_tiles);

  for (guint i = 0; i < n_tiles; i++)
    if (game_cell_equal (tiles[i].cell, (GameCell){ row, column }))
      return tiles[i].id;

  return 0;
}

static void
assert_tile_change (const GameChange *change, GameTileId id, const char *expected)
{
  guint n_tiles = change->n_tiles;
  const GameTileChange *tiles = change->tiles;
  g_autofree char *actual = NULL;

  for (const GameTileChange *tile = tiles; tile < tiles + n_tiles; tile++)
    if (tile->id == id && actual == NULL)
      actual = g_strdup_printf ("%d,%d to %d,%d as %d%s%s%s", tile->from.row, tile->from.column,
                                tile->to.row, tile->to.column, 1 << tile->exponent,
                                tile->dissolve ? " dissolve" : "", tile->updated ? " updated" : "",
                                tile->is_new ? " new" : "");

  g_assert_cmpstr (actual, ==, expected);
}

/* Three 2s, A B C, slide right: C stops at the edge, B dissolves into it, A stops beside it. */
static void
test_worked_example (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 2 2 ./. . . .", GAME_RULES_CLASSIC));
  GameTileId a = get_id_at (w->board, 0, 0);
  GameTileId b = get_id_at (w->board, 0, 1);
  GameTileId c = get_id_at (w->board, 0, 2);
  GamePosition slid;

  g_assert_true (game_board_move (w->board, GAME_DIRECTION_RIGHT));
  game_board_cycle (w->board);
  game_board_commit (w->board);

  slid = game_board_get_state (w->board)->position;
  game_position_set (
      &slid, game_history_get_turn (game_board_get_history (w->board), 0)->tiles.cells[0], 0);
  assert_position (&slid, ". . 2 4/. . . .");
  assert_tile_change (&w->change, a, "0,0 to 0,2 as 2");
  assert_tile_change (&w->change, b, "0,1 to 0,3 as 2 dissolve");
  assert_tile_change (&w->change, c, "0,2 to 0,3 as 4 updated");
  g_assert_cmpuint (get_id_at (w->board, 0, 2), ==, a);
  g_assert_cmpuint (get_id_at (w->board, 0, 3), ==, c);
  g_assert_cmpint (w->change.cause, ==, GAME_CAUSE_MOVE);
  g_assert_cmpuint (w->change.points, ==, 4);
}

static void
test_slide_is_never_committed_without_new_tiles (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 2 2 ./. . . .", GAME_RULES_DOUBLE));

  g_assert_true (game_board_move (w->board, GAME_DIRECTION_RIGHT));
  game_board_commit (w->board);

  g_assert_cmpuint (game_position_count_free (&game_board_get_state (w->board)->position), ==, 4);
  test_assert_round_trip (game_board_get_history (w->board));
}

static void
on_save (Watched *self)
{
  g_string_append (self->log, "save ");
}

static void
test_saving_comes_first_though_connected_last (void)
{
  g_autoptr (Watched) w = watch (test_setup ("8 8/. .", GAME_RULES_CLASSIC));

  g_signal_connect_swapped (w->board, "save", G_CALLBACK (on_save), w);
  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "save changed won ", "score moves ");
}

static void
test_staged_changes_are_invisible (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 2 ./. . .", GAME_RULES_CLASSIC));
  GameTileId id = get_id_at (w->board, 0, 1);
  guint64 score;

  game_board_move (w->board, GAME_DIRECTION_LEFT);
  game_board_cycle (w->board);

  g_object_get (w->board, "score", &score, NULL);
  g_assert_cmpuint (score, ==, 0);
  assert_position (&game_board_get_state (w->board)->position, "2 2 ./. . .");
  g_assert_cmpuint (get_id_at (w->board, 0, 1), ==, id);
  assert_emitted (w, "", "");

  game_board_commit (w->board);
  assert_emitted (w, "changed ", "score moves ");
  g_object_get (w->board, "score", &score, NULL);
  g_assert_cmpuint (score, ==, 4);

  game_board_commit (w->board);
  assert_emitted (w, "", "");
}

static void
test_discarding_leaves_no_trace (void)
{
  g_autoptr (Watched) plain = watch (test_fresh_setup (5, 4, GAME_RULES_DOUBLE, 7));
  g_autoptr (Watched) hesitant = watch (test_fresh_setup (5, 4, GAME_RULES_DOUBLE, 7));

  for (int i = 0; i < 50; i++)
    {
      if (game_board_move (hesitant->board, (i + 1) % GAME_N_DIRECTIONS))
        game_board_cycle (hesitant->board);
      game_board_discard (hesitant->board);
      game_board_commit (hesitant->board);

      game_board_play (plain->board, i % GAME_N_DIRECTIONS);
      game_board_play (hesitant->board, i % GAME_N_DIRECTIONS);
    }

  g_assert_cmpstr (hesitant->log->str, ==, plain->log->str);
  g_assert_true (game_position_equal (&game_board_get_state (plain->board)->position,
                                      &game_board_get_state (hesitant->board)->position));
  for (int i = 0; i < 20; i++)
    g_assert_cmpuint (get_id_at (hesitant->board, i / 4, i % 4), ==,
                      get_id_at (plain->board, i / 4, i % 4));
}

static void
test_blocked_slide_emits_nothing (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 4 . ./. . . .", GAME_RULES_CLASSIC));

  g_assert_false (game_board_play (w->board, GAME_DIRECTION_LEFT));
  game_board_commit (w->board);
  assert_emitted (w, "", "");
}

static void
test_win_is_told_once (void)
{
  g_autoptr (Watched) w =
      watch (test_setup ("1024 1024 . ./512 512 1024 ./. . . .", GAME_RULES_CLASSIC));

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "changed won ", "score moves ");

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  g_assert_cmpuint (
      game_position_get (&game_board_get_state (w->board)->position, (GameCell){ 1, 0 }), ==, 11);
  assert_emitted (w, "changed ", "score moves ");
}

static void
test_stuck_win_is_a_win (void)
{
  g_autoptr (Watched) w = watch (
      test_setup ("1024 1024 8 16/32 64 128 256/8 16 32 64/32 64 128 256", GAME_RULES_CLASSIC));

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "changed won ", "score moves over ");
  g_assert_true (game_board_is_over (w->board));
}

static void
test_loss_is_judged_after_the_new_tile (void)
{
  g_autoptr (Watched) w = watch (test_setup (". 8/16 32", GAME_RULES_CLASSIC));

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "changed lost ", "moves over ");

  g_assert_false (game_board_play (w->board, GAME_DIRECTION_RIGHT));
  assert_emitted (w, "", "");
}

static void
test_resizing_is_a_commit (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 2/. .", GAME_RULES_CLASSIC));
  GameSetup larger = test_setup ("8 . ./. . .", GAME_RULES_DOUBLE);
  g_autoptr (GameHistory) history = game_history_new (&larger);
  GameTileId old_id = get_id_at (w->board, 0, 0);

  game_board_load (w->board, history);
  g_assert_cmpuint (game_board_get_goal (w->board), ==, 16);
  assert_emitted (w, "", "");

  game_board_commit (w->board);
  assert_emitted (w, "changed ", "columns goal ");
  g_assert_cmpuint (game_board_get_goal (w->board), ==, 64);
  g_assert_cmpint (w->change.cause, ==, GAME_CAUSE_START);
  g_assert_cmpuint (get_id_at (w->board, 0, 0), !=, old_id);
  assert_tile_change (&w->change, get_id_at (w->board, 0, 0), "0,0 to 0,0 as 8 new");
}

static void
try_to_play (GameBoard *board)
{
  g_assert_cmpuint (game_board_get_state (board)->moves, ==, 1);

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*PHASE_IDLE*");
  g_assert_false (game_board_play (board, GAME_DIRECTION_DOWN));
  g_test_assert_expected_messages ();
}

static void
test_handlers_see_the_commit_but_cannot_change_it (void)
{
  g_autoptr (Watched) w = watch (test_setup ("8 8/. .", GAME_RULES_CLASSIC));

  g_signal_connect (w->board, "changed", G_CALLBACK (try_to_play), NULL);
  g_signal_connect (w->board, "won", G_CALLBACK (try_to_play), NULL);
  g_signal_connect (w->board, "notify", G_CALLBACK (try_to_play), NULL);

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "changed won ", "score moves ");
}

static void
test_record_outlives_later_commits (void)
{
  g_autoptr (Watched) w = watch (test_setup (". 8 ./. . .", GAME_RULES_CLASSIC));
  GameChange first;
  GameTileId id = get_id_at (w->board, 0, 1);

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  first = w->change;
  g_assert_true (game_board_play (w->board, GAME_DIRECTION_RIGHT));

  assert_tile_change (&first, id, "0,1 to 0,0 as 8");
}

static void
test_undo_skips_a_blocked_slide (void)
{
  g_autoptr (Watched) w = watch (test_setup ("2 2 4/16 32 64", GAME_RULES_CLASSIC));
  GameTileId survivor = get_id_at (w->board, 0, 0);

  g_assert_false (game_board_undo (w->board));
  g_assert_cmpuint (game_board_get_history (w->board)->metadata.assists & GAME_ASSIST_UNDO, ==, 0);

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  g_assert_false (game_board_play (w->board, GAME_DIRECTION_UP));
  assert_emitted (w, "changed ", "score moves ");

  g_assert_true (game_board_undo (w->board));
  assert_emitted (w, "changed ", "score moves ");
  assert_position (&game_board_get_state (w->board)->position, "2 2 4/16 32 64");
  g_assert_cmpuint (game_board_get_state (w->board)->score, ==, 0);
  g_assert_cmpint (w->change.cause, ==, GAME_CAUSE_UNDO);
  assert_tile_change (&w->change, survivor, "0,0 to 0,0 as 2");
  assert_tile_change (&w->change, get_id_at (w->board, 0, 1), "0,0 to 0,1 as 2 new");
  g_assert_cmpuint (game_board_get_history (w->board)->metadata.assists & GAME_ASSIST_UNDO, !=, 0);
}

static void
test_same_move_after_undo_is_a_redo (void)
{
  g_autoptr (GameHistory) original =
      test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_DOUBLE, 9), 20);
  g_autoptr (GameHistory) history = game_history_copy (original);
  g_autoptr (GameBoard) board = game_board_new_for_history (history);
  GameDirection direction = game_history_get_turn (history, 10)->direction;

  g_assert_true (game_board_seek (board, 10));
  game_board_commit (board);
  game_board_play (board, direction);
  while (game_board_redo (board))
    continue;
  g_assert_true (game_history_equal (history, original));

  game_board_seek (board, 10);
  game_board_commit (board);
  g_assert_true (game_board_play (board, (direction + 1) % GAME_N_DIRECTIONS));
  g_assert_false (game_board_redo (board));
}

static void
test_discarded_seek_and_load_leave_no_trace (void)
{
  g_autoptr (Watched) w = watch (test_setup (". 8 ./. . .", GAME_RULES_CLASSIC));
  g_autoptr (GameHistory) other =
      test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, 1), 5);

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  assert_emitted (w, "changed ", "moves ");

  game_board_seek (w->board, 0);
  game_board_discard (w->board);
  game_board_load (w->board, other);
  game_board_discard (w->board);

  assert_emitted (w, "", "");
  g_assert_cmpuint (game_history_get_cursor (game_board_get_history (w->board)), ==, 1);
}

static void
test_win_is_not_told_again_after_undo (void)
{
  g_autoptr (Watched) w = watch (test_setup ("8 8/. .", GAME_RULES_CLASSIC));

  game_board_play (w->board, GAME_DIRECTION_LEFT);
  game_board_undo (w->board);
  g_string_truncate (w->log, 0);

  game_board_play (w->board, GAME_DIRECTION_RIGHT);
  assert_emitted (w, "changed ", "score moves ");
}

/* Applies a record to a map from cell to identity, as a view would. */
static void
follow_change (const GameChange *change, GameSize size, GameTileId ids[GAME_MAX_CELLS])
{
  guint n_tiles = change->n_tiles;
  const GameTileChange *tiles = change->tiles;

  for (guint i = 0; i < n_tiles; i++)
    if (!tiles[i].is_new)
      {
        g_assert_cmpuint (ids[game_size_get_index (size, tiles[i].from)], ==, tiles[i].id);
        ids[game_size_get_index (size, tiles[i].from)] = 0;
      }

  for (guint i = 0; i < n_tiles; i++)
    if (!tiles[i].dissolve)
      {
        g_assert_cmpuint (ids[game_size_get_index (size, tiles[i].to)], ==, 0);
        ids[game_size_get_index (size, tiles[i].to)] = tiles[i].id;
      }
}

static void
assert_tiles_match (GameBoard *board, const GameTileId ids[GAME_MAX_CELLS])
{
  const GamePosition *position = &game_board_get_state (board)->position;
  guint n_tiles;
  const GameTile *tiles = game_board_get_tiles (board, &n_tiles);

  g_assert_cmpuint (n_tiles + game_position_count_free (position), ==,
                    game_size_count_cells (position->size));

  for (guint i = 0; i < n_tiles; i++)
    {
      g_assert_cmpuint (tiles[i].id, ==, ids[game_size_get_index (position->size, tiles[i].cell)]);
      g_assert_cmpuint (tiles[i].exponent, ==, game_position_get (position, tiles[i].cell));
    }
}

static gboolean
take_random_turn (GameBoard *board, GRand *random)
{
  int choice = g_rand_int_range (random, 0, GAME_N_DIRECTIONS + 2);

  if (choice < GAME_N_DIRECTIONS)
    return game_board_play (board, choice);

  return choice == GAME_N_DIRECTIONS ? game_board_undo (board) : game_board_redo (board);
}

static void
test_records_account_for_every_tile (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int game = 0; game < 100; game++)
    {
      GameSize size = test_random_size (random);
      g_autoptr (Watched) w =
          watch (test_fresh_setup (size.rows, size.columns, game % GAME_N_RULES, game));
      GameTileId ids[GAME_MAX_CELLS] = { 0 };

      for (guint i = 0; i < game_size_count_cells (size); i++)
        ids[i] = get_id_at (w->board, (int) i / size.columns, (int) i % size.columns);

      for (int turn = 0; turn < 200; turn++)
        if (take_random_turn (w->board, random))
          {
            follow_change (&w->change, size, ids);
            assert_tiles_match (w->board, ids);
          }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/board/worked-example", test_worked_example);
  test_add ("/board/slide-is-never-committed-without-new-tiles",
            test_slide_is_never_committed_without_new_tiles);
  test_add ("/board/saving-comes-first-though-connected-last",
            test_saving_comes_first_though_connected_last);
  test_add ("/board/staged-changes-are-invisible", test_staged_changes_are_invisible);
  test_add ("/board/discarding-leaves-no-trace", test_discarding_leaves_no_trace);
  test_add ("/board/blocked-slide-emits-nothing", test_blocked_slide_emits_nothing);
  test_add ("/board/win-is-told-once", test_win_is_told_once);
  test_add ("/board/stuck-win-is-a-win", test_stuck_win_is_a_win);
  test_add ("/board/loss-is-judged-after-the-new-tile", test_loss_is_judged_after_the_new_tile);
  test_add ("/board/resizing-is-a-commit", test_resizing_is_a_commit);
  test_add ("/board/handlers-see-the-commit-but-cannot-change-it",
            test_handlers_see_the_commit_but_cannot_change_it);
  test_add ("/board/record-outlives-later-commits", test_record_outlives_later_commits);
  test_add ("/board/undo-skips-a-blocked-slide", test_undo_skips_a_blocked_slide);
  test_add ("/board/same-move-after-undo-is-a-redo", test_same_move_after_undo_is_a_redo);
  test_add ("/board/discarded-seek-and-load-leave-no-trace",
            test_discarded_seek_and_load_leave_no_trace);
  test_add ("/board/win-is-not-told-again-after-undo", test_win_is_not_told_again_after_undo);
  test_add ("/board/records-account-for-every-tile", test_records_account_for_every_tile);

  return g_test_run ();
}
