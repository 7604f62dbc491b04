#include "game-habit-tracker.h"

#include "game-file.h"
#include "game-index.h"
#include "game-param.h"
#include "game-records.h"

/* So few that a habit which has been learnt soon stops being named. */
#define N_RECENT_GAMES 5

/* Some of these will turn out to have been left early. */
#define N_READ_GAMES (GAME_MAX_FOLLOWED_GAMES + 10)

/* No game is won or lost in fewer moves. */
#define MIN_MOVES 20

struct _GameHabitTracker
{
  GObject parent_instance;

  GameLibrary *library;
  char *folder;
  gboolean is_following;
  GameDiagnosis *diagnosis;

  guint64 digest; /* of the games that the diagnosis, or the work on it, is about */
  GCancellable *work;
};

G_DEFINE_FINAL_TYPE (GameHabitTracker, game_habit_tracker, G_TYPE_OBJECT)

static GParamSpec *diagnosis_property;

static void
game_habit_tracker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, GAME_HABIT_TRACKER (object)->diagnosis);
}

static void
game_habit_tracker_finalize (GObject *object)
{
  GameHabitTracker *self = GAME_HABIT_TRACKER (object);

  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_free (self->folder);
  g_object_unref (self->library);
  g_free (self->diagnosis);

  G_OBJECT_CLASS (game_habit_tracker_parent_class)->finalize (object);
}

static void
game_habit_tracker_class_init (GameHabitTrackerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = game_habit_tracker_get_property;
  G_OBJECT_CLASS (klass)->finalize = game_habit_tracker_finalize;

  diagnosis_property = g_param_spec_pointer ("diagnosis", NULL, NULL, GAME_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, diagnosis_property);
}

static void
game_habit_tracker_init (GameHabitTracker *self)
{
}

GameHabitTracker *
game_habit_tracker_new (GameLibrary *library, const char *folder)
{
  GameHabitTracker *self = g_object_new (GAME_TYPE_HABIT_TRACKER, NULL);

  self->library = g_object_ref (library);
  self->folder = g_strdup (folder);
  return self;
}

static void
diagnose_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) histories =
      g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref);
  GameDiagnosis *diagnosis = g_new (GameDiagnosis, 1);

  for (char **path = data; *path != NULL; path++)
    {
      GameHistory *history = game_file_recover (*path, NULL);

      if (history != NULL)
        g_ptr_array_add (histories, history);
    }

  game_diagnosis_compute (diagnosis, histories, N_RECENT_GAMES, cancellable);
  g_task_return_pointer (task, diagnosis, g_free);
}

static void
on_diagnosed (GObject *source, GAsyncResult *result, gpointer data)
{
  GameDiagnosis *diagnosis = g_task_propagate_pointer (G_TASK (result), NULL);
  GameHabitTracker *self = data;

  /* After a cancellation the tracker may have been freed. */
  if (diagnosis == NULL)
    return;

  g_free (self->diagnosis);
  self->diagnosis = diagnosis;
  g_object_notify_by_pspec (G_OBJECT (self), diagnosis_property);
}

/* Returns the newest games in which the player made every move. Sorting a whole store for them
 * would stall the window. */
static GPtrArray *
list_recent_games (const GPtrArray *all)
{
  GPtrArray *recent = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = all->len; i > 0; i--)
    {
      GameSummary *game = all->pdata[i - 1];
      guint place = recent->len;

      if (!game_diagnosis_covers (game->kind) || game->length < MIN_MOVES ||
          game_records_get_best (game, 0, 0).moves != game->length ||
          game_summary_is_kept_line (game))
        continue;

      while (place > 0 &&
             game_summary_compare (game, recent->pdata[place - 1], GAME_ORDER_DATE) > 0)
        place--;

      g_ptr_array_insert (recent, (int) place, g_object_ref (game));
      g_ptr_array_set_size (recent, (int) MIN (recent->len, N_READ_GAMES));
    }

  return recent;
}

static void
on_games_changed (GameHabitTracker *self)
{
  g_autoptr (GPtrArray) games = list_recent_games (game_library_get_games (self->library));
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GTask) task = NULL;
  guint64 digest = 1;

  for (guint i = 0; i < games->len; i++)
    {
      const GameSummary *game = games->pdata[i];
      g_autofree char *path = game_index_get_path (self->folder, game->id);

      g_strv_builder_add (paths, path);
      digest += game->digest;
    }

  /* A running scan has yet to bring the other games. */
  if (digest == self->digest || game_library_get_scan (self->library) != NULL)
    return;

  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  self->work = g_cancellable_new ();
  self->digest = digest;

  task = g_task_new (NULL, self->work, on_diagnosed, self);
  g_task_set_task_data (task, g_strv_builder_end (paths), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, diagnose_in_thread);
}

void
game_habit_tracker_refresh (GameHabitTracker *self)
{
  game_library_update_current (self->library);
  if (!self->is_following)
    g_signal_connect_object (self->library, "items-changed", G_CALLBACK (on_games_changed), self,
                             G_CONNECT_SWAPPED);

  self->is_following = TRUE;
  on_games_changed (self);
}

const GameDiagnosis *
game_habit_tracker_get_diagnosis (GameHabitTracker *self)
{
  return self->diagnosis;
}
