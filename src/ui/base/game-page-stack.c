#include "game-page-stack.h"

#include "game-compat.h"
#include "game-param.h"
#include "game-widget.h"

struct _GamePageStack
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GamePageStack, game_page_stack, GTK_TYPE_WIDGET)

static GParamSpec *page_property;

static void
show_last_child (GamePageStack *self)
{
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self)), TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), page_property);
}

static gboolean
holds_type (GamePageStack *self, GType type)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (G_OBJECT_TYPE (child) == type)
      return TRUE;

  return FALSE;
}

static void
game_page_stack_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, game_page_stack_get_page (GAME_PAGE_STACK (object)));
}

static void
game_page_stack_dispose (GObject *object)
{
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_page_stack_parent_class)->dispose (object);
}

static void
game_page_stack_class_init (GamePageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = game_page_stack_get_property;
  G_OBJECT_CLASS (klass)->dispose = game_page_stack_dispose;

  page_property = g_param_spec_object ("page", NULL, NULL, GAME_TYPE_PAGE, GAME_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, page_property);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
game_page_stack_init (GamePageStack *self)
{
}

GamePageStack *
game_page_stack_find (GtkWidget *widget)
{
  return GAME_PAGE_STACK (gtk_window_get_child (GTK_WINDOW (gtk_widget_get_root (widget))));
}

GamePage *
game_page_stack_get_page (GamePageStack *self)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self));

  return GAME_IS_PAGE (last) ? GAME_PAGE (last) : NULL;
}

void
game_page_stack_push (GamePageStack *self, GamePage *page)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  g_return_if_fail (GAME_IS_PAGE (page));

  while (holds_type (self, G_OBJECT_TYPE (page)))
    game_page_stack_pop (self);

  /* GTK would move the focus on from a hidden widget, and only after the next frame. */
  gtk_root_set_focus (window, NULL);
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self)), FALSE);
  gtk_widget_set_parent (GTK_WIDGET (page), GTK_WIDGET (self));
  show_last_child (self);
  game_compat_fix_accessibility (GTK_WINDOW (window));
}

void
game_page_stack_pop (GamePageStack *self)
{
  g_autoptr (GamePage) page = NULL;

  if (!g_set_object (&page, game_page_stack_get_page (self)))
    return;

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_unparent (GTK_WIDGET (page));
  show_last_child (self);

  /* Its work ends now, even if a worker or an event still holds a reference. */
  g_object_run_dispose (G_OBJECT (page));
}

void
game_page_stack_pop_all (GamePageStack *self)
{
  while (game_page_stack_get_page (self) != NULL)
    game_page_stack_pop (self);
}
