#include "config.h"

#include "game-message-view.h"

#include "game-compat.h"
#include "game-hint-text.h"
#include "game-locale.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-speech.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define MOVES_TO_SHOW_NEWS 12
#define SPACING 6

typedef enum
{
  NEWS_PLAIN,
  NEWS_OFFER,
  NEWS_ERROR,
} NewsType;

struct _GameMessageView
{
  GtkWidget parent_instance;

  GtkInscription *text;
  GtkWidget *buttons;
  GtkWidget *claim_button;
  GtkWidget *save_button;
  GtkButton *offer_button;
  GtkWidget *details_button;
  GtkLabel *details;

  GameSession *session;
  GSignalGroup *session_signals;
  GSignalGroup *board_signals;
  GSignalGroup *library_signals;
  GSignalGroup *hint_signals;
  GSignalGroup *autoplay_signals;
  const GError *shown_weights_error;

  char *alarm; /* while saving fails */

  char *remark;
  GameTone remark_tone;

  char *news;
  NewsType news_type;
  gboolean news_is_unspoken;
  guint news_moves_left;
};

G_DEFINE_FINAL_TYPE (GameMessageView, game_message_view, GTK_TYPE_WIDGET)

static gboolean
is_from_file (GameMessageView *self)
{
  return game_history_get_metadata (game_board_get_history (game_session_get_board (self->session)))
      ->from_file;
}

static void
update (GameMessageView *self)
{
  gboolean has_news = self->remark == NULL && self->news_moves_left > 0;
  gboolean shows_error = has_news && self->news_type == NEWS_ERROR;
  gboolean shows_alarm = self->remark == NULL && !shows_error && self->alarm != NULL;
  gboolean shows_news = has_news && !shows_alarm;
  gboolean shows_claim =
      self->remark == NULL && !shows_error && !shows_alarm && is_from_file (self);
  const char *text = shows_alarm ? self->alarm : shows_news ? self->news : self->remark;

  if (text == NULL)
    text = shows_claim ? _ ("From a file, so it sets no record.") : "";

  gtk_inscription_set_text (self->text, text);
  game_widget_set_accessible_name (GTK_WIDGET (self->text), text);
  game_widget_set_css_class (GTK_WIDGET (self), "complaint",
                             shows_error || self->remark_tone == GAME_TONE_COMPLAINT);
  game_widget_set_css_class (GTK_WIDGET (self), "answer", self->remark_tone == GAME_TONE_ANSWER);
  game_widget_set_css_class (GTK_WIDGET (self), "alarm", shows_alarm);

  gtk_widget_set_visible (self->buttons, shows_claim || shows_alarm ||
                                             (shows_news && self->news_type != NEWS_PLAIN));
  gtk_widget_set_visible (self->claim_button, shows_claim);
  gtk_widget_set_visible (self->save_button, shows_alarm);
  gtk_widget_set_visible (self->details_button, shows_error);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button),
                          shows_news && self->news_type == NEWS_OFFER);
}

static void
set_remark (GameMessageView *self, const char *text, GameTone tone)
{
  g_free (self->remark);
  self->remark = g_strdup (text);
  self->remark_tone = tone;
  update (self);
}

static void
set_news (GameMessageView *self, const char *text, NewsType type)
{
  g_free (self->news);
  self->news = g_strdup (text);
  self->news_type = type;
  self->news_is_unspoken = FALSE;
  self->news_moves_left = MOVES_TO_SHOW_NEWS;
  set_remark (self, NULL, GAME_TONE_PLAIN);
}

static void
offer (GameMessageView *self,
       const char *text,
       const char *label,
       const char *action,
       const char *target)
{
  gtk_button_set_label (self->offer_button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->offer_button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer_button), action);
  set_news (self, text, NEWS_OFFER);
}

static void
remark_on_board (GameMessageView *self)
{
  GameBoard *board = game_session_get_board (self->session);
  /* Translators: %d is the goal tile, such as 2048. */
  g_autofree char *invitation = g_strdup_printf (
      _ ("Slide the tiles and join equal ones to make %d."), (int) game_board_get_goal (board));
  gboolean is_unplayed = game_history_get_length (game_board_get_history (board)) == 0;

  /* A remark would cover the alarm, or the offer to count a game from a file. */
  if (self->alarm != NULL || is_from_file (self))
    set_remark (self, NULL, GAME_TONE_PLAIN);
  else if (game_board_is_over (board))
    set_remark (self, game_phrase_game_over (game_board_get_state (board)), GAME_TONE_PLAIN);
  else
    set_remark (self, is_unplayed ? invitation : NULL, GAME_TONE_PLAIN);
}

