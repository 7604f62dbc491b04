#include "game-switcher.h"

#include "game-file.h"
#include "game-param.h"

typedef enum
{
  REQUEST_RESUME,
  REQUEST_KIND,   /* a failure deals a new game */
  REQUEST_OPEN,   /* the game that it replaces is offered as the previous one */
  REQUEST_SEARCH, /* the library is scanning for the game of a missing slot */
} RequestType;

struct _GameSwitcher
{
  GObject parent_instance;

  GameLibrary *library;

  /* These are about the current game. */
  GameHistory *history;
  char *warning;
  char *previous_id;

  /* These are about the latest request. */
  RequestType request;
  GameProgress *loading;
  GameKind kind;
  gboolean any_kind;
  GameOptions options;
  gboolean is_own;
  char *notice;
};

G_DEFINE_FINAL_TYPE (GameSwitcher, game_switcher, G_TYPE_OBJECT)

static GParamSpec *loading_property;
static guint switched_signal;
static guint failed_signal;
static guint cancelled_signal;

/* Takes the progress, which may be NULL. Whatever was loading before is cancelled. */
static void
set_loading (GameSwitcher *self, GameProgress *progress)
{
  g_autoptr (GameProgress) previous = self->loading;

  self->loading = progress;

  if (previous != NULL)
    {
      g_signal_handlers_disconnect_by_data (previous, self);
      g_cancellable_cancel (G_CANCELLABLE (previous));
    }

  if (progress != previous)
    g_object_notify_by_pspec (G_OBJECT (self), loading_property);
}

static void
stop_loading (GameSwitcher *self)
{
  g_clear_pointer (&self->notice, g_free);
  set_loading (self, NULL);
}

static void
on_cancelled (GameSwitcher *self)
{
  stop_loading (self);
  g_signal_emit (self, cancelled_signal, 0);
}

static GCancellable *
begin_loading (GameSwitcher *self, RequestType request)
{
  GameProgress *progress = game_progress_new ();

  self->request = request;
  g_clear_pointer (&self->notice, g_free);
  g_signal_connect_object (progress, "cancelled", G_CALLBACK (on_cancelled), self,
                           G_CONNECT_SWAPPED);
  set_loading (self, progress);

  return G_CANCELLABLE (progress);
}

static gboolean
is_daily (const GameHistory *history)
{
  return history != NULL && game_history_get_metadata (history)->day != GAME_NO_DAY;
}

/* Returns the id of the game that `next`, which may be NULL, is about to replace. After New Game
 * twice, that is still the game that was really played. */
static char *
find_previous_id (GameSwitcher *self, const GameHistory *next)
{
  const char *id = game_library_get_id_played_last (self->library);

  /* Daily and ordinary games have slots of their own, and so do not replace each other. */
  if (is_daily (next))
    id = game_library_get_daily_id (self->library);
  else if (is_daily (self->history) && next != NULL)
    id = game_library_get_id_in_progress (self->library, game_history_get_kind (next));

  if (id == NULL || !game_library_is_unplayed (self->library, id))
    return g_strdup (id);

  return is_daily (next) == is_daily (self->history) ? g_strdup (self->previous_id) : NULL;
}

static void
finish_switch (GameSwitcher *self,
               GameHistory *history,
               const char *warning,
               const char *previous_id)
{
  g_clear_pointer (&self->history, game_history_unref);
  g_free (self->warning);
  g_free (self->previous_id);
  self->history = game_history_ref (history);
  self->warning = g_strdup (warning);
  self->previous_id = g_strdup (previous_id);

  game_switcher_forget (self, game_library_get_current_id (self->library));
  g_signal_emit (self, switched_signal, 0);
  stop_loading (self);
}

static void
deal (GameSwitcher *self, GameKind kind, const char *warning)
{
  GameSetup setup = game_setup_make (kind.size, kind.rules);
  g_autoptr (GameHistory) history = game_history_new (&setup);

  game_library_add (self->library, history);
  finish_switch (self, history, warning, NULL);
}

static void
fail (GameSwitcher *self, const GError *error)
{
  /* The player need not be told that the last game of a kind has been deleted. */
  if (self->request == REQUEST_KIND)
    {
      deal (self, self->kind,
            g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ? NULL : error->message);
      return;
    }

  stop_loading (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
load_now (GameSwitcher *self, RequestType request, const char *id, GameHistory *imported)
{
  g_autofree char *previous_id = request == REQUEST_OPEN ? find_previous_id (self, imported) : NULL;
  g_autofree char *warning = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history =
      game_library_load (self->library, id, imported, &warning, &error);

  self->request = request;

  if (history != NULL)
    finish_switch (self, history, warning != NULL ? warning : self->notice, previous_id);
  else
    fail (self, error);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GameSwitcher *self = data;
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *previous_id = NULL;
  g_autofree char *warning = NULL;

  /* After a cancellation the switcher may have been freed. */
  if (g_task_had_error (G_TASK (result)))
    return;

  if (self->request == REQUEST_OPEN)
    previous_id = find_previous_id (self, NULL);

  history = game_library_load_finish (result, &warning, &error);
  if (history != NULL)
    finish_switch (self, history, warning, previous_id);
  else
    fail (self, error);
}

static void
resume (GameSwitcher *self, RequestType request, const char *id)
{
  /* The first game has no other that could be played in the meantime. */
  if (self->history == NULL || game_library_is_quick_to_load (self->library, id))
    load_now (self, request, id, NULL);
  else
    game_library_load_async (self->library, id, NULL, begin_loading (self, request), on_loaded,
                             self);
}

static void
on_scan_progress (GameProgress *scan, GParamSpec *pspec, GCancellable *loading)
{
  double fraction;

  g_object_get (scan, "fraction", &fraction, NULL);
  game_progress_report (loading, fraction);
}

static void
on_scan_changed (GameSwitcher *self)
{
  GameProgress *scan = game_library_get_scan (self->library);
  const char *found;

  if (self->loading == NULL || self->request != REQUEST_SEARCH)
    return;

  if (scan != NULL)
    {
      g_signal_connect_object (scan, "notify::fraction", G_CALLBACK (on_scan_progress),
                               self->loading, G_CONNECT_DEFAULT);
      return;
    }

  found = game_library_find_latest (self->library, self->any_kind ? NULL : &self->kind);
  if (found != NULL)
    resume (self, REQUEST_RESUME, found);
  else
    stop_loading (self);
}

static void
game_switcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_SWITCHER (object)->loading);
}

