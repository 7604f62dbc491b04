#include "game-copies.h"

#include "game-file.h"
#include "game-records.h"

static int
compare_longest_first (gconstpointer first, gconstpointer second)
{
  const GameSummary *a = first;
  const GameSummary *b = second;

  return a->length != b->length ? (int) b->length - (int) a->length : g_strcmp0 (a->id, b->id);
}

/* `holders` maps the digest of a game to the longest game that has all of its moves. This replays
 * `game`, and makes it the holder of each digest on the way that has none yet. */
static void
claim_earlier_states (GHashTable *holders, const char *folder, GameSummary *game)
{
  g_autofree char *path = game_index_get_path (folder, game->id);
  g_autoptr (GameHistory) history = game_file_recover (path, NULL);
  guint64 digest = game->opening;
  gpointer holder;

  for (guint i = 0; history != NULL && i < game_history_get_length (history); i++)
    {
      digest = game_summary_extend_digest (digest, game_history_get_turn (history, i));

      /* Inserting keeps the old key, so the table never points to this variable. */
      if (g_hash_table_lookup_extended (holders, &digest, NULL, &holder) && holder == NULL)
        g_hash_table_insert (holders, &digest, game);
    }
}

/* The games have the same opening. */
static void
find_copies (GSList *group, const char *folder, GHashTable *copies)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GSList) games = g_slist_sort (g_slist_copy (group), compare_longest_first);
  const GameSummary *shortest = g_slist_last (games)->data;

  for (GSList *link = games; link != NULL; link = link->next)
    g_hash_table_insert (holders, &GAME_SUMMARY (link->data)->digest, NULL);

  for (GSList *link = games; link != NULL; link = link->next)
    {
      GameSummary *game = link->data;
      const GameSummary *holder = g_hash_table_lookup (holders, &game->digest);

      if (holder != NULL && game_records_supersedes (holder, game))
        g_hash_table_insert (copies, g_strdup (game->id), g_strdup (holder->id));
      else if (game->length > shortest->length)
        claim_earlier_states (holders, folder, game);
      else
        g_hash_table_insert (holders, &game->digest, game);
    }
}

void
game_copies_take_out (const char *folder, GameListing *listing)
{
  g_autoptr (GPtrArray) all = g_steal_pointer (&listing->games);
  g_autoptr (GHashTable) by_opening = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  GSList *group;

  /* A kept line is meant to differ from its game. */
  for (guint i = 0; i < all->len; i++)
    {
      GameSummary *game = all->pdata[i];

      if (!game_summary_is_kept_line (game))
        g_hash_table_insert (
            by_opening, &game->opening,
            g_slist_prepend (g_hash_table_lookup (by_opening, &game->opening), game));
    }

  g_hash_table_iter_init (&iter, by_opening);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &group))
    {
      if (group->next != NULL)
        find_copies (group, folder, listing->copies);
      g_slist_free (group);
    }

  listing->games = g_ptr_array_new_full (all->len, g_object_unref);
  for (guint i = 0; i < all->len; i++)
    if (!g_hash_table_contains (listing->copies, GAME_SUMMARY (all->pdata[i])->id))
      g_ptr_array_add (listing->games, g_object_ref (all->pdata[i]));
}
