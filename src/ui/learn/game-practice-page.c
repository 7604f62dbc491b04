#include "game-practice-page.h"

#include "game-practice.h"

#include <glib/gi18n.h>

typedef struct
{
  GameExercisePage *page;
  GameLibrary *library;
  GCancellable *loading;
  GPtrArray *round;
  gboolean is_done;
} Practice;

static void
on_changed (gpointer data, const GameExercise *exercise)
{
  Practice *self = data;
  GPtrArray *round = self->round;
  GameTally tally = exercise->tally;
  g_autofree char *caption = NULL;

  /* Only the first slide on a board counts. */
  if (exercise->state != GAME_EXERCISE_ASKING && tally.n_successes + tally.n_wrong_slides == 1)
    game_practice_answer (round, tally.n_successes == 1);

  /* Translators: how many boards of this round still need a right answer. */
  caption =
      g_strdup_printf (ngettext ("%u board to go", "%u boards to go", round->len), round->len);
  game_exercise_page_set_caption (self->page, round->len > 0 ? caption : "");

  game_exercise_page_explain (self->page);
}

static void
on_proceed (gpointer data)
{
  Practice *self = data;

  if (self->is_done)
    {
      gtk_widget_activate_action (GTK_WIDGET (self->page), "win.back", NULL);
    }
  else if (self->round->len > 0)
    {
      GameChallenge challenge = game_practice_get_first (self->round);

      game_exercise_page_run (self->page, &challenge, _ ("Find a safe slide."), "");
    }
  else
    {
      self->is_done = TRUE;
      game_exercise_page_say (self->page, _ ("Well done"),
                              _ ("Any board that you missed will come back next time."),
                              _ ("Done"));
    }
}

static void
start (Practice *self, GPtrArray *round)
{
  self->round = round;

  if (round->len > 0)
    on_proceed (self);
  else
    game_exercise_page_show_placeholder (self->page);
}

/* It gets no result once the page has been left. */
static void
on_lessons_listed (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GArray) games = game_kept_lessons_list_finish (result);

  if (games != NULL)
    start (self, game_practice_new_round ((gpointer) games->data, games->len, TRUE));
}

static void
on_scan_changed (Practice *self)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  if (game_library_get_scan (self->library) != NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->library)); i++)
    g_ptr_array_add (games, g_list_model_get_item (G_LIST_MODEL (self->library), i));

  g_signal_handlers_disconnect_by_data (self->library, self);
  game_kept_lessons_list_async (games, self->loading, on_lessons_listed, self);
}

static void
practice_free (gpointer data)
{
  Practice *self = data;

  g_signal_handlers_disconnect_by_data (self->library, self);
  g_object_unref (self->library);
  g_cancellable_cancel (self->loading);
  g_object_unref (self->loading);
  g_clear_pointer (&self->round, g_ptr_array_unref);
  g_free (self);
}

GamePage *
game_practice_page_new (GameSession *session, const GameLessons *lessons, GameRules rules)
{
  static const GameScript script = { on_changed, on_proceed, practice_free };
  Practice *self = g_new0 (Practice, 1);

  self->page = game_exercise_page_new (session, &script, self);
  self->library = g_object_ref (game_session_get_library (session));
  self->loading = g_cancellable_new ();
  g_object_set (self->page, "title", _ ("Practice"), NULL);

  if (lessons != NULL)
    {
      start (self, game_practice_new_round (&(GameKeptLessons){ rules, *lessons }, 1, FALSE));
    }
  else
    {
      g_signal_connect_swapped (self->library, "notify::scan", G_CALLBACK (on_scan_changed), self);
      game_library_refresh (self->library);
    }

  return GAME_PAGE (self->page);
}
