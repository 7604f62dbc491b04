#include "game-lesson-text.h"

#include "game-locale.h"
#include "game-phrases.h"

#include <glib/gi18n.h>

/* In practice, a slide that adds no more points of risk than this is told off gently. */
#define MAX_SLIGHT_RISE 12

static const struct
{
  const char *title;
  const char *habit;
  const char *praise; /* for a slide that avoids the fault */
} kinds[GAME_N_REASONS] = {
  [GAME_REASON_GOAL] = {
    N_ ("Missed win"),
    N_ ("When your two largest tiles can merge into the goal, merge them at once."),
    N_ ("That makes the goal tile."),
  },
  [GAME_REASON_CORNER] = {
    N_ ("Largest tile out of its corner"),
    N_ ("Keep your largest tile in one corner, and check before each slide that it will stay there."),
    N_ ("Your largest tile is in a corner."),
  },
  [GAME_REASON_ENDS] = {
    N_ ("No way out"),
    N_ ("When the board is nearly full, slow down and choose the slide that leaves you another merge."),
    N_ ("That gives you a better chance of another merge."),
  },
  [GAME_REASON_FORCED] = {
    N_ ("Forced out of the corner"),
    N_ ("Before you pack your tiles into a solid block, check that you will still have a safe slide."),
    N_ ("You are less likely to be forced out of your corner."),
  },
  [GAME_REASON_EDGE] = {
    N_ ("Largest tile in the middle"),
    N_ ("Keep your largest tile against an edge, and work it into a corner."),
    N_ ("Your largest tile is on an edge."),
  },
  [GAME_REASON_GAP] = {
    N_ ("Gap beside the large tiles"),
    N_ ("Keep the edge that holds your large tiles full, so that they cannot shift."),
    N_ ("The edge with your large tiles is full."),
  },
  [GAME_REASON_MERGE] = {
    N_ ("Missed merge"),
    N_ ("When two tiles of 8 or more can merge, do it before another slide parts them."),
    N_ ("You merged two tiles while you could."),
  },
  [GAME_REASON_CHAIN] = {
    N_ ("Large tiles apart"),
    N_ ("Keep your large tiles side by side, in order of size."),
    N_ ("That has two of your large tiles side by side."),
  },
  [GAME_REASON_TRAPPED] = {
    N_ ("Trapped small tile"),
    N_ ("Keep small tiles together, away from the gaps between large ones."),
    N_ ("That traps fewer small tiles."),
  },
  [GAME_REASON_PAIR] = {
    N_ ("Equal tiles not lined up"),
    N_ ("Look one move ahead, and choose the slide that lines up equal tiles."),
    N_ ("Two equal tiles are lined up to merge."),
  },
  [GAME_REASON_ROOM] = {
    N_ ("Too little room"),
    N_ ("When the board gets crowded, choose the slide that merges the most tiles."),
    N_ ("That makes more room."),
  },
  [GAME_REASON_SETUP] = {
    N_ ("Too few merges set up"),
    N_ ("When the board gets crowded, plan a few slides ahead for the longest run of merges."),
    N_ ("That sets up more merges."),
  },
  [GAME_REASON_OTHER] = {
    N_ ("No simple reason"),
    NULL,
    N_ ("No slide is clearly safer."),
  },
};

const char *
game_reason_kind_get_title (GameReasonKind kind)
{
  return _ (kinds[kind].title);
}

const char *
game_reason_kind_get_habit (GameReasonKind kind)
{
  return kinds[kind].habit != NULL ? _ (kinds[kind].habit) : NULL;
}

const char *
game_direction_get_title (GameDirection direction)
{
  static const char *const titles[GAME_N_DIRECTIONS] = {
    /* Translators: these four name a move, as in "Up pulled your 512 out of its corner". They go
     * into such sentences unchanged, so put them in quotes there if your grammar needs it. */
    NC_ ("move", "Left"),
    NC_ ("move", "Right"),
    NC_ ("move", "Up"),
    NC_ ("move", "Down"),
  };

  return g_dpgettext2 (NULL, "move", titles[direction]);
}

char *
game_lesson_format_tile (GameExponent exponent)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game_exponent_to_value (exponent));
}

