#include "game-page-stack.h"

#include "game-compat.h"
#include "game-widget.h"

GtkStack *
game_page_stack_find (GtkWidget *widget)
{
  return GTK_STACK (gtk_window_get_child (GTK_WINDOW (gtk_widget_get_root (widget))));
}

GamePage *
game_page_stack_get_page (GtkStack *stack)
{
  GtkWidget *shown = gtk_stack_get_visible_child (stack);

  return GAME_IS_PAGE (shown) ? GAME_PAGE (shown) : NULL;
}

/* The stack would give the focus to the child's first control, and the child knows better. */
static void
show_child (GtkStack *stack, GtkWidget *child)
{
  gtk_root_set_focus (gtk_widget_get_root (child), NULL);
  game_widget_show_page (stack, child);
}

void
game_page_stack_push (GtkStack *stack, GamePage *page)
{
  g_return_if_fail (GAME_IS_PAGE (page));

  while (gtk_stack_get_child_by_name (stack, G_OBJECT_TYPE_NAME (page)) != NULL)
    game_page_stack_pop (stack);

  gtk_stack_add_named (stack, GTK_WIDGET (page), G_OBJECT_TYPE_NAME (page));
  show_child (stack, GTK_WIDGET (page));
  game_compat_fix_accessibility (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (stack))));
}

void
game_page_stack_pop (GtkStack *stack)
{
  g_autoptr (GamePage) page = NULL;

  if (!g_set_object (&page, game_page_stack_get_page (stack)))
    return;

  show_child (stack, gtk_widget_get_prev_sibling (GTK_WIDGET (page)));
  gtk_stack_remove (stack, GTK_WIDGET (page));

  /* Its work ends now, even if a worker or an event still holds a reference. */
  g_object_run_dispose (G_OBJECT (page));
}

void
game_page_stack_pop_all (GtkStack *stack)
{
  while (game_page_stack_get_page (stack) != NULL)
    game_page_stack_pop (stack);
}
