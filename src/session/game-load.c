#include "game-load.h"

#include "game-error.h"
#include "game-file.h"
#include "game-index.h"
#include "game-records.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

/* A stored game that began as the one being loaded did. */
typedef struct
{
  GameSummary *summary;
  GameHistory *history;
} Relative;

static void
relative_clear (gpointer data)
{
  g_object_unref (((Relative *) data)->summary);
  game_history_unref (((Relative *) data)->history);
}

GameLoad *
game_load_new (const GameLoad *request)
{
  GameLoad *self = g_memdup2 (request, sizeof *request);

  self->id = g_strdup (request->id);
  self->history = request->history != NULL ? game_history_ref (request->history) : NULL;
  self->source = request->source != NULL ? g_object_ref (request->source) : NULL;
  self->options.file = self->options.notice = NULL;

  return self;
}

static void
drop_journal (GameLoad *self)
{
  if (self->journal != NULL && self->is_new)
    g_unlink (self->journal->path);

  g_clear_pointer (&self->journal, game_journal_free);
}

void
game_load_free (GameLoad *self)
{
  drop_journal (self);
  g_clear_pointer (&self->history, game_history_unref);
  g_clear_object (&self->source);
  g_clear_pointer (&self->in_memory, g_hash_table_unref);
  g_clear_error (&self->error);
  g_free (self->warning);
  g_free (self->twin_id);
  g_free (self->id_in_slot);
  g_free (self->id);
  g_free (self->folder);
  g_free (self);
}

static void
set_id (GameLoad *self, const char *id)
{
  g_free (self->id);
  self->id = g_strdup (id);
}

/* Every id holds a part of its game's seed, so that looking for a seed reads few files. */
static char *
format_seed_part (const GameHistory *history)
{
  return g_strdup_printf ("-%08x-", (guint32) game_history_get_start (history)->seed);
}

static char *
make_id (const GameHistory *history)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *seed = format_seed_part (history);

  return g_strdup_printf ("%s%s%08x", date, seed, g_random_int ());
}

/* A write that fails here is tried again by the autosave, which then tells the player. */
static gboolean
store (GameLoad *self, const char *id, GameHistory *history)
{
  g_autofree char *path = game_index_get_path (self->folder, id);

  if (history->metadata.played_at == 0)
    game_history_add_activity (history, game_day_get_time ());

  set_id (self, id);
  self->journal = game_journal_new (path, history);

  return game_journal_write (self->journal, NULL);
}

/* A file that was copied into the store may have any name, and so any seed. Reading all of those,
 * and the kept lines, is worth it only to keep an opened game from counting twice. */
static gboolean
may_be_relative (const GameLoad *self, const char *id, const char *seed_part)
{
  if (self->type == GAME_LOAD_OPENED && game_history_get_length (self->history) > 0)
    return strstr (id, seed_part) != NULL || !game_id_is_made_here (id);

  return strstr (id, seed_part) != NULL && strstr (id, GAME_KEPT_LINE_MARK) == NULL;
}

static GArray *
list_relatives (const GameLoad *self, const GameSummary *game, const GameHistory *history)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (self->folder);
  g_autofree char *seed_part = format_seed_part (history);
  g_autofree gpointer *held_ids = g_hash_table_get_keys_as_array (self->in_memory, NULL);
  GArray *relatives = g_array_new (FALSE, FALSE, sizeof (Relative));

  /* While saving fails, a game may have no file. */
  for (guint i = 0; held_ids[i] != NULL; i++)
    if (!g_ptr_array_find_with_equal_func (ids, held_ids[i], g_str_equal, NULL))
      g_ptr_array_add (ids, g_strdup (held_ids[i]));

  g_array_set_clear_func (relatives, relative_clear);

  for (guint i = 0; i < ids->len; i++)
    if (may_be_relative (self, ids->pdata[i], seed_part) && !g_str_equal (ids->pdata[i], game->id))
      {
        g_autofree char *path = game_index_get_path (self->folder, ids->pdata[i]);
        GameHistory *held = g_hash_table_lookup (self->in_memory, ids->pdata[i]);
        g_autoptr (GameHistory) other =
            held != NULL ? game_history_ref (held) : game_file_recover (path, NULL);
        g_autoptr (GameSummary) summary =
            other != NULL ? game_summary_new (ids->pdata[i], 0, other) : NULL;

        if (summary != NULL && summary->opening == game->opening)
          g_array_append_vals (
              relatives, &(Relative){ g_steal_pointer (&summary), g_steal_pointer (&other) }, 1);
      }

  return relatives;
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
  g_autofree char *id = game_index_make_related_id (self->id, GAME_RELATED_MARK);
  g_autofree char *message = NULL;

  /* If the recovered moves cannot be saved, the damaged file must stay for the next start. */
  g_autofree char *original = recovered == NULL || store (self, id, recovered)
                                  ? move_aside (path)
                                  : g_filename_display_name (path);

  message = g_strdup_printf (
      /* Translators: %s is the name of a file. */
      ngettext ("The saved game was damaged; %u move was recovered. The original is kept as %s",
                "The saved game was damaged; %u moves were recovered. The original is kept as %s",
                n_moves),
      n_moves, original);

  g_clear_pointer (&self->warning, g_free);
  if (recovered != NULL)
    self->warning = g_steal_pointer (&message);
  else
    g_set_error_literal (&self->error, GAME_ERROR, GAME_ERROR_INVALID_GAME, message);
}

