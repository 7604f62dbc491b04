#pragma once

#include "test-widgets.h"

/* A main window on the screen, with the parts that tests look at. */
typedef struct
{
  GameSession *session;
  GameBoard *board;
  GtkWidget *window;
  GtkWidget *view;
  GtkWidget *grid;
} Shown;

/* `options` choose the game, as on the command line. */
Shown *shown_new (const char *options, int width, int height);
void shown_free (Shown *shown);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shown, shown_free)
