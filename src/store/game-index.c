#include "game-index.h"

#include "game-disk.h"
#include "game-file.h"
#include "game-log.h"
#include "game-parallel.h"
#include "game-progress.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The name carries the format's version, so that another version's index is simply left alone. */
#define INDEX_NAME "index-3"
#define GAMES_NAME "games"

/* The summaries of the index file. */
typedef struct
{
  char *path;
  GHashTable *by_id;
  guint n_lines;
} Cache;

/* What the threads share while they go through the games. */
typedef struct
{
  const char *folder;
  GCancellable *cancellable;
  GHashTable *cached;
  GPtrArray *ids;
  goffset *sizes;
  GPtrArray *fresh; /* the summaries that were read; a lock guards this and the listing */
  GameListing *listing;
} Scan;

char *
game_index_get_path (const char *folder, const char *id)
{
  if (*id == '\0' || strpbrk (id, "/\n") != NULL)
    return NULL;

  return g_strconcat (folder, "/" GAMES_NAME "/", id, GAME_LOG_SUFFIX, NULL);
}

char *
game_index_get_id (const char *path)
{
  const char *slash = strrchr (path, '/');
  const char *name = slash != NULL ? slash + 1 : path;

  if (*name == '.' || !g_str_has_suffix (name, GAME_LOG_SUFFIX) || strchr (name, '\n') != NULL)
    return NULL;

  return g_strndup (name, strlen (name) - strlen (GAME_LOG_SUFFIX));
}

char *
game_index_make_related_id (const char *id, const char *mark)
{
  return g_strdup_printf ("%.*s%s%08x", (int) strcspn (id, GAME_RELATED_MARK), id, mark,
                          g_random_int ());
}

GPtrArray *
game_index_list_ids (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, GAMES_NAME, NULL);
  g_autoptr (GDir) games = g_dir_open (path, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (games != NULL && (name = g_dir_read_name (games)) != NULL)
    {
      char *id = game_index_get_id (name);

      if (id != NULL)
        g_ptr_array_add (ids, id);
    }

  return ids;
}

/* A later line about a game replaces an earlier one. */
static gpointer
read_cache (gpointer data)
{
  Cache *cache = data;
  g_autofree char *text = NULL;
  char *rest;

  if (!g_file_get_contents (cache->path, &text, NULL, NULL))
    return NULL;

  for (char *line = strtok_r (text, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    {
      GameSummary *summary = game_summary_parse_line (line);

      if (summary != NULL)
        g_hash_table_replace (cache->by_id, summary->id, summary);
      cache->n_lines++;
    }

  return NULL;
}

/* A cache that cannot be written costs only time, and each line's hash guards against half a write.
 */
static void
write_cache (const Cache *cache, const GPtrArray *games, const char *mode)
{
  g_autoptr (GString) text = g_string_new (NULL);
  FILE *file = games->len > 0 ? fopen (cache->path, mode) : NULL;

  if (file == NULL)
    return;

  for (guint i = 0; i < games->len; i++)
    game_summary_append_line (games->pdata[i], text);

  fputs (text->str, file);
  fclose (file);
}

/* Returns 0 for anything but a regular file. */
static goffset
query_size (int folder_fd, const char *id)
{
  g_autofree char *name = g_strconcat (id, GAME_LOG_SUFFIX, NULL);
  struct stat status;

  return fstatat (folder_fd, name, &status, 0) == 0 && S_ISREG (status.st_mode) ? status.st_size
                                                                                : 0;
}

/* A damaged game is listed with the moves that can be recovered. */
static gboolean
list_game (guint index, gpointer data)
{
  G_LOCK_DEFINE_STATIC (scan);
  const Scan *self = data;
  const char *id = self->ids->pdata[index];
  GString *unreadable = self->listing->unreadable;
  GameSummary *game = g_hash_table_lookup (self->cached, id);
  gboolean is_stale = game == NULL || game->file_size != self->sizes[index];
  g_autoptr (GError) error = NULL;

  if (self->sizes[index] == 0)
    return TRUE;

  if (is_stale)
    {
      g_autofree char *path = game_index_get_path (self->folder, id);
      g_autoptr (GameHistory) history = game_file_recover (path, &error);

      game = history != NULL ? game_summary_new (id, self->sizes[index], history) : NULL;
    }

  G_LOCK (scan);
  if (game == NULL)
    g_string_append_printf (unreadable, "%s%s", unreadable->len > 0 ? "\n" : "", error->message);
  else if (is_stale)
    g_ptr_array_add (self->fresh, game);

  if (game != NULL && game->length > 0)
    g_ptr_array_add (self->listing->games, g_object_ref (game));
  G_UNLOCK (scan);

  game_progress_report (self->cancellable, (double) index / self->ids->len);
  return !g_cancellable_is_cancelled (self->cancellable);
}

static void
list_from_memory (gpointer id, gpointer history, gpointer games)
{
  if (game_history_get_length (history) > 0)
    g_ptr_array_add (games, game_summary_new (id, 0, history));
}

GameListing *
game_index_list (const char *folder, GHashTable *in_memory, GCancellable *cancellable)
{
  g_autofree char *games_path = g_build_filename (folder, GAMES_NAME, NULL);
  g_autofree char *cache_path = g_build_filename (folder, INDEX_NAME, NULL);
  g_autoptr (GHashTable) cached =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  Cache cache = { cache_path, cached };

  /* Reading the cache takes about as long as listing the files, so both happen at once. */
  GThread *reader = g_thread_new ("index", read_cache, &cache);
  g_autoptr (GPtrArray) ids = game_index_list_ids (folder);
  g_autoptr (GPtrArray) fresh = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree goffset *sizes = g_new0 (goffset, ids->len);
  g_auto (GameFd) games_fd = open (games_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  GameListing *listing = game_listing_new ();

  for (guint i = 0; i < ids->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (in_memory == NULL || !g_hash_table_contains (in_memory, ids->pdata[i]))
      sizes[i] = query_size (games_fd, ids->pdata[i]);

  g_thread_join (reader);
  game_parallel_run (ids->len, list_game,
                     &(Scan){ folder, cancellable, cached, ids, sizes, fresh, listing });

  if (in_memory != NULL)
    g_hash_table_foreach (in_memory, list_from_memory, listing->games);

  /* Past Games opens in this order, and sorting a sorted list costs its thread little. The cache
   * has much the same order, so that neighbours in the list are neighbours in memory. */
  game_summaries_sort (listing->games, GAME_ORDER_DATE, TRUE);
  game_summaries_sort (fresh, GAME_ORDER_DATE, TRUE);

  /* Stale lines are harmless, so a few are not worth a rewrite. A cancelled read may have stopped
   * in the middle of a game. */
  if (!g_cancellable_is_cancelled (cancellable))
    {
      gboolean is_bloated = cache.n_lines > 2 * ids->len + 100;

      write_cache (&cache, is_bloated ? listing->games : fresh, is_bloated ? "we" : "ae");
    }

  return listing;
}

GameListing *
game_listing_new (void)
{
  GameListing *self = g_new (GameListing, 1);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->unreadable = g_string_new (NULL);

  return self;
}

void
game_listing_free (GameListing *self)
{
  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->copies);
  g_string_free (self->unreadable, TRUE);
  g_free (self);
}
