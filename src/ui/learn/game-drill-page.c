#include "game-drill-page.h"

#include "game-lesson-text.h"
#include "game-notation.h"
#include "game-practice.h"
#include "game-progress-view.h"
#include "game-progress.h"

#include <glib/gi18n.h>

/* Odds are shown in percent with one decimal, so a smaller cost would read as 0. */
#define MIN_COST 0.0005

struct _GameDrillPage
{
  GameExercisePage parent_instance;

  GameChallenge challenge;
  GameExercise *exercise; /* the base page owns it */
  GameProgressView *progress_view;
  GameProgress *solving;
  double perfect; /* the odds of the first position, or negative if there are none */

  GamePosition before; /* the position of the next slide */
  GamePosition worst;  /* that of this try's costliest risky slide */
  double worst_cost;
};

G_DEFINE_FINAL_TYPE (GameDrillPage, game_drill_page, GAME_TYPE_EXERCISE_PAGE)

static void on_solved (GObject *source, GAsyncResult *result, gpointer data);

static void
solve (GameDrillPage *self)
{
  self->solving = game_progress_new ();
  g_object_set (self->progress_view, "progress", self->solving, NULL);
  game_odds_compute_async (&self->challenge.target, &self->challenge.position,
                           G_CANCELLABLE (self->solving), on_solved, g_object_ref (self));
}

/* A solution is dropped after a long pause. The slides until it is back go without figures. */
static gboolean
look_up (GameDrillPage *self, const GamePosition *position, GameOdds *odds)
{
  if (self->perfect < 0 || self->solving != NULL)
    return FALSE;

  if (!game_odds_look_up (odds, &self->challenge.target, position))
    solve (self);

  return self->solving == NULL;
}

static double
get_best_chance (const GameOdds *odds)
{
  int best = game_odds_get_best (odds);

  return best != GAME_NO_DIRECTION ? odds->values[best] : 0;
}

static void
keep_worst (GameDrillPage *self)
{
  if (self->worst_cost > 0)
    game_practice_keep_miss (&self->worst);

  self->worst_cost = 0;
}

static void
weigh_slide (GameDrillPage *self, GameDirection slide, GString *text)
{
  GameJudgement judgement;
  GameOdds odds;
  double best, cost;

  if (!look_up (self, &self->before, &odds))
    return;

  best = get_best_chance (&odds);
  cost = best - MAX (odds.values[slide], 0);

  if (cost < MIN_COST)
    /* Translators: a slide, such as "Up", and the chance of making a tile with perfect play. */
    g_string_append_printf (text, _ ("%s kept the odds at %.1f%%."),
                            game_direction_get_title (slide), 100 * best);
  else
    /* Translators: the slide played, two chances of making a tile, and the best slide. */
    g_string_append_printf (text, _ ("%s lowered the odds from %.1f%% to %.1f%%. %s was best."),
                            game_direction_get_title (slide), 100 * best, 100 * (best - cost),
                            game_direction_get_title ((GameDirection) game_odds_get_best (&odds)));

  /* Practice would accept a slide that the judgement does not call risky. */
  if (cost > self->worst_cost &&
      game_judgement_rank (&judgement, &self->before, GAME_RULES_CLASSIC, GAME_EFFORT_QUICK, FALSE,
                           NULL) &&
      !game_judgement_accepts (&judgement, slide))
    {
      self->worst = self->before;
      self->worst_cost = cost;
    }
}

static void
show_tally (GameDrillPage *self, GameTally tally)
{
  /* Translators: how many tries succeeded, and how many there were. */
  g_autofree char *own = g_strdup_printf (_ ("%u of %u made"), tally.n_successes, tally.n_tries);
  /* Translators: how many of the same tries perfect play would make, on average. */
  g_autofree char *perfect =
      g_strdup_printf (_ ("Perfect play: %.1f"), tally.n_tries * self->perfect);
  g_autofree char *both = g_strjoin ("\n", own, self->perfect >= 0 ? perfect : NULL, NULL);

  game_exercise_page_set_caption (GAME_EXERCISE_PAGE (self), tally.n_tries > 0 ? both : "");
}

