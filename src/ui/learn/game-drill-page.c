#include "game-drill-page.h"

#include "game-lesson-text.h"
#include "game-practice.h"
#include "game-progress-view.h"
#include "game-progress.h"

#include <glib/gi18n.h>

/* Odds are shown in percent with one decimal, so a smaller cost would read as 0. */
#define MIN_COST 0.0005

typedef struct
{
  GameExercisePage *page;
  GameChallenge challenge;
  GtkWidget *progress_view;
  GameProgress *solving;
  double perfect; /* the odds of the first position, or negative if there are none */

  GamePosition before; /* the position of the next slide */
  GamePosition worst;  /* that of this try's costliest risky slide */
  double worst_cost;
} Drill;

static void on_solved (GObject *source, GAsyncResult *result, gpointer data);

static void
leave (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.back", NULL);
}

static void
solve (Drill *self)
{
  self->solving = game_progress_new ();
  g_signal_connect_object (self->solving, "cancelled", G_CALLBACK (leave), self->page,
                           G_CONNECT_SWAPPED);
  g_object_set (self->progress_view, "progress", self->solving, NULL);
  game_judgement_compute_async (&self->challenge.position, GAME_RULES_CLASSIC, GAME_DEPTH_PREPARED,
                                G_CANCELLABLE (self->solving), on_solved, self);
}

static double
get_best_chance (const GameOdds *odds)
{
  int best = game_odds_get_best (odds);

  return best != GAME_NO_DIRECTION ? odds->values[best] : 0;
}

static void
keep_worst (Drill *self)
{
  if (self->worst_cost > 0)
    game_practice_keep_miss (&self->worst);

  self->worst_cost = 0;
}

static void
weigh_slide (Drill *self, GameDirection slide, GString *text)
{
  GameJudgement judgement;
  GameOdds odds;
  double best, cost;

  if (self->perfect < 0 || self->solving != NULL)
    return;

  /* A solution is dropped after a long pause. The slides until it is back go without figures. */
  if (!game_odds_look_up (&odds, &self->challenge.target, &self->before))
    {
      solve (self);
      return;
    }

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
show_tally (Drill *self, GameTally tally)
{
  /* Translators: how many tries succeeded, and how many there were. */
  g_autofree char *own = g_strdup_printf (_ ("%u of %u made"), tally.n_successes, tally.n_tries);
  /* Translators: how many of the same tries perfect play would make, on average. */
  g_autofree char *perfect =
      g_strdup_printf (_ ("Perfect play: %.1f"), tally.n_tries * self->perfect);
  g_autofree char *both = g_strjoin ("\n", own, self->perfect >= 0 ? perfect : NULL, NULL);

  game_exercise_page_set_caption (self->page, tally.n_tries > 0 ? both : "");
}

static void
on_changed (gpointer data, const GameExercise *exercise)
{
  Drill *self = data;
  const GameState *now = game_board_get_state (exercise->board);
  GameExerciseState state = exercise->state;
  g_autoptr (GString) text = g_string_new (NULL);

  show_tally (self, exercise->tally);

  if (now->moves > 0)
    weigh_slide (self, exercise->answer.slide, text);
  if (now->moves == 0 || state != GAME_EXERCISE_ASKING)
    keep_worst (self);

  self->before = now->position;

  if (now->moves == 0)
    game_exercise_page_explain (self->page);
  else if (state == GAME_EXERCISE_ASKING)
    game_exercise_page_say (self->page, NULL, text->str, NULL);
  else
    /* Translators: these two end a try at making a tile. */
    game_exercise_page_say (self->page,
                            state == GAME_EXERCISE_SOLVED ? _ ("Made it!") : _ ("Missed."),
                            text->str, _ ("Try Again"));
}

static void
begin (Drill *self, const char *remark)
{
  /* Translators: keep the letter R, which is a key. */
  g_autofree char *advice = g_strjoin ("\n", remark, _ ("R starts again."), NULL);

  game_exercise_page_run (self->page, &self->challenge, NULL, advice);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  Drill *self = data;
  g_autofree GameJudgement *judgement = game_judgement_compute_finish (result);
  g_autofree char *remark = NULL;
  gboolean has_begun;

  /* The page has been left, and the drill freed. */
  if (judgement == NULL)
    return;

  has_begun = self->perfect >= 0;
  self->perfect =
      judgement->basis != GAME_BASIS_TOO_LARGE ? get_best_chance (&judgement->odds) : -1;
  g_clear_object (&self->solving);
  g_object_set (self->progress_view, "progress", NULL, NULL);

  /* Translators: the chance of making a tile. */
  remark = g_strdup_printf (_ ("Perfect play makes it in %.1f%% of tries."), 100 * self->perfect);
  if (!has_begun)
    begin (self, self->perfect >= 0 ? remark : _ ("The exact odds need too much memory."));
}

static void
drill_free (gpointer data)
{
  Drill *self = data;

  keep_worst (self);
  g_cancellable_cancel (G_CANCELLABLE (self->solving));
  g_clear_object (&self->solving);
  g_free (self);
}

GamePage *
game_drill_page_new (GameSession *session, const GamePosition *position)
{
  static const GameScript script = { on_changed, NULL, drill_free };
  Drill *self = g_new0 (Drill, 1);
  g_autoptr (GameBoard) board = game_board_new (&(GameSetup){ .position = *position });
  g_autoptr (GError) error = NULL;

  self->page = game_exercise_page_new (session, &script, self);
  self->perfect = -1;
  self->progress_view = g_object_new (GAME_TYPE_PROGRESS_VIEW, NULL);
  game_exercise_page_add_control (self->page, self->progress_view);
  g_object_set (self->page, "title", _ ("Drill"), NULL);

  if (!game_challenge_init_drill (&self->challenge, position, &error))
    {
      begin (self, error->message);
      return GAME_PAGE (self->page);
    }

  game_exercise_page_show_board (self->page, board, self->challenge.is_marked, GAME_NO_DIRECTION);
  game_exercise_page_say (self->page, _ ("Working out the odds…"), "", NULL);
  solve (self);

  /* On the board of an unfinished game, odds are as good as a hint. */
  game_scoreboard_add_hint (game_session_get_scoreboard (session), position);

  return GAME_PAGE (self->page);
}
