#include "game-grid.h"

#include "game-motion.h"
#include "game-speech.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_DENSE_SIDE 8
#define MOVES_TO_CELEBRATE 12
#define FRAME_US (G_USEC_PER_SEC / 60)

/* A tile's widgets, which the grid owns, and what the last commit did to it. They move to their
 * cell only when the tile arrives there, which spares the first frame after a key a new layout. */
typedef struct
{
  GtkWidget *square; /* NULL until a new tile shows */
  GameCell cell;     /* where the square is attached */
  GameTileChange change;
  gboolean is_winner;
} Sprite;

struct _GameGrid
{
  GtkGrid parent_instance;

  GameBoard *board;
  GamePosition named;  /* what the cells' accessible names say */
  GPtrArray *cells;    /* their squares, row by row */
  GHashTable *sprites; /* by GameTileId */
  GameCell cursor;

  guint duration_ms;
  guint tick_id;
  gint64 start_us;
  double moved;  /* how far the last move has come, from 0 to 1 */
  double nudged; /* the same for a blocked slide; only one of them is ever below 1 */
  GameDirection nudge_direction;
};

G_DEFINE_FINAL_TYPE (GameGrid, game_grid, GTK_TYPE_GRID)

int
game_grid_get_gap (int pitch)
{
  /* The gap grows more slowly than the tiles do: it is 3 at a pitch of 25, and 17 at 200. */
  return (int) (0.33 * pow (pitch, 0.75));
}

static void
measure_square (GtkWidget *square,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (square), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate_square (GtkWidget *square, int width, int height, int baseline)
{
  int gap = game_grid_get_gap (width);

  game_widget_place (gtk_widget_get_first_child (square), gap / 2, gap / 2, width - gap,
                     height - gap);
}

/* A square keeps half a gap free around its child. GtkGrid's own spacing cannot grow with the
 * board, since changing it during an allocation asks for another one. */
static GtkWidget *
attach_square (GameGrid *self, GtkWidget *child, GtkAccessibleRole role, GameCell cell)
{
  GtkWidget *square =
      g_object_new (GTK_TYPE_BOX, "css-name", "square", "accessible-role", role, NULL);

  gtk_widget_set_layout_manager (square,
                                 gtk_custom_layout_new (NULL, measure_square, allocate_square));
  gtk_box_append (GTK_BOX (square), child);
  gtk_grid_attach (GTK_GRID (self), square, cell.column, cell.row, 1, 1);

  return square;
}

static void
name_cell (GameGrid *self, guint index, GameExponent exponent)
{
  g_autofree char *name = NULL;

  self->named.exponents[index] = exponent;
  name = game_speech_describe_cell (&self->named, game_size_get_cell (self->named.size, index));
  game_widget_set_accessible_name (self->cells->pdata[index], name);
}

static GtkWidget *
get_cursor_square (GameGrid *self)
{
  return self->cells->pdata[game_size_get_index (self->named.size, self->cursor)];
}

static void
rebuild_cells (GameGrid *self, GameSize size)
{
  while (self->cells->len > 0)
    gtk_grid_remove (GTK_GRID (self), g_ptr_array_steal_index (self->cells, self->cells->len - 1));

  self->named.size = size;
  self->cursor = (GameCell){ 0, 0 };
  game_widget_set_css_class (GTK_WIDGET (self), "dense",
                             MAX (size.rows, size.columns) >= MIN_DENSE_SIDE);

  for (guint i = 0; i < game_size_count_cells (size); i++)
    {
      GtkWidget *face = g_object_new (GTK_TYPE_BOX, "css-name", "cell", "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      g_ptr_array_add (self->cells, attach_square (self, face, GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                                   game_size_get_cell (size, i)));
      name_cell (self, i, 0);
    }
}

static void
update_cells (GameGrid *self, const GamePosition *position)
{
  if (!game_size_equal (position->size, self->named.size))
    rebuild_cells (self, position->size);

  for (guint i = 0; i < self->cells->len; i++)
    if (self->named.exponents[i] != position->exponents[i])
      name_cell (self, i, position->exponents[i]);
}

static void
sprite_free (gpointer data)
{
  Sprite *sprite = data;

  if (sprite->square != NULL)
    gtk_grid_remove (GTK_GRID (gtk_widget_get_parent (sprite->square)), sprite->square);

  g_free (sprite);
}

static void
add_sprite (GameGrid *self, const GameTileChange *tile)
{
  Sprite *sprite = g_new0 (Sprite, 1);

  sprite->change = *tile;
  g_hash_table_insert (self->sprites, &sprite->change.id, sprite);
}

static void
show_change (GameGrid *self, const GameChange *change)
{
  const GameTileChange *tiles = change->tiles;

  for (guint i = 0; i < change->n_tiles; i++)
    if (tiles[i].is_new)
      add_sprite (self, &tiles[i]);
    else
      ((Sprite *) g_hash_table_lookup (self->sprites, &tiles[i].id))->change = tiles[i];
}

static void
pose_sprite (GameGrid *self, Sprite *sprite, GamePose pose)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  GameCell to = sprite->change.to;

  if (sprite->square == NULL)
    {
      sprite->cell = to;
      sprite->square = attach_square (self, game_tile_view_new (pose.exponent),
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, to);

      /* A tile that passed under the pointer would be restyled, which delays a frame. */
      gtk_widget_set_can_target (sprite->square, FALSE);
    }
  else if (pose.x == 0 && pose.y == 0 && !game_cell_equal (sprite->cell, to))
    {
      sprite->cell = to;
      g_object_set (gtk_layout_manager_get_layout_child (layout, sprite->square), "row", to.row,
                    "column", to.column, NULL);
    }

  game_tile_view_set_exponent (GAME_TILE_VIEW (gtk_widget_get_first_child (sprite->square)),
                               pose.exponent);
}

static void
set_progress (GameGrid *self, double moved, double nudged)
{
  GHashTableIter iter;
  Sprite *sprite;

  self->moved = moved;
  self->nudged = nudged;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  g_hash_table_iter_init (&iter, self->sprites);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite))
    {
      GamePose pose = game_motion_get_pose (&sprite->change, self->moved);

      if (sprite->change.dissolve && pose.scale == 0)
        g_hash_table_iter_remove (&iter);
      else if (pose.scale > 0)
        pose_sprite (self, sprite, pose);
    }
}

