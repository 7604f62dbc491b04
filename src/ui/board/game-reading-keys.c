#include "game-reading-keys.h"

#include "game-compat.h"
#include "game-speech.h"
#include "game-widget.h"

typedef enum
{
  READ_CELL,
  READ_ROW,
  READ_COLUMN,
  READ_BOARD,
  READ_SCORE,
} Reading;

typedef struct
{
  const char *keys;
  Reading reading;
  int down;
  int right;
} Command;

static const Command commands[] = {
  { "<Control>Left|<Control>KP_Left", READ_CELL, 0, -1 },
  { "<Control>Right|<Control>KP_Right", READ_CELL, 0, 1 },
  { "<Control>Up|<Control>KP_Up", READ_CELL, -1, 0 },
  { "<Control>Down|<Control>KP_Down", READ_CELL, 1, 0 },
  { "<Alt>r", READ_ROW },
  { "<Alt>c", READ_COLUMN },
  { "<Alt>b", READ_BOARD },
  { "<Alt>s", READ_SCORE },
};

static char *
describe (GameGrid *grid, GameCell cell, Reading reading)
{
  const GamePosition *position = game_grid_get_position (grid);

  switch (reading)
    {
    case READ_CELL:
      return game_speech_describe_cell (position, cell);
    case READ_ROW:
      return game_speech_describe_row (position, cell.row);
    case READ_COLUMN:
      return game_speech_describe_column (position, cell.column);
    case READ_BOARD:
      return game_speech_describe_board (position);
    default:
      return game_speech_describe_score (game_board_get_state (game_grid_get_board (grid)));
    }
}

/* The keys read the board that has the focus, or else the first on show. */
static void
choose_grid (GtkWidget *widget, gpointer data)
{
  GameGrid **grid = data;

  if (GAME_IS_GRID (widget) && gtk_widget_get_mapped (widget) &&
      (*grid == NULL || gtk_widget_is_focus (widget)))
    *grid = GAME_GRID (widget);
}

static gboolean
obey (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Command *command = &commands[g_variant_get_uint32 (arguments)];
  g_autofree char *text = NULL;
  GameGrid *grid = NULL;
  GameSize size;
  GameCell cell;

  game_widget_visit_all (window, choose_grid, &grid);

  /* The letters belong to the items of an open menu. */
  if (grid == NULL || game_widget_is_menu_open (GTK_WINDOW (window)))
    return FALSE;

  /* A bare position has no score. */
  if (command->reading == READ_SCORE && game_grid_get_board (grid) == NULL)
    return FALSE;

  size = game_grid_get_position (grid)->size;
  cell = game_grid_get_cursor (grid);
  cell.row = (guint8) CLAMP (cell.row + command->down, 0, size.rows - 1);
  cell.column = (guint8) CLAMP (cell.column + command->right, 0, size.columns - 1);

  if (command->reading <= READ_COLUMN)
    game_grid_show_cursor (grid, cell);

  text = describe (grid, cell, command->reading);
  game_compat_announce (window, text);

  return TRUE;
}

void
game_reading_keys_attach (GameGrid *grid)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint32 i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (commands[i].keys),
                                         gtk_callback_action_new (obey, NULL, NULL), "u", i));

  /* GTK would use Ctrl and the arrows to move the focus. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (grid))), controller);
}
