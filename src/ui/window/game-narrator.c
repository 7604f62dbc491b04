#include "game-narrator.h"

#include "game-compat.h"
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

struct _GameNarrator
{
  GObject parent_instance;

  GameSession *session;
  GameMessageView *view;
  const GError *shown_weights_error;
};

G_DEFINE_FINAL_TYPE (GameNarrator, game_narrator, G_TYPE_OBJECT)

static GameBoard *
get_board (GameNarrator *self)
{
  return game_session_get_board (self->session);
}

static const GameMetadata *
get_metadata (GameNarrator *self)
{
  return &game_board_get_history (get_board (self))->metadata;
}

static gboolean
is_from_file (GameNarrator *self)
{
  return game_scoreboard_is_from_file (game_session_get_scoreboard (self->session));
}

static gboolean
has_ended (GameNarrator *self)
{
  return game_board_is_over (get_board (self)) &&
         game_board_get_state (get_board (self))->moves > 0;
}

/* Returns NULL for a game with nothing special about it. */
static char *
describe_status (GameNarrator *self)
{
  guint64 to_beat = get_metadata (self)->score_to_beat;
  guint64 score = game_board_get_state (get_board (self))->score;
  g_autofree char *number = to_beat > 0 ? game_locale_format_number (to_beat) : NULL;
  g_autofree char *missing = NULL;

  if (is_from_file (self))
    return g_strdup (_ ("From a file, so it sets no record."));

  if (number == NULL)
    return NULL;

  if (score > to_beat)
    /* Translators: %s is somebody else's score. */
    return g_strdup_printf (_ ("You have beaten %s."), number);

  if (!has_ended (self) || score == to_beat)
    /* Translators: %s is somebody else's score. */
    return g_strdup_printf (has_ended (self) ? _ ("You have matched %s.") : _ ("Score to beat: %s"),
                            number);

  missing = game_phrase_points (to_beat - score);

  /* Translators: a number of points, such as "112 points", then somebody else's score. */
  return g_strdup_printf (_ ("You ended %s short of %s."), missing, number);
}

/* It names no number of hours, which would have to be kept up to date. */
static char *
describe_daily_ending (GameNarrator *self)
{
  GameStreak streak = game_scoreboard_get_streak (game_session_get_scoreboard (self->session));
  /* Translators: %u is a number of days. */
  g_autofree char *days = g_strdup_printf (_ ("Daily streak: %u"), streak.current);
  gboolean is_todays = get_metadata (self)->day == game_day_get_today ();

  return game_phrase_join (days, is_todays ? _ ("Next game at midnight") : NULL, NULL);
}

static void
update_status (GameNarrator *self)
{
  g_autofree char *status = describe_status (self);
  g_autofree char *ending = has_ended (self) && get_metadata (self)->day != GAME_NO_DAY
                                ? describe_daily_ending (self)
                                : NULL;

  g_object_set (self->view, "status", status, "claimable", is_from_file (self), "ending", ending,
                NULL);
}

static void
remark_on_board (GameNarrator *self)
{
  GameBoard *board = get_board (self);
  g_autofree char *status = describe_status (self);
  g_autofree char *remark = NULL;

  if (!game_board_is_over (board) && game_history_get_length (game_board_get_history (board)) == 0)
    /* Translators: %d is the goal tile, such as 2048. */
    remark = g_strdup_printf (_ ("Slide the tiles and merge equal ones to make %d."),
                              (int) game_board_get_goal (board));

  /* A remark would cover the alarm or the status, which matter more. */
  if (status != NULL || game_autosave_get_error (game_session_get_autosave (self->session)) != NULL)
    g_clear_pointer (&remark, g_free);

  game_message_view_set_remark (self->view, remark);
}

static void
offer_game (GameNarrator *self, const char *text, const char *id)
{
  game_message_view_show (self->view, GAME_TONE_NEWS, text);
  game_message_view_offer (self->view, _ ("Back to It"), "win.resume", id);
}

