#include "game-shortcuts.h"

#include "game-arrows.h"
#include "game-dialog.h"
#include "game-keys.h"
#include "game-widget.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;   /* untranslated; NULL keeps it out of the list that players see */
  const char *action;  /* NULL where a widget handles the key itself */
  const char *keys[3]; /* accelerators, the usual one first; none for a heading */
} GameShortcut;

/* Every shortcut but the keys that slide, in the order in which players see them. */
static const GameShortcut shortcuts[] = {
  { N_ ("Undo"), "win.undo", { "<Control>z" } },
  { N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { N_ ("New game"), "win.new-game", { "<Control>n" } },
  { N_ ("Set up a position"), "app.set-up", { "<Control>u" } },
  { N_ ("Start the position over"), "win.start-over", { "<Control><Shift>n" } },
  { N_ ("Today’s game"), "win.play-daily", { "<Control><Shift>d" } },
  { N_ ("Keep playing after a win"), NULL, { "Escape" } },

  { N_ ("Coach") },
  { N_ ("Learn to Win"), "app.learn", { "<Control>l" } },
  { N_ ("Hint"), "win.hint", { "<Control>h" } },
  { N_ ("Autoplay"), "win.autoplay", { "<Control>p" } },
  { N_ ("Review this game"), "app.review", { "<Control>e" } },
  { N_ ("Practice"), "app.practice", { "<Control>t" } },

  { N_ ("With a Screen Reader") },
  { N_ ("Go from cell to cell"), NULL, { N_ ("Ctrl+arrows") } },
  { N_ ("Read the row"), NULL, { "<Alt>r" } },
  { N_ ("Read the column"), NULL, { "<Alt>c" } },
  { N_ ("Read the board"), NULL, { "<Alt>b" } },
  { N_ ("Read the score"), NULL, { "<Alt>s" } },

  { N_ ("Files") },
  { N_ ("Open"), "win.open", { "<Control>o" } },
  { N_ ("Save a copy"), "win.save-copy", { "<Control>s" } },
  { N_ ("Copy the position"), "win.copy", { "<Control>c" } },
  { N_ ("Copy the result"), "win.copy-result", { "<Control><Shift>c" } },
  { N_ ("Play the pasted position"), "win.paste", { "<Control>v" } },

  { N_ ("General") },
  { N_ ("Past games"), "app.games", { "<Control>g" } },
  { N_ ("Replay this game"), "app.replay", { "<Control>r" } },
  { N_ ("Preferences"), "app.preferences", { "<Control>comma" } },
  { N_ ("Keyboard shortcuts"), "app.shortcuts", { "<Control>question" } },
  { N_ ("How to play"), "app.how-to-play", { "F1" } },
  { N_ ("Main menu"), NULL, { "F10" } },
  { N_ ("Full screen"), "win.toggle-fullscreen", { "F11" } },
  { NULL, "window.close", { "<Control>w" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },
};

/* GTK opens its inspector on Ctrl+Shift+D wherever the game's action does not apply, as in a dialog
 * or a file chooser. That key comes with `toggle` set; developers still have Ctrl+Shift+I. */
static gboolean
on_enable_debugging (GtkWindow *window, gboolean toggle)
{
  if (toggle)
    g_signal_stop_emission_by_name (window, "enable-debugging");

  return toggle;
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      g_signal_connect (window, "enable-debugging", G_CALLBACK (on_enable_debugging), NULL);
    }
}

void
game_shortcuts_install (GtkApplication *application)
{
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_windows_changed), application, G_CONNECT_DEFAULT);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}

static GtkBox *
add_row (GtkBox *card, const char *title)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                     "wrap", TRUE, NULL));
  gtk_box_append (card, GTK_WIDGET (row));

  return row;
}

/* The keycap shows `text`, or the key's own label if that is NULL. A screen reader gets the key's
 * name, or the text if `keyval` is 0. */
static void
add_keycap (GtkBox *row, guint keyval, GdkModifierType modifiers, const char *text)
{
  g_autofree char *name =
      keyval != 0 ? gtk_accelerator_get_label (keyval, modifiers) : g_strdup (text);
  GtkWidget *keycap = gtk_label_new (text != NULL ? text : name);

  gtk_widget_set_valign (keycap, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (keycap, "key");
  game_widget_set_accessible_name (keycap, name);
  gtk_box_append (row, keycap);
}

static GtkBox *
add_card (GtkBox *content, const char *title)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE, NULL);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (heading, "section");
  gtk_widget_add_css_class (card, "rows");
  gtk_widget_add_css_class (card, "compact");
  gtk_box_append (content, heading);
  gtk_box_append (content, card);

  return GTK_BOX (card);
}

static void
add_slides (GtkBox *card)
{
  static const guint arrows[] = { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down };
  static const char *const symbols[] = { "←", "→", "↑", "↓" };
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (card));

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GtkBox *row = add_row (card, game_arrows_get_name (direction));

      add_keycap (row, arrows[direction], 0, symbols[direction]);
      for (GameKeySet set = GAME_KEY_SET_WASD; set <= GAME_KEY_SET_DIGITS; set++)
        add_keycap (row, game_keys_get_keyval (display, set, direction), 0, NULL);
    }

  add_keycap (add_row (card, _ ("On the keypad")), 0, 0, "4 6 8 2");
}

GtkWindow *
game_shortcuts_dialog_new (void)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *card = add_card (content, _ ("Playing"));

  add_slides (card);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      const GameShortcut *shortcut = &shortcuts[i];
      GdkModifierType modifiers;
      guint keyval;

      if (shortcut->title == NULL)
        continue;

      if (shortcut->keys[0] == NULL)
        card = add_card (content, _ (shortcut->title));
      else if (gtk_accelerator_parse (shortcut->keys[0], &keyval, &modifiers))
        add_keycap (add_row (card, _ (shortcut->title)), keyval, modifiers, NULL);
      else
        add_keycap (add_row (card, _ (shortcut->title)), 0, 0, _ (shortcut->keys[0]));
    }

  return g_object_new (GAME_TYPE_DIALOG, "title", _ ("Keyboard Shortcuts"), "content", content,
                       NULL);
}
