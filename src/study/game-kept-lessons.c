#include "game-kept-lessons.h"

#include "game-index.h"
#include "game-notation.h"
#include "game-records.h"

#include <glib/gstdio.h>
#include <string.h>

/* data/formats.md describes the file. */
#define FOLDER "reviews-1"
#define SUFFIX ".review"
#define FILE_TYPE "(usuuuusa(usssuu)a(uu))"

/* This version judged endgames by the estimate. Its boards still serve for Practice. */
#define VERSION_WITHOUT_ODDS 2

/* No file needs nearly this much, so a larger one is not read. */
#define MAX_FILE_SIZE 65536

static char *
get_path (const char *id)
{
  return g_strconcat (g_get_user_data_dir (), "/twenty48/" FOLDER "/", id, SUFFIX, NULL);
}

/* Covers all that the lessons depend on. The cursor is left out, since undone moves are studied
 * too. */
static char *
compute_digest (const GameHistory *history)
{
  const GameState *start = game_history_get_start (history);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *position = game_notation_format_line (&start->position);

  g_checksum_update (checksum, (const guchar *) game_rules_get_info (start->rules)->name, -1);
  g_checksum_update (checksum, (const guchar *) position, -1);

  for (guint i = 0; i < game_history_get_length (history); i++)
    {
      const GameTurn *turn = game_history_get_turn (history, i);
      const GameNewTiles *tiles = &turn->tiles;

      g_checksum_update (checksum, &turn->direction, 1);
      g_checksum_update (checksum, (const guchar *) tiles->cells,
                         (gssize) (tiles->n_cells * sizeof (GameCell)));
      g_checksum_update (checksum, tiles->exponents, tiles->n_cells);
    }

  return g_strdup (g_checksum_get_string (checksum));
}

static GVariant *
serialize (const GameLessons *self, const char *digest)
{
  GVariantBuilder lessons = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(usssuu)"));
  GVariantBuilder samples = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(uu)"));

  for (guint i = 0; i < self->n_lessons; i++)
    {
      const GameLesson *lesson = &self->lessons[i];
      g_autofree char *position = game_notation_format_line (&lesson->before);

      g_variant_builder_add (
          &lessons, "(usssuu)", lesson->move, position, game_direction_get_name (lesson->played),
          game_direction_get_name (lesson->better), lesson->risk_played, lesson->risk_better);
    }

  for (guint i = 0; i < self->n_samples; i++)
    g_variant_builder_add (&samples, "(uu)", self->samples[i].move, self->samples[i].percent);

  return g_variant_ref_sink (
      g_variant_new (FILE_TYPE, GAME_LESSONS_VERSION, digest, self->n_moves, self->horizon,
                     self->story, self->turning_move,
                     game_reason_kind_get_name (self->lessons[0].reason.kind), &lessons, &samples));
}

/* The reason is a fact about the board that is quick to find again, so it is not stored. */
static gboolean
read_lessons (GameLessons *self, GameRules rules, GVariantIter *iter)
{
  GameLesson lesson = { .horizon = self->horizon };
  const char *position, *played, *better;
  GameTarget target;
  GameSlide slide;

  while (g_variant_iter_next (iter, "(u&s&s&suu)", &lesson.move, &position, &played, &better,
                              &lesson.risk_played, &lesson.risk_better))
    {
      if (self->n_lessons == GAME_MAX_LESSONS || lesson.move >= self->n_moves ||
          !game_notation_parse (position, &lesson.before, NULL) ||
          !game_direction_from_name (played, &lesson.played) ||
          !game_direction_from_name (better, &lesson.better) ||
          !game_slide_compute (&slide, &lesson.before, lesson.played) ||
          !game_slide_compute (&slide, &lesson.before, lesson.better))
        return FALSE;

      lesson.target = game_target_find (&target, &lesson.before, rules, NULL) ? target.tile : 0;
      game_reason_find (&lesson.reason, &lesson.before, rules, lesson.played, lesson.better,
                        GAME_NO_HABIT);
      self->lessons[self->n_lessons++] = lesson;
    }

  return TRUE;
}

/* Returns NULL unless the file's first line is the checksum of its second. */
static GVariant *
read_file (const char *path)
{
  g_autofree char *contents = NULL;
  g_autofree char *checksum = NULL;
  g_auto (GStrv) lines = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size > MAX_FILE_SIZE ||
      !g_file_get_contents (path, &contents, NULL, NULL))
    return NULL;

  lines = g_strsplit (contents, "\n", 3);
  if (g_strv_length (lines) < 2)
    return NULL;

  checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, lines[1], -1);
  if (!g_str_equal (lines[0], checksum))
    return NULL;

  return g_variant_parse (G_VARIANT_TYPE (FILE_TYPE), lines[1], NULL, NULL, NULL);
}