static void
introduce_game (GameNarrator *self)
{
  const char *warning = game_session_get_warning (self->session);
  const char *previous_id = game_session_get_previous_id (self->session);
  GFile *gnome_save = game_session_get_gnome_save (self->session);
  g_autofree char *uri = gnome_save != NULL ? g_file_get_uri (gnome_save) : NULL;
  g_autofree char *status = describe_status (self);

  game_message_view_clear (self->view);
  update_status (self);

  if (warning != NULL)
    {
      game_message_view_show (self->view, GAME_TONE_ERROR, warning);
    }
  else if (uri != NULL)
    {
      game_message_view_show (self->view, GAME_TONE_NEWS, _ ("You have a game in GNOME 2048."));
      game_message_view_offer (self->view, _ ("Continue It"), "win.open-uri", uri);
    }
  else if (previous_id != NULL)
    {
      offer_game (self, status == NULL ? _ ("Your last game is in Past Games.") : NULL,
                  previous_id);
    }
  else
    {
      remark_on_board (self);
    }
}

static void
on_board_changed (GameNarrator *self, const GameChange *change)
{
  if (change->cause == GAME_CAUSE_START)
    {
      introduce_game (self);
      return;
    }

  /* No news of the game outlasts its end, which has its own things to say. */
  if (has_ended (self))
    game_message_view_clear (self->view);

  game_message_view_age_news (self->view);
  update_status (self);
  remark_on_board (self);
}

