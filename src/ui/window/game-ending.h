#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

/* Tells the end of each game on a card, which offers what fits that game. The card is built when it
 * is first needed, as the next sibling of `arrows`; the play layout lets it take their place.
 *
 * CSS node: box.ending, with .won
 */
void game_ending_attach (GameSession *session, GtkWidget *arrows);

/* Returns the headline of the win on the board, which knows whether it is a first, a new best or
 * one more. `detail` gets the line that goes with it. */
char *game_ending_describe_win (GameSession *session, char **detail);

/* Says how the game stands against its score to beat. Returns NULL if it has none. */
char *game_ending_describe_rivalry (GameBoard *board);
