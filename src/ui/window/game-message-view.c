#include "config.h"

#include "game-message-view.h"

#include "game-adaptive-box.h"
#include "game-compat.h"
#include "game-widget.h"

#define MOVES_TO_SHOW_NEWS 12

typedef enum
{
  LAYER_REMARK,
  LAYER_ERROR,
  LAYER_ALARM,
  LAYER_NEWS,
  LAYER_STATUS,
} Layer;

struct _GameMessageView
{
  GtkWidget parent_instance;

  GtkLabel *text;
  GtkWidget *buttons;
  GtkWidget *claim_button;
  GtkWidget *save_button;
  GtkButton *offer_button;
  GtkWidget *link_button;
  GtkWidget *details_button;
  GtkLabel *details;

  char *remark;
  GameTone remark_tone;
  gboolean remark_has_link;

  char *news;
  GameTone news_tone;
  gboolean news_is_offer;
  gboolean news_is_unspoken;
  guint news_moves_left;
  char *waiting_cheer;

  char *alarm;
  char *status;
  gboolean is_claimable;
};

G_DEFINE_FINAL_TYPE (GameMessageView, game_message_view, GTK_TYPE_WIDGET)

static Layer
get_top_layer (GameMessageView *self)
{
  if (self->remark != NULL)
    return LAYER_REMARK;
  if (self->news_moves_left > 0 && self->news_tone == GAME_TONE_ERROR)
    return LAYER_ERROR;
  if (self->alarm != NULL)
    return LAYER_ALARM;

  return self->news_moves_left > 0 ? LAYER_NEWS : LAYER_STATUS;
}

static void
update (GameMessageView *self)
{
  const char *const texts[] = {
    [LAYER_REMARK] = self->remark, [LAYER_ERROR] = self->news,
    [LAYER_ALARM] = self->alarm,   [LAYER_NEWS] = self->news != NULL ? self->news : self->status,
    [LAYER_STATUS] = self->status,
  };
  GtkWidget *widget = GTK_WIDGET (self);
  Layer layer = get_top_layer (self);
  gboolean shows_offer = layer == LAYER_NEWS && self->news_is_offer;
  gboolean shows_claim = layer >= LAYER_NEWS && self->is_claimable;
  gboolean has_button = shows_offer || shows_claim || layer == LAYER_ERROR || layer == LAYER_ALARM;

  /* A label takes NULL for a change every time, and would lay the window out at each move. */
  gtk_label_set_text (self->text, texts[layer] != NULL ? texts[layer] : "");
  game_widget_set_accessible_name (GTK_WIDGET (self->text), gtk_label_get_text (self->text));
  game_widget_set_css_class (widget, "empty", texts[layer] == NULL);

  /* An error may quote a text of any length. Its button, or the tooltip, has all of it. */
  gtk_label_set_ellipsize (self->text, layer == LAYER_ERROR || layer == LAYER_ALARM
                                           ? PANGO_ELLIPSIZE_END
                                           : PANGO_ELLIPSIZE_NONE);
  game_widget_set_css_class (widget, "answer", self->remark_tone == GAME_TONE_ANSWER);
  game_widget_set_css_class (widget, "complaint",
                             layer == LAYER_ERROR || self->remark_tone == GAME_TONE_COMPLAINT);
  game_widget_set_css_class (widget, "cheer",
                             layer == LAYER_NEWS && self->news_tone == GAME_TONE_CHEER);
  game_widget_set_css_class (widget, "alarm", layer == LAYER_ALARM);

  gtk_widget_set_visible (self->buttons, has_button || self->remark_has_link);
  gtk_widget_set_visible (self->link_button, self->remark_has_link);
  gtk_widget_set_visible (self->claim_button, shows_claim);
  gtk_widget_set_visible (self->save_button, layer == LAYER_ALARM);
  gtk_widget_set_visible (self->details_button, layer == LAYER_ERROR);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), shows_offer);
}

static void
replace_string (char **location, const char *text)
{
  g_free (*location);
  *location = g_strdup (text);
}

static void
set_remark (GameMessageView *self, const char *text, GameTone tone)
{
  replace_string (&self->remark, text);
  self->remark_tone = tone;
  self->remark_has_link = FALSE;
  update (self);
}

static void
set_news (GameMessageView *self, const char *text, GameTone tone)
{
  replace_string (&self->news, text);
  self->news_tone = tone;
  self->news_is_offer = FALSE;
  self->news_is_unspoken = tone != GAME_TONE_ERROR;
  self->news_moves_left = MOVES_TO_SHOW_NEWS;
  set_remark (self, NULL, GAME_TONE_PLAIN);
}

