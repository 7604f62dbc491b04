#include "config.h"

#include "game-stop-card.h"

#include "game-adaptive-box.h"
#include "game-compat.h"
#include "game-lesson-text.h"
#include "game-locale.h"
#include "game-param.h"
#include "game-speech.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define NO_BOARD (-1)

struct _GameStopCard
{
  GtkBox parent_instance;

  GtkBox *stop_buttons;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *detail;
  GtkWidget *links;
  GtkWidget *learn_button;
  GtkLabel *learn_label;
  GtkWidget *practice_button;
  GtkBox *board_buttons;

  GameTimeline *timeline; /* its sibling on the page */
  GameStop *unnumbered;   /* the summary, or a move that the timeline passes */
  GPtrArray *stops;
  char *spoken;
  int number;
  int board;
  gboolean is_choosing; /* the timeline is on its way to the stop on the card */
};

G_DEFINE_FINAL_TYPE (GameStopCard, game_stop_card, GTK_TYPE_BOX)

typedef enum
{
  PROP_STOP = 1,
  PROP_BOARD,
} Property;

static const GameStop *
get_stop (GameStopCard *self)
{
  return self->number > 0 ? self->stops->pdata[self->number - 1] : self->unnumbered;
}

static void
add_button (GtkBox *box, const char *text, const char *name, const char *action, guint target)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, "action-target",
                    g_variant_new_int32 ((int) target), "action-name", action, NULL);

  game_widget_set_accessible_name (button, name);
  gtk_box_append (box, button);
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
}

static void
set_text (GtkLabel *label, const char *text)
{
  g_object_set (label, "label", text, "visible", text != NULL, NULL);
}

static void
set_board (GameStopCard *self, int board)
{
  self->board = board;
  g_object_notify (G_OBJECT (self), "board");
}

static void
show_links (GameStopCard *self, const GameStop *stop)
{
  gboolean has_habit = stop->habit != GAME_NO_HABIT;
  GameHabit habit = has_habit ? (GameHabit) stop->habit : 0;
  /* Translators: a link to the course. %s is a habit, such as "Keep the corner". */
  g_autofree char *link = g_strdup_printf (_ ("Learn: %s"), game_habit_get_title (habit));

  /* The summary's title has named the habit already. */
  gtk_label_set_text (self->learn_label, self->number == 0 ? _ ("Learn This Habit") : link);
  game_widget_set_accessible_name (self->learn_button, gtk_label_get_text (self->learn_label));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->learn_button), "s",
                                    game_habit_get_name (habit));
  gtk_widget_set_css_classes (self->learn_button,
                              (const char *[]){ self->number == 0 ? "preferred" : "aside", NULL });
  gtk_widget_set_visible (self->learn_button, has_habit);
  gtk_widget_set_visible (self->practice_button, stop->offers_practice);
  gtk_widget_set_visible (self->links, has_habit || stop->offers_practice);
}

static void
show_stop (GameStopCard *self, int number)
{
  const GameStop *stop;
  g_autofree char *spoken = NULL;

  self->number = number;
  stop = get_stop (self) != NULL ? get_stop (self) : &(const GameStop){ .habit = GAME_NO_HABIT };
  spoken = game_stop_describe (stop);

  set_text (self->title, stop->title);
  set_text (self->text, stop->text);
  set_text (self->detail, stop->detail);
  game_widget_set_accessible_name (self->texts, spoken);
  show_links (self, stop);

  game_widget_remove_children (GTK_WIDGET (self->board_buttons));
  gtk_widget_set_visible (GTK_WIDGET (self->board_buttons), FALSE);
  for (guint i = 0; i < stop->n_boards; i++)
    add_button (self->board_buttons, stop->boards[i].caption, stop->boards[i].caption, "card.board",
                i);

  g_object_notify (G_OBJECT (self), "stop");
  if (*spoken != '\0' && g_strcmp0 (spoken, self->spoken) != 0 &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_compat_announce (GTK_WIDGET (self), spoken);

  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);
}

static void
game_stop_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GameStopCard *self = GAME_STOP_CARD (object);

  g_value_set_int (value, id == PROP_STOP ? self->number : self->board);
}

static void
game_stop_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameStopCard *self = GAME_STOP_CARD (object);

  if (id == PROP_STOP)
    show_stop (self, g_value_get_int (value));

  self->is_choosing = TRUE;
  game_timeline_seek (self->timeline, get_stop (self)->move);
  self->is_choosing = FALSE;
  set_board (self, id == PROP_BOARD ? g_value_get_int (value) : 0);
}

static gboolean
game_stop_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GAME_STOP_CARD (widget)->texts);
}