char *
game_lesson_describe_reason (const GameLesson *self)
{
  const GameReason *reason = &self->reason;
  const char *played = game_direction_get_title (self->played);
  const char *better = game_direction_get_title (self->better);
  g_autofree char *tile = game_lesson_format_tile (reason->tile);
  g_autofree char *other_tile = game_lesson_format_tile (reason->other_tile);

  switch (reason->kind)
    {
    case GAME_REASON_GOAL:
      /* Translators: the move played, the better move, and a tile such as 2048. */
      return g_strdup_printf (_ ("%s passed up the win. %s would have made the %s."), played,
                              better, tile);

    case GAME_REASON_CORNER:
      if (reason->is_spoiled)
        /* Translators: the move played, a tile such as 512, and the better move. */
        return g_strdup_printf (
            _ ("%s pulled your %s out of its corner. %s would have kept it in a corner."), played,
            tile, better);
      /* Translators: the move played, a tile such as 512, and the better move. */
      return g_strdup_printf (
          _ ("%s kept your %s away from the corners. %s would have put it in one."), played, tile,
          better);

    case GAME_REASON_ENDS:
      /* Translators: the move played and a percentage, then the better move and another. */
      return g_strdup_printf (
          _ ("After %s, the next few tiles had a %u%% chance of jamming the board, "
             "whatever you did. After %s it would have been %u%%."),
          played, reason->played.figure, better, reason->better.figure);

    case GAME_REASON_FORCED:
      /* Translators: the move played, a tile such as 512, and the better move. */
      return g_strdup_printf (_ ("After %s, a little bad luck could leave you no slide that keeps "
                                 "your %s in its corner. %s would have guarded it better."),
                              played, tile, better);

    case GAME_REASON_EDGE:
      /* Translators: the move played, a tile such as 512, and the better move. */
      return g_strdup_printf (_ ("After %s, your %s stood in the middle, in the way of the other "
                                 "tiles. After %s it would have been on an edge."),
                              played, tile, better);

    case GAME_REASON_GAP:
      /* Translators: the move played, a tile such as 512, and the better move. */
      return g_strdup_printf (_ ("%s opened a gap in the edge that held your %s, where a small "
                                 "tile could get in. %s would have kept that edge full."),
                              played, tile, better);

    case GAME_REASON_MERGE:
      /* Translators: the move played, a tile such as 64, and the better move. */
      return g_strdup_printf (
          _ ("%s parted two %s tiles that were ready to merge. %s would have merged them."), played,
          tile, better);

    case GAME_REASON_CHAIN:
      if (reason->is_spoiled)
        /* Translators: the move played, two tiles such as 256 and 128, and the better move. */
        return g_strdup_printf (
            _ ("%s split your %s from your %s. %s would have kept them side by side."), played,
            tile, other_tile, better);
      /* Translators: the move played, two tiles such as 256 and 128, and the better move. */
      return g_strdup_printf (
          _ ("%s kept your %s away from your %s. %s would have put them side by side."), played,
          tile, other_tile, better);

    case GAME_REASON_TRAPPED:
      /* Translators: the move played, a tile such as 2, and the better move. */
      return g_strdup_printf (_ ("After %s, your %s was trapped among larger tiles, with nothing "
                                 "to merge with. %s would have avoided that."),
                              played, tile, better);

    case GAME_REASON_PAIR:
      /* Translators: the move played, a tile such as 16, and the better move. */
      return g_strdup_printf (
          _ ("After %s, no two %s tiles were ready to merge. %s would have lined up a pair."),
          played, tile, better);

    case GAME_REASON_SETUP:
      /* Translators: the move played, a number of merges, the better move, and a larger number. */
      return g_strdup_printf (
          ngettext ("%s set up %u merge within four slides. %s would have set up %u.",
                    "%s set up %u merges within four slides. %s would have set up %u.",
                    reason->played.figure),
          played, reason->played.figure, better, reason->better.figure);

    case GAME_REASON_ROOM:
      /* Translators: the move played, a number of cells, the better move, and a larger number. */
      return g_strdup_printf (
          ngettext (
              "After %s, only %u cell was free. %s would have merged more tiles, and kept %u free.",
              "After %s, only %u cells were free. %s would have merged more tiles, and kept %u "
              "free.",
              reason->played.figure),
          played, reason->played.figure, better, reason->better.figure);

    case GAME_REASON_OTHER:
    default:
      /* Translators: the move played, and the better move. */
      return g_strdup_printf (_ ("%s was riskier than %s."), played, better);
    }
}

