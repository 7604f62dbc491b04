#include "game-statistics.h"
#include "test-support.h"

static GPtrArray *
play_games (guint n_games)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (GameHistory) history = test_play_randomly (
          test_fresh_setup (2, i % 3 == 0 ? 3 : 2, GAME_RULES_CLASSIC, i), G_MAXUINT);
      g_autofree char *id = g_strdup_printf ("game %u", i);

      history->metadata =
          (GameMetadata){ i % 4 == 0 ? GAME_ASSIST_UNDO : 0, 1000 + i * 37 % n_games, i };
      g_ptr_array_add (games, game_summary_new (id, 100, history));
    }

  return games;
}

static GListStore *
store_games (GPtrArray *games)
{
  GListStore *store = g_list_store_new (GAME_TYPE_SUMMARY);

  g_list_store_splice (store, 0, 0, games->pdata, games->len);
  g_ptr_array_unref (games);
  return store;
}

static void
test_counts_one_kind_and_ranks_it (void)
{
  g_autoptr (GListStore) games = store_games (play_games (120));
  g_autoptr (GameStatistics) plain =
      game_statistics_new (G_LIST_MODEL (games), (GameKind){ { 2, 2 }, GAME_RULES_CLASSIC }, FALSE);
  g_autoptr (GameStatistics) assisted =
      game_statistics_new (G_LIST_MODEL (games), (GameKind){ { 2, 2 }, GAME_RULES_CLASSIC }, TRUE);
  GameSummary **by_score = (GameSummary **) plain->by_score->pdata;
  GameSummary **by_date = (GameSummary **) plain->by_date->pdata;

  g_assert_cmpuint (plain->by_date->len, ==, 60);
  g_assert_cmpuint (assisted->by_date->len, ==, 20);

  /* The goal on 2×2 is 16, and no tile there gets past 32. */
  g_assert_cmpuint (plain->n_won, >, 0);
  g_assert_cmpuint (plain->n_won, ==, plain->n_by_largest[4] + plain->n_by_largest[5]);

  for (guint i = 1; i < 60; i++)
    {
      g_assert_cmpuint (by_score[i - 1]->score, >=, by_score[i]->score);
      g_assert_cmpuint (by_date[i - 1]->metadata.played_at, <, by_date[i]->metadata.played_at);
    }
}

static void
test_every_order_sorts (void)
{
  g_autoptr (GPtrArray) games = play_games (50);
  GameSummary **sorted = (GameSummary **) games->pdata;

  for (GameOrder order = GAME_ORDER_SIZE; order <= GAME_ORDER_ASSISTED; order++)
    {
      game_summaries_sort (games, order, TRUE);

      for (guint i = 1; i < games->len; i++)
        {
          const GameSummary *a = sorted[i - 1];
          const GameSummary *b = sorted[i];
          const gboolean in_order[] = {
            [GAME_ORDER_SIZE] = a->kind.size.columns >= b->kind.size.columns,
            [GAME_ORDER_SCORE] = a->score >= b->score,
            [GAME_ORDER_LARGEST] = a->largest >= b->largest,
            [GAME_ORDER_MOVES] = a->moves >= b->moves,
            [GAME_ORDER_TIME_PLAYED] = a->metadata.seconds_played >= b->metadata.seconds_played,
            [GAME_ORDER_ASSISTED] = a->metadata.assists >= b->metadata.assists,
          };

          g_assert_true (in_order[order]);
        }
    }
}

static void
test_summary_survives_the_index (void)
{
  g_autoptr (GPtrArray) games = play_games (20);

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);
      g_autoptr (GString) again = g_string_new (NULL);
      g_autoptr (GameSummary) read = NULL;

      game_summary_append_line (games->pdata[i], line);
      read = game_summary_parse_line (g_strchomp (line->str));
      game_summary_append_line (read, again);
      g_assert_cmpstr (g_strchomp (again->str), ==, line->str);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/statistics/counts-one-kind-and-ranks-it", test_counts_one_kind_and_ranks_it);
  test_add ("/statistics/every-order-sorts", test_every_order_sorts);
  test_add ("/statistics/summary-survives-the-index", test_summary_survives_the_index);

  return g_test_run ();
}
