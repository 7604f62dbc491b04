#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GAME_SHORTCUTS_PLAYING,
  GAME_SHORTCUTS_COACH,
  GAME_SHORTCUTS_READING,
  GAME_SHORTCUTS_FILES,
  GAME_SHORTCUTS_GENERAL,
} GameShortcutGroup;

typedef struct
{
  GameShortcutGroup group;
  const char *title;   /* untranslated; NULL keeps it out of the list that players see */
  const char *action;  /* NULL where a widget handles the key itself */
  const char *keys[3]; /* accelerators, the usual one first, ending in NULL */
} GameShortcut;

/* Returns every shortcut but the keys that slide, in the order in which players see them. */
const GameShortcut *game_shortcuts_get (gsize *n_shortcuts);

void game_shortcuts_install (GtkApplication *application);
