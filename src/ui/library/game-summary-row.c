#include "game-summary-row.h"

#include "game-phrases.h"
#include "game-records.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* A list builds 200 rows at once. To keep that fast, a row has no template. */
struct _GameSummaryRow
{
  GtkGrid parent_instance;

  GameTileView *tile;
  GtkLabel *score;
  GtkLabel *date;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (GameSummaryRow, game_summary_row, GTK_TYPE_GRID)

static GtkLabel *
add_text (GameSummaryRow *self, const char *css_class, int column, int row, int column_span)
{
  GtkWidget *text =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "wrap",
                    TRUE, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (text, css_class);
  gtk_grid_attach (GTK_GRID (self), text, column, row, column_span, 1);

  return GTK_LABEL (text);
}

static void
game_summary_row_class_init (GameSummaryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "summary");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_summary_row_init (GameSummaryRow *self)
{
  GtkWidget *tile = game_tile_view_new (1);

  gtk_widget_set_valign (tile, GTK_ALIGN_CENTER);
  gtk_grid_attach (GTK_GRID (self), tile, 0, 0, 1, 2);

  self->tile = GAME_TILE_VIEW (tile);
  self->score = add_text (self, "score", 1, 0, 1);
  self->date = add_text (self, "hint", 2, 0, 1);
  self->details = add_text (self, "hint", 1, 1, 2);
  gtk_label_set_xalign (self->date, 1);
}

GtkWidget *
game_summary_row_new (void)
{
  return g_object_new (GAME_TYPE_SUMMARY_ROW, NULL);
}

/* A daily game goes by its own day, even if it was finished after midnight. */
static char *
describe_date (const GameSummary *summary)
{
  return summary->metadata.day != GAME_NO_DAY ? game_phrase_day (summary->metadata.day)
                                              : game_phrase_date (summary->metadata.played_at);
}

void
game_summary_row_set (GameSummaryRow *self, const GameSummary *summary, gboolean is_current)
{
  g_autofree char *score = game_phrase_points (summary->score);
  g_autofree char *date = is_current ? g_strdup (_ ("Current game")) : describe_date (summary);
  g_autofree char *kind = summary->metadata.day != GAME_NO_DAY
                              ? g_strdup (_ ("Daily"))
                              : game_phrase_kind (summary->kind.size, summary->kind.rules);
  g_autofree char *moves = game_phrase_moves (summary->moves);
  g_autofree char *time = game_phrase_duration (summary->metadata.seconds_played);
  const char *standing = game_summary_is_kept_line (summary)
                             ? _ ("Undone moves")
                             : game_phrase_standing (game_records_is_assisted (summary),
                                                     !game_records_is_own (summary));
  g_autofree char *details = game_phrase_join (kind, moves, time, standing, NULL);
  g_autofree char *largest = game_phrase_largest_tile (summary->largest);
  g_autofree char *name = game_phrase_join (score, largest, details, date, NULL);
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (self));

  game_tile_view_set_exponent (self->tile, summary->largest);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->details, details);
  game_widget_set_accessible_name (GTK_WIDGET (self), name);

  /* In a list, it is the row around this that takes the focus. */
  if (row != NULL && gtk_widget_get_focusable (row))
    game_widget_set_accessible_name (row, name);
}