char *
game_lesson_describe_risks (const GameLesson *self)
{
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

  return g_strjoin (" ", reason, risks, NULL);
}

static char *
describe_unsafe_slide (const GameLesson *lesson)
{
  g_autofree char *text = game_lesson_describe (lesson);
  gboolean is_slight = lesson->risk_played <= lesson->risk_better + MAX_SLIGHT_RISE;

  return g_strjoin (" ", is_slight ? _ ("That was a little risky.") : _ ("That was risky."), text,
                    NULL);
}

/* What a safe slide does well shows beside the one that is worst. */
static char *
describe_safe_slide (const GameRisks *risks, GameDirection direction)
{
  GameDirection worst = risks->ranking[risks->n_legal - 1];
  GameReason reason = { GAME_REASON_OTHER };
  g_autofree char *risk = NULL;

  if (!game_risks_is_safe (risks, worst))
    game_reason_find (&reason, &risks->position, risks->rules, worst, direction);

  risk = g_strdup_printf (ngettext ("Risk of losing in the next %u move: %u%%.",
                                    "Risk of losing in the next %u moves: %u%%.", risks->horizon),
                          risks->horizon, risks->percent[direction]);

  return g_strjoin (" ", _ ("Good choice."), _ (kinds[reason.kind].praise), risk, NULL);
}

char *
game_risks_describe_slide (const GameRisks *self, GameDirection direction)
{
  GameLesson lesson;

  if (game_risks_is_safe (self, direction))
    return describe_safe_slide (self, direction);
  if (game_lesson_init (&lesson, self, direction))
    return describe_unsafe_slide (&lesson);

  return g_strdup (game_phrase_blocked (direction));
}

static char *
describe_several_lessons (const GameReport *self, const char *move)
{
  guint n = self->n_lessons;

  if (self->story == GAME_STORY_STILL_GOING)
    /* Translators: in this sentence and the next two, a number from 2 to 5, and that of a move. */
    return g_strdup_printf (
        ngettext ("You have taken %u needless risk so far, the worst at move %s.",
                  "You have taken %u needless risks so far, the worst at move %s.", n),
        n, move);
  if (self->story == GAME_STORY_WON)
    return g_strdup_printf (
        ngettext ("You reached the goal, but took %u needless risk, the worst at move %s.",
                  "You reached the goal, but took %u needless risks, the worst at move %s.", n),
        n, move);

  return g_strdup_printf (
      ngettext ("You lost after taking %u needless risk, the worst at move %s.",
                "You lost after taking %u needless risks, the worst at move %s.", n),
      n, move);
}

char *
game_report_describe (const GameReport *self)
{
  g_autofree char *move = game_locale_format_number (self->turning_move + 1);

  if (self->n_lessons > 1)
    return describe_several_lessons (self, move);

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
      return g_strdup_printf (_ ("This game is not over, but you took a needless risk at move %s."),
                              move);
    case GAME_STORY_WON:
      return g_strdup_printf (_ ("You reached the goal, but took a needless risk at move %s."),
                              move);
    case GAME_STORY_LOST_BY_LESSONS:
    default:
      return g_strdup_printf (_ ("You lost this game after taking a needless risk at move %s."),
                              move);
    }
}

const char *
game_report_get_habit (const GameReport *self)
{
  if (self->habit != GAME_REASON_OTHER)
    return game_reason_kind_get_habit (self->habit);
  if (self->n_lessons > 0)
    return _ ("When the board gets crowded, slow down and look at every slide.");
  if (self->story == GAME_STORY_FILLED_SLOWLY)
    return _ ("Keep your largest tiles in order along one edge, so that the small ones have room "
              "to merge.");

  return NULL;
}

char *
game_report_name_habit (const GameReport *self)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint n_numbers = 0;

  for (guint i = 0; i < self->n_lessons; i++)
    if (self->lessons[i].reason.kind == self->habit)
      {
        g_autofree char *number = game_locale_format_number (i + 1);

        g_string_append_printf (numbers, "%s%s", n_numbers++ > 0 ? C_ ("list", ", ") : "", number);
      }

  if (n_numbers == self->n_lessons)
    return g_strdup (_ ("Habit to work on"));

  /* Translators: %s is the number of a lesson, or a list such as "1, 3". */
  return g_strdup_printf (
      ngettext ("Habit to work on, from lesson %s", "Habit to work on, from lessons %s", n_numbers),
      numbers->str);
}
