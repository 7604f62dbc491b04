#include "test-widgets.h"

#include "game-style.h"
#include "game-widget.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"

void
test_init_with_display (int *argc, char ***argv)
{
  g_autoptr (GSettings) settings = NULL;

  test_init (argc, argv);
  game_style_skip_theme ();
  gtk_init ();

  settings = test_settings_new ();
  game_style_install (settings, NULL);
}

GPtrArray *
test_find_all (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GPtrArray *found = g_ptr_array_new ();

  g_ptr_array_add (all, root);

  for (guint i = 0; i < all->len; i++)
    {
      if (G_TYPE_CHECK_INSTANCE_TYPE (all->pdata[i], type))
        g_ptr_array_add (found, all->pdata[i]);

      for (GtkWidget *child = gtk_widget_get_first_child (all->pdata[i]); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (all, child);
    }

  return found;
}

GtkWidget *
test_find_first (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) found = test_find_all (root, type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

typedef struct
{
  const char *prefix;
  GtkWidget *found;
} Search;

static void
match_label (GtkWidget *widget, gpointer data)
{
  Search *search = data;

  if (search->found == NULL && GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
      g_str_has_prefix (gtk_label_get_text (GTK_LABEL (widget)), search->prefix))
    search->found = widget;
}

GtkWidget *
test_find_label (GtkWidget *root, const char *prefix)
{
  Search search = { prefix };

  game_widget_visit_all (root, match_label, &search);
  return search.found;
}

void
test_click (GtkWidget *root, const char *prefix)
{
  GtkWidget *label = test_find_label (root, prefix);

  g_assert_nonnull (label);
  g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
}

graphene_rect_t
test_get_bounds (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, window, &bounds));
  return bounds;
}

void
test_wait_for_frame (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (window);
  iterate_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

GtkWidget *
test_window_show (GameSession *session, int width, int height)
{
  GtkWindow *window = game_window_new (NULL, session);

  gtk_window_set_default_size (window, width, height);
  gtk_window_present (window);
  iterate_until (gtk_widget_get_width (gtk_window_get_child (window)) > 0);

  return GTK_WIDGET (window);
}

void
test_window_close (GtkWidget *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  iterate_until (g_atomic_pointer_get (&window) == NULL);
}