static void
game_switcher_dispose (GObject *object)
{
  GameSwitcher *self = GAME_SWITCHER (object);

  stop_loading (self);
  g_clear_pointer (&self->history, game_history_unref);
  g_clear_pointer (&self->warning, g_free);
  g_clear_pointer (&self->previous_id, g_free);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (game_switcher_parent_class)->dispose (object);
}

static void
game_switcher_class_init (GameSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = game_switcher_get_property;
  G_OBJECT_CLASS (klass)->dispose = game_switcher_dispose;

  loading_property =
      g_param_spec_object ("loading", NULL, NULL, GAME_TYPE_PROGRESS, GAME_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, loading_property);

  switched_signal = g_signal_new ("switched", GAME_TYPE_SWITCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  cancelled_signal = g_signal_new ("cancelled", GAME_TYPE_SWITCHER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", GAME_TYPE_SWITCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
game_switcher_init (GameSwitcher *self)
{
}

GameSwitcher *
game_switcher_new (GameLibrary *library)
{
  GameSwitcher *self = g_object_new (GAME_TYPE_SWITCHER, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (library, "notify::scan", G_CALLBACK (on_scan_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
game_switcher_add (GameSwitcher *self, GameHistory *history)
{
  g_autofree char *previous_id = find_previous_id (self, history);

  game_library_add (self->library, history);
  finish_switch (self, history, NULL, previous_id);
}

void
game_switcher_resume_kind (GameSwitcher *self, GameKind kind, gboolean any_kind)
{
  g_autofree char *id = g_strdup (any_kind ? game_library_get_id_played_last (self->library)
                                           : game_library_get_id_in_progress (self->library, kind));

  stop_loading (self);
  self->kind = kind;
  self->any_kind = any_kind;

  if (id != NULL)
    {
      resume (self, REQUEST_KIND, id);
      return;
    }

  /* The new game can be played at once. If the scan finds an earlier one first, that comes up. */
  deal (self, kind, NULL);
  if (game_library_get_scan (self->library) != NULL)
    {
      begin_loading (self, REQUEST_SEARCH);
      on_scan_changed (self);
    }
}

void
game_switcher_resume (GameSwitcher *self, const char *id)
{
  g_autofree char *copy = g_strdup (id);

  stop_loading (self);
  resume (self, REQUEST_RESUME, copy);
}

void
game_switcher_deal (GameSwitcher *self, GameKind kind)
{
  deal (self, kind, NULL);
}

/* A bare position holds nothing that anyone has achieved, so it needs no mark. */
static void
mark_as_from_file (GameHistory *history)
{
  GameMetadata metadata = *game_history_get_metadata (history);

  metadata.from_file = game_history_get_length (history) > 0 ||
                       game_history_get_start (history)->score > 0 || metadata.assists == 0;
  game_history_set_metadata (history, &metadata);
}

void
game_switcher_open (GameSwitcher *self, GameHistory *history)
{
  stop_loading (self);
  mark_as_from_file (history);
  load_now (self, REQUEST_OPEN, NULL, history);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GameSwitcher *self = data;
  g_autofree char *notice = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_file_read_finish (result, &notice, &error);

  /* After a cancellation the switcher may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (history == NULL || !game_options_apply_to_file (&self->options, &history, &error))
    {
      fail (self, error);
      return;
    }

  if (!self->is_own)
    mark_as_from_file (history);

  self->notice = g_steal_pointer (&notice);

  if (game_history_get_length (history) == 0)
    load_now (self, REQUEST_OPEN, NULL, history);
  else
    game_library_load_async (self->library, NULL, history, G_CANCELLABLE (self->loading), on_loaded,
                             self);
}

void
game_switcher_read (GameSwitcher *self,
                    GObject *source,
                    GameRules position_rules,
                    const GameOptions *options,
                    gboolean is_own)
{
  self->options = options != NULL ? *options : (GameOptions){ 0 };
  self->options.file = NULL;
  self->is_own = is_own;

  game_file_read_async (source, position_rules, begin_loading (self, REQUEST_OPEN), on_read, self);
}

void
game_switcher_stop_searching (GameSwitcher *self)
{
  if (self->request == REQUEST_SEARCH)
    stop_loading (self);
}

void
game_switcher_forget (GameSwitcher *self, const char *id)
{
  if (g_strcmp0 (self->previous_id, id) == 0)
    g_clear_pointer (&self->previous_id, g_free);
}

GameHistory *
game_switcher_dup_history (GameSwitcher *self)
{
  return game_history_ref (self->history);
}

GameProgress *
game_switcher_get_loading (GameSwitcher *self)
{
  return self->loading;
}

const char *
game_switcher_get_warning (GameSwitcher *self)
{
  return self->warning;
}

const char *
game_switcher_get_previous_id (GameSwitcher *self)
{
  return self->previous_id;
}
