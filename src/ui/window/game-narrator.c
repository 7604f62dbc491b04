#include "game-narrator.h"

#include "game-compat.h"
#include "game-ending.h"
#include "game-hint-text.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-speech.h"

#include <glib/gi18n.h>

/* A first tile is news from a sixteenth of the goal on, and never below 16. */
#define NOTABLE_STEPS_BELOW_GOAL 4
#define MIN_NOTABLE_TILE 4

static GameSession *
get_session (GameMessageView *view)
{
  return g_object_get_data (G_OBJECT (view), "game-session");
}

static GameBoard *
get_board (GameMessageView *view)
{
  return game_session_get_board (get_session (view));
}

static gboolean
is_from_file (GameMessageView *view)
{
  return game_scoreboard_is_from_file (game_session_get_scoreboard (get_session (view)));
}

/* Returns NULL for a game with nothing special about it. The ending tells of a score to beat by
 * itself. */
static char *
describe_status (GameMessageView *view)
{
  if (is_from_file (view))
    return g_strdup (_ ("From a file, so it sets no record."));

  return game_board_is_over (get_board (view)) ? NULL
                                               : game_ending_describe_rivalry (get_board (view));
}

static void
update_status (GameMessageView *view)
{
  g_autofree char *status = describe_status (view);

  game_message_view_set_status (view, status, is_from_file (view));
}

static void
remark_on_board (GameMessageView *view)
{
  GameBoard *board = get_board (view);
  g_autofree char *status = describe_status (view);
  g_autofree char *remark = NULL;

  /* A remark would cover the alarm or the status, which matter more. */
  if (!game_board_is_over (board) &&
      game_history_get_length (game_board_get_history (board)) == 0 && status == NULL &&
      game_autosave_get_error (game_session_get_autosave (get_session (view))) == NULL)
    /* Translators: %d is the goal tile, such as 2048. */
    remark = g_strdup_printf (_ ("Slide the tiles and merge equal ones to make %d."),
                              (int) game_board_get_goal (board));

  game_message_view_set_remark (view, remark);
}

static void
offer_game (GameMessageView *view, const char *text, const char *id)
{
  game_message_view_show (view, GAME_TONE_NEWS, text);
  game_message_view_offer (view, _ ("Back to It"), "win.resume", id);
}

static void
introduce_game (GameMessageView *view)
{
  const char *warning = game_session_get_warning (get_session (view));
  const char *previous_id = game_session_get_previous_id (get_session (view));
  GFile *gnome_save = game_session_get_gnome_save (get_session (view));
  g_autofree char *uri = gnome_save != NULL ? g_file_get_uri (gnome_save) : NULL;
  g_autofree char *status = describe_status (view);

  game_message_view_clear (view);
  update_status (view);

  if (warning != NULL)
    {
      game_message_view_show (view, GAME_TONE_ERROR, warning);
    }
  else if (uri != NULL)
    {
      game_message_view_show (view, GAME_TONE_NEWS, _ ("You have a game in GNOME 2048."));
      game_message_view_offer (view, _ ("Continue It"), "win.open-uri", uri);
    }
  else if (previous_id != NULL)
    {
      offer_game (view, status == NULL ? _ ("Your last game is in Past Games.") : NULL,
                  previous_id);
    }
  else
    {
      remark_on_board (view);
    }
}

static void
on_board_changed (GameMessageView *view, const GameChange *change)
{
  if (change->cause == GAME_CAUSE_START)
    {
      introduce_game (view);
      return;
    }

  /* No news of the game outlasts its end, which has its own things to say. */
  if (game_board_is_over (get_board (view)))
    game_message_view_clear (view);

  game_message_view_age_news (view);
  update_status (view);
  remark_on_board (view);
}

static void
on_save_error_changed (GameMessageView *view)
{
  const char *cause = game_autosave_get_error (game_session_get_autosave (get_session (view)));
  /* Translators: %s is the cause, such as "No space left on device". */
  g_autofree char *alarm =
      cause != NULL ? g_strdup_printf (_ ("The game is not being saved: %s"), cause) : NULL;

  game_message_view_set_alarm (view, alarm);
  remark_on_board (view);

  if (alarm != NULL && gtk_widget_get_mapped (GTK_WIDGET (view)))
    game_compat_announce (GTK_WIDGET (view), alarm);
}

static void
on_became_assisted (GameMessageView *view)
{
  if (!is_from_file (view))
    game_message_view_show (
        view, GAME_TONE_NEWS,
        _ ("This game is now assisted. What you had reached stays an unassisted record."));
}

static void
on_passed_best (GameMessageView *view)
{
  game_message_view_show (view, GAME_TONE_CHEER, _ ("You have passed your best score!"));
}

static void
on_first_tile (GameMessageView *view, guint exponent)
{
  GameKind kind = game_session_get_kind (get_session (view));
  guint goal = game_rules_get_goal (kind.size);
  g_autofree char *tile = game_notation_format_tile ((GameExponent) exponent);
  g_autofree char *board = game_phrase_kind (kind.size, kind.rules);
  /* Translators: a tile, then a board such as "4 × 4". */
  g_autofree char *text = g_strdup_printf (_ ("Your first %s on %s!"), tile, board);

  /* The goal gets more than a message. */
  if (exponent != goal && exponent >= MAX (goal - NOTABLE_STEPS_BELOW_GOAL, MIN_NOTABLE_TILE))
    game_message_view_show (view, GAME_TONE_CHEER, text);
}

