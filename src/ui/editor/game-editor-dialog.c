#include "config.h"

#include "game-editor-dialog.h"

#include "game-arrows.h"
#include "game-board-view.h"
#include "game-compat.h"
#include "game-hint-text.h"
#include "game-keys.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-reading-keys.h"
#include "game-speech.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* The palette offers 2 to 4096, between the template's buttons that free and double a cell. */
#define N_PALETTE_TILES 12
#define N_PALETTE_COLUMNS 7

struct _GameEditorDialog
{
  GameDialog parent_instance;

  GtkLabel *caption;
  GameBoardView *board_view;
  GtkGrid *palette;
  GameArrows *arrows;
  GtkLabel *basis;
  GtkWidget *progress;

  GameGrid *grid;
  GSimpleActionGroup *actions;
  GameSession *session;
  GameEditor *editor;
  GameHint *hint;
};

G_DEFINE_FINAL_TYPE (GameEditorDialog, game_editor_dialog, GAME_TYPE_DIALOG)

/* Returns what the position needs before it can be slid, or NULL. */
static const char *
describe_status (GameEditorDialog *self)
{
  switch (game_editor_get_status (self->editor))
    {
    case GAME_EDITOR_NEEDS_TILE:
      return _ ("Now place a new tile on a free cell.");
    case GAME_EDITOR_STUCK:
      return _ ("No move is left.");
    default:
      return NULL;
    }
}

/* NULL brings back the instructions. */
static void
set_caption (GameEditorDialog *self, const char *text)
{
  gtk_label_set_text (
      self->caption,
      text != NULL
          ? text
          : _ ("Select a cell, then pick a tile or type its number.\nThe arrow buttons slide."));
  game_widget_set_css_class (GTK_WIDGET (self->caption), "answer", text != NULL);
}

static void
tell (GameEditorDialog *self, const char *text)
{
  set_caption (self, text);
  game_compat_announce (GTK_WIDGET (self), text);
}

/* Takes the text, and has a screen reader say it and then the status. */
static void
announce (GameEditorDialog *self, char *text)
{
  g_autofree char *whole = g_strjoin ("\n", text, describe_status (self), NULL);

  game_compat_announce (GTK_WIDGET (self), whole);
  g_free (text);
}

static void
announce_cell (GameEditorDialog *self)
{
  announce (self, game_speech_describe_cell (game_editor_get_position (self->editor),
                                             game_grid_get_cursor (self->grid)));
}

static void
set_enabled (GameEditorDialog *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

static void
renew_hint (GameEditorDialog *self)
{
  g_autoptr (GVariant) is_on =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "hint");
  GameSetup setup = game_editor_get_options (self->editor).setup;

  game_hint_withdraw (self->hint);

  if (g_variant_get_boolean (is_on) && game_editor_get_status (self->editor) == GAME_EDITOR_READY)
    game_hint_request (self->hint, &setup.position, setup.rules);
}

