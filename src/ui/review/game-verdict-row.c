#include "config.h"

#include "game-verdict-row.h"

#include "game-locale.h"
#include "game-phrases.h"
#include "game-review-text.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameVerdictRow
{
  GtkButton parent_instance;

  GtkLabel *sentence;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (GameVerdictRow, game_verdict_row, GTK_TYPE_BUTTON)

static void
game_verdict_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_VERDICT_ROW);

  G_OBJECT_CLASS (game_verdict_row_parent_class)->dispose (object);
}

static void
game_verdict_row_class_init (GameVerdictRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_verdict_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-verdict-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GameVerdictRow, sentence);
  gtk_widget_class_bind_template_child (widget_class, GameVerdictRow, detail);
}

static void
game_verdict_row_init (GameVerdictRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_verdict_row_set (GameVerdictRow *self, const GameMoveCost *verdict, gboolean is_current)
{
  g_autofree char *number = game_locale_format_number (verdict->move + 1);
  /* Translators: %s is the number of a move. */
  g_autofree char *move = g_strdup_printf (_ ("Move %s"), number);
  g_autofree char *cost = game_move_cost_describe_share (verdict);
  g_autofree char *detail = game_phrase_join (move, cost, NULL);
  g_autofree char *name = g_strjoin (". ", move, game_move_cost_describe (verdict), cost, NULL);

  gtk_label_set_text (self->sentence, game_move_cost_describe (verdict));
  gtk_label_set_text (self->detail, detail);
  game_widget_set_accessible_name (GTK_WIDGET (self), name);
  game_widget_set_css_class (GTK_WIDGET (self), "current", is_current);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", verdict->move);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "moves.show");
}
