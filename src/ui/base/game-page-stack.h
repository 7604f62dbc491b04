#pragma once

#include "game-page.h"

/* The child of the main window is a GtkStack of the play screen and the pages that are open above
 * it. The last of them is on show. Any widget of that window will do to find it. */
GtkStack *game_page_stack_find (GtkWidget *widget);

/* Returns NULL while the game is on show. */
GamePage *game_page_stack_get_page (GtkStack *stack);

/* Takes the floating page. If one of its type is open, the stack first goes back beyond that, so
 * that pages never pile up. */
void game_page_stack_push (GtkStack *stack, GamePage *page);

/* These dispose of the page on show, and of all pages. */
void game_page_stack_pop (GtkStack *stack);
void game_page_stack_pop_all (GtkStack *stack);
