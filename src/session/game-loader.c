#include "game-loader.h"

#include "game-file.h"
#include "game-index.h"
#include "game-splitter.h"

#include <glib/gstdio.h>

/* An entry of the queue: a request whose fields it owns, or else an action. */
typedef struct
{
  GameRequest request;
  GAction *action;
  GVariant *parameter;
} Step;

struct _GameLoader
{
  const GameLoaderCallbacks *callbacks;
  gpointer owner;
  GameAutosave *autosave;
  GameLibrary *library;

  /* These are about the current game. */
  GameKind kind;
  char *previous_id;

  GameProgress *loading;
  Step *running; /* NULL while a request is only expected */
  char *notice;  /* from reading its source */
  GQueue steps;
};

static void run (GameLoader *self, Step *step);

static void
step_free (gpointer data)
{
  Step *step = data;

  g_free ((char *) step->request.id);
  g_clear_pointer (&step->request.history, game_history_unref);
  g_clear_object (&step->request.source);
  g_clear_object (&step->action);
  g_clear_pointer (&step->parameter, g_variant_unref);
  g_free (step);
}

static void
stop (GameLoader *self)
{
  if (self->loading != NULL)
    g_signal_handlers_disconnect_by_data (self->loading, self);

  g_cancellable_cancel (G_CANCELLABLE (self->loading));
  g_clear_object (&self->loading);
  g_clear_pointer (&self->running, step_free);
  g_clear_pointer (&self->notice, g_free);
}

/* Ends the running request, and works through the queue up to the next one. */
static void
go_on (GameLoader *self)
{
  Step *step;

  stop (self);

  while (self->loading == NULL && (step = g_queue_pop_head (&self->steps)) != NULL)
    if (step->action == NULL)
      {
        run (self, step);
      }
    else
      {
        g_action_activate (step->action, step->parameter);
        step_free (step);
      }

  /* The board is never left without a game. */
  if (self->loading == NULL && game_autosave_get_id (self->autosave) == NULL)
    game_loader_request (self, &(GameRequest){ GAME_LOAD_KIND, .kind = self->kind });

  self->callbacks->loading_changed (self->owner);
}

static void
on_cancelled (GameLoader *self)
{
  g_queue_clear_full (&self->steps, step_free);

  /* The player does not want to wait for the first game. */
  if (game_autosave_get_id (self->autosave) == NULL)
    game_loader_request (self, &(GameRequest){ GAME_LOAD_NEW });

  go_on (self);
}

/* The actions that waited were meant for the game that has not come, and for no other. */
static void
fail (GameLoader *self, const GError *error)
{
  while (self->steps.head != NULL && ((Step *) self->steps.head->data)->action != NULL)
    step_free (g_queue_pop_head (&self->steps));

  go_on (self);
  self->callbacks->failed (self->owner, error);
}

static GameDay
get_day (const GameHistory *history)
{
  return history != NULL ? game_history_get_metadata (history)->day : GAME_NO_DAY;
}

/* Whether it is gone, or an undamaged game without a move. A large file must hold moves. */
static gboolean
is_unplayed (GameLoader *self, const char *id)
{
  g_autofree char *path = game_index_get_path (game_autosave_get_folder (self->autosave), id);
  GameJournal *journal = game_autosave_find (self->autosave, id);
  g_autoptr (GameHistory) stored = NULL;
  GStatBuf status;

  if (journal != NULL)
    return game_history_get_length (game_journal_get_history (journal)) == 0;

  if (path == NULL || g_stat (path, &status) != 0)
    return TRUE;

  if (status.st_size <= GAME_MAX_LINE_LENGTH)
    stored = game_file_read_argument (path, NULL, NULL);

  return stored != NULL && game_history_get_length (stored) == 0;
}

/* Returns the id of the game that `next` pushes aside. After New Game twice, that is still the game
 * that was really played. Daily and ordinary games do not push each other aside. */