static void
introduce_game (GameMessageView *self)
{
  const char *warning = game_session_get_warning (self->session);
  const char *previous_id = game_session_get_previous_id (self->session);
  GFile *gnome_save = game_session_get_gnome_save (self->session);
  g_autofree char *uri = gnome_save != NULL ? g_file_get_uri (gnome_save) : NULL;

  self->news_moves_left = 0;
  self->news_is_unspoken = FALSE;

  if (warning != NULL)
    game_message_view_show (self, GAME_TONE_ERROR, warning);
  else if (uri != NULL)
    offer (self, _ ("You have a game in GNOME 2048."), _ ("Continue It"), "win.open-uri", uri);
  else if (previous_id != NULL)
    offer (self, is_from_file (self) ? NULL : _ ("Your last game is in Past Games."),
           _ ("Back to It"), "win.resume", previous_id);
  else
    remark_on_board (self);
}

static void
on_board_changed (GameMessageView *self, const GameChange *change)
{
  if (game_change_get_cause (change) == GAME_CAUSE_START)
    {
      introduce_game (self);
      return;
    }

  if (self->news_moves_left > 0)
    self->news_moves_left--;

  remark_on_board (self);
}

static void
on_became_assisted (GameMessageView *self)
{
  if (is_from_file (self))
    return;

  set_news (self, _ ("This game is now assisted. What you had reached stays an unassisted record."),
            NEWS_PLAIN);
  self->news_is_unspoken = TRUE;
}

static void
on_line_kept (GameMessageView *self, const char *id, guint n_moves)
{
  g_autofree char *number = game_locale_format_number (n_moves);
  g_autofree char *text =
      g_strdup_printf (ngettext ("The %s undone move is kept in Past Games.",
                                 "The %s undone moves are kept in Past Games.", n_moves),
                       number);

  offer (self, text, _ ("Back to It"), "win.resume", id);
  self->news_is_unspoken = TRUE;
}

static void
on_deleted (GameMessageView *self, const char *id)
{
  GVariant *target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self->offer_button));

  if (self->news_type != NEWS_OFFER || !g_str_equal (g_variant_get_string (target, NULL), id))
    return;

  self->news_moves_left = 0;
  remark_on_board (self);
}

static void
on_failed (GameMessageView *self, const GError *error)
{
  game_message_view_show (self, GAME_TONE_ERROR, error->message);
}

static void
update_alarm (GameMessageView *self)
{
  const char *cause = game_library_get_save_error (game_session_get_library (self->session));

  g_clear_pointer (&self->alarm, g_free);
  if (cause != NULL)
    /* Translators: %s is the cause, such as "No space left on device". */
    self->alarm = g_strdup_printf (_ ("The game is not being saved: %s"), cause);

  /* A long cause may be cut short. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), self->alarm);
  remark_on_board (self);

  if (self->alarm != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_compat_announce (GTK_WIDGET (self), self->alarm);
}

static void
show_weights_error_once (GameMessageView *self, const GError *error)
{
  if (error == NULL || error == self->shown_weights_error)
    return;

  self->shown_weights_error = error;
  game_message_view_show (self, GAME_TONE_ERROR, error->message);
}

static void
on_hint_changed (GameMessageView *self, GParamSpec *pspec, GameHint *hint)
{
  const GameTip *tip = game_hint_get_tip (hint);
  g_autofree char *text = tip != NULL ? game_hint_text_format (tip) : NULL;

  if (tip == NULL)
    return;

  /* The hint covers the error, which shows from the next move on. */
  show_weights_error_once (self, tip->weights_error);
  game_message_view_show (self, GAME_TONE_ANSWER, text);
}

static void
on_autoplay_toggled (GameMessageView *self, GParamSpec *pspec, GameAutoplay *autoplay)
{
  const GameState *state = game_board_get_state (game_session_get_board (self->session));
  g_autofree char *score = game_speech_describe_score (state);
  g_autofree char *stopped = g_strjoin (" ", _ ("Autoplay has stopped."), score, NULL);

  if (game_autoplay_is_running (autoplay))
    {
      game_compat_announce (GTK_WIDGET (self), _ ("The coach is playing. Any key stops it."));
      return;
    }

  if (!game_state_is_over (state))
    game_compat_announce (GTK_WIDGET (self), stopped);

  show_weights_error_once (self, game_autoplay_get_weights_error (autoplay));
  if (state->moves == GAME_MAX_AUTOPLAY_MOVES)
    game_message_view_show (self, GAME_TONE_ANSWER, _ ("Autoplay stops at two million moves."));
}

static void
game_message_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameMessageView *self = GAME_MESSAGE_VIEW (object);

  if (!g_set_object (&self->session, g_value_get_object (value)) || self->session == NULL)
    return;

  g_signal_group_set_target (self->session_signals, self->session);
  g_signal_group_set_target (self->board_signals, game_session_get_board (self->session));
  g_signal_group_set_target (self->hint_signals, game_session_get_hint (self->session));
  g_signal_group_set_target (self->autoplay_signals, game_session_get_autoplay (self->session));
  g_signal_group_set_target (self->library_signals, game_session_get_library (self->session));
  update_alarm (self);
  introduce_game (self);
}

