#include "game-lesson-text.h"

#include "game-locale.h"
#include "game-notation.h"
#include "game-phrases.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *rule;
} habits[GAME_N_HABITS] = {
  [GAME_HABIT_CORNER] = {
    /* Translators: the five habits. Each has a short title and a rule. */
    N_ ("Keep the corner"),
    N_ ("Keep your largest tile in one corner, and never slide away from its edge."),
  },
  [GAME_HABIT_LINE_UP] = {
    N_ ("Line up merges"),
    N_ ("Take your merges, and choose the slide that lines up the next one."),
  },
  [GAME_HABIT_LAST_CELL] = {
    N_ ("Mind the last cell"),
    N_ ("With one cell left, check what a new tile there would allow."),
  },
  [GAME_HABIT_NO_BLOCK] = {
    N_ ("Leave no block"),
    N_ ("Do not leave a solid block that can only slide away from your corner."),
  },
  [GAME_HABIT_CHAIN] = {
    N_ ("Build a chain"),
    N_ ("Order your tiles from large to small, and do not bury small ones."),
  },
};

const char *
game_habit_get_title (GameHabit self)
{
  return _ (habits[self].title);
}

const char *
game_habit_get_rule (GameHabit self)
{
  return _ (habits[self].rule);
}

const char *
game_direction_get_title (GameDirection direction)
{
  static const char *const titles[GAME_N_DIRECTIONS] = {
    /* Translators: these four name a move, as in "Up pulls your 512 out of its corner". They go
     * into such sentences unchanged, so put them in quotes there if your grammar needs it. */
    NC_ ("move", "Left"),
    NC_ ("move", "Right"),
    NC_ ("move", "Up"),
    NC_ ("move", "Down"),
  };

  return g_dpgettext2 (NULL, "move", titles[direction]);
}

char *
game_reason_describe (const GameReason *self, GameDirection direction)
{
  const char *slide = game_direction_get_title (direction);
  g_autofree char *tile = game_notation_format_tile (self->tile);
  g_autofree char *next_tile = game_notation_format_tile (self->next_tile);

  switch (self->kind)
    {
    case GAME_REASON_GOAL:
      /* Translators: in this sentence and the next ones, a move such as "Up", then tiles. */
      return g_strdup_printf (_ ("%s passes up the merge that makes %s."), slide, tile);
    case GAME_REASON_CORNER:
      if (self->is_spoiled)
        return g_strdup_printf (_ ("%s pulls your %s out of its corner."), slide, tile);
      return g_strdup_printf (_ ("%s keeps your %s out of the corners."), slide, tile);
    case GAME_REASON_ENDS:
      /* Translators: a move, and a percentage. */
      return g_strdup_printf (_ ("%s has a %u%% risk of jamming the last cells."), slide,
                              self->chance);
    case GAME_REASON_FORCED:
      return g_strdup_printf (_ ("%s risks a block that unseats your %s."), slide, tile);
    case GAME_REASON_EDGE:
      return g_strdup_printf (_ ("%s leaves your %s in the middle."), slide, tile);
    case GAME_REASON_MERGE:
      return g_strdup_printf (_ ("%s parts two %s tiles that could merge."), slide, tile);
    case GAME_REASON_PAIR:
      return g_strdup_printf (_ ("After %s, no two %s tiles line up."), slide, tile);
    case GAME_REASON_CHAIN:
      return g_strdup_printf (_ ("%s leaves %s and %s apart in the chain."), slide, tile,
                              next_tile);
    case GAME_REASON_GAP:
      return g_strdup_printf (_ ("%s opens a gap in the edge with your %s."), slide, tile);
    case GAME_REASON_TRAPPED:
      return g_strdup_printf (_ ("%s buries your %s among larger tiles."), slide, tile);
    case GAME_REASON_ROOM:
      return g_strdup_printf (_ ("%s passes up a merge, with little room."), slide);
    case GAME_REASON_SETUP:
      return g_strdup_printf (_ ("%s lines up less to merge."), slide);
    case GAME_REASON_OTHER:
    default:
      if (self->habit == GAME_HABIT_CORNER)
        return g_strdup_printf (_ ("%s slides away from your large tiles."), slide);
      if (self->habit == GAME_HABIT_CHAIN)
        return g_strdup_printf (_ ("%s leaves your chain in worse order."), slide);
      return NULL;
    }
}

