#pragma once

#include "game-page.h"

#define GAME_TYPE_PAGE_STACK (game_page_stack_get_type ())

/* The child of the main window: the play screen, and the pages that are open above it. Only the
 * last of them is visible.
 *
 * Read-only property: page, the GamePage on show, or NULL while the game is.
 */
G_DECLARE_FINAL_TYPE (GamePageStack, game_page_stack, GAME, PAGE_STACK, GtkWidget)

/* Any widget of the main window will do. */
GamePageStack *game_page_stack_find (GtkWidget *widget);

GamePage *game_page_stack_get_page (GamePageStack *self);

/* Takes the floating page. If one of its type is open, the stack first goes back beyond that, so
 * that pages never pile up. */
void game_page_stack_push (GamePageStack *self, GamePage *page);

/* These dispose of the page on show, and of all pages. */
void game_page_stack_pop (GamePageStack *self);
void game_page_stack_pop_all (GamePageStack *self);