static void
on_line_kept (GameMessageView *view, const char *id, guint n_moves)
{
  g_autofree char *number = game_locale_format_number (n_moves);
  g_autofree char *text =
      g_strdup_printf (ngettext ("The %s undone move is kept in Past Games.",
                                 "The %s undone moves are kept in Past Games.", n_moves),
                       number);

  offer_game (view, text, id);
}

static void
on_deleted (GameMessageView *view, const char *id)
{
  if (game_message_view_withdraw_offer (view, id))
    remark_on_board (view);
}

static void
on_failed (GameMessageView *view, const GError *error)
{
  game_message_view_show (view, GAME_TONE_ERROR, error->message);
}

static void
show_weights_error_once (GameMessageView *view, const GError *error)
{
  static const GError *shown;

  if (error == NULL || error == shown)
    return;

  shown = error;
  game_message_view_show (view, GAME_TONE_ERROR, error->message);
}

/* The games are read only once the player turns to the coach, so the first answer may be none. */
static int
get_lacked_habit (GameMessageView *view)
{
  GameHabitTracker *habits = game_session_get_habits (get_session (view));

  if (game_habit_tracker_get_diagnosis (habits) == NULL)
    game_habit_tracker_refresh (habits);

  return game_diagnosis_get_next_habit (game_habit_tracker_get_diagnosis (habits));
}

static void
coach (GameMessageView *view, GameTone tone, const char *text, int habit)
{
  g_autofree char *title = NULL;

  game_message_view_show (view, tone, text);
  if (habit == GAME_NO_HABIT)
    return;

  /* Translators: a button that opens the course. %s is a habit, such as "Keep the corner". */
  title = g_strdup_printf (_ ("Learn: %s"), game_habit_get_title ((GameHabit) habit));
  game_message_view_link (view, title, game_habit_get_name ((GameHabit) habit));
}

static void
on_hint_changed (GameMessageView *view, GParamSpec *pspec, GameHint *hint)
{
  const GameJudgement *judgement = game_hint_get_judgement (hint);
  g_autofree char *text = NULL;
  int habit;

  if (judgement == NULL)
    return;

  habit = get_lacked_habit (view);
  text = game_hint_text_format (judgement, &habit);

  /* The hint covers the error, which shows from the next move on. */
  show_weights_error_once (view, judgement->estimate.weights_error);
  coach (view, GAME_TONE_ANSWER, text, habit);
}

static void
on_warned (GameMessageView *view, const GameJudgement *judgement, GameDirection direction)
{
  int habit = get_lacked_habit (view);
  g_autofree char *text = game_warning_text_format (judgement, direction, &habit);

  coach (view, GAME_TONE_COMPLAINT, text, habit);
}

static void
on_autoplay_toggled (GameMessageView *view, GParamSpec *pspec, GameAutoplay *autoplay)
{
  const GameState *state = game_board_get_state (get_board (view));
  g_autofree char *score = game_speech_describe_score (state);
  g_autofree char *stopped = g_strjoin (" ", _ ("Autoplay has stopped."), score, NULL);

  if (game_autoplay_is_running (autoplay))
    {
      game_compat_announce (GTK_WIDGET (view), _ ("The coach is playing. Any key stops it."));
      return;
    }

  if (!game_state_is_over (state))
    game_compat_announce (GTK_WIDGET (view), stopped);

  show_weights_error_once (view, game_autoplay_get_weights_error (autoplay));
  if (state->moves == GAME_MAX_AUTOPLAY_MOVES)
    game_message_view_show (view, GAME_TONE_ANSWER, _ ("Autoplay stops at two million moves."));
}

static void
follow (GameMessageView *view, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, view, G_CONNECT_SWAPPED);
}

void
game_narrator_attach (GameSession *session, GameMessageView *view)
{
  GameScoreboard *scoreboard = game_session_get_scoreboard (session);

  g_object_set_data (G_OBJECT (view), "game-session", session);

  follow (view, get_board (view), "changed", G_CALLBACK (on_board_changed));
  follow (view, scoreboard, "became-assisted", G_CALLBACK (on_became_assisted));
  follow (view, scoreboard, "passed-best", G_CALLBACK (on_passed_best));
  follow (view, session, "line-kept", G_CALLBACK (on_line_kept));
  follow (view, session, "deleted", G_CALLBACK (on_deleted));
  follow (view, session, "failed", G_CALLBACK (on_failed));
  follow (view, scoreboard, "notify::from-file", G_CALLBACK (update_status));
  follow (view, scoreboard, "first-tile", G_CALLBACK (on_first_tile));
  follow (view, game_session_get_autosave (session), "notify::error",
          G_CALLBACK (on_save_error_changed));
  follow (view, game_session_get_autoplay (session), "notify::running",
          G_CALLBACK (on_autoplay_toggled));

  /* The session marks the game as assisted first, so that the hint is spoken with that news. */
  g_signal_connect_object (game_session_get_hint (session), "notify::direction",
                           G_CALLBACK (on_hint_changed), view, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game_session_get_warner (session), "warned", G_CALLBACK (on_warned),
                           view, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  on_save_error_changed (view);
  introduce_game (view);
}
