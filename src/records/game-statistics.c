#include "game-statistics.h"

static gboolean
beats (const GameSummary *record, const GameSummary *rival)
{
  if (rival == NULL)
    return TRUE;

  return record->won != rival->won ? record->won
                                   : game_summary_compare (record, rival, GAME_ORDER_SCORE) > 0;
}

/* Returns the highest record of each family of games. */
static GHashTable *
find_records (GListModel *games, GameKind kind, gboolean assisted)
{
  GHashTable *records = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref);
  guint n_games = g_list_model_get_n_items (games);

  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);
      g_autoptr (GameSummary) record =
          game_kind_equal (game->kind, kind) ? game_records_get_record (game, assisted) : NULL;

      if (record != NULL && beats (record, g_hash_table_lookup (records, &record->family)))
        g_hash_table_replace (records, &record->family, g_object_ref (record));
    }

  return records;
}

GameStatistics *
game_statistics_new (GListModel *games, GameKind kind, gboolean assisted)
{
  g_autoptr (GHashTable) records = find_records (games, kind, assisted);
  GameStatistics *self = g_new0 (GameStatistics, 1);
  double total_score = 0;
  GHashTableIter iter;
  GameSummary *record;

  self->by_date = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_score = g_ptr_array_new ();

  g_hash_table_iter_init (&iter, records);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &record))
    {
      g_ptr_array_add (self->by_date, g_object_ref (record));
      g_ptr_array_add (self->by_score, record);
      self->n_won += record->won ? 1 : 0;
      self->n_by_largest[record->largest]++;

      if (game_records_is_decided (record))
        {
          self->n_decided++;
          total_score += (double) record->score;
        }

      if (record->won && record->metadata.seconds_to_goal > 0 &&
          (self->fastest_goal == 0 || record->metadata.seconds_to_goal < self->fastest_goal))
        self->fastest_goal = record->metadata.seconds_to_goal;
    }

  self->mean_score = (guint64) (total_score / MAX (self->n_decided, 1) + 0.5);

  game_summaries_sort (self->by_date, GAME_ORDER_DATE, FALSE);
  game_summaries_sort (self->by_score, GAME_ORDER_SCORE, TRUE);

  return self;
}

void
game_statistics_free (GameStatistics *self)
{
  g_ptr_array_unref (self->by_score);
  g_ptr_array_unref (self->by_date);
  g_free (self);
}

GameRank
game_statistics_get_rank (GListModel *games, const GameSummary *game)
{
  GameRank rank = { .place = 1, .n_games = 1, .assisted = game_records_is_assisted (game) };
  g_autoptr (GHashTable) records = NULL;
  GHashTableIter iter;
  GameSummary *rival;

  if (!game_records_is_own (game) || game->moves == 0)
    return (GameRank){ 0 };

  records = find_records (games, game->kind, rank.assisted);
  g_hash_table_remove (records, &game->family);
  rank.n_games += g_hash_table_size (records);

  g_hash_table_iter_init (&iter, records);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &rival))
    rank.place += rival->score > game->score ? 1 : 0;

  return rank;
}

gboolean
game_statistics_is_first_loss (const GPtrArray *games, const GameSummary *game)
{
  for (guint i = 0; i < games->len; i++)
    {
      const GameSummary *other = games->pdata[i];

      if (other->family != game->family && game_records_is_own (other) &&
          game_records_is_decided (other))
        return FALSE;
    }

  return game_records_is_own (game) && game->moves > 0 && game->is_over && !game->won;
}

static int
compare_days (gconstpointer first, gconstpointer second)
{
  const GameSummary *a = *(GameSummary *const *) first;
  const GameSummary *b = *(GameSummary *const *) second;

  if (a->metadata.day != b->metadata.day)
    return a->metadata.day > b->metadata.day ? -1 : 1;

  return game_records_compare_tries (a, b);
}

GPtrArray *
game_statistics_list_days (GListModel *games)
{
  g_autoptr (GPtrArray) tries = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *days = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);

      if (game_records_get_day_marks (game, GAME_NO_DAY) != 0)
        g_ptr_array_add (tries, g_steal_pointer (&game));
    }

  g_ptr_array_sort (tries, compare_days);

  for (guint i = 0; i < tries->len; i++)
    {
      GameSummary *game = tries->pdata[i];

      if (i == 0 || game->metadata.day != GAME_SUMMARY (tries->pdata[i - 1])->metadata.day)
        g_ptr_array_add (days, game_records_get_record (game, game->length > game->n_unassisted));
    }

  return days;
}