/* Returns the game `id`, or NULL with an error. One that is in memory has its file locked, and gets
 * no journal here. */
static GameHistory *
open_stored (GameLoad *self)
{
  g_autofree char *path = game_index_get_path (self->folder, self->id);
  g_autoptr (GameHistory) recovered = NULL;

  if (path == NULL)
    g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("There is no such game"));
  if (path == NULL || g_hash_table_contains (self->in_memory, self->id))
    return g_hash_table_lookup (self->in_memory, self->id);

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

  return self->journal != NULL ? self->journal->history : NULL;
}

/* Twins are games with the same opening and seed, which therefore get the same tiles. */
static void
note_twins (GameLoad *self, const GameSummary *game, const GArray *relatives)
{
  for (guint i = 0; i < relatives->len; i++)
    {
      const GameSummary *other = g_array_index (relatives, Relative, i).summary;

      self->is_repeat |= other->length > 0 && game_records_is_own (other);
      if (self->twin_id == NULL && game_records_reveals_tiles (game, other))
        self->twin_id = g_strdup (other->id);
    }
}

/* Of files that are one game, the longest is the one that resumes. */
static void
resume (GameLoad *self)
{
  const GameHistory *history = open_stored (self);
  g_autoptr (GameSummary) game = history != NULL ? game_summary_new (self->id, 0, history) : NULL;
  g_autoptr (GArray) relatives = game != NULL ? list_relatives (self, game, history) : NULL;
  const GameSummary *longest = game;

  if (game == NULL)
    return;

  for (guint i = 0; i < relatives->len; i++)
    {
      const Relative *other = &g_array_index (relatives, Relative, i);

      if (other->summary->length > longest->length && !game_summary_is_kept_line (other->summary) &&
          game_history_continues (other->history, history) &&
          game_records_supersedes (other->summary, game))
        longest = other->summary;
    }

  note_twins (self, longest, relatives);

  if (self->type == GAME_LOAD_UNFINISHED && longest->is_over)
    {
      drop_journal (self);
      set_id (self, NULL);
    }
  else if (longest != game)
    {
      drop_journal (self);
      set_id (self, longest->id);
      open_stored (self);
    }
}

/* Without a slot to name the game that was played last, it takes a look at all of them. */
static void
find_latest (GameLoad *self)
{
  g_autoptr (GameListing) listing =
      game_index_list (self->folder, NULL, g_cancellable_get_current ());

  for (guint i = 0; i < listing->games->len && self->id == NULL; i++)
    {
      const GameSummary *game = listing->games->pdata[i];

      if (!game_summary_is_kept_line (game) &&
          (self->type == GAME_LOAD_LAST ||
           (game->metadata.day == GAME_NO_DAY &&
            game_kind_equal (game->kind, game_history_get_kind (self->history)))))
        set_id (self, game->id);
    }
}

/* Picks the player's try at that day: the one in the daily slot, or else the first that has a move.
 * One in the slot without a move is kept if there is no other, since it may hold a score to beat.
 */
static void
find_try (GameLoad *self, GameDay day, const GArray *relatives)
{
  const GameSummary *in_slot = NULL;
  const GameSummary *first = NULL;

  for (guint i = 0; i < relatives->len; i++)
    {
      const GameSummary *game = g_array_index (relatives, Relative, i).summary;

      if (game->metadata.day != day || !game_records_is_own (game))
        continue;

      if (g_strcmp0 (game->id, self->id_in_slot) == 0)
        in_slot = game;
      if (game->length > 0 && (first == NULL || game_records_compare_tries (game, first) < 0))
        first = game;
    }

  if (in_slot != NULL && (in_slot->length > 0 || first == NULL))
    first = in_slot;

  set_id (self, first != NULL ? first->id : NULL);
}

