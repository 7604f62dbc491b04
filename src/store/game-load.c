#include "game-load.h"

#include "game-error.h"
#include "game-file.h"
#include "game-index.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

/* Matches the ids that game_load_create_journal() makes. The backslashes prevent trigraphs. */
#define OWN_ID_PATTERN "???????\?-?????\?-???????\?-*"

GameLoad *
game_load_new (const char *folder, const char *id, GameHistory *imported)
{
  GameLoad *self = g_new0 (GameLoad, 1);

  self->folder = g_strdup (folder);
  self->id = g_strdup (id);
  self->imported = imported != NULL ? game_history_ref (imported) : NULL;

  return self;
}

void
game_load_free (GameLoad *self)
{
  if (self->journal != NULL && self->is_new)
    g_unlink (game_journal_get_path (self->journal));

  g_clear_pointer (&self->journal, game_journal_free);
  g_clear_pointer (&self->imported, game_history_unref);
  g_clear_error (&self->error);
  g_free (self->warning);
  g_free (self->id);
  g_free (self->folder);
  g_free (self);
}

/* Every id holds a part of its game's seed, so that looking for a seed reads few files. */
static char *
format_seed_part (guint64 seed)
{
  return g_strdup_printf ("-%08x-", (guint32) seed);
}

static GameJournal *
create_journal_with_id (const char *folder, const char *id, GameHistory *history)
{
  g_autofree char *path = game_index_get_path (folder, id);

  if (game_history_get_metadata (history)->played_at == 0)
    game_history_add_activity (history, (guint64) (g_get_real_time () / G_USEC_PER_SEC));

  return game_journal_new (path, history);
}

GameJournal *
game_load_create_journal (const char *folder, GameHistory *history)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *seed = format_seed_part (game_history_get_start (history)->seed);
  g_autofree char *id = g_strdup_printf ("%s%s%08x", date, seed, g_random_int ());

  return create_journal_with_id (folder, id, history);
}

static char *
find_duplicate (const char *folder, const GameHistory *history)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (folder);
  g_autofree char *seed = format_seed_part (game_history_get_start (history)->seed);

  for (guint i = 0; i < ids->len; i++)
    {
      const char *id = ids->pdata[i];

      /* A file that was copied into the store may have any name, and so any seed. */
      if (strstr (id, seed) != NULL || !g_pattern_match_simple (OWN_ID_PATTERN, id))
        {
          g_autofree char *path = game_index_get_path (folder, id);
          g_autoptr (GameHistory) stored = game_file_recover (path, NULL);

          if (stored != NULL && game_history_equal (stored, history))
            return g_strdup (id);
        }
    }

  return NULL;
}

GPtrArray *
game_load_find_tries (const char *folder, GameDay day)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (folder);
  g_autofree char *seed = format_seed_part (day);
  GPtrArray *tries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < ids->len; i++)
    if (strstr (ids->pdata[i], seed) != NULL)
      {
        g_autofree char *path = game_index_get_path (folder, ids->pdata[i]);
        g_autoptr (GameHistory) stored = game_file_recover (path, NULL);

        if (stored != NULL && game_history_get_start (stored)->seed == day &&
            game_kind_equal (game_history_get_kind (stored), GAME_DAILY_KIND) &&
            game_history_get_length (stored) > 0 && !game_history_get_metadata (stored)->from_file)
          g_ptr_array_add (tries, game_summary_new (ids->pdata[i], 0, stored));
      }

  game_summaries_sort (tries, GAME_ORDER_DATE, TRUE);
  return tries;
}

/* Returns the name under which the original bytes now are. */
static char *
move_aside (const char *path)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", path, n);
    }

  return g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);
}

/* Stores what is left of a damaged game, if anything, and says so. */
static void
recover (GameLoad *self, const char *path, GameHistory *recovered)
{
  guint n_moves = recovered != NULL ? game_history_get_length (recovered) : 0;
  g_autofree char *original = NULL;
  g_autofree char *message = NULL;

  if (recovered != NULL)
    {
      g_autofree char *id = game_index_make_related_id (self->id, GAME_RELATED_MARK);

      self->journal = create_journal_with_id (self->folder, id, recovered);
    }

  /* If the recovered moves cannot be saved, the damaged file must stay for the next start. */
  original = recovered == NULL || game_journal_write (self->journal, NULL)
                 ? move_aside (path)
                 : g_filename_display_name (path);

  message = g_strdup_printf (
      /* Translators: %s is the name of a file. */
      ngettext ("The saved game was damaged; %u move was recovered. The original is kept as %s",
                "The saved game was damaged; %u moves were recovered. The original is kept as %s",
                n_moves),
      n_moves, original);

  if (recovered != NULL)
    self->warning = g_steal_pointer (&message);
  else
    g_set_error_literal (&self->error, GAME_ERROR, GAME_ERROR_INVALID_GAME, message);
}

static void
resume (GameLoad *self)
{
  g_autofree char *path = game_index_find_path (self->folder, self->id, &self->error);
  g_autoptr (GameHistory) recovered = NULL;

  if (path == NULL)
    return;

  self->journal = game_journal_open (path, &recovered, &self->error);

  if (g_error_matches (self->error, GAME_ERROR, GAME_ERROR_INVALID_GAME))
    {
      g_clear_error (&self->error);
      recover (self, path, recovered);
    }
  else if (!g_error_matches (self->error, GAME_ERROR, GAME_ERROR_IN_USE))
    {
      game_file_prefix_error (path, &self->error);
    }
}

void
game_load_run (GameLoad *self)
{
  if (self->imported != NULL && game_history_get_length (self->imported) > 0)
    self->id = find_duplicate (self->folder, self->imported);

  if (self->id != NULL)
    {
      resume (self);
      return;
    }

  /* A write that fails here is tried again by the autosave, which then tells the player. */
  self->journal = game_load_create_journal (self->folder, self->imported);
  self->is_new = TRUE;
  game_journal_write (self->journal, NULL);
}
