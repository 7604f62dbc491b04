#include "game-arrows.h"

#include "game-param.h"
#include "game-widget.h"

#include <glib/gi18n.h>

#define SPACING 5
#define BUTTON_WIDTH 60

static const struct
{
  const char *name;
  const char *icon;
  int column;
  int row;
  int place; /* in a single row */
} arrows[GAME_N_DIRECTIONS] = {
  [GAME_DIRECTION_LEFT] = { N_ ("Move left"), "game-left-symbolic", 0, 1, 0 },
  [GAME_DIRECTION_RIGHT] = { N_ ("Move right"), "game-right-symbolic", 2, 1, 3 },
  [GAME_DIRECTION_UP] = { N_ ("Move up"), "game-up-symbolic", 1, 0, 1 },
  [GAME_DIRECTION_DOWN] = { N_ ("Move down"), "game-down-symbolic", 1, 1, 2 },
};

struct _GameArrows
{
  GtkWidget parent_instance;

  GtkWidget *buttons[GAME_N_DIRECTIONS];
  gboolean is_always_flat;
};

G_DEFINE_FINAL_TYPE (GameArrows, game_arrows, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_MARK = 1,
  PROP_FLAT,
} Property;

static void
add_button (GameArrows *self, GameDirection direction)
{
  GtkWidget *button = gtk_button_new_from_icon_name (arrows[direction].icon);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    game_direction_get_name (direction));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.move");
  gtk_widget_set_focus_on_click (button, FALSE);
  game_widget_set_accessible_name (button, game_arrows_get_name (direction));

  gtk_widget_set_parent (button, GTK_WIDGET (self));
  self->buttons[direction] = button;
}

static void
game_arrows_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  int button;

  gtk_widget_measure (GAME_ARROWS (widget)->buttons[0], orientation, -1, &button, NULL, NULL, NULL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = 4 * button + 3 * SPACING;
  else
    {
      *minimum = button;
      *natural = GAME_ARROWS (widget)->is_always_flat ? button : 2 * button + SPACING;
    }
}

static void
game_arrows_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameArrows *self = GAME_ARROWS (widget);
  int step_y = game_widget_get_min_height (self->buttons[0], -1) + SPACING;
  gboolean is_flat = height + SPACING < 2 * step_y;
  int n_columns = is_flat ? 4 : 3;
  int step_x = MIN (BUTTON_WIDTH + SPACING, (width + SPACING) / n_columns);
  int left = (width + SPACING - n_columns * step_x) / 2;

  /* The buttons are not mirrored in right-to-left languages. */
  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    game_widget_place (self->buttons[i],
                       left + (is_flat ? arrows[i].place : arrows[i].column) * step_x,
                       is_flat ? 0 : arrows[i].row * step_y, step_x - SPACING, step_y - SPACING);
}

static void
game_arrows_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameArrows *self = GAME_ARROWS (object);

  if (id == PROP_FLAT)
    self->is_always_flat = g_value_get_boolean (value);
  else
    for (int i = 0; i < GAME_N_DIRECTIONS; i++)
      game_widget_set_css_class (self->buttons[i], "preferred", i == g_value_get_int (value));
}

static void
game_arrows_class_init (GameArrowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = game_arrows_set_property;
  widget_class->measure = game_arrows_measure;
  widget_class->size_allocate = game_arrows_size_allocate;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MARK,
                                   game_arrows_new_mark_property ());
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_FLAT,
      g_param_spec_boolean ("flat", NULL, NULL, FALSE,
                            GAME_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  gtk_widget_class_set_css_name (widget_class, "arrows");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
game_arrows_init (GameArrows *self)
{
  g_signal_connect (self, "destroy", G_CALLBACK (game_widget_remove_children), NULL);

  /* In the order in which they are read. */
  add_button (self, GAME_DIRECTION_UP);
  add_button (self, GAME_DIRECTION_LEFT);
  add_button (self, GAME_DIRECTION_DOWN);
  add_button (self, GAME_DIRECTION_RIGHT);
}

void
game_arrows_set_figure (GameArrows *self, GameDirection direction, const char *figure)
{
  GtkWidget *button = self->buttons[direction];
  GtkWidget *overlay;

  game_widget_set_accessible_description (button, figure != NULL ? figure : "");
  gtk_button_set_icon_name (GTK_BUTTON (button), arrows[direction].icon);

  if (figure == NULL)
    return;

  /* An overlay leaves the button its size. */
  overlay = g_object_new (GTK_TYPE_OVERLAY, "child",
                          gtk_image_new_from_icon_name (arrows[direction].icon), NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), g_object_new (GTK_TYPE_LABEL, "label", figure,
                                                                "valign", GTK_ALIGN_END, NULL));
  gtk_button_set_child (GTK_BUTTON (button), overlay);
}

GParamSpec *
game_arrows_new_mark_property (void)
{
  return g_param_spec_int ("mark", NULL, NULL, GAME_NO_DIRECTION, GAME_DIRECTION_DOWN,
                           GAME_NO_DIRECTION, GAME_PARAM_WRITABLE);
}

const char *
game_arrows_get_name (GameDirection direction)
{
  return _ (arrows[direction].name);
}

const char *
game_arrows_get_icon (GameDirection direction)
{
  return arrows[direction].icon;
}