/* Follows any change of the position. */
static void
update (GameEditorDialog *self)
{
  GameEditorStatus status = game_editor_get_status (self->editor);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  renew_hint (self);
  game_grid_show_position (self->grid, game_editor_get_position (self->editor));
  game_grid_show_cursor (self->grid, game_grid_get_cursor (self->grid));
  set_caption (self, describe_status (self));

  set_enabled (self, "move", status == GAME_EDITOR_READY);
  set_enabled (self, "play", status == GAME_EDITOR_READY);
  set_enabled (self, "drill",
               status == GAME_EDITOR_READY &&
                   game_editor_get_options (self->editor).setup.rules == GAME_RULES_CLASSIC);
  set_enabled (self, "clear", status != GAME_EDITOR_EMPTY);
  set_enabled (self, "undo", game_editor_can_undo (self->editor));
  set_enabled (self, "start-over", game_editor_can_start_over (self->editor));

  /* A button that has just disabled itself would leave the keyboard with nothing. */
  if (focus == NULL || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

/* The judgement may be NULL. */
static void
show_odds (GameEditorDialog *self, const GameJudgement *judgement)
{
  gboolean has_odds = judgement != NULL && judgement->basis == GAME_BASIS_ODDS;
  gboolean is_solving = judgement != NULL && judgement->basis == GAME_BASIS_UNSOLVED;

  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      double chance = has_odds ? judgement->odds.values[i] : -1;
      /* Translators: a percentage, under an arrow. */
      g_autofree char *figure = g_strdup_printf (_ ("%.2f%%"), 100 * chance);

      game_arrows_set_figure (self->arrows, i, chance >= 0 ? figure : has_odds ? "–" : NULL);
    }

  /* Translators: what a hint rests on. */
  gtk_label_set_text (self->basis, judgement == NULL ? ""
                                   : has_odds        ? _ ("Exact odds")
                                                     : _ ("Estimate"));
  gtk_widget_set_visible (self->progress, is_solving);

  if (is_solving)
    g_object_bind_property (game_hint_get_progress (self->hint), "fraction", self->progress,
                            "fraction", G_BINDING_SYNC_CREATE);
}

static void
on_hint_changed (GameEditorDialog *self)
{
  const GameJudgement *judgement = game_hint_get_judgement (self->hint);
  g_autofree char *text =
      judgement != NULL ? game_hint_text_format (judgement, &(int){ GAME_NO_HABIT }) : NULL;

  show_odds (self, judgement);

  if (judgement != NULL)
    game_scoreboard_add_hint (game_session_get_scoreboard (self->session),
                              game_editor_get_position (self->editor));

  if (text != NULL)
    tell (self, text);
  else
    set_caption (self, describe_status (self));
}

static void
report_edit (GameEditorDialog *self, gboolean succeeded)
{
  update (self);

  if (succeeded)
    announce_cell (self);
  else
    tell (self, _ ("That tile is not possible."));
}

static GameExponent
get_tile (GameEditorDialog *self)
{
  return game_position_get (game_editor_get_position (self->editor),
                            game_grid_get_cursor (self->grid));
}

static void
set_tile (GameEditorDialog *self, int exponent)
{
  report_edit (self, game_editor_set_tile (self->editor, game_grid_get_cursor (self->grid),
                                           (GameExponent) MAX (exponent, 0)));
}

static void
select_cell (GameEditorDialog *self, int row, int column)
{
  GameSize size = game_grid_get_position (self->grid)->size;

  game_editor_end_number (self->editor);
  game_grid_show_cursor (self->grid, (GameCell){ (guint8) CLAMP (row, 0, size.rows - 1),
                                                 (guint8) CLAMP (column, 0, size.columns - 1) });
  announce_cell (self);
}

static void
on_grid_pressed (GameEditorDialog *self, int n_presses, double x, double y)
{
  GtkWidget *grid = GTK_WIDGET (self->grid);
  GameSize size = game_grid_get_position (self->grid)->size;

  gtk_widget_grab_focus (grid);
  select_cell (self, (int) (y * size.rows / gtk_widget_get_height (grid)),
               (int) (x * size.columns / gtk_widget_get_width (grid)));

  /* Most new tiles are 2s, so following a game takes one click for each. */
  if (game_editor_get_status (self->editor) == GAME_EDITOR_NEEDS_TILE && get_tile (self) == 0)
    set_tile (self, 1);
}

static void
press_arrow (GameEditorDialog *self, GameDirection direction, GdkModifierType state)
{
  GameCell cell = game_grid_get_cursor (self->grid);

  if ((state & GDK_SHIFT_MASK) == 0)
    select_cell (
        self, cell.row + (direction == GAME_DIRECTION_DOWN) - (direction == GAME_DIRECTION_UP),
        cell.column + (direction == GAME_DIRECTION_RIGHT) - (direction == GAME_DIRECTION_LEFT));
  else if (describe_status (self) != NULL)
    tell (self, describe_status (self));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.move", "s",
                                game_direction_get_name (direction));
}

static void
select_next_cell (GameEditorDialog *self)
{
  GameSize size = game_grid_get_position (self->grid)->size;
  guint index = game_size_get_index (size, game_grid_get_cursor (self->grid));
  GameCell next = game_size_get_cell (size, (index + 1) % game_size_count_cells (size));

  select_cell (self, next.row, next.column);
}

