#include "config.h"

#include "game-score-card.h"

#include "game-locale.h"
#include "game-param.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameScoreCard
{
  GtkWidget parent_instance;

  GtkLabel *title;
  GtkLabel *value;
  GtkWidget *tag;
  GtkLabel *gain;

  char *pending_text;
  guint64 pending_gain;
  guint frames_to_wait;
};

G_DEFINE_FINAL_TYPE (GameScoreCard, game_score_card, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_TITLE = 1,
  PROP_VALUE,
  PROP_HIGHLIGHTED,
  PROP_TAG,
} Property;

static void
game_score_card_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GameScoreCard *self = GAME_SCORE_CARD (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = game_widget_get_min_height (GTK_WIDGET (self->title), -1) +
                          game_widget_get_min_height (GTK_WIDGET (self->value), -1);
}

/* The tag stands beside the title, or in its place where the card is too narrow for both. */
static void
game_score_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameScoreCard *self = GAME_SCORE_CARD (widget);
  GtkWidget *title = GTK_WIDGET (self->title);
  int line = game_widget_get_min_height (title, -1);
  int title_width = MIN (game_widget_get_min_width (title), width);
  int tag_width = MIN (game_widget_get_min_width (self->tag), width);
  gboolean has_title = title_width + tag_width <= width;
  int heading_width = has_title ? title_width + tag_width : tag_width;
  int left = (width - heading_width) / 2;
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  gtk_widget_set_child_visible (title, has_title);
  game_widget_place (title, is_mirrored ? left + tag_width : left, 0, title_width, line);
  game_widget_place (self->tag, is_mirrored ? left : left + heading_width - tag_width, 0, tag_width,
                     line);
  game_widget_place (GTK_WIDGET (self->value), 0, line, width, height - line);
  game_widget_place (GTK_WIDGET (self->gain), 0, 0, width, height);
}

static void
game_score_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameScoreCard *self = GAME_SCORE_CARD (object);
  g_autofree char *number = NULL;

  switch ((Property) id)
    {
    case PROP_TITLE:
      gtk_label_set_text (self->title, g_value_get_string (value));
      break;
    case PROP_VALUE:
      number = game_locale_format_number (g_value_get_uint64 (value));
      game_score_card_set_text (self, number);
      break;

    case PROP_TAG:
      g_object_set (self->tag, "label", g_value_get_string (value), "visible",
                    g_value_get_string (value) != NULL, NULL);
      break;
    case PROP_HIGHLIGHTED:
      game_widget_set_css_class (GTK_WIDGET (self), "beaten", g_value_get_boolean (value));
      break;
    }
}

static void
game_score_card_dispose (GObject *object)
{
  g_clear_pointer (&GAME_SCORE_CARD (object)->pending_text, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_SCORE_CARD);

  G_OBJECT_CLASS (game_score_card_parent_class)->dispose (object);
}

static void
game_score_card_class_init (GameScoreCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, GAME_PARAM_WRITABLE),
    [PROP_VALUE] =
        g_param_spec_uint64 ("value", NULL, NULL, 0, G_MAXUINT64, 0, GAME_PARAM_WRITABLE),
    [PROP_HIGHLIGHTED] =
        g_param_spec_boolean ("highlighted", NULL, NULL, FALSE, GAME_PARAM_WRITABLE),
    [PROP_TAG] = g_param_spec_string ("tag", NULL, NULL, NULL, GAME_PARAM_WRITABLE),
  };

  object_class->set_property = game_score_card_set_property;
  object_class->dispose = game_score_card_dispose;
  widget_class->measure = game_score_card_measure;
  widget_class->size_allocate = game_score_card_size_allocate;

  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_css_name (widget_class, "scorecard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/base/game-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GameScoreCard, title);
  gtk_widget_class_bind_template_child (widget_class, GameScoreCard, value);
  gtk_widget_class_bind_template_child (widget_class, GameScoreCard, tag);
  gtk_widget_class_bind_template_child (widget_class, GameScoreCard, gain);
}

static void
game_score_card_init (GameScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GameScoreCard *self = GAME_SCORE_CARD (widget);

  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;

  gtk_label_set_text (self->value, self->pending_text);

  if (self->pending_gain > 0)
    {
      g_autofree char *number = game_locale_format_number (self->pending_gain);
      g_autofree char *text = g_strconcat ("+", number, NULL);
      gboolean was_odd = gtk_widget_has_css_class (GTK_WIDGET (self->gain), "odd");

      self->pending_gain = 0;
      g_object_set (self->gain, "label", text, "visible", TRUE, NULL);

      /* CSS starts an animation over only if its name changes. */
      gtk_widget_set_css_classes (GTK_WIDGET (self->gain),
                                  (const char *[]){ "gain", was_odd ? "even" : "odd", NULL });
    }

  return G_SOURCE_REMOVE;
}

void
game_score_card_set_text (GameScoreCard *self, const char *text)
{
  /* Translators: the name of a figure and its value, such as "Score: 128". */
  g_autofree char *name =
      g_strdup_printf (C_ ("figure", "%s: %s"), gtk_label_get_text (self->title), text);

  game_widget_set_accessible_name (GTK_WIDGET (self), name);
  g_free (self->pending_text);
  self->pending_text = g_strdup (text);

  /* Laying out new text takes time. It waits for the second frame, so that the first one, in which
   * the tiles set off, comes sooner. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_label_set_text (self->value, text);
  else if (self->frames_to_wait == 0)
    {
      self->frames_to_wait = 2;
      gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
}

void
game_score_card_show_gain (GameScoreCard *self, guint64 points)
{
  self->pending_gain = gtk_widget_get_mapped (GTK_WIDGET (self)) ? self->pending_gain + points : 0;
}
