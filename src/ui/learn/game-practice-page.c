#include "game-practice-page.h"

#include "game-practice.h"

#include <glib/gi18n.h>

struct _GamePracticePage
{
  GameExercisePage parent_instance;

  GCancellable *loading;
  GPtrArray *round;
  const char *way_out; /* the action of the button, once there is nothing to ask */
};

G_DEFINE_FINAL_TYPE (GamePracticePage, game_practice_page, GAME_TYPE_EXERCISE_PAGE)

static void
game_practice_page_changed (GameExercisePage *page, GameExercise *exercise)
{
  GPtrArray *round = GAME_PRACTICE_PAGE (page)->round;
  GameTally tally = game_exercise_get_tally (exercise);
  g_autofree char *caption = NULL;

  /* Only the first slide on a board counts. */
  if (game_exercise_get_state (exercise) != GAME_EXERCISE_ASKING &&
      tally.n_successes + tally.n_wrong_slides == 1)
    game_practice_answer (round, tally.n_successes == 1);

  /* Translators: how many boards of this round still need a right answer. */
  caption =
      g_strdup_printf (ngettext ("%u board to go", "%u boards to go", round->len), round->len);
  game_exercise_page_set_caption (page, round->len > 0 ? caption : "");

  GAME_EXERCISE_PAGE_CLASS (game_practice_page_parent_class)->changed (page, exercise);
}

static void
game_practice_page_proceed (GameExercisePage *page)
{
  GamePracticePage *self = GAME_PRACTICE_PAGE (page);

  if (self->way_out != NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), self->way_out, NULL);
    }
  else if (self->round->len > 0)
    {
      GameChallenge challenge = game_practice_get_first (self->round);

      game_exercise_page_run (page, &challenge, _ ("Find a safe slide."), "");
    }
  else
    {
      self->way_out = "win.back";
      game_exercise_page_say (page, _ ("Well done"),
                              _ ("Any board that you missed will come back next time."),
                              _ ("Done"));
    }
}

static void
start (GamePracticePage *self, GPtrArray *round)
{
  self->round = round;

  if (self->round->len > 0)
    {
      game_practice_page_proceed (GAME_EXERCISE_PAGE (self));
      return;
    }

  self->way_out = "app.review";
  game_exercise_page_say (
      GAME_EXERCISE_PAGE (self), _ ("Nothing to practise yet"),
      _ ("The lessons of your reviewed games will come here, and your worst slides in drills."),
      _ ("Review This Game"));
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
on_scan_changed (GamePracticePage *self, GParamSpec *pspec, GameLibrary *library)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  if (game_library_get_scan (library) != NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    g_ptr_array_add (games, g_list_model_get_item (G_LIST_MODEL (library), i));

  g_signal_handlers_disconnect_by_data (library, self);
  game_kept_lessons_list_async (games, self->loading, on_lessons_listed, self);
}

static void
game_practice_page_dispose (GObject *object)
{
  GamePracticePage *self = GAME_PRACTICE_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->round, g_ptr_array_unref);

  G_OBJECT_CLASS (game_practice_page_parent_class)->dispose (object);
}

static void
game_practice_page_class_init (GamePracticePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_practice_page_dispose;
  GAME_EXERCISE_PAGE_CLASS (klass)->changed = game_practice_page_changed;
  GAME_EXERCISE_PAGE_CLASS (klass)->proceed = game_practice_page_proceed;
}

static void
game_practice_page_init (GamePracticePage *self)
{
  self->loading = g_cancellable_new ();
}

GamePage *
game_practice_page_new (GameSession *session, const GameLessons *lessons, GameRules rules)
{
  GamePracticePage *self =
      g_object_new (GAME_TYPE_PRACTICE_PAGE, "session", session, "title", _ ("Practice"), NULL);

  if (lessons != NULL)
    {
      start (self, game_practice_new_round (&(GameKeptLessons){ rules, *lessons }, 1, FALSE));
    }
  else
    {
      g_signal_connect_object (game_session_get_library (session), "notify::scan",
                               G_CALLBACK (on_scan_changed), self, G_CONNECT_SWAPPED);
      game_library_refresh (game_session_get_library (session));
    }

  return GAME_PAGE (self);
}
