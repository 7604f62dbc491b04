#include "game-stage-page.h"

#include "game-notation.h"
#include "game-page-stack.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* The time for one slide of the demonstration. */
#define DEMO_STEP_MS 1600

typedef struct
{
  GameExercisePage *page;
  GSettings *settings;
  GameHabitTracker *habits;
  GtkWidget *warn_button;

  int stage;
  GameSymmetry home;
  GArray *exercises;
  guint n_begun;

  GArray *demo;
  GameBoard *demo_board;
  guint demo_step;
  guint demo_id;
} Stage;

static gboolean
advance_demo (gpointer data)
{
  Stage *self = data;
  const GameChallenge *boards = (gpointer) self->demo->data;

  /* It rests for a step before it starts again. */
  guint step = self->demo_step++ % (self->demo->len + 1);
  GameTurn turn;
  gboolean has_next;

  if (step == self->demo->len)
    return G_SOURCE_CONTINUE;

  if (step == 0)
    {
      g_clear_object (&self->demo_board);
      self->demo_board = game_board_new (&(GameSetup){ .position = boards[0].position });
    }
  else if (game_course_find_turn (&boards[step - 1].position, &boards[step].position, &turn))
    {
      game_board_move (self->demo_board, turn.direction);
      game_board_put_tiles (self->demo_board, &turn.tiles);
      game_board_commit (self->demo_board);
    }

  /* Arrows announce the slide to come. */
  has_next = step + 1 < self->demo->len &&
             game_course_find_turn (&boards[step].position, &boards[step + 1].position, &turn);
  game_exercise_page_show_board (self->page, self->demo_board, boards[step].is_marked,
                                 has_next ? turn.direction : GAME_NO_DIRECTION);

  return G_SOURCE_CONTINUE;
}

static void
end_stage (Stage *self)
{
  g_clear_handle_id (&self->demo_id, g_source_remove);
  g_clear_pointer (&self->demo, g_array_unref);
  g_clear_pointer (&self->exercises, g_array_unref);
  g_clear_object (&self->demo_board);
}

static void
begin_stage (Stage *self, int stage)
{
  const GameDiagnosis *diagnosis = game_habit_tracker_get_diagnosis (self->habits);
  GameSymmetry home = diagnosis != NULL ? diagnosis->home : GAME_SYMMETRY_FLIP;
  g_autofree char *title = game_course_get_text (stage, "title", home);
  g_autofree char *idea = game_course_get_text (stage, "idea", home);

  end_stage (self);
  self->stage = stage;
  self->home = home;
  self->exercises = game_course_get_exercises (stage, home);
  self->demo = game_course_get_demo (stage, home);
  self->n_begun = self->demo_step = 0;
  self->demo_id = g_timeout_add (DEMO_STEP_MS, advance_demo, self);
  advance_demo (self);

  g_object_set (self->page, "title", title, NULL);
  game_exercise_page_set_caption (self->page, "");
  game_exercise_page_say (self->page, "", idea, _ ("Try It"));
}

/* The player's corner may become known only after the page has opened. */
static void
on_diagnosis_changed (Stage *self)
{
  const GameDiagnosis *diagnosis = game_habit_tracker_get_diagnosis (self->habits);

  if (self->demo_id != 0 && diagnosis != NULL && diagnosis->home != self->home)
    begin_stage (self, self->stage);
}

static void
begin_exercise (Stage *self)
{
  const GameChallenge *challenge = &g_array_index (self->exercises, GameChallenge, self->n_begun++);
  g_autofree char *rule = game_course_get_text (self->stage, "rule", self->home);
  /* Translators: which exercise of a stage this is, and how many it has. */
  g_autofree char *caption = g_strdup_printf (_ ("%u of %u"), self->n_begun, self->exercises->len);

  g_clear_handle_id (&self->demo_id, g_source_remove);
  game_exercise_page_set_caption (self->page, caption);
  game_exercise_page_run (self->page, challenge, _ ("Choose a slide."), rule);
}