static void
finish_motion (GameGrid *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);

  self->tick_id = 0;
  set_progress (self, 1, 1);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GameGrid *self = GAME_GRID (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);
  double progress;

  /* Starting a frame in the past lets the first picture after a key show movement already. */
  if (self->start_us == 0)
    self->start_us = now_us - FRAME_US;

  progress = (double) (now_us - self->start_us) / 1000 / MAX (self->duration_ms, 1);
  if (progress >= 1)
    finish_motion (self);
  else
    set_progress (self, self->moved < 1 ? progress : 1, self->nudged < 1 ? progress : 1);

  return G_SOURCE_CONTINUE;
}

/* Shows the move, or else the nudge. It jumps to the end where motion is off or cannot be seen. */
static void
start_motion (GameGrid *self, gboolean is_move)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &is_enabled, NULL);

  if (!is_enabled || self->duration_ms == 0 || !gtk_widget_get_mapped (widget))
    {
      finish_motion (self);
      return;
    }

  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);

  self->start_us = 0;
  set_progress (self, is_move ? 0 : 1, is_move ? 1 : 0);
}

/* The style celebrates the goal tile from the move that makes it, for a few more. */
static void
mark_winner (GameGrid *self, const GameState *state, GameCause cause)
{
  gboolean is_celebrating = cause == GAME_CAUSE_MOVE && state->winning_move > 0 &&
                            state->moves - state->winning_move < MOVES_TO_CELEBRATE;
  GHashTableIter iter;
  Sprite *sprite;

  g_hash_table_iter_init (&iter, self->sprites);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite))
    {
      sprite->is_winner = is_celebrating && !sprite->change.dissolve &&
                          sprite->change.exponent == game_rules_get_goal (state->position.size);
      if (sprite->square != NULL)
        game_widget_set_css_class (sprite->square, "winner", sprite->is_winner);
    }

  game_widget_set_css_class (GTK_WIDGET (self), "still", is_celebrating && self->duration_ms == 0);
}

static void
on_board_changed (GameGrid *self, const GameChange *change)
{
  GameCause cause = change->cause;

  finish_motion (self);
  gtk_widget_remove_css_class (get_cursor_square (self), "cursor");

  if (cause == GAME_CAUSE_START || cause == GAME_CAUSE_SEEK)
    g_hash_table_remove_all (self->sprites);

  show_change (self, change);

  update_cells (self, &game_board_get_state (self->board)->position);
  mark_winner (self, game_board_get_state (self->board), cause);

  /* A jump is not animated, or dragging through a replay would flicker. */
  if (cause == GAME_CAUSE_SEEK)
    finish_motion (self);
  else
    start_motion (self, TRUE);
}

