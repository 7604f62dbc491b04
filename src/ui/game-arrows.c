#include "game-arrows.h"

#include "game-widget.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *icon;
  int column;
  int row;
} arrows[GAME_N_DIRECTIONS] = {
  [GAME_DIRECTION_LEFT] = { N_ ("Move left"), "game-left-symbolic", 0, 1 },
  [GAME_DIRECTION_RIGHT] = { N_ ("Move right"), "game-right-symbolic", 2, 1 },
  [GAME_DIRECTION_UP] = { N_ ("Move up"), "game-up-symbolic", 1, 0 },
  [GAME_DIRECTION_DOWN] = { N_ ("Move down"), "game-down-symbolic", 1, 1 },
};

struct _GameArrows
{
  GtkGrid parent_instance;

  GtkWidget *buttons[GAME_N_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE (GameArrows, game_arrows, GTK_TYPE_GRID)

static void
add_button (GameArrows *self, GameDirection direction)
{
  GtkWidget *button = gtk_button_new_from_icon_name (arrows[direction].icon);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    game_direction_get_name (direction));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.move");
  gtk_widget_set_focus_on_click (button, FALSE);
  game_widget_set_accessible_name (button, _ (arrows[direction].name));

  gtk_grid_attach (GTK_GRID (self), button, arrows[direction].column, arrows[direction].row, 1, 1);
  self->buttons[direction] = button;
}

static void
game_arrows_class_init (GameArrowsClass *klass)
{
}

static void
game_arrows_init (GameArrows *self)
{
  /* In the order in which they are read. */
  add_button (self, GAME_DIRECTION_UP);
  add_button (self, GAME_DIRECTION_LEFT);
  add_button (self, GAME_DIRECTION_DOWN);
  add_button (self, GAME_DIRECTION_RIGHT);

  gtk_widget_add_css_class (GTK_WIDGET (self), "arrows");
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);

  /* Left is left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

void
game_arrows_mark (GameArrows *self, GameDirection direction)
{
  game_arrows_unmark (self);
  gtk_widget_add_css_class (self->buttons[direction], "preferred");
}

void
game_arrows_unmark (GameArrows *self)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    gtk_widget_remove_css_class (self->buttons[direction], "preferred");
}

const char *
game_arrows_get_icon (GameDirection direction)
{
  return arrows[direction].icon;
}
