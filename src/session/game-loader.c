#include "game-loader.h"

#include "game-file.h"
#include "game-index.h"
#include "game-log-reader.h"

#include <glib/gstdio.h>

/* An entry of the queue: a load, or else an action. */
typedef struct
{
  GameLoad *load;
  GAction *action;
  GVariant *parameter;
} Step;

static void run (GameLoader *self, GameLoad *load);

static void
step_free (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->load, game_load_free);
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
  self->is_working = FALSE;
}

/* Ends the running request, and works through the queue up to the next one. */
static void
go_on (GameLoader *self)
{
  Step *step;

  stop (self);

  while (self->loading == NULL && (step = g_queue_pop_head (&self->steps)) != NULL)
    {
      if (step->load != NULL)
        run (self, g_steal_pointer (&step->load));
      else
        g_action_activate (step->action, step->parameter);

      step_free (step);
    }

  /* The board is never left without a game. */
  if (self->loading == NULL && game_autosave_get_id (self->autosave) == NULL)
    game_loader_request (
        self, &(GameLoad){ GAME_LOAD_KIND,
                           .kind = game_history_get_kind (game_board_get_history (self->board)) });

  self->loading_changed (self->owner);
}

static void
on_cancelled (GameLoader *self)
{
  g_queue_clear_full (&self->steps, step_free);

  /* The player does not want to wait for the first game. */
  if (game_autosave_get_id (self->autosave) == NULL)
    game_loader_request (self, &(GameLoad){ GAME_LOAD_NEW });

  go_on (self);
}

/* The actions that waited were meant for the game that has not come, and for no other. */
static void
fail (GameLoader *self, const GError *error)
{
  while (self->steps.head != NULL && ((Step *) self->steps.head->data)->action != NULL)
    step_free (g_queue_pop_head (&self->steps));

  go_on (self);
  self->failed (self->owner, error);
}

/* Whether the game is gone, or is whole and has no move. A large file must hold moves, and is not
 * read. */
static gboolean
is_unplayed (GameLoader *self, const char *id)
{
  g_autofree char *path = game_index_get_path (game_autosave_get_folder (self->autosave), id);
  GameJournal *journal = game_autosave_find (self->autosave, id);
  g_autoptr (GameHistory) stored = NULL;
  GStatBuf status;

  if (journal != NULL)
    return game_history_get_length (journal->history) == 0;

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
  gboolean is_daily = next->metadata.day != GAME_NO_DAY;
  gboolean was_daily = current != NULL && current->metadata.day != GAME_NO_DAY;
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
  if (load->type == GAME_LOAD_DAILY && load->history->metadata.score_to_beat > 0)
    history->metadata.score_to_beat = load->history->metadata.score_to_beat;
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
  GameHistory *history = journal->history;
  GameKind kind = game_history_get_kind (history);
  g_autofree char *replaced = g_strdup (game_slots_get_game (
      game_autosave_get_slots (self->autosave), kind, history->metadata.day != GAME_NO_DAY));
  gboolean pushes_aside =
      load->type == GAME_LOAD_OPENED || (load->is_new && load->type < GAME_LOAD_KIND);
  g_autofree char *previous_id = pushes_aside ? find_previous_id (self, history, replaced) : NULL;

  game_library_update_current (self->library);
  apply_request (load, history);
  game_autosave_follow (self->autosave, journal);

  /* A game without a move is kept only for as long as its slot names it. */
  if (replaced != NULL && !g_str_equal (replaced, load->id) && is_unplayed (self, replaced))
    game_library_delete (self->library, replaced, NULL);

  g_clear_pointer (&self->previous_id, g_free);
  if (g_strcmp0 (previous_id, load->id) != 0)
    self->previous_id = g_steal_pointer (&previous_id);

  self->loaded (self->owner, load);
  go_on (self);
}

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

  if (load->error != NULL)
    fail (self, load->error);
  else if (journal != NULL)
    make_current (self, load, journal);
  else
    run (self, g_steal_pointer (&load)); /* The game has left the memory, so its file is read. */
}

static void
work_in_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  g_cancellable_push_current (cancellable);
  game_load_run (load);
  g_cancellable_pop_current (cancellable);

  g_task_return_pointer (task, load, (GDestroyNotify) game_load_free);
}

/* Tells the load what it needs to know about this moment, and hands it to a worker. */
static void
run (GameLoader *self, GameLoad *load)
{
  GameSlots *slots = game_autosave_get_slots (self->autosave);
  const GameHistory *current = game_autosave_get_history (self->autosave);
  g_autoptr (GTask) task = NULL;

  self->is_working = TRUE;
  game_loader_expect (self);

  /* A new game is of the kind of the game that it follows. */
  if (load->type < GAME_LOAD_KIND && load->source == NULL)
    load->kind = game_history_get_kind (game_board_get_history (self->board));

  /* After the finished daily game, the ordinary one in progress is what a player comes back to. */
  if (load->type == GAME_LOAD_NEW && load->history == NULL &&
      !game_options_ask_for_game (&load->options) && current != NULL &&
      current->metadata.day != GAME_NO_DAY && game_board_is_over (self->board))
    load->type = GAME_LOAD_UNFINISHED;

  if (load->folder == NULL)
    {
      load->folder = g_strdup (game_autosave_get_folder (self->autosave));
      load->id_in_slot =
          g_strdup (load->type == GAME_LOAD_LAST
                        ? game_slots_get_last_game (slots)
                        : game_slots_get_game (slots, load->kind, load->type < GAME_LOAD_KIND));
    }

  g_clear_pointer (&load->in_memory, g_hash_table_unref);
  load->in_memory = game_autosave_copy_games (self->autosave);

  task = g_task_new (NULL, G_CANCELLABLE (self->loading), on_worked, self);
  g_task_set_task_data (task, load, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

void
game_loader_clear (GameLoader *self)
{
  stop (self);
  g_queue_clear_full (&self->steps, step_free);
  g_free (self->previous_id);
}

void
game_loader_expect (GameLoader *self)
{
  if (self->loading != NULL)
    return;

  self->loading = game_progress_new ();
  g_signal_connect_swapped (self->loading, "cancelled", G_CALLBACK (on_cancelled), self);
  self->loading_changed (self->owner);
}

static void
enqueue (GameLoader *self, Step step)
{
  g_queue_push_tail (&self->steps, g_memdup2 (&step, sizeof step));
}

void
game_loader_request (GameLoader *self, const GameLoad *request)
{
  if (self->is_working)
    enqueue (self, (Step){ game_load_new (request) });
  else
    run (self, game_load_new (request));
}

gboolean
game_loader_defer (GameLoader *self, GAction *action, GVariant *parameter)
{
  if (self->loading != NULL)
    enqueue (self, (Step){ NULL, g_object_ref (action),
                           parameter != NULL ? g_variant_ref (parameter) : NULL });

  return self->loading != NULL;
}
