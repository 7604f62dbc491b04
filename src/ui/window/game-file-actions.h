#pragma once

#include "game-window.h"

/* Gives the window all that brings a game in or takes one out: the actions open, open-uri,
 * save-copy, copy and paste, and dropping a file or text on it. */
void game_file_actions_attach (GameWindow *window);

/* Reads the file in the background and plays it, by the options' rules and seed if they
 * name any. */
void game_file_actions_open (GameWindow *window, GFile *file, const GameOptions *options);