/* An opened file that a stored game continues is an earlier copy of that game. */
static void
find_original (GameLoad *self, const GArray *relatives)
{
  set_id (self, NULL);

  for (guint i = 0; i < relatives->len && game_history_get_length (self->history) > 0; i++)
    {
      const Relative *other = &g_array_index (relatives, Relative, i);

      if (game_history_continues (other->history, self->history) &&
          (self->id == NULL || !game_summary_is_kept_line (other->summary)))
        set_id (self, other->summary->id);
    }
}

/* An opened file that continues a stored game is that game, played on elsewhere. It takes over the
 * game's standing, and this returns a related id for it. Any other gets an id of its own. */
static char *
adopt (GameLoad *self, const GArray *relatives)
{
  GameMetadata *metadata = &self->history->metadata;
  const GameMetadata opened = *metadata;

  for (guint i = 0; i < relatives->len; i++)
    {
      const Relative *other = &g_array_index (relatives, Relative, i);
      g_autoptr (GameSummary) game = NULL;

      metadata->from_file = other->history->metadata.from_file;
      metadata->day = other->history->metadata.day;
      metadata->score_to_beat = other->history->metadata.score_to_beat;
      game = game_summary_new ("", 0, self->history);

      if (game_history_continues (self->history, other->history) &&
          game_records_supersedes (game, other->summary))
        return game_index_make_related_id (other->summary->id, GAME_RELATED_MARK);
    }

  *metadata = opened;
  return make_id (self->history);
}

/* Stores the request's own game, since no stored one comes up. */
static void
start (GameLoad *self, const GArray *relatives)
{
  g_autofree char *id = relatives != NULL && self->type == GAME_LOAD_OPENED
                            ? adopt (self, relatives)
                            : make_id (self->history);
  g_autoptr (GameSummary) game = game_summary_new ("", 0, self->history);

  /* The player need not be told that the last game of a kind has been deleted. */
  if (self->error != NULL && !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      self->warning == NULL)
    self->warning = g_strdup (self->error->message);
  g_clear_error (&self->error);

  if (relatives != NULL)
    note_twins (self, game, relatives);

  game_records_prepare_daily (self->history);
  store (self, id, self->history);
  self->is_new = TRUE;
}

static void
find_or_start (GameLoad *self)
{
  g_autoptr (GameSummary) game = game_summary_new ("", 0, self->history);
  g_autoptr (GArray) relatives = NULL;
  gboolean is_named = self->type == GAME_LOAD_STORED || self->type == GAME_LOAD_OPENED;

  if (self->type >= GAME_LOAD_SEEDED && self->type <= GAME_LOAD_DAILY)
    relatives = list_relatives (self, game, self->history);

  if (self->type == GAME_LOAD_DAILY)
    find_try (self, game->metadata.day, relatives);
  else if (self->type == GAME_LOAD_OPENED)
    find_original (self, relatives);
  else if (self->type >= GAME_LOAD_KIND && self->id_in_slot != NULL)
    set_id (self, self->id_in_slot);
  else if (self->type >= GAME_LOAD_KIND)
    find_latest (self);

  if (self->id != NULL)
    resume (self);

  /* No other game takes the place of one that the player has named. */
  if (self->id == NULL || (self->error != NULL && !is_named))
    start (self, relatives);
}

void
game_load_run (GameLoad *self)
{
  G_LOCK_DEFINE_STATIC (store);

  if (self->history == NULL && self->source != NULL)
    {
      self->history = game_file_read (self->source, self->kind.rules, &self->warning, &self->error);
      if (self->history == NULL ||
          !game_options_apply_to_file (&self->options, &self->history, &self->error))
        return;
    }

  if (self->history == NULL)
    self->history = game_options_start_game (&self->options, self->kind);

  if (self->type == GAME_LOAD_OPENED && !self->is_own)
    game_records_mark_opened (self->history);

  /* A friend's result for a day is no game of its own, but a score to beat in that day's. */
  if (self->type == GAME_LOAD_OPENED && self->history->metadata.day != GAME_NO_DAY &&
      !self->history->metadata.from_file)
    self->type = GAME_LOAD_DAILY;

  /* One load at a time, so that a cancelled one has let go of its file before the next opens it. */
  G_LOCK (store);
  find_or_start (self);
  if (g_cancellable_is_cancelled (g_cancellable_get_current ()))
    drop_journal (self);
  G_UNLOCK (store);
}
