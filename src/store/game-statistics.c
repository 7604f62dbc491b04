#include "game-statistics.h"

/* Returns the highest record of each family of games. */
static GHashTable *
find_records (GListModel *games, GameKind kind, gboolean assisted)
{
  GHashTable *records = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);
      g_autoptr (GameSummary) record =
          game_kind_equal (game->kind, kind) ? game_summary_get_record (game, assisted) : NULL;
      const GameSummary *rival = g_hash_table_lookup (records, &game->family);

      if (record != NULL && (rival == NULL || record->won > rival->won ||
                             (record->won == rival->won && record->score > rival->score)))
        g_hash_table_replace (records, &record->family, g_object_ref (record));
    }

  return records;
}

GameStatistics *
game_statistics_new (GListModel *games, GameKind kind, gboolean assisted)
{
  g_autoptr (GHashTable) records = find_records (games, kind, assisted);
  GameStatistics *self = g_new0 (GameStatistics, 1);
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
    }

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
