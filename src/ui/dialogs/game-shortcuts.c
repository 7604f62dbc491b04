#include "game-shortcuts.h"

#include <glib/gi18n.h>

static const GameShortcut shortcuts[] = {
  { GAME_SHORTCUTS_PLAYING, N_ ("Undo"), "win.undo", { "<Control>z" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("New game"), "win.new-game", { "<Control>n" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Keep playing after a win"), NULL, { "Escape" } },

  { GAME_SHORTCUTS_COACH, N_ ("Hint"), "win.hint", { "<Control>h" } },
  { GAME_SHORTCUTS_COACH, N_ ("Autoplay"), "win.autoplay", { "<Control>p" } },
  { GAME_SHORTCUTS_COACH, N_ ("Review this game"), "app.review", { "<Control>e" } },

  { GAME_SHORTCUTS_READING, N_ ("Read the row"), NULL, { "<Alt>r" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the column"), NULL, { "<Alt>c" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the board"), NULL, { "<Alt>b" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the score"), NULL, { "<Alt>s" } },

  { GAME_SHORTCUTS_FILES, N_ ("Open"), "win.open", { "<Control>o" } },
  { GAME_SHORTCUTS_FILES, N_ ("Save a copy"), "win.save-copy", { "<Control>s" } },
  { GAME_SHORTCUTS_FILES, N_ ("Copy the position"), "win.copy", { "<Control>c" } },
  { GAME_SHORTCUTS_FILES, N_ ("Play the pasted position"), "win.paste", { "<Control>v" } },

  { GAME_SHORTCUTS_GENERAL, N_ ("Past games"), "app.games", { "<Control>g" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Replay this game"), "app.replay", { "<Control>r" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Preferences"), "app.preferences", { "<Control>comma" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Keyboard shortcuts"), "app.shortcuts", { "<Control>question" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("How to play"), "app.how-to-play", { "F1" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Main menu"), NULL, { "F10" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Full screen"), "win.toggle-fullscreen", { "F11" } },
  { GAME_SHORTCUTS_GENERAL, NULL, "window.close", { "<Control>w" } },
  { GAME_SHORTCUTS_GENERAL, N_ ("Quit"), "app.quit", { "<Control>q" } },
};

const GameShortcut *
game_shortcuts_get (gsize *n_shortcuts)
{
  *n_shortcuts = G_N_ELEMENTS (shortcuts);
  return shortcuts;
}

void
game_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}