char *
game_lesson_describe_reason (const GameLesson *self)
{
  const char *better = game_direction_get_title (self->better);
  g_autofree char *fault = game_reason_describe (&self->reason, self->played);

  if (fault == NULL)
    /* Translators: the move played, and the better move. */
    return g_strdup_printf (_ ("%s is riskier than %s."), game_direction_get_title (self->played),
                            better);

  /* Translators: a whole sentence about the move played, and then the better move. */
  return g_strdup_printf (_ ("%s %s is safer."), fault, better);
}

char *
game_lesson_describe_risks (const GameLesson *self)
{
  g_autofree char *target = game_notation_format_tile (self->target);

  if (self->target != 0)
    /* Translators: a tile, the chance after the move played, and that after the better move. */
    return g_strdup_printf (_ ("Exact odds for %s: %u%% instead of %u%%."), target,
                            100 - self->risk_played, 100 - self->risk_better);

  /* Translators: the risk after the move played, and then the one after the better move. */
  return g_strdup_printf (ngettext ("Risk of losing in the next %u move: %u%% instead of %u%%.",
                                    "Risk of losing in the next %u moves: %u%% instead of %u%%.",
                                    self->horizon),
                          self->horizon, self->risk_played, self->risk_better);
}

char *
game_lesson_describe (const GameLesson *self)
{
  g_autofree char *reason = game_lesson_describe_reason (self);
  g_autofree char *risks = game_lesson_describe_risks (self);

  /* A blunder may do its harm beyond the horizon. */
  return g_strjoin (" ", reason, self->risk_played > self->risk_better ? risks : NULL, NULL);
}

char *
game_judgement_describe_slide (const GameJudgement *self, GameDirection direction)
{
  int riskiest = game_judgement_get_riskiest (self);
  g_autofree char *text = NULL;
  GameLesson lesson;

  if (self->grades[direction] == GAME_GRADE_BLOCKED)
    return g_strdup (game_phrase_blocked (direction));

  if (game_lesson_init (&lesson, self, direction))
    {
      text = game_lesson_describe (&lesson);
      return g_strjoin (" ", _ ("That was risky."), text, NULL);
    }

  /* What a good slide avoids shows in the worst one. */
  if (riskiest != GAME_NO_DIRECTION && game_lesson_init (&lesson, self, (GameDirection) riskiest))
    text = game_reason_describe (&lesson.reason, lesson.played);

  return g_strjoin (" ", _ ("Good choice."), text, NULL);
}

char *
game_lessons_describe (const GameLessons *self)
{
  g_autofree char *move = game_locale_format_number (self->turning_move + 1);

  switch (self->story)
    {
    case GAME_STORY_NO_MOVES:
      return g_strdup (_ ("This game has no moves to learn from yet."));
    case GAME_STORY_NEVER_AT_RISK:
      return g_strdup (_ ("This game was never in real danger, so it has nothing to teach."));
    case GAME_STORY_WELL_PLAYED:
      return g_strdup (_ ("Well played: no move added much to your risk of losing."));
    case GAME_STORY_BAD_LUCK:
      /* Translators: in this sentence and the next ones, %s is the number of a move. */
      return g_strdup_printf (
          _ ("No single move lost this game: you had bad luck with the new tile after move %s."),
          move);
    case GAME_STORY_FILLED_SLOWLY:
      return g_strdup (_ ("No single move lost this game: the board filled up little by little."));
    case GAME_STORY_STILL_GOING:
      return g_strdup_printf (
          _ ("This game is not over. Your greatest needless risk so far came at move %s."), move);
    case GAME_STORY_WON:
      return g_strdup_printf (
          _ ("You reached the goal. Your greatest needless risk came at move %s."), move);
    case GAME_STORY_LOST_BY_LESSONS:
    default:
      return g_strdup_printf (
          _ ("You lost this game. Your greatest needless risk came at move %s."), move);
    }
}

const char *
game_lessons_get_rule (const GameLessons *self)
{
  for (guint i = 0; i < self->n_lessons; i++)
    if (self->lessons[i].reason.habit != GAME_NO_HABIT)
      return game_habit_get_rule ((GameHabit) self->lessons[i].reason.habit);

  return self->story == GAME_STORY_FILLED_SLOWLY ? game_habit_get_rule (GAME_HABIT_CHAIN) : NULL;
}
