#include "game-shortcuts.h"

#include "game-arrows.h"
#include "game-dialog.h"
#include "game-keys.h"
#include "game-widget.h"

#include <glib/gi18n.h>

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

/* Every shortcut but the keys that slide, in the order in which players see them. */
static const GameShortcut shortcuts[] = {
  { GAME_SHORTCUTS_PLAYING, N_ ("Undo"), "win.undo", { "<Control>z" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("New game"), "win.new-game", { "<Control>n" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Set up a position"), "app.set-up", { "<Control>u" } },
  { GAME_SHORTCUTS_PLAYING,
    N_ ("Start the position over"),
    "win.start-over",
    { "<Control><Shift>n" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Today’s game"), "win.play-daily", { "<Control><Shift>d" } },
  { GAME_SHORTCUTS_PLAYING, N_ ("Keep playing after a win"), NULL, { "Escape" } },

  { GAME_SHORTCUTS_COACH, N_ ("Hint"), "win.hint", { "<Control>h" } },
  { GAME_SHORTCUTS_COACH, N_ ("Autoplay"), "win.autoplay", { "<Control>p" } },
  { GAME_SHORTCUTS_COACH, N_ ("Review this game"), "app.review", { "<Control>e" } },
  { GAME_SHORTCUTS_COACH, N_ ("Practice"), "app.practice", { "<Control>t" } },

  { GAME_SHORTCUTS_READING, N_ ("Read the row"), NULL, { "<Alt>r" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the column"), NULL, { "<Alt>c" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the board"), NULL, { "<Alt>b" } },
  { GAME_SHORTCUTS_READING, N_ ("Read the score"), NULL, { "<Alt>s" } },

  { GAME_SHORTCUTS_FILES, N_ ("Open"), "win.open", { "<Control>o" } },
  { GAME_SHORTCUTS_FILES, N_ ("Save a copy"), "win.save-copy", { "<Control>s" } },
  { GAME_SHORTCUTS_FILES, N_ ("Copy the position"), "win.copy", { "<Control>c" } },
  { GAME_SHORTCUTS_FILES, N_ ("Copy the result"), "win.copy-result", { "<Control><Shift>c" } },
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

void
game_shortcuts_install (GtkApplication *application)
{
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
  static const struct
  {
    guint arrow;
    const char *symbol;
  } keys[GAME_N_DIRECTIONS] = {
    { GDK_KEY_Left, "←" },
    { GDK_KEY_Right, "→" },
    { GDK_KEY_Up, "↑" },
    { GDK_KEY_Down, "↓" },
  };
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (card));

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GtkBox *row = add_row (card, game_arrows_get_name (direction));

      add_keycap (row, keys[direction].arrow, 0, keys[direction].symbol);
      for (GameKeySet set = GAME_KEY_SET_WASD; set <= GAME_KEY_SET_DIGITS; set++)
        add_keycap (row, game_keys_get_keyval (display, set, direction), 0, NULL);
    }

  add_keycap (add_row (card, _ ("On the keypad")), 0, 0, "4 6 8 2");
}

static void
add_shortcuts (GtkBox *card, GameShortcutGroup group)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].group == group && shortcuts[i].title != NULL)
      {
        GdkModifierType modifiers;
        guint keyval;

        gtk_accelerator_parse (shortcuts[i].keys[0], &keyval, &modifiers);
        add_keycap (add_row (card, _ (shortcuts[i].title)), keyval, modifiers, NULL);
      }
}

GtkWindow *
game_shortcuts_dialog_new (void)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *card = add_card (content, _ ("Playing"));
  GameDialog *dialog;

  add_slides (card);
  add_shortcuts (card, GAME_SHORTCUTS_PLAYING);
  add_shortcuts (add_card (content, _ ("Coach")), GAME_SHORTCUTS_COACH);

  card = add_card (content, _ ("With a Screen Reader"));
  add_keycap (add_row (card, _ ("Go from cell to cell")), 0, 0, _ ("Ctrl+arrows"));
  add_shortcuts (card, GAME_SHORTCUTS_READING);

  add_shortcuts (add_card (content, _ ("Files")), GAME_SHORTCUTS_FILES);
  add_shortcuts (add_card (content, _ ("General")), GAME_SHORTCUTS_GENERAL);

  dialog =
      g_object_new (GAME_TYPE_DIALOG, "title", _ ("Keyboard Shortcuts"), "content", content, NULL);
  game_dialog_describe_by_labels (dialog);

  return GTK_WINDOW (dialog);
}
