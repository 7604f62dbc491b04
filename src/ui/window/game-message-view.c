#include "config.h"

#include "game-message-view.h"

#include "game-compat.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define MOVES_TO_SHOW_NEWS 12
#define SPACING 6

typedef enum
{
  TONE_PLAIN,
  TONE_ANSWER,
  TONE_COMPLAINT,
} Tone;

struct _GameMessageView
{
  GtkWidget parent_instance;

  GtkInscription *text;
  GtkWidget *buttons;
  GtkButton *offer_button;
  GtkWidget *details_button;
  GtkLabel *details;

  GameSession *session;

  char *remark;
  Tone remark_tone;

  char *news;
  gboolean news_is_error; /* otherwise it is an offer */
  guint news_moves_left;
};

G_DEFINE_FINAL_TYPE (GameMessageView, game_message_view, GTK_TYPE_WIDGET)

static void
update (GameMessageView *self)
{
  gboolean shows_news = self->remark == NULL && self->news_moves_left > 0;
  const char *text = shows_news ? self->news : self->remark;

  gtk_inscription_set_text (self->text, text != NULL ? text : "");
  game_widget_set_accessible_name (GTK_WIDGET (self->text), text != NULL ? text : "");
  game_widget_set_css_class (GTK_WIDGET (self), "complaint",
                             shows_news ? self->news_is_error
                                        : self->remark_tone == TONE_COMPLAINT);
  game_widget_set_css_class (GTK_WIDGET (self), "answer", self->remark_tone == TONE_ANSWER);

  gtk_widget_set_visible (self->buttons, shows_news);
  gtk_widget_set_visible (self->details_button, self->news_is_error);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), !self->news_is_error);
}

static void
set_remark (GameMessageView *self, const char *text, Tone tone)
{
  g_free (self->remark);
  self->remark = g_strdup (text);
  self->remark_tone = tone;
  update (self);
}

static void
set_news (GameMessageView *self, const char *text, gboolean is_error)
{
  g_free (self->news);
  self->news = g_strdup (text);
  self->news_is_error = is_error;
  self->news_moves_left = MOVES_TO_SHOW_NEWS;
  set_remark (self, NULL, TONE_PLAIN);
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
  set_news (self, text, FALSE);
}

static const char *
describe_game_over (GameMessageView *self)
{
  const GameState *state = game_board_get_state (game_session_get_board (self->session));

  if (game_state_has_just_won (state) && !game_position_is_stuck (&state->position))
    return _ ("The game is won. Ctrl+N starts a new one.");

  return _ ("No move is left. Ctrl+Z undoes, Ctrl+N starts a new game.");
}

static void
remark_on_board (GameMessageView *self)
{
  GameBoard *board = game_session_get_board (self->session);
  /* Translators: %d is the goal tile, such as 2048. */
  g_autofree char *invitation = g_strdup_printf (
      _ ("Slide the tiles and join equal ones to make %d."), (int) game_board_get_goal (board));
  gboolean is_unplayed = game_history_get_length (game_board_get_history (board)) == 0;

  if (game_board_is_over (board))
    set_remark (self, describe_game_over (self), TONE_PLAIN);
  else
    set_remark (self, is_unplayed ? invitation : NULL, TONE_PLAIN);
}

static void
introduce_game (GameMessageView *self)
{
  const char *warning = game_session_get_warning (self->session);
  const char *previous_id = game_session_get_previous_id (self->session);
  GFile *gnome_save = game_session_get_offer (self->session);
  g_autofree char *uri = gnome_save != NULL ? g_file_get_uri (gnome_save) : NULL;

  self->news_moves_left = 0;

  if (warning != NULL)
    game_message_view_show_error (self, warning);
  else if (uri != NULL)
    offer (self, _ ("You have a game in GNOME 2048."), _ ("Continue It"), "win.open-uri", uri);
  else if (previous_id != NULL)
    offer (self, _ ("Your last game is in Past Games."), _ ("Back to It"), "win.resume",
           previous_id);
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
      int text_height = MIN (height - button_height,
                             (self->news_is_error || button_height == 0 ? 3 : 1) * min_height);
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
  g_clear_object (&self->session);
  g_clear_pointer (&self->remark, g_free);
  g_clear_pointer (&self->news, g_free);

  G_OBJECT_CLASS (game_message_view_parent_class)->dispose (object);
}

static void
game_message_view_class_init (GameMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_message_view_dispose;
  widget_class->measure = game_message_view_measure;
  widget_class->size_allocate = game_message_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "message");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, text);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, buttons);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, offer_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details);
}

static void
game_message_view_init (GameMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_message_view_bind (GameMessageView *self, GameSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (game_session_get_board (session), "changed",
                           G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  introduce_game (self);
}

static void
say (GameMessageView *self, const char *text, Tone tone)
{
  set_remark (self, text, tone);
  game_compat_announce (GTK_WIDGET (self), text);
}

void
game_message_view_remark (GameMessageView *self, const char *text)
{
  say (self, text, TONE_PLAIN);
}

void
game_message_view_tell (GameMessageView *self, const char *text)
{
  say (self, text, TONE_ANSWER);
}

void
game_message_view_complain (GameMessageView *self, const char *text)
{
  say (self, text, TONE_COMPLAINT);
}

void
game_message_view_complain_game_over (GameMessageView *self)
{
  say (self, describe_game_over (self), TONE_COMPLAINT);
}

void
game_message_view_show_error (GameMessageView *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_label_set_text (self->details, valid);
  set_news (self, valid, TRUE);
  game_compat_announce (GTK_WIDGET (self), valid);
}

const char *
game_message_view_get_text (GameMessageView *self)
{
  return gtk_inscription_get_text (self->text);
}
