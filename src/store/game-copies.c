#include "game-copies.h"

#include "game-file.h"
#include "game-records.h"

static int
compare_longest_first (gconstpointer first, gconstpointer second)
{
  const GameSummary *a = *(GameSummary *const *) first;
  const GameSummary *b = *(GameSummary *const *) second;

  if (a->opening != b->opening)
    return a->opening < b->opening ? -1 : 1;

  return a->length != b->length ? (int) b->length - (int) a->length : g_strcmp0 (a->id, b->id);
}

/* Returns the games that share their opening, sorted by it. A kept line is meant to differ. */
static GPtrArray *
list_suspects (const GPtrArray *games)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_int64_hash, g_int64_equal);
  GPtrArray *suspects = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    {
      GameSummary *game = games->pdata[i];
      gpointer first = NULL;
      gboolean is_shared = g_hash_table_lookup_extended (firsts, &game->opening, NULL, &first);

      if (game_summary_is_kept_line (game))
        continue;

      if (first != NULL)
        g_ptr_array_add (suspects, first);
      if (is_shared)
        g_ptr_array_add (suspects, game);

      g_hash_table_insert (firsts, &game->opening, is_shared ? NULL : game);
    }

  g_ptr_array_sort (suspects, compare_longest_first);
  return suspects;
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

/* The games have the same opening, and the longest comes first. */
static void
find_copies (GameSummary **games, guint n_games, const char *folder, GHashTable *copies)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < n_games; i++)
    g_hash_table_insert (holders, &games[i]->digest, NULL);

  for (guint i = 0; i < n_games; i++)
    {
      const GameSummary *holder = g_hash_table_lookup (holders, &games[i]->digest);

      if (holder != NULL && game_records_supersedes (holder, games[i]))
        g_hash_table_insert (copies, g_strdup (games[i]->id), g_strdup (holder->id));
      else if (games[i]->length > games[n_games - 1]->length)
        claim_earlier_states (holders, folder, games[i]);
      else
        g_hash_table_insert (holders, &games[i]->digest, games[i]);
    }
}

void
game_copies_take_out (const char *folder, GameListing *listing)
{
  g_autoptr (GPtrArray) all = g_steal_pointer (&listing->games);
  g_autoptr (GPtrArray) suspects = list_suspects (all);
  GameSummary **games = (GameSummary **) suspects->pdata;

  for (guint first = 0, end = 1; end <= suspects->len; end++)
    if (end == suspects->len || games[end]->opening != games[first]->opening)
      {
        find_copies (games + first, end - first, folder, listing->copies);
        first = end;
      }

  listing->games = g_ptr_array_new_full (all->len, g_object_unref);
  for (guint i = 0; i < all->len; i++)
    if (!g_hash_table_contains (listing->copies, GAME_SUMMARY (all->pdata[i])->id))
      g_ptr_array_add (listing->games, g_object_ref (all->pdata[i]));
}