static char *
find_previous_id (GameLoader *self, const GameHistory *next, const char *id_in_slot)
{
  const GameHistory *current = game_autosave_get_history (self->autosave);
  gboolean is_daily = get_day (next) != GAME_NO_DAY;
  gboolean was_daily = get_day (current) != GAME_NO_DAY;
  const char *id =
      is_daily || was_daily || current == NULL ? id_in_slot : game_autosave_get_id (self->autosave);

  if (id == NULL || !is_unplayed (self, id))
    return g_strdup (id);

  return is_daily == was_daily && self->previous_id != NULL &&
                 !is_unplayed (self, self->previous_id)
             ? g_strdup (self->previous_id)
             : NULL;
}

/* Gives a stored game what the request has brought: a friend's score, or an earlier copy's move. */
static void
apply_request (const GameLoad *load, GameHistory *history)
{
  GameMetadata metadata = *game_history_get_metadata (history);

  if (load->type == GAME_LOAD_DAILY && game_history_get_metadata (load->history)->score_to_beat > 0)
    {
      metadata.score_to_beat = game_history_get_metadata (load->history)->score_to_beat;
      game_history_set_metadata (history, &metadata);
    }
  else if (load->type == GAME_LOAD_OPENED &&
           game_history_get_cursor (load->history) != game_history_get_cursor (history))
    {
      game_history_add_assist (history, GAME_ASSIST_UNDO);
      game_history_seek (history, game_history_get_cursor (load->history));
    }
}

static void
make_current (GameLoader *self, GameLoad *load, GameJournal *journal)
{
  GameHistory *history = game_journal_get_history (journal);
  GameKind kind = game_history_get_kind (history);
  g_autofree char *replaced = g_strdup (
      game_slots_get_game (game_autosave_get_slots (self->autosave), kind, get_day (history)));
  gboolean pushes_aside =
      load->type == GAME_LOAD_OPENED || (load->is_new && load->type < GAME_LOAD_KIND);
  char *previous_id = pushes_aside ? find_previous_id (self, history, replaced) : NULL;

  if (load->warning == NULL)
    load->warning = g_steal_pointer (&self->notice);

  game_library_update_current (self->library);
  apply_request (load, history);
  game_autosave_follow (self->autosave, journal);

  /* A game without a move is kept only for as long as its slot names it. */
  if (replaced != NULL && !g_str_equal (replaced, load->id) && is_unplayed (self, replaced))
    game_library_delete (self->library, replaced, NULL);

  if (g_strcmp0 (previous_id, load->id) == 0)
    g_clear_pointer (&previous_id, g_free);

  g_free (self->previous_id);
  self->previous_id = previous_id;
  self->kind = kind;

  self->callbacks->loaded (self->owner, load);
  go_on (self);
}

static void start_worker (GameLoader *self);

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameLoad) load = g_task_propagate_pointer (G_TASK (result), NULL);
  GameLoader *self = data;
  GameJournal *journal;

  /* After a cancellation the loader may have been freed. */
  if (load == NULL)
    return;

  journal = load->journal != NULL ? g_steal_pointer (&load->journal)
                                  : game_autosave_find (self->autosave, load->id);

  if (journal != NULL)
    make_current (self, load, journal);
  else if (load->error != NULL)
    fail (self, load->error);
  else
    start_worker (self); /* The game has left the memory since, so its file has to be read. */
}

static void
work_in_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  /* A cancelled load must release its file's lock before the next one asks for it. */
  G_LOCK_DEFINE_STATIC (working);

  G_LOCK (working);
  g_cancellable_push_current (cancellable);
  game_load_run (load);
  g_cancellable_pop_current (cancellable);

  if (g_task_return_error_if_cancelled (task))
    game_load_free (load);
  else
    g_task_return_pointer (task, load, (GDestroyNotify) game_load_free);

  G_UNLOCK (working);
}

