#include "game-shortcuts-dialog.h"

#include "game-widget.h"

#include <glib/gi18n.h>

#define MAX_KEYS 5

typedef struct
{
  const char *title;
  const char *keys[MAX_KEYS + 1]; /* any one of them, as gtk_accelerator_parse() reads it */
} Shortcut;

static const Shortcut playing[] = {
  { N_ ("Move left"), { "Left", "a", "h", "1", "KP_4" } },
  { N_ ("Move right"), { "Right", "d", "l", "2", "KP_6" } },
  { N_ ("Move up"), { "Up", "w", "k", "3", "KP_8" } },
  { N_ ("Move down"), { "Down", "s", "j", "4", "KP_2" } },
  { N_ ("Undo"), { "<Control>z" } },
  { N_ ("Redo"), { "<Control><Shift>z" } },
  { N_ ("New game"), { "<Control>n" } },
  { N_ ("Keep playing after a win"), { "Escape" } },
  { NULL },
};

static const Shortcut coach[] = {
  { N_ ("Hint"), { "<Control>h" } },
  { N_ ("Autoplay"), { "<Control>p" } },
  { N_ ("Review this game"), { "<Control>e" } },
  { NULL },
};

static const Shortcut files[] = {
  { N_ ("Open"), { "<Control>o" } },
  { N_ ("Save a copy"), { "<Control>s" } },
  { N_ ("Copy the position"), { "<Control>c" } },
  { N_ ("Play the pasted position"), { "<Control>v" } },
  { NULL },
};

static const Shortcut commands[] = {
  { N_ ("Past games"), { "<Control>g" } },
  { N_ ("Replay this game"), { "<Control>r" } },
  { N_ ("Preferences"), { "<Control>comma" } },
  { N_ ("Keyboard shortcuts"), { "<Control>question" } },
  { N_ ("How to play"), { "F1" } },
  { N_ ("Main menu"), { "F10" } },
  { N_ ("Full screen"), { "F11" } },
  { N_ ("Quit"), { "<Control>q" } },
  { NULL },
};

struct _GameShortcutsDialog
{
  GameDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (GameShortcutsDialog, game_shortcuts_dialog, GAME_TYPE_DIALOG)

static const char *
get_arrow_symbol (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
      return "←";
    case GDK_KEY_Right:
      return "→";
    case GDK_KEY_Up:
      return "↑";
    case GDK_KEY_Down:
      return "↓";
    default:
      return NULL;
    }
}

static GtkWidget *
make_keycap (const char *accelerator)
{
  g_autofree char *name = NULL;
  GdkModifierType modifiers;
  GtkWidget *keycap;
  const char *symbol;
  guint keyval;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  name = gtk_accelerator_get_label (keyval, modifiers);
  symbol = get_arrow_symbol (keyval);

  keycap = gtk_label_new (symbol != NULL ? symbol : name);
  gtk_widget_set_valign (keycap, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (keycap, "key");
  game_widget_set_accessible_name (keycap, name);

  return keycap;
}

static GtkWidget *
make_row (const Shortcut *shortcut)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", _ (shortcut->title), "xalign", 0.0,
                                     "hexpand", TRUE, "wrap", TRUE, NULL));

  for (guint i = 0; shortcut->keys[i] != NULL; i++)
    gtk_box_append (row, make_keycap (shortcut->keys[i]));

  return GTK_WIDGET (row);
}

static void
append_section (GtkBox *content, const char *title, const Shortcut *shortcuts)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (const Shortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    gtk_box_append (GTK_BOX (card), make_row (shortcut));

  gtk_widget_add_css_class (heading, "section");
  gtk_widget_add_css_class (card, "rows");
  gtk_widget_add_css_class (card, "compact");
  gtk_box_append (content, heading);
  gtk_box_append (content, card);
}

static void
game_shortcuts_dialog_class_init (GameShortcutsDialogClass *klass)
{
}

static void
game_shortcuts_dialog_init (GameShortcutsDialog *self)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  append_section (content, _ ("Playing"), playing);
  append_section (content, _ ("Coach"), coach);
  append_section (content, _ ("Files"), files);
  append_section (content, _ ("General"), commands);
  g_object_set (self, "title", _ ("Keyboard Shortcuts"), "content", content, NULL);
}

GtkWindow *
game_shortcuts_dialog_new (void)
{
  return g_object_new (GAME_TYPE_SHORTCUTS_DIALOG, NULL);
}