static void
game_drill_page_changed (GameExercisePage *page, GameExercise *exercise)
{
  GameDrillPage *self = GAME_DRILL_PAGE (page);
  const GameState *now = game_board_get_state (game_exercise_get_board (exercise));
  GameExerciseState state = game_exercise_get_state (exercise);
  g_autoptr (GString) text = g_string_new (NULL);

  self->exercise = exercise;
  show_tally (self, game_exercise_get_tally (exercise));

  if (now->moves > 0)
    weigh_slide (self, game_exercise_get_answer (exercise)->slide, text);
  if (now->moves == 0 || state != GAME_EXERCISE_ASKING)
    keep_worst (self);

  self->before = now->position;

  if (now->moves == 0)
    GAME_EXERCISE_PAGE_CLASS (game_drill_page_parent_class)->changed (page, exercise);
  else if (state == GAME_EXERCISE_ASKING)
    game_exercise_page_say (page, NULL, text->str, NULL);
  else
    /* Translators: these two end a try at making a tile. */
    game_exercise_page_say (page, state == GAME_EXERCISE_SOLVED ? _ ("Made it!") : _ ("Missed."),
                            text->str, _ ("Try Again"));
}

static void
begin (GameDrillPage *self, const char *remark)
{
  g_autofree char *tile = game_notation_format_tile (self->challenge.tile);
  /* Translators: %s is a tile, such as 256. */
  g_autofree char *goal = g_strdup_printf (_ ("Make the %s."), tile);
  /* Translators: keep the letter R, which is a key. */
  g_autofree char *advice = g_strjoin ("\n", remark, _ ("R starts again."), NULL);

  game_exercise_page_run (GAME_EXERCISE_PAGE (self), &self->challenge, goal, advice);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameDrillPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;
  GameOdds odds;

  /* The page has been left. */
  if (self->solving == NULL)
    return;

  g_clear_object (&self->solving);
  g_object_set (self->progress_view, "progress", NULL, NULL);
  self->perfect = game_odds_compute_finish (&odds, result, &error) ? get_best_chance (&odds) : -1;

  /* Translators: the chance of making a tile. */
  remark = g_strdup_printf (_ ("Perfect play makes it in %.1f%% of tries."), 100 * self->perfect);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else if (self->exercise == NULL)
    begin (self, error != NULL ? error->message : remark);
}

static void
game_drill_page_proceed (GameExercisePage *page)
{
  if (GAME_DRILL_PAGE (page)->exercise != NULL)
    game_exercise_retry (GAME_DRILL_PAGE (page)->exercise);
}

static gboolean
on_restart_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  game_drill_page_proceed (GAME_EXERCISE_PAGE (widget));
  return GDK_EVENT_STOP;
}

static void
game_drill_page_dispose (GObject *object)
{
  GameDrillPage *self = GAME_DRILL_PAGE (object);

  keep_worst (self);
  g_cancellable_cancel (G_CANCELLABLE (self->solving));
  g_clear_object (&self->solving);

  G_OBJECT_CLASS (game_drill_page_parent_class)->dispose (object);
}

static void
game_drill_page_class_init (GameDrillPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_drill_page_dispose;
  GAME_EXERCISE_PAGE_CLASS (klass)->changed = game_drill_page_changed;
  GAME_EXERCISE_PAGE_CLASS (klass)->proceed = game_drill_page_proceed;

  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_r, 0, on_restart_key, NULL);
}

static void
game_drill_page_init (GameDrillPage *self)
{
  self->perfect = -1;
  self->progress_view = g_object_new (GAME_TYPE_PROGRESS_VIEW, NULL);
  game_exercise_page_add_control (GAME_EXERCISE_PAGE (self), GTK_WIDGET (self->progress_view));
}

GamePage *
game_drill_page_new (GameSession *session, const GamePosition *position)
{
  GameDrillPage *self =
      g_object_new (GAME_TYPE_DRILL_PAGE, "session", session, "title", _ ("Drill"), NULL);
  g_autoptr (GameBoard) board = game_board_new (&(GameSetup){ .position = *position });
  g_autoptr (GError) error = NULL;

  if (!game_challenge_init_drill (&self->challenge, position, &error))
    {
      begin (self, error->message);
      return GAME_PAGE (self);
    }

  game_exercise_page_show_board (GAME_EXERCISE_PAGE (self), board, self->challenge.is_marked,
                                 GAME_NO_DIRECTION);
  game_exercise_page_say (GAME_EXERCISE_PAGE (self), _ ("Working out the odds…"), "", NULL);
  solve (self);

  /* On the board of an unfinished game, odds are as good as a hint. */
  game_session_record_hint (session, position);

  return GAME_PAGE (self);
}