static void
snapshot_sprite (GameGrid *self, const Sprite *sprite, GtkSnapshot *snapshot)
{
  GamePose pose = game_motion_get_pose (&sprite->change, self->moved);
  GamePose nudge = game_motion_get_nudge (self->nudge_direction, self->nudged);
  GameCell to = sprite->change.to;
  double pitch = gtk_widget_get_width (self->cells->pdata[0]);

  /* The snapshot scales around the grid's corner, so this takes the square's centre from where
   * that leaves it to where it belongs. */
  double x = to.column + 0.5 + pose.x + nudge.x - (sprite->cell.column + 0.5) * pose.scale;
  double y = to.row + 0.5 + pose.y + nudge.y - (sprite->cell.row + 0.5) * pose.scale;

  if (pose.scale == 0)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &(graphene_point_t){ (float) round (x * pitch), (float) round (y * pitch) });
  gtk_snapshot_scale (snapshot, (float) pose.scale, (float) pose.scale);
  gtk_widget_snapshot_child (GTK_WIDGET (self), sprite->square, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_sprites (GameGrid *self, gboolean dissolving, gboolean winning, GtkSnapshot *snapshot)
{
  GHashTableIter iter;
  const Sprite *sprite;

  g_hash_table_iter_init (&iter, self->sprites);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite))
    if (sprite->change.dissolve == dissolving && sprite->is_winner == winning)
      snapshot_sprite (self, sprite, snapshot);
}

static void
game_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameGrid *self = GAME_GRID (widget);

  for (guint i = 0; i < self->cells->len; i++)
    gtk_widget_snapshot_child (widget, self->cells->pdata[i], snapshot);

  /* A dissolving tile slides under the one that absorbs it, and a winner's glow lies over all. */
  snapshot_sprites (self, TRUE, FALSE, snapshot);
  snapshot_sprites (self, FALSE, FALSE, snapshot);
  snapshot_sprites (self, FALSE, TRUE, snapshot);
}

static void
game_grid_dispose (GObject *object)
{
  GameGrid *self = GAME_GRID (object);

  g_clear_pointer (&self->sprites, g_hash_table_unref);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (game_grid_parent_class)->dispose (object);
}

static void
game_grid_class_init (GameGridClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_grid_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = game_grid_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
game_grid_init (GameGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->cells = g_ptr_array_new ();
  self->sprites = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, sprite_free);
  g_signal_connect (self, "unmap", G_CALLBACK (finish_motion), NULL);

  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_focusable (widget, TRUE);
  game_widget_set_accessible_name (widget, _ ("Board"));

  /* The board is not mirrored in right-to-left languages. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

void
game_grid_set_board (GameGrid *self, GameBoard *board)
{
  const GameTile *tiles;
  guint n_tiles;

  if (board == NULL || board == self->board)
    return;

  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);

  g_set_object (&self->board, board);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  tiles = game_board_get_tiles (board, &n_tiles);
  g_hash_table_remove_all (self->sprites);
  for (guint i = 0; i < n_tiles; i++)
    add_sprite (self,
                &(GameTileChange){ tiles[i].id, tiles[i].cell, tiles[i].cell, tiles[i].exponent });

  update_cells (self, &game_board_get_state (board)->position);
  finish_motion (self);
}

void
game_grid_set_move_duration (GameGrid *self, guint duration_ms)
{
  self->duration_ms = duration_ms;
}

const GamePosition *
game_grid_get_position (GameGrid *self)
{
  return &self->named;
}

/* Without a board nobody names the tiles, so each change gets sprites of its own. */
static void
replace_sprites (GameGrid *self, GameChange *change)
{
  g_hash_table_remove_all (self->sprites);

  for (guint i = 0; i < change->n_tiles; i++)
    {
      change->tiles[i].id = i;
      add_sprite (self, &change->tiles[i]);
    }
}

void
game_grid_show_position (GameGrid *self, const GamePosition *position)
{
  GameChange change = { 0 };

  g_return_if_fail (self->board == NULL);

  update_cells (self, position);
  game_change_add_position (&change, position);
  replace_sprites (self, &change);
  finish_motion (self);
}

void
game_grid_animate_slide (GameGrid *self, const GamePosition *before, GameDirection direction)
{
  GameChange change = { 0 };

  g_return_if_fail (self->board == NULL);

  game_change_add_slide (&change, before, direction);
  replace_sprites (self, &change);
  start_motion (self, TRUE);
}

void
game_grid_nudge (GameGrid *self, GameDirection direction)
{
  self->nudge_direction = direction;
  start_motion (self, FALSE);
}

GameBoard *
game_grid_get_board (GameGrid *self)
{
  return self->board;
}

GameCell
game_grid_get_cursor (GameGrid *self)
{
  return self->cursor;
}

void
game_grid_show_cursor (GameGrid *self, GameCell cell)
{
  gtk_widget_remove_css_class (get_cursor_square (self), "cursor");
  self->cursor = cell;
  gtk_widget_add_css_class (get_cursor_square (self), "cursor");
}

void
game_grid_mark_cells (GameGrid *self, const guint8 *is_marked)
{
  for (guint i = 0; i < self->cells->len; i++)
    game_widget_set_css_class (self->cells->pdata[i], "marked", is_marked[i]);
}