static gboolean
on_grid_key_pressed (GameEditorDialog *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  int digit = g_unichar_digit_value (character);
  GameDirection direction;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (character == 0 && game_keys_classify (keyval, keycode, 0, &direction) == GAME_KEY_SLIDE)
    press_arrow (self, direction, state);
  else if (digit >= 0)
    report_edit (self, game_editor_type_digit (self->editor, game_grid_get_cursor (self->grid),
                                               (char) ('0' + digit)));
  else if (character == '+' || character == '-')
    set_tile (self, get_tile (self) + (character == '+' ? 1 : -1));
  else if (character == '.' || keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete ||
           keyval == GDK_KEY_KP_Delete)
    set_tile (self, 0);
  else if (character == ' ' || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    select_next_cell (self);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

/* Without a parameter, it doubles the tile. */
static void
on_set_tile (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  set_tile (data, parameter != NULL ? g_variant_get_int32 (parameter) : get_tile (data) + 1);
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameEditorDialog *self = data;
  GamePosition before = *game_editor_get_position (self->editor);
  GameDirection direction;

  if (!game_direction_from_name (g_variant_get_string (parameter, NULL), &direction))
    return;

  if (game_editor_slide (self->editor, direction))
    {
      update (self);
      game_grid_animate_slide (self->grid, &before, direction);
      tell (self, describe_status (self));
    }
  else
    {
      game_grid_nudge (self->grid, direction);
      tell (self, game_phrase_blocked (direction));
    }
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameEditorDialog *self = data;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "undo"))
    game_editor_undo (self->editor);
  else
    game_editor_start_over (self->editor);

  update (self);
  announce (self, game_speech_describe_board (game_editor_get_position (self->editor)));
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_editor_clear (GAME_EDITOR_DIALOG (data)->editor);
  update (data);
  select_cell (data, 0, 0);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameEditorDialog *self = data;
  GameOptions options = game_editor_get_options (self->editor);

  game_session_new_game (self->session, &options);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_drill (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *position =
      game_notation_format_line (game_editor_get_position (GAME_EDITOR_DIALOG (data)->editor));

  gtk_widget_activate_action (data, "app.drill", "s", position);
}

static void
fill_palette (GameEditorDialog *self)
{
  for (GameExponent exponent = 1; exponent <= N_PALETTE_TILES; exponent++)
    {
      g_autofree char *name = game_notation_format_tile (exponent);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", game_tile_view_new (exponent),
                                        "focus-on-click", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", exponent);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.set-tile");
      game_widget_set_accessible_name (button, name);
      gtk_grid_attach (self->palette, button, exponent % N_PALETTE_COLUMNS,
                       exponent / N_PALETTE_COLUMNS, 1, 1);
    }
}

static void
game_editor_dialog_dispose (GObject *object)
{
  GameEditorDialog *self = GAME_EDITOR_DIALOG (object);

  if (self->hint != NULL)
    g_signal_handlers_disconnect_by_data (self->hint, self);

  g_clear_object (&self->hint);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_EDITOR_DIALOG);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (game_editor_dialog_parent_class)->dispose (object);
}

static void
game_editor_dialog_class_init (GameEditorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_editor_dialog_dispose;

  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/editor/game-editor-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, palette);
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, arrows);
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, basis);
  gtk_widget_class_bind_template_child (widget_class, GameEditorDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_key_pressed);
}

static void
game_editor_dialog_init (GameEditorDialog *self)
{
  static const GActionEntry actions[] = {
    { "set-tile", on_set_tile, "i" },
    { "double-tile", on_set_tile },
    { "move", on_move, "s" },
    { "undo", on_go_back },
    { "clear", on_clear },
    { "start-over", on_go_back },
    { "play", on_play },
    { "drill", on_drill },
    { "hint", .state = "false" }, /* nobody gets a hint on the game in progress unasked */
  };
  GtkGesture *click = gtk_gesture_click_new ();

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (self->actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->grid = game_board_view_get_grid (self->board_view);
  fill_palette (self);
  game_reading_keys_attach (self->grid);
  game_widget_set_accessible_description (
      GTK_WIDGET (self->grid),
      _ ("Arrows select a cell, digits set its tile, and Delete frees it. Shift+arrows slide."));

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_grid_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->grid), GTK_EVENT_CONTROLLER (click));
}

GtkWindow *
game_editor_dialog_new (GameSession *session, GameEditor *editor)
{
  GameEditorDialog *self = g_object_new (GAME_TYPE_EDITOR_DIALOG, NULL);

  self->session = session;
  self->editor = editor;
  self->hint = game_hint_new ();

  g_object_bind_property (session, "move-duration", self->board_view, "move-duration",
                          G_BINDING_SYNC_CREATE);

  /* The board gets no marks, since those for Down would point at the palette. */
  g_object_bind_property (self->hint, "direction", self->arrows, "mark", G_BINDING_DEFAULT);
  g_signal_connect_swapped (self->hint, "notify::direction", G_CALLBACK (on_hint_changed), self);
  g_signal_connect_object (self->actions, "action-state-changed::hint", G_CALLBACK (renew_hint),
                           self, G_CONNECT_SWAPPED);

  game_editor_load (editor, game_board_get_state (game_session_get_board (session)));
  update (self);

  return GTK_WINDOW (self);
}