static void
on_save_error_changed (GameNarrator *self)
{
  const char *cause = game_autosave_get_error (game_session_get_autosave (self->session));
  /* Translators: %s is the cause, such as "No space left on device". */
  g_autofree char *alarm =
      cause != NULL ? g_strdup_printf (_ ("The game is not being saved: %s"), cause) : NULL;

  g_object_set (self->view, "alarm", alarm, NULL);
  remark_on_board (self);

  if (alarm != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    game_compat_announce (GTK_WIDGET (self->view), alarm);
}

static void
on_became_assisted (GameNarrator *self)
{
  if (!is_from_file (self))
    game_message_view_show (
        self->view, GAME_TONE_NEWS,
        _ ("This game is now assisted. What you had reached stays an unassisted record."));
}

static void
on_passed_best (GameNarrator *self)
{
  game_message_view_show (self->view, GAME_TONE_CHEER, _ ("You have passed your best score!"));
}

static void
on_first_tile (GameNarrator *self, guint exponent)
{
  GameKind kind = game_session_get_kind (self->session);
  guint goal = game_rules_get_goal (kind.size);
  g_autofree char *tile = game_notation_format_tile ((GameExponent) exponent);
  g_autofree char *board = game_phrase_kind (kind.size, kind.rules);
  /* Translators: a tile, then a board such as "4 × 4". */
  g_autofree char *text = g_strdup_printf (_ ("Your first %s on %s!"), tile, board);

  /* The goal gets more than a message. */
  if (exponent != goal && exponent >= MAX (goal - NOTABLE_STEPS_BELOW_GOAL, MIN_NOTABLE_TILE))
    game_message_view_show (self->view, GAME_TONE_CHEER, text);
}

static void
on_line_kept (GameNarrator *self, const char *id, guint n_moves)
{
  g_autofree char *number = game_locale_format_number (n_moves);
  g_autofree char *text =
      g_strdup_printf (ngettext ("The %s undone move is kept in Past Games.",
                                 "The %s undone moves are kept in Past Games.", n_moves),
                       number);

  offer_game (self, text, id);
}

static void
on_deleted (GameNarrator *self, const char *id)
{
  if (game_message_view_withdraw_offer (self->view, id))
    remark_on_board (self);
}

static void
on_failed (GameNarrator *self, const GError *error)
{
  game_message_view_show (self->view, GAME_TONE_ERROR, error->message);
}

static void
show_weights_error_once (GameNarrator *self, const GError *error)
{
  if (error == NULL || error == self->shown_weights_error)
    return;

  self->shown_weights_error = error;
  game_message_view_show (self->view, GAME_TONE_ERROR, error->message);
}

/* The games are read only once the player turns to the coach, so the first answer may be none. */
static int
get_lacked_habit (GameNarrator *self)
{
  GameHabitTracker *habits = game_session_get_habits (self->session);

  if (game_habit_tracker_get_diagnosis (habits) == NULL)
    game_habit_tracker_refresh (habits);

  return game_diagnosis_get_next_habit (game_habit_tracker_get_diagnosis (habits));
}

static void
coach (GameNarrator *self, GameTone tone, const char *text, int habit)
{
  g_autofree char *title = NULL;

  game_message_view_show (self->view, tone, text);
  if (habit == GAME_NO_HABIT)
    return;

  /* Translators: a button that opens the course. %s is a habit, such as "Keep the corner". */
  title = g_strdup_printf (_ ("Learn: %s"), game_habit_get_title ((GameHabit) habit));
  game_message_view_link (self->view, title, game_habit_get_name ((GameHabit) habit));
}

static void
on_hint_changed (GameNarrator *self, GParamSpec *pspec, GameHint *hint)
{
  const GameJudgement *judgement = game_hint_get_judgement (hint);
  g_autofree char *text = NULL;
  int habit;

  if (judgement == NULL)
    return;

  habit = get_lacked_habit (self);
  text = game_hint_text_format (judgement, &habit);

  /* The hint covers the error, which shows from the next move on. */
  show_weights_error_once (self, judgement->estimate.weights_error);
  coach (self, GAME_TONE_ANSWER, text, habit);
}

static void
on_warned (GameNarrator *self, const GameJudgement *judgement, GameDirection direction)
{
  int habit = get_lacked_habit (self);
  g_autofree char *text = game_warning_text_format (judgement, direction, &habit);

  coach (self, GAME_TONE_COMPLAINT, text, habit);
}

static void
on_autoplay_toggled (GameNarrator *self, GParamSpec *pspec, GameAutoplay *autoplay)
{
  const GameState *state = game_board_get_state (game_session_get_board (self->session));
  g_autofree char *score = game_speech_describe_score (state);
  g_autofree char *stopped = g_strjoin (" ", _ ("Autoplay has stopped."), score, NULL);

  if (game_autoplay_is_running (autoplay))
    {
      game_compat_announce (GTK_WIDGET (self->view), _ ("The coach is playing. Any key stops it."));
      return;
    }

  if (!game_state_is_over (state))
    game_compat_announce (GTK_WIDGET (self->view), stopped);

  show_weights_error_once (self, game_autoplay_get_weights_error (autoplay));
  if (state->moves == GAME_MAX_AUTOPLAY_MOVES)
    game_message_view_show (self->view, GAME_TONE_ANSWER,
                            _ ("Autoplay stops at two million moves."));
}

static void
game_narrator_finalize (GObject *object)
{
  g_object_unref (GAME_NARRATOR (object)->session);

  G_OBJECT_CLASS (game_narrator_parent_class)->finalize (object);
}

static void
game_narrator_class_init (GameNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_narrator_finalize;
}

static void
game_narrator_init (GameNarrator *self)
{
}

static void
follow (GameNarrator *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

GameNarrator *
game_narrator_new (GameSession *session, GameMessageView *view)
{
  GameNarrator *self = g_object_new (GAME_TYPE_NARRATOR, NULL);
  GameScoreboard *scoreboard = game_session_get_scoreboard (session);

  self->session = g_object_ref (session);
  self->view = view;

  follow (self, get_board (self), "changed", G_CALLBACK (on_board_changed));
  follow (self, scoreboard, "became-assisted", G_CALLBACK (on_became_assisted));
  follow (self, scoreboard, "passed-best", G_CALLBACK (on_passed_best));
  follow (self, session, "line-kept", G_CALLBACK (on_line_kept));
  follow (self, session, "deleted", G_CALLBACK (on_deleted));
  follow (self, session, "failed", G_CALLBACK (on_failed));
  follow (self, scoreboard, "notify::from-file", G_CALLBACK (update_status));
  follow (self, scoreboard, "first-tile", G_CALLBACK (on_first_tile));
  follow (self, game_session_get_library (session), "scanned", G_CALLBACK (update_status));
  follow (self, game_session_get_autosave (session), "notify::error",
          G_CALLBACK (on_save_error_changed));
  follow (self, game_session_get_autoplay (session), "notify::running",
          G_CALLBACK (on_autoplay_toggled));

  /* The session marks the game as assisted first, so that the hint is spoken with that news. */
  g_signal_connect_object (game_session_get_hint (session), "notify::direction",
                           G_CALLBACK (on_hint_changed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game_session_get_warner (session), "warned", G_CALLBACK (on_warned),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  on_save_error_changed (self);
  introduce_game (self);

  return self;
}