static void
game_message_view_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (GAME_MESSAGE_VIEW (widget)->text), orientation, -1, minimum,
                      natural, NULL, NULL);
}

/* The button stands below the text where there is room, and otherwise after it. */
static void
game_message_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameMessageView *self = GAME_MESSAGE_VIEW (widget);
  GtkWidget *text = GTK_WIDGET (self->text);
  int button_width = game_widget_get_min_width (self->buttons);
  int button_height = game_widget_get_min_height (self->buttons, -1);
  int min_height = game_widget_get_min_height (text, -1);
  int spacing = button_width > 0 ? SPACING : 0;

  if (height >= min_height + button_height)
    {
      int text_height = MIN (
          height - button_height,
          (self->news_type == NEWS_ERROR || self->alarm != NULL || button_height == 0 ? 3 : 1) *
              min_height);
      int top = (height - text_height - button_height) / 2;

      game_widget_place (text, 0, top, width, text_height);
      game_widget_place (self->buttons, (width - button_width) / 2, top + text_height, button_width,
                         button_height);
    }
  else
    {
      int text_width = MAX (width - button_width - spacing, game_widget_get_min_width (text));
      gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      game_widget_place (text, mirrored ? width - text_width : 0, 0, text_width, height);
      game_widget_place (self->buttons, mirrored ? 0 : width - button_width,
                         (height - button_height) / 2, button_width, button_height);
    }
}

static void
game_message_view_dispose (GObject *object)
{
  GameMessageView *self = GAME_MESSAGE_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_MESSAGE_VIEW);
  g_clear_object (&self->session_signals);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->library_signals);
  g_clear_object (&self->hint_signals);
  g_clear_object (&self->autoplay_signals);
  g_clear_object (&self->session);
  g_clear_pointer (&self->alarm, g_free);
  g_clear_pointer (&self->remark, g_free);
  g_clear_pointer (&self->news, g_free);

  G_OBJECT_CLASS (game_message_view_parent_class)->dispose (object);
}

static void
game_message_view_class_init (GameMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = game_message_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_message_view_dispose;
  widget_class->measure = game_message_view_measure;
  widget_class->size_allocate = game_message_view_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("session", NULL, NULL, GAME_TYPE_SESSION, GAME_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "message");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, text);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, buttons);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, claim_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, save_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, offer_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details);
}

static void
game_message_view_init (GameMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->session_signals = g_signal_group_new (GAME_TYPE_SESSION);
  self->board_signals = g_signal_group_new (GAME_TYPE_BOARD);
  self->library_signals = g_signal_group_new (GAME_TYPE_LIBRARY);
  self->hint_signals = g_signal_group_new (GAME_TYPE_HINT);
  self->autoplay_signals = g_signal_group_new (GAME_TYPE_AUTOPLAY);
  g_signal_group_connect_swapped (self->session_signals, "became-assisted",
                                  G_CALLBACK (on_became_assisted), self);
  g_signal_group_connect_swapped (self->session_signals, "line-kept", G_CALLBACK (on_line_kept),
                                  self);
  g_signal_group_connect_swapped (self->session_signals, "deleted", G_CALLBACK (on_deleted), self);
  g_signal_group_connect_swapped (self->session_signals, "failed", G_CALLBACK (on_failed), self);
  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (on_board_changed),
                                  self);
  g_signal_group_connect_swapped (self->library_signals, "notify::save-error",
                                  G_CALLBACK (update_alarm), self);
  g_signal_group_connect_swapped (self->autoplay_signals, "notify::running",
                                  G_CALLBACK (on_autoplay_toggled), self);

  /* The session marks the game as assisted first, so that the hint is spoken with that news. */
  g_signal_group_connect_data (self->hint_signals, "notify::direction",
                               G_CALLBACK (on_hint_changed), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
game_message_view_show (GameMessageView *self, GameTone tone, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (tone == GAME_TONE_ERROR)
    {
      gtk_label_set_text (self->details, valid);
      set_news (self, valid, NEWS_ERROR);
    }
  else
    {
      set_remark (self, valid, tone);
    }

  game_message_view_announce (self, valid);
}

void
game_message_view_announce (GameMessageView *self, const char *text)
{
  g_autofree char *whole = g_strjoin (" ", text, self->news_is_unspoken ? self->news : NULL, NULL);

  self->news_is_unspoken = FALSE;
  game_compat_announce (GTK_WIDGET (self), whole);
}

const char *
game_message_view_get_text (GameMessageView *self)
{
  return gtk_inscription_get_text (self->text);
}
