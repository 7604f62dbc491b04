#include "config.h"

#include "game-timeline.h"

#include "game-adaptive-box.h"
#include "game-chart.h"
#include "game-locale.h"
#include "game-phrases.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLAY_INTERVAL_MS 350
#define N_CHART_VALUES 400
#define N_SPOKEN_SAMPLES 8

/* The pointer snaps to a stop from this share of the timeline's length. */
#define SNAP_SHARE 0.025

struct _GameTimeline
{
  GtkBox parent_instance;

  GtkLabel *place;
  GtkLabel *score;
  GtkDrawingArea *chart;
  GtkLabel *legend;
  GtkScale *scale;
  GtkAdjustment *adjustment; /* the controls move this, and the board follows it */
  GtkButton *play_button;

  GameBoard *board;
  GPtrArray *stops;
  gboolean looks_ahead;
  guint play_id;
};

G_DEFINE_FINAL_TYPE (GameTimeline, game_timeline, GTK_TYPE_BOX)

static guint
get_move (GameTimeline *self)
{
  return game_board_get_state (self->board)->moves;
}

static guint
get_length (GameTimeline *self)
{
  return game_history_get_length (game_board_get_history (self->board));
}

/* Returns the nearest stop that is at most `reach` moves away, or NULL. */
static const GameStop *
find_stop (GameTimeline *self, double move, double reach)
{
  const GameStop *nearest = NULL;

  for (guint i = 0; self->stops != NULL && i < self->stops->len; i++)
    {
      const GameStop *stop = self->stops->pdata[i];

      if (fabs (stop->move - move) <= reach)
        {
          reach = fabs (stop->move - move);
          nearest = stop;
        }
    }

  return nearest;
}

static char *
describe_place (GameTimeline *self)
{
  gboolean names_next = self->looks_ahead ? get_move (self) < get_length (self)
                                          : find_stop (self, get_move (self), 0) != NULL;
  g_autofree char *move = game_locale_format_number (get_move (self) + (names_next ? 1 : 0));
  g_autofree char *length = game_locale_format_number (get_length (self));

  return g_strdup_printf (names_next ? _ ("Before move %s of %s") : _ ("After move %s of %s"), move,
                          length);
}

static void
update (GameTimeline *self)
{
  g_autofree char *place = describe_place (self);
  g_autofree char *score = game_phrase_points (game_board_get_state (self->board)->score);
  const char *play_name = self->play_id != 0 ? _ ("Pause") : _ ("Play");

  gtk_label_set_text (self->place, place);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  place, -1);
  gtk_label_set_text (self->score, score);
  gtk_button_set_icon_name (self->play_button,
                            self->play_id != 0 ? "game-pause-symbolic" : "game-play-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), play_name);
  game_widget_set_accessible_name (GTK_WIDGET (self->play_button), play_name);
}

static void
on_moved (GameTimeline *self)
{
  game_board_seek (self->board, lround (gtk_adjustment_get_value (self->adjustment)));
  game_board_commit (self->board);
  update (self);
}

static gboolean
on_change_value (GameTimeline *self, GtkScrollType scroll, double value)
{
  const GameStop *stop =
      scroll == GTK_SCROLL_JUMP ? find_stop (self, value, SNAP_SHARE * get_length (self)) : NULL;

  game_timeline_seek (self, stop != NULL ? stop->move : lround (value));
  return GDK_EVENT_STOP;
}

static gboolean
play_next_move (gpointer data)
{
  GameTimeline *self = data;

  gtk_adjustment_set_value (self->adjustment, get_move (self) + 1);

  if (get_move (self) == get_length (self) || find_stop (self, get_move (self), 0) != NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_timeline_seek (self, get_move (self));

  return G_SOURCE_CONTINUE;
}

static void
toggle_playing (GameTimeline *self)
{
  gboolean was_playing = self->play_id != 0;

  game_timeline_seek (self, get_move (self) == get_length (self) ? 0 : get_move (self));

  if (!was_playing)
    self->play_id = g_timeout_add (PLAY_INTERVAL_MS, play_next_move, self);

  update (self);
}

static int
count_stops_before (GameTimeline *self, const GameStop *stop)
{
  int count = 0;

  for (guint i = 0; i < self->stops->len; i++)
    count += ((const GameStop *) self->stops->pdata[i])->move < stop->move;

  return count;
}

/* A number stands above its stop, unless the later ones push it toward the start. */
static gboolean
place_number (GameTimeline *self, GtkWidget *button, GdkRectangle *area, GtkWidget *track)
{
  const GameStop *stop = g_object_get_data (G_OBJECT (button), "stop");
  int side = game_widget_get_min_height (button, -1);
  double pitch = (double) gtk_widget_get_width (track) / MAX (get_length (self), 1);
  int slack = G_MAXINT;

  if (stop == NULL)
    return FALSE;

  for (guint i = 0; i < self->stops->len; i++)
    {
      const GameStop *later = self->stops->pdata[i];

      if (later->move >= stop->move)
        slack = MIN (slack, (int) (later->move * pitch) - side * count_stops_before (self, later));
    }

  *area = (GdkRectangle){ MAX (slack, 0) + side * count_stops_before (self, stop) - side / 2, 0,
                          side, side };
  return TRUE;
}

static gboolean
game_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GAME_TIMELINE (widget)->scale));
}

