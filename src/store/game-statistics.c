#include "game-statistics.h"

GameStatistics *
game_statistics_new (GListModel *games, GameKind kind, gboolean assisted)
{
  GameStatistics *self = g_new0 (GameStatistics, 1);

  self->by_date = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_score = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (games, i);

      if (!game_kind_equal (game->kind, kind) || (game->metadata.assists != 0) != assisted)
        continue;

      g_ptr_array_add (self->by_date, g_object_ref (game));
      g_ptr_array_add (self->by_score, game);
      self->n_won += game->won ? 1 : 0;
      self->n_by_largest[game->largest]++;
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
