#include "game-hint-text.h"

#include "game-lesson-text.h"

#include <glib/gi18n.h>

static const char *const hints[GAME_N_DIRECTIONS] = {
  N_ ("Hint: left"),
  N_ ("Hint: right"),
  N_ ("Hint: up"),
  N_ ("Hint: down"),
};

static char *
describe_danger (const GameTip *tip)
{
  const char *first = game_direction_get_title (tip->risky[0]);

  if (tip->n_risky == 1)
    /* Translators: %s is a move, such as "Up". A hint has two lines of about 45 characters. */
    return g_strdup_printf (_ ("%s is risky."), first);
  if (tip->n_risky == 2)
    /* Translators: two moves, such as "Up" and "Left". */
    return g_strdup_printf (_ ("%s and %s are risky."), first,
                            game_direction_get_title (tip->risky[1]));

  return g_strdup (_ ("Every other slide is risky."));
}

static char *
describe_stakes (const GameTip *tip)
{
  switch (tip->stakes)
    {
    case GAME_STAKES_NO_CHOICE:
      return g_strdup (_ ("Nothing else moves."));
    case GAME_STAKES_GOAL:
      return g_strdup (_ ("That makes the goal tile."));
    case GAME_STAKES_NONE:
      return g_strdup (_ ("Any slide is safe here."));
    case GAME_STAKES_UNCLEAR:
      return g_strdup (_ ("No slide is clearly riskier."));
    case GAME_STAKES_DANGER:
    default:
      return describe_danger (tip);
    }
}

/* The reasons of lessons, made short and told ahead of the move. */
static char *
describe_fault (const GameReason *reason, GameDirection direction)
{
  const char *move = game_direction_get_title (direction);
  g_autofree char *tile = game_lesson_format_tile (reason->tile);
  g_autofree char *other_tile = game_lesson_format_tile (reason->other_tile);

  switch (reason->kind)
    {
    case GAME_REASON_CORNER:
      if (reason->is_spoiled)
        /* Translators: in this sentence and the next ones, a move such as "Up", then tiles. */
        return g_strdup_printf (_ ("%s pulls your %s out of its corner."), move, tile);
      return g_strdup_printf (_ ("%s keeps your %s out of the corners."), move, tile);
    case GAME_REASON_ENDS:
      return g_strdup_printf (_ ("After %s, the board may soon jam."), move);
    case GAME_REASON_FORCED:
      return g_strdup_printf (_ ("%s may force your %s out of its corner."), move, tile);
    case GAME_REASON_EDGE:
      return g_strdup_printf (_ ("%s leaves your %s in the middle."), move, tile);
    case GAME_REASON_MERGE:
      return g_strdup_printf (_ ("%s parts two %s tiles that could merge."), move, tile);
    case GAME_REASON_PAIR:
      return g_strdup_printf (_ ("After %s, no two %s tiles line up."), move, tile);
    case GAME_REASON_CHAIN:
      return g_strdup_printf (_ ("%s leaves your %s and %s apart."), move, tile, other_tile);
    case GAME_REASON_GAP:
      return g_strdup_printf (_ ("%s opens a gap in the edge with your %s."), move, tile);
    case GAME_REASON_TRAPPED:
      return g_strdup_printf (_ ("%s traps your %s among larger tiles."), move, tile);
    case GAME_REASON_ROOM:
      return g_strdup_printf (_ ("%s leaves you less room."), move);
    case GAME_REASON_SETUP:
      return g_strdup_printf (_ ("%s sets up fewer merges."), move);
    case GAME_REASON_GOAL:
    case GAME_REASON_OTHER:
    default:
      return NULL;
    }
}

static char *
describe_reason (const GameTip *tip)
{
  g_autofree char *tile = game_lesson_format_tile (tip->kept_tile);

  if (tip->stakes == GAME_STAKES_DANGER)
    return describe_fault (&tip->reason, tip->risky[0]);
  if (tip->stakes == GAME_STAKES_GOAL || tip->kept_tile == 0)
    return NULL;

  /* Translators: a move such as "Left", and a tile such as 512. */
  return g_strdup_printf (_ ("%s keeps your %s in its corner."),
                          game_direction_get_title (tip->direction), tile);
}

char *
game_hint_text_format (const GameTip *tip)
{
  g_autofree char *stakes = describe_stakes (tip);
  g_autofree char *reason = describe_reason (tip);
  /* Translators: this joins a hint, such as "Hint: left", and a whole sentence. */
  g_autofree char *line =
      g_strdup_printf (C_ ("hint", "%s. %s"), _ (hints[tip->direction]), stakes);

  return g_strjoin ("\n", line, reason, NULL);
}
