#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_PAGE (game_page_get_type ())

/* The base of the pages that take the game's place in the main window. A page is built when it is
 * opened, and disposed of when the player leaves it. Whenever it comes into view it is asked to
 * grab the focus, which goes to its first control unless a subclass knows better.
 *
 * Properties:
 *   title         shown in the header bar, and spoken
 *   title-widget  a switcher to show there instead; the page's own actions do not reach it
 *   content       write-only: the child, which scrolls where the window is small
 *   max-width     write-only, before the content: in a wider window, that stays this wide
 *
 * CSS node: page.sheet
 */
G_DECLARE_DERIVABLE_TYPE (GamePage, game_page, GAME, PAGE, GtkWidget)

struct _GamePageClass
{
  GtkWidgetClass parent_class;
};