/* The stylesheet alone decides the size, so no message moves the board. */
static void
game_message_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  game_widget_place (gtk_widget_get_first_child (widget), 0, 0, width, height);
}

static void
game_message_view_dispose (GObject *object)
{
  GameMessageView *self = GAME_MESSAGE_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_MESSAGE_VIEW);
  game_widget_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->remark, g_free);
  g_clear_pointer (&self->news, g_free);
  g_clear_pointer (&self->waiting_cheer, g_free);
  g_clear_pointer (&self->alarm, g_free);
  g_clear_pointer (&self->status, g_free);

  G_OBJECT_CLASS (game_message_view_parent_class)->dispose (object);
}

static void
game_message_view_class_init (GameMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_message_view_dispose;
  widget_class->size_allocate = game_message_view_size_allocate;

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);
  gtk_widget_class_set_css_name (widget_class, "message");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, text);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, buttons);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, claim_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, save_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, offer_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, link_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details_button);
  gtk_widget_class_bind_template_child (widget_class, GameMessageView, details);
}

static void
game_message_view_init (GameMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_message_view_show (GameMessageView *self, GameTone tone, const char *text)
{
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  /* A cheer replaces only the cheer of an earlier move. */
  if (tone == GAME_TONE_CHEER && self->news_moves_left > 0 &&
      (self->news_tone != GAME_TONE_CHEER || self->news_moves_left == MOVES_TO_SHOW_NEWS))
    {
      replace_string (&self->waiting_cheer, valid);
      return;
    }

  if (tone == GAME_TONE_ERROR)
    gtk_label_set_text (self->details, valid);

  if (tone >= GAME_TONE_NEWS)
    set_news (self, valid, tone);
  else
    set_remark (self, valid, tone);

  if (tone != GAME_TONE_NEWS && tone != GAME_TONE_CHEER)
    game_message_view_announce (self, valid);
}

void
game_message_view_set_remark (GameMessageView *self, const char *text)
{
  set_remark (self, text, GAME_TONE_PLAIN);
}

void
game_message_view_set_alarm (GameMessageView *self, const char *text)
{
  replace_string (&self->alarm, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  update (self);
}

void
game_message_view_set_status (GameMessageView *self, const char *text, gboolean is_claimable)
{
  replace_string (&self->status, text);
  self->is_claimable = is_claimable;

  /* News that has only the status for its text ends with it. */
  if (text == NULL && self->news == NULL)
    self->news_moves_left = 0;

  update (self);
}

void
game_message_view_offer (GameMessageView *self,
                         const char *label,
                         const char *action,
                         const char *target)
{
  gtk_button_set_label (self->offer_button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->offer_button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer_button), action);
  self->news_is_offer = TRUE;
  update (self);
}

void
game_message_view_link (GameMessageView *self, const char *title, const char *stage)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->link_button), "s", stage);
  gtk_widget_set_tooltip_text (self->link_button, title);
  game_widget_set_accessible_name (self->link_button, title);
  self->remark_has_link = TRUE;
  update (self);
}

gboolean
game_message_view_withdraw_offer (GameMessageView *self, const char *target)
{
  GVariant *offered = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self->offer_button));

  if (!self->news_is_offer ||
      (target != NULL && !g_str_equal (g_variant_get_string (offered, NULL), target)))
    return FALSE;

  game_message_view_clear (self);
  return TRUE;
}

void
game_message_view_age_news (GameMessageView *self)
{
  self->news_moves_left -= MIN (self->news_moves_left, 1);

  if (self->news_moves_left == 0 && self->waiting_cheer != NULL)
    {
      set_news (self, self->waiting_cheer, GAME_TONE_CHEER);
      g_clear_pointer (&self->waiting_cheer, g_free);
    }
}

void
game_message_view_clear (GameMessageView *self)
{
  g_clear_pointer (&self->waiting_cheer, g_free);
  self->news_moves_left = 0;
  self->news_is_offer = FALSE;
  self->news_is_unspoken = FALSE;
  set_remark (self, NULL, GAME_TONE_PLAIN);
}

void
game_message_view_announce (GameMessageView *self, const char *text)
{
  /* The text may be the news itself, as when a game is introduced. */
  gboolean adds_news =
      self->news_is_unspoken && self->news != NULL && !g_str_has_prefix (text, self->news);
  g_autofree char *whole = g_strjoin (" ", text, adds_news ? self->news : NULL, NULL);

  self->news_is_unspoken = FALSE;
  game_compat_announce (GTK_WIDGET (self), whole);
}

const char *
game_message_view_get_text (GameMessageView *self)
{
  return gtk_label_get_text (self->text);
}