static void
start_worker (GameLoader *self)
{
  const GameRequest *request = &self->running->request;
  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (self->loading), on_worked, self);
  GameSlots *slots = game_autosave_get_slots (self->autosave);
  GameLoad *load = g_new0 (GameLoad, 1);

  load->type = request->type;
  load->folder = g_strdup (game_autosave_get_folder (self->autosave));
  load->in_memory = game_autosave_copy_games (self->autosave);
  load->history = game_history_ref (request->history);

  if (load->type == GAME_LOAD_LAST)
    load->id = g_strdup (game_slots_get_last_game (slots));
  else if (load->type >= GAME_LOAD_DAILY)
    load->id = g_strdup (game_slots_get_game (slots, request->kind, get_day (load->history)));
  else
    load->id = g_strdup (request->id);

  g_task_set_task_data (task, load, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

/* A friend's result for a day is no game of its own, but a score to beat in that day's. */
static void
open_game (GameLoader *self)
{
  GameRequest *request = &self->running->request;

  if (!request->is_own)
    game_records_mark_opened (request->history);

  if (get_day (request->history) != GAME_NO_DAY &&
      !game_history_get_metadata (request->history)->from_file)
    request->type = GAME_LOAD_DAILY;

  start_worker (self);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GameLoader *self = data;
  g_autofree char *notice = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_file_read_finish (result, &notice, &error);

  /* After a cancellation the loader may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (history == NULL ||
      !game_options_apply_to_file (&self->running->request.options, &history, &error))
    {
      fail (self, error);
      return;
    }

  self->notice = g_steal_pointer (&notice);
  self->running->request.history = g_steal_pointer (&history);
  open_game (self);
}

/* A new game is dealt only now, since its kind is that of the game which it follows. */
static void
deal (GameLoader *self, GameRequest *request)
{
  const GameHistory *current = game_autosave_get_history (self->autosave);

  if (request->type < GAME_LOAD_KIND)
    request->kind = self->kind;

  /* After the daily game, the ordinary one in progress is what a player comes back to. */
  if (request->type == GAME_LOAD_NEW && !game_options_ask_for_game (&request->options) &&
      get_day (current) != GAME_NO_DAY)
    {
      GameState state = game_history_get_state (current);

      if (game_state_is_over (&state))
        request->type = GAME_LOAD_UNFINISHED;
    }

  request->history = game_options_start_game (&request->options, request->kind);
}

static void
run (GameLoader *self, Step *step)
{
  GameRequest *request = &step->request;

  self->running = step;
  game_loader_expect (self);

  if (request->source != NULL)
    {
      game_file_read_async (request->source, request->kind.rules, G_CANCELLABLE (self->loading),
                            on_read, self);
      return;
    }

  if (request->history == NULL)
    deal (self, request);

  if (request->type == GAME_LOAD_OPENED)
    open_game (self);
  else
    start_worker (self);
}

GameLoader *
game_loader_new (GameAutosave *autosave,
                 GameLibrary *library,
                 GameKind kind,
                 const GameLoaderCallbacks *callbacks,
                 gpointer owner)
{
  GameLoader *self = g_new (GameLoader, 1);

  *self = (GameLoader){ callbacks, owner, autosave, library, kind };
  return self;
}

void
game_loader_free (GameLoader *self)
{
  stop (self);
  g_queue_clear_full (&self->steps, step_free);
  g_free (self->previous_id);
  g_free (self);
}

void
game_loader_expect (GameLoader *self)
{
  if (self->loading != NULL)
    return;

  self->loading = game_progress_new ();
  g_signal_connect_swapped (self->loading, "cancelled", G_CALLBACK (on_cancelled), self);
  self->callbacks->loading_changed (self->owner);
}

void
game_loader_request (GameLoader *self, const GameRequest *request)
{
  Step *step = g_new0 (Step, 1);

  step->request = *request;
  step->request.id = g_strdup (request->id);
  step->request.history = request->history != NULL ? game_history_ref (request->history) : NULL;
  step->request.source = request->source != NULL ? g_object_ref (request->source) : NULL;
  step->request.options.file = step->request.options.notice = NULL;

  if (self->running != NULL)
    g_queue_push_tail (&self->steps, step);
  else
    run (self, step);
}

gboolean
game_loader_defer (GameLoader *self, GAction *action, GVariant *parameter)
{
  Step *step;

  if (self->loading == NULL)
    return FALSE;

  step = g_new0 (Step, 1);
  step->action = g_object_ref (action);
  step->parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;
  g_queue_push_tail (&self->steps, step);

  return TRUE;
}

GameProgress *
game_loader_get_loading (GameLoader *self)
{
  return self->loading;
}

const char *
game_loader_get_previous_id (GameLoader *self)
{
  return self->previous_id;
}
