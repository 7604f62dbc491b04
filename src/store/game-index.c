#include "game-index.h"

#include "game-disk.h"
#include "game-file.h"
#include "game-log.h"
#include "game-progress.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The name carries the format's version, so that another version's index is simply left alone. */
#define INDEX_NAME "index-3"
#define GAMES_NAME "games"

typedef struct
{
  const char *folder;
  GCancellable *cancellable;
  int games_fd;
  GHashTable *cache; /* of GameSummary, by id */
  guint n_lines;
  gboolean cache_is_stale;
  GPtrArray *found;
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
game_index_find_path (const char *folder, const char *id, GError **error)
{
  char *path = game_index_get_path (folder, id);

  if (path == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no such game"));

  return path;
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
  Scan *scan = data;
  g_autofree char *path = g_build_filename (scan->folder, INDEX_NAME, NULL);
  g_autofree char *text = NULL;
  char *rest;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return NULL;

  for (char *line = strtok_r (text, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    {
      GameSummary *summary = game_summary_parse_line (line);

      if (summary != NULL)
        g_hash_table_replace (scan->cache, summary->id, summary);
      scan->n_lines++;
    }

  return NULL;
}

static void
write_cache (Scan *scan)
{
  g_autofree char *path = g_build_filename (scan->folder, INDEX_NAME, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < scan->found->len; i++)
    game_summary_append_line (scan->found->pdata[i], text);

  /* A cache that cannot be written costs only time. */
  g_file_set_contents_full (path, text->str, (gssize) text->len, G_FILE_SET_CONTENTS_CONSISTENT,
                            0666, NULL);
}

/* A damaged game is listed with the moves that can be recovered. */
static GameSummary *
read_summary (Scan *scan, const char *id, goffset size)
{
  g_autofree char *path = game_index_get_path (scan->folder, id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_file_recover (path, &error);

  if (history == NULL)
    {
      g_string_append_printf (scan->listing->unreadable, "%s%s",
                              scan->listing->unreadable->len > 0 ? "\n" : "", error->message);
      return NULL;
    }

  scan->cache_is_stale = TRUE;
  return game_summary_new (id, size, history);
}

/* Returns 0 for anything but a regular file. */
static goffset
query_size (Scan *scan, const char *id)
{
  g_autofree char *name = g_strconcat (id, GAME_LOG_SUFFIX, NULL);
  struct stat status;

  return fstatat (scan->games_fd, name, &status, 0) == 0 && S_ISREG (status.st_mode)
             ? status.st_size
             : 0;
}

static GameSummary *
find_summary (Scan *scan, const char *id, goffset size)
{
  GameSummary *cached = g_hash_table_lookup (scan->cache, id);

  return cached != NULL && cached->file_size == size ? g_object_ref (cached)
                                                     : read_summary (scan, id, size);
}

static void
list_those_with_moves (GameListing *listing, GPtrArray *summaries)
{
  for (guint i = 0; summaries != NULL && i < summaries->len; i++)
    if (GAME_SUMMARY (summaries->pdata[i])->length > 0)
      g_ptr_array_add (listing->games, g_object_ref (summaries->pdata[i]));
}

static void
scan_games (Scan *scan, GPtrArray *known)
{
  /* Reading the cache takes about as long as listing the files, so both happen at once. */
  GThread *reader = g_thread_new ("index", read_cache, scan);
  g_autoptr (GPtrArray) ids = game_index_list_ids (scan->folder);
  g_autofree goffset *sizes = g_new0 (goffset, ids->len);

  for (guint i = 0; i < ids->len && !g_cancellable_is_cancelled (scan->cancellable); i++)
    if (known == NULL ||
        !g_ptr_array_find_with_equal_func (known, ids->pdata[i], game_summary_has_id, NULL))
      sizes[i] = query_size (scan, ids->pdata[i]);

  g_thread_join (reader);

  for (guint i = 0; i < ids->len && !g_cancellable_is_cancelled (scan->cancellable); i++)
    if (sizes[i] > 0)
      {
        GameSummary *summary = find_summary (scan, ids->pdata[i], sizes[i]);

        if (summary != NULL)
          g_ptr_array_add (scan->found, summary);

        game_progress_report (scan->cancellable, (double) i / ids->len);
      }
}

GameListing *
game_index_list (const char *folder, GPtrArray *known, GCancellable *cancellable)
{
  g_autofree char *games_path = g_build_filename (folder, GAMES_NAME, NULL);
  g_autoptr (GHashTable) cache =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_object_unref);
  Scan scan = { .folder = folder,
                .cancellable = cancellable,
                .cache = cache,
                .found = found,
                .listing = game_listing_new () };

  scan.games_fd = open (games_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (scan.games_fd >= 0)
    {
      scan_games (&scan, known);
      close (scan.games_fd);
    }

  /* Past Games opens in this order, and sorting a sorted list costs its thread little. The cache
   * has the same order, so that neighbours in the list are neighbours in memory. */
  game_summaries_sort (found, GAME_ORDER_DATE, TRUE);

  /* Stale lines are harmless, so a few are not worth a rewrite. */
  if (!g_cancellable_is_cancelled (cancellable) &&
      (scan.cache_is_stale || scan.n_lines > 2 * found->len + 100))
    write_cache (&scan);

  list_those_with_moves (scan.listing, known);
  list_those_with_moves (scan.listing, found);

  return scan.listing;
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

void
game_index_remember (const char *folder, const GameSummary *summary)
{
  g_autofree char *path = g_build_filename (folder, INDEX_NAME, NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  int fd = game_disk_open (path, O_CREAT, NULL);

  if (fd < 0)
    return;

  game_summary_append_line (summary, line);
  game_disk_write_at (fd, line->str, line->len, lseek (fd, 0, SEEK_END), NULL);
  close (fd);
}
