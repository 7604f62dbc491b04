/* The least that GTK needs for a window like the game's: a GtkGrid of 4×4 cells, on which the arrow
 * keys slide four labels. It has no rules, scores, buttons, header bar, settings or files. */

#include "game-compat.h"

#define SIDE 4
#define SLIDE_US 120000.0
#define FRAME_US 16667

#define BARE_TYPE_GRID (bare_grid_get_type ())
G_DECLARE_FINAL_TYPE (BareGrid, bare_grid, BARE, GRID, GtkGrid)

struct _BareGrid
{
  GtkGrid parent_instance;

  GtkWidget *tiles[SIDE];
  int step_x;
  int step_y;
  gint64 start_us;
  double remaining; /* of the slide, from 1 to 0 */
};

G_DEFINE_FINAL_TYPE (BareGrid, bare_grid, GTK_TYPE_GRID)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BareGrid *self = BARE_GRID (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);

  /* As in the game, the first picture after a key shows movement already. */
  if (self->start_us == 0)
    self->start_us = now_us - FRAME_US;

  self->remaining = MAX (1 - (double) (now_us - self->start_us) / SLIDE_US, 0);
  gtk_widget_queue_draw (widget);

  return self->remaining > 0;
}

static gboolean
on_key_pressed (BareGrid *self, guint keyval)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  self->step_x = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  self->step_y = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  for (int i = 0; i < SIDE; i++)
    {
      int column;
      int row;

      gtk_grid_query_child (GTK_GRID (self), self->tiles[i], &column, &row, NULL, NULL);
      g_object_set (gtk_layout_manager_get_layout_child (layout, self->tiles[i]), "column",
                    (column + self->step_x + SIDE) % SIDE, "row",
                    (row + self->step_y + SIDE) % SIDE, NULL);
    }

  self->start_us = 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);

  return GDK_EVENT_STOP;
}

static void
bare_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BareGrid *self = BARE_GRID (widget);
  float back = (float) (-self->remaining * gtk_widget_get_width (widget) / SIDE);

  /* The tiles are the last children. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (child == self->tiles[0])
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (back * (float) self->step_x,
                                                                back * (float) self->step_y));

      gtk_widget_snapshot_child (widget, child, snapshot);
    }
}

static void
bare_grid_class_init (BareGridClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = bare_grid_snapshot;
}

static void
bare_grid_init (BareGrid *self)
{
  GtkGrid *grid = GTK_GRID (self);

  g_object_set (self, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < SIDE * SIDE; i++)
    gtk_grid_attach (grid, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), i % SIDE, i / SIDE, 1, 1);

  for (int i = 0; i < SIDE; i++)
    {
      self->tiles[i] = gtk_label_new ("2");
      gtk_grid_attach (grid, self->tiles[i], 1 + i % 2, 1 + i / 2, 1, 1);
    }
}

static void
on_activate (GtkApplication *application)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  GtkWidget *grid = g_object_new (BARE_TYPE_GRID, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWindow *window =
      g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 480,
                    "default-height", 710, "child", grid, NULL);

  gtk_css_provider_load_from_path (provider, STYLE_PATH);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), grid);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = NULL;

  game_compat_choose_renderer ();
  application = gtk_application_new ("org.twenty48.BareGrid", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