static void
game_timeline_dispose (GObject *object)
{
  GameTimeline *self = GAME_TIMELINE (object);

  g_clear_handle_id (&self->play_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_TIMELINE);
  g_clear_pointer (&self->stops, g_ptr_array_unref);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (game_timeline_parent_class)->dispose (object);
}

static void
game_timeline_class_init (GameTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_timeline_dispose;
  widget_class->grab_focus = game_timeline_grab_focus;

  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, place);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, score);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, chart);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, legend);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, adjustment);
  gtk_widget_class_bind_template_child (widget_class, GameTimeline, play_button);
  gtk_widget_class_bind_template_callback (widget_class, place_number);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_change_value);
  gtk_widget_class_bind_template_callback (widget_class, toggle_playing);
}

static void
game_timeline_init (GameTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* As in a media player, time runs from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->play_button)),
                            GTK_TEXT_DIR_LTR);
}

void
game_timeline_set_board (GameTimeline *self, GameBoard *board)
{
  g_set_object (&self->board, board);
  gtk_adjustment_configure (self->adjustment, get_move (self), 0, get_length (self), 1,
                            MAX (10, get_length (self) / 20), 0);
  update (self);
}

void
game_timeline_set_stops (GameTimeline *self, GPtrArray *stops, gboolean looks_ahead)
{
  GtkOverlay *track = GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (self->scale)));
  GtkWidget *button;

  while ((button = gtk_widget_get_next_sibling (GTK_WIDGET (self->scale))) != NULL)
    gtk_overlay_remove_overlay (track, button);

  g_clear_pointer (&self->stops, g_ptr_array_unref);
  self->stops = g_ptr_array_ref (stops);
  self->looks_ahead = looks_ahead;
  gtk_scale_clear_marks (self->scale);

  for (guint i = 0; i < stops->len; i++)
    {
      g_autofree char *number = game_locale_format_number (i + 1);

      /* It is for the pointer. The keyboard and screen readers have the page's row of stops. */
      button = g_object_new (GTK_TYPE_BUTTON, "label", number, "can-focus", FALSE,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "action-target",
                             g_variant_new_int32 ((int) i + 1), "action-name", "card.stop", NULL);
      g_object_set_data (G_OBJECT (button), "stop", stops->pdata[i]);
      gtk_overlay_add_overlay (track, button);
      gtk_scale_add_mark (self->scale, ((const GameStop *) stops->pdata[i])->move, GTK_POS_TOP,
                          NULL);
    }

  update (self);
}

/* What the chart shows, for those who cannot see it: its height at a few evenly spaced moves. */
static char *
describe_risks (const GameLessons *lessons)
{
  guint n_spoken = MIN (lessons->n_samples, N_SPOKEN_SAMPLES);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_spoken; i++)
    {
      GameRiskSample sample = lessons->samples[i * (lessons->n_samples - 1) / (n_spoken - 1)];
      g_autofree char *move = game_locale_format_number (sample.move + 1);
      g_autofree char *percent = g_strdup_printf (_ ("%u%%"), sample.percent);

      /* Translators: the number of a move, and the height of the graph there. */
      g_string_append_printf (text, _ ("Move %s: %s."), move, percent);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

void
game_timeline_show_risks (GameTimeline *self, const GameLessons *lessons)
{
  const GameRiskSample *sample = lessons->samples;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *description = NULL;
  g_autofree char *legend = g_strdup_printf (
      ngettext ("Risk of losing in the next %u move, estimated for a casual player",
                "Risk of losing in the next %u moves, estimated for a casual player",
                lessons->horizon),
      lessons->horizon);

  if (lessons->n_samples < 2)
    return;

  /* The samples are unevenly spaced, so each bar takes the first that is not before it. */
  for (guint i = 1; i <= N_CHART_VALUES; i++)
    {
      double risk;

      while (sample->move <
             (guint64) lessons->samples[lessons->n_samples - 1].move * i / N_CHART_VALUES)
        sample++;

      risk = sample->percent / 100.0;
      g_array_append_val (values, risk);
    }

  description = describe_risks (lessons);
  game_chart_set_values (self->chart, values);
  game_widget_set_accessible_name (GTK_WIDGET (self->chart), legend);
  game_widget_set_accessible_description (GTK_WIDGET (self->chart), description);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), TRUE);
  gtk_label_set_text (self->legend, legend);
}

void
game_timeline_seek (GameTimeline *self, gint64 move)
{
  g_clear_handle_id (&self->play_id, g_source_remove);
  gtk_adjustment_set_value (self->adjustment, (double) move);
  update (self);
}