static void
game_stop_card_dispose (GObject *object)
{
  GameStopCard *self = GAME_STOP_CARD (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_STOP_CARD);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->unnumbered, game_stop_free);
  g_clear_pointer (&self->stops, g_ptr_array_unref);

  G_OBJECT_CLASS (game_stop_card_parent_class)->dispose (object);
}

static void
game_stop_card_class_init (GameStopCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_stop_card_get_property;
  object_class->set_property = game_stop_card_set_property;
  object_class->dispose = game_stop_card_dispose;
  widget_class->grab_focus = game_stop_card_grab_focus;

  g_object_class_install_property (
      object_class, PROP_STOP,
      g_param_spec_int ("stop", NULL, NULL, 0, G_MAXINT, 0, GAME_PARAM_READWRITE));
  g_object_class_install_property (object_class, PROP_BOARD,
                                   g_param_spec_int ("board", NULL, NULL, NO_BOARD,
                                                     GAME_MAX_STOP_BOARDS - 1, 0,
                                                     GAME_PARAM_READWRITE));

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);

  gtk_widget_class_install_property_action (widget_class, "card.stop", "stop");
  gtk_widget_class_install_property_action (widget_class, "card.board", "board");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-stop-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, stop_buttons);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, texts);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, title);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, text);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, detail);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, links);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, learn_button);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, learn_label);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, practice_button);
  gtk_widget_class_bind_template_child (widget_class, GameStopCard, board_buttons);
}

static void
game_stop_card_init (GameStopCard *self)
{
  self->board = NO_BOARD;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_stop_card_set_stops (GameStopCard *self,
                          GameTimeline *timeline,
                          GameStop *summary,
                          GPtrArray *stops)
{
  self->timeline = timeline;
  game_timeline_set_stops (timeline, stops, summary == NULL);
  g_clear_pointer (&self->unnumbered, game_stop_free);
  g_clear_pointer (&self->stops, g_ptr_array_unref);
  self->unnumbered = summary;
  self->stops = g_ptr_array_ref (stops);

  game_widget_remove_children (GTK_WIDGET (self->stop_buttons));
  gtk_widget_set_visible (GTK_WIDGET (self->stop_buttons), FALSE);
  if (summary != NULL && stops->len > 0)
    add_button (self->stop_buttons, _ ("Summary"), _ ("Summary"), "card.stop", 0);

  for (guint i = 0; i < stops->len; i++)
    {
      const GameStop *stop = stops->pdata[i];
      g_autofree char *number = game_locale_format_number (i + 1);
      /* A move's title alone would not say why it is here. */
      g_autofree char *name = summary != NULL ? g_strdup (stop->title) : game_stop_describe (stop);

      add_button (self->stop_buttons, number, name, "card.stop", i + 1);
    }

  show_stop (self, 0);
}

void
game_stop_card_follow (GameStopCard *self, guint move, GameStop *passing)
{
  int number = passing != NULL ? 0 : self->number;
  int board = NO_BOARD;

  if (passing != NULL)
    {
      g_clear_pointer (&self->unnumbered, game_stop_free);
      self->unnumbered = passing;
    }

  if (self->is_choosing)
    return;

  for (guint i = 0; i < self->stops->len; i++)
    if (((const GameStop *) self->stops->pdata[i])->move == move)
      {
        number = (int) i + 1;
        board = 0;
      }

  if (passing != NULL || number != self->number)
    show_stop (self, number);

  set_board (self, board);
}

const GameStop *
game_stop_card_draw (GameStopCard *self, GameBoardView *view)
{
  const GameStop *stop = get_stop (self);
  GameGrid *grid = game_board_view_get_grid (view);
  const GameStopBoard *board;
  g_autofree char *marks = NULL;
  g_autofree char *rows = NULL;
  g_autofree char *description = NULL;

  if (self->board == NO_BOARD || stop == NULL || (guint) self->board >= stop->n_boards)
    return NULL;

  board = &stop->boards[self->board];
  marks = game_speech_describe_marks (&board->marked.position, board->marked.is_marked);
  rows = game_speech_describe_board (&board->marked.position);
  description = g_strconcat (marks, rows, NULL);
  game_board_view_show_position (view, &board->marked.position);
  game_grid_mark_cells (grid, board->marked.is_marked);
  game_widget_set_accessible_name (GTK_WIDGET (grid), board->caption);
  game_widget_set_accessible_description (GTK_WIDGET (grid), description);

  if (board->slide != GAME_NO_DIRECTION)
    {
      game_grid_animate_slide (grid, &stop->boards[0].marked.position,
                               (GameDirection) board->slide);
      game_compat_announce (GTK_WIDGET (self), description);
    }

  return stop;
}