/* Any moves will do if `digest` is NULL. */
static gboolean
read_review (const char *id, GameRules rules, const char *digest, GameLessons *self)
{
  g_autofree char *path = get_path (id);
  g_autoptr (GVariant) value = read_file (path);
  g_autoptr (GVariantIter) lessons = NULL;
  g_autoptr (GVariantIter) samples = NULL;
  const char *stored_digest;
  guint version, story;
  GameRiskSample sample;

  if (value == NULL)
    return FALSE;

  *self = (GameLessons){ 0 };
  g_variant_get (value, "(u&suuuu&sa(usssuu)a(uu))", &version, &stored_digest, &self->n_moves,
                 &self->horizon, &story, &self->turning_move, NULL, &lessons, &samples);
  self->story = story;

  if ((version != GAME_LESSONS_VERSION && version != VERSION_WITHOUT_ODDS) ||
      !read_lessons (self, rules, lessons))
    return FALSE;

  while (g_variant_iter_next (samples, "(uu)", &sample.move, &sample.percent))
    {
      if (self->n_samples == GAME_MAX_RISK_SAMPLES || sample.move >= self->n_moves)
        return FALSE;

      self->samples[self->n_samples++] = sample;
    }

  for (guint i = 0; i < self->n_lessons && digest != NULL; i++)
    if (version == VERSION_WITHOUT_ODDS && self->lessons[i].target != 0)
      return FALSE;

  return digest == NULL || g_str_equal (digest, stored_digest);
}

gboolean
game_kept_lessons_load (const char *id, const GameHistory *history, GameLessons *self)
{
  g_autofree char *digest = compute_digest (history);

  return read_review (id, game_history_get_start (history)->rules, digest, self) &&
         self->n_moves == game_history_get_length (history);
}

void
game_kept_lessons_save (const char *id, const GameHistory *history, const GameLessons *self)
{
  g_autofree char *path = get_path (id);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *digest = compute_digest (history);
  g_autoptr (GVariant) value = serialize (self, digest);
  g_autofree char *line = g_variant_print (value, FALSE);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, line, -1);
  g_autofree char *contents = g_strdup_printf ("%s\n%s\n", checksum, line);

  if (g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (path, contents, -1, NULL);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer history, GCancellable *cancellable)
{
  const char *id = g_object_get_data (G_OBJECT (task), "id");
  GameLessons *self = g_new (GameLessons, 1);
  gboolean is_kept = id != NULL && game_kept_lessons_load (id, history, self);

  if (!is_kept && game_lessons_compute (self, history, cancellable) && id != NULL &&
      self->n_moves > 0 && self->weights_error == NULL)
    game_kept_lessons_save (id, history, self);

  /* A task that was cancelled frees the result, and gives none. */
  g_task_return_pointer (task, self, g_free);
}

void
game_lessons_load_async (const GameHistory *history,
                         const char *id,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_object_set_data_full (G_OBJECT (task), "id", g_strdup (id), g_free);
  g_task_set_task_data (task, game_history_copy (history), (GDestroyNotify) game_history_unref);
  g_task_run_in_thread (task, load_in_thread);
}

GameLessons *
game_lessons_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* Returns the set of ids that have a file. */
static GHashTable *
list_and_prune (void)
{
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *folder = g_build_filename (store, FOLDER, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
        g_autofree char *game = game_index_get_path (store, id);
        g_autofree char *path = get_path (id);

        if (game != NULL && g_file_test (game, G_FILE_TEST_EXISTS))
          g_hash_table_add (ids, g_steal_pointer (&id));
        else
          g_unlink (path);
      }

  return ids;
}

/* A kept line without a review of its own stands for its game. Takes the id out of the set, so that
 * no review counts twice. */
static char *
take_reviewed_id (GHashTable *ids, const GameSummary *game)
{
  g_autofree char *id = g_strdup (game->id);

  if (game_summary_is_kept_line (game) && !g_hash_table_contains (ids, id))
    *strstr (id, GAME_KEPT_LINE_MARK) = '\0';

  return g_hash_table_remove (ids, id) ? g_steal_pointer (&id) : NULL;
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GHashTable) ids = list_and_prune ();
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GameKeptLessons));

  g_ptr_array_extend (games, data, NULL, NULL);
  game_summaries_sort (games, GAME_ORDER_DATE, TRUE);

  for (guint i = 0; i < games->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GameSummary *game = games->pdata[i];
      g_autofree char *id = game_records_is_own (game) ? take_reviewed_id (ids, game) : NULL;
      GameKeptLessons kept = { game->kind.rules };

      if (id != NULL && read_review (id, kept.rules, NULL, &kept.lessons))
        g_array_append_val (list, kept);
    }

  g_task_return_pointer (task, list, (GDestroyNotify) g_array_unref);
}

void
game_kept_lessons_list_async (GPtrArray *games,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, list_in_thread);
}

GArray *
game_kept_lessons_list_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