static void
finish_stage (Stage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (self->settings, "finished-stages");
  g_autofree char *name = game_course_get_text (self->stage, "name", self->home);
  g_autofree char *rule = game_course_get_text (self->stage, "rule", self->home);
  g_autofree char *tile = game_notation_format_tile (game_course_get_tile (self->stage));
  /* Translators: %s is a tile, such as 256. */
  g_autofree char *headline = g_strdup_printf (_ ("You made the %s!"), tile);
  gboolean is_last = self->stage + 1 == game_course_count_stages ();
  GVariantBuilder names = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (char **other = finished; *other != NULL; other++)
    if (!g_str_equal (*other, name))
      g_variant_builder_add (&names, "s", *other);

  g_variant_builder_add (&names, "s", name);
  g_settings_set (self->settings, "finished-stages", "as", &names);

  gtk_widget_set_visible (self->warn_button, is_last);
  game_exercise_page_say (
      self->page, headline,
      is_last ? _ ("Now make one in a game of your own. Warnings can help you there.") : rule,
      is_last ? _ ("Back to the Game") : _ ("Next Stage"));
}

static void
on_changed (gpointer data, const GameExercise *exercise)
{
  Stage *self = data;
  GameExerciseState state = exercise->state;
  int habit = exercise->answer.broken_habit;
  g_autofree char *text = NULL;

  if (state == GAME_EXERCISE_SOLVED && self->n_begun == self->exercises->len)
    {
      finish_stage (self);
    }
  else if (state == GAME_EXERCISE_SOLVED)
    {
      text = game_course_get_text (self->stage, "praise", self->home);
      game_exercise_page_say (self->page, _ ("Good choice."), text, _ ("Continue"));
    }
  else if (state == GAME_EXERCISE_WRONG && habit != GAME_NO_HABIT)
    {
      text = game_course_get_text (game_course_find_teacher (self->stage, (GameHabit) habit),
                                   "mistake", self->home);
      game_exercise_page_say (self->page, _ ("Not that way."), text, _ ("Take It Back"));
    }
  else
    {
      game_exercise_page_explain (self->page);
    }
}

static void
on_proceed (gpointer data)
{
  Stage *self = data;

  if (self->n_begun < self->exercises->len)
    begin_exercise (self);
  else if (self->stage + 1 < game_course_count_stages ())
    begin_stage (self, self->stage + 1);
  else
    game_page_stack_pop_all (game_page_stack_find (GTK_WIDGET (self->page)));
}

static void
stage_free (gpointer data)
{
  Stage *self = data;

  end_stage (self);
  g_signal_handlers_disconnect_by_data (self->habits, self);
  g_object_unref (self->habits);
  g_object_unref (self->settings);
  g_free (self);
}

GamePage *
game_stage_page_new (GameSession *session, int stage)
{
  static const GameScript script = { on_changed, on_proceed, stage_free };
  const char *offer = _ ("Warn me before a dangerous slide");
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", offer, "wrap", TRUE, "xalign", 0.0, NULL);
  Stage *self = g_new0 (Stage, 1);

  self->page = game_exercise_page_new (session, &script, self);
  self->settings = g_object_ref (game_session_get_settings (session));
  self->habits = g_object_ref (game_session_get_habits (session));

  self->warn_button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "visible", FALSE, NULL);
  game_widget_set_accessible_name (self->warn_button, offer);
  g_settings_bind (self->settings, "warn", self->warn_button, "active", G_SETTINGS_BIND_DEFAULT);
  game_exercise_page_add_control (self->page, self->warn_button);

  game_habit_tracker_refresh (self->habits);
  g_signal_connect_swapped (self->habits, "notify::diagnosis", G_CALLBACK (on_diagnosis_changed),
                            self);
  begin_stage (self, stage);

  return GAME_PAGE (self->page);
}
