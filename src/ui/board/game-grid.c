#include "game-grid.h"

#include "game-animation.h"
#include "game-motion.h"
#include "game-speech.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_DENSE_SIDE 8

/* A tile's widgets, which the grid owns, and what the last commit did to it. They move to their
 * cell only when the tile arrives there, which spares the first frame after a key a new layout. */
typedef struct
{
  GtkWidget *square; /* NULL until a new tile shows */
  GameCell cell;     /* where the square is attached */
  GameTileChange change;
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
  GameAnimation move;
  GameAnimation nudge;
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
attach_sprite (GameGrid *self, Sprite *sprite)
{
  sprite->cell = sprite->change.to;
  sprite->square = attach_square (self, game_tile_view_new (sprite->change.exponent),
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, sprite->cell);
}

static void
move_sprite (GameGrid *self, Sprite *sprite)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  GtkLayoutChild *place = gtk_layout_manager_get_layout_child (layout, sprite->square);

  sprite->cell = sprite->change.to;
  gtk_grid_layout_child_set_row (GTK_GRID_LAYOUT_CHILD (place), sprite->cell.row);
  gtk_grid_layout_child_set_column (GTK_GRID_LAYOUT_CHILD (place), sprite->cell.column);
}

static void
show_all_tiles_as_new (GameGrid *self)
{
  guint n_tiles;
  const GameTile *tiles = game_board_get_tiles (self->board, &n_tiles);

  g_hash_table_remove_all (self->sprites);

  for (guint i = 0; i < n_tiles; i++)
    add_sprite (self, &(GameTileChange){
                          .id = tiles[i].id,
                          .from = tiles[i].cell,
                          .to = tiles[i].cell,
                          .exponent = tiles[i].exponent,
                          .is_new = TRUE,
                      });
}

static void
show_move (GameGrid *self, const GameChange *change)
{
  guint n_tiles;
  const GameTileChange *tiles = game_change_get_tiles (change, &n_tiles);

  for (guint i = 0; i < n_tiles; i++)
    if (tiles[i].is_new)
      add_sprite (self, &tiles[i]);
    else
      ((Sprite *) g_hash_table_lookup (self->sprites, &tiles[i].id))->change = tiles[i];
}

static void
on_board_changed (GameGrid *self, const GameChange *change)
{
  GameCause cause = game_change_get_cause (change);

  game_animation_finish (&self->nudge);
  game_animation_finish (&self->move);
  gtk_widget_remove_css_class (get_cursor_square (self), "cursor");

  if (cause == GAME_CAUSE_START || cause == GAME_CAUSE_SEEK)
    show_all_tiles_as_new (self);
  else
    show_move (self, change);

  update_cells (self, &game_board_get_state (self->board)->position);

  /* A jump is not animated, or dragging through a replay would flicker. */
  game_animation_play (&self->move, cause == GAME_CAUSE_SEEK ? 0 : self->duration_ms);
}

static void
pose_sprite (GameGrid *self, Sprite *sprite, GamePose pose)
{
  if (sprite->square == NULL)
    attach_sprite (self, sprite);
  else if (pose.x == 0 && pose.y == 0 && !game_cell_equal (sprite->cell, sprite->change.to))
    move_sprite (self, sprite);

  game_tile_view_set_exponent (GAME_TILE_VIEW (gtk_widget_get_first_child (sprite->square)),
                               pose.exponent);
}

static void
on_move_progress (GtkWidget *widget)
{
  GameGrid *self = GAME_GRID (widget);
  GHashTableIter iter;
  Sprite *sprite;

  g_hash_table_iter_init (&iter, self->sprites);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite))
    {
      GamePose pose = game_motion_get_pose (&sprite->change, self->move.progress);

      if (sprite->change.dissolve && pose.scale == 0)
        g_hash_table_iter_remove (&iter);
      else if (pose.scale > 0)
        pose_sprite (self, sprite, pose);
    }
}

static void
snapshot_sprite (GameGrid *self, const Sprite *sprite, GtkSnapshot *snapshot)
{
  GamePose pose = game_motion_get_pose (&sprite->change, self->move.progress);
  GamePose nudge = game_motion_get_nudge (self->nudge_direction, self->nudge.progress);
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
snapshot_sprites (GameGrid *self, gboolean dissolving, GtkSnapshot *snapshot)
{
  GHashTableIter iter;
  const Sprite *sprite;

  g_hash_table_iter_init (&iter, self->sprites);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite))
    if (sprite->change.dissolve == dissolving)
      snapshot_sprite (self, sprite, snapshot);
}

static void
game_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameGrid *self = GAME_GRID (widget);

  for (guint i = 0; i < self->cells->len; i++)
    gtk_widget_snapshot_child (widget, self->cells->pdata[i], snapshot);

  /* A dissolving tile slides under the one that absorbs it. */
  snapshot_sprites (self, TRUE, snapshot);
  snapshot_sprites (self, FALSE, snapshot);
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
  game_animation_init (&self->move, widget, on_move_progress);
  game_animation_init (&self->nudge, widget, NULL);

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
  if (board == NULL || board == self->board)
    return;

  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);

  g_set_object (&self->board, board);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  show_all_tiles_as_new (self);
  update_cells (self, &game_board_get_state (board)->position);
  game_animation_play (&self->move, 0);
}

void
game_grid_set_move_duration (GameGrid *self, guint duration_ms)
{
  self->duration_ms = duration_ms;
}

GameSize
game_grid_get_size (GameGrid *self)
{
  return self->named.size;
}

const GamePosition *
game_grid_get_position (GameGrid *self)
{
  return &self->named;
}

/* Without a board nobody names the tiles, so each change gets sprites of its own. */
static void
replace_sprites (GameGrid *self, const GameChange *change, guint duration_ms)
{
  guint n_tiles;
  const GameTileChange *tiles = game_change_get_tiles (change, &n_tiles);

  g_hash_table_remove_all (self->sprites);

  for (guint i = 0; i < n_tiles; i++)
    {
      GameTileChange tile = tiles[i];

      tile.id = i;
      add_sprite (self, &tile);
    }

  game_animation_play (&self->move, duration_ms);
}

void
game_grid_show_position (GameGrid *self, const GamePosition *position)
{
  g_autoptr (GameChange) change = game_change_new ();

  g_return_if_fail (self->board == NULL);

  update_cells (self, position);
  game_change_add_position (change, position);
  replace_sprites (self, change, 0);
}

void
game_grid_animate_slide (GameGrid *self, const GamePosition *before, GameDirection direction)
{
  g_autoptr (GameChange) change = game_change_new ();

  g_return_if_fail (self->board == NULL);

  game_change_add_slide (change, before, direction);
  replace_sprites (self, change, self->duration_ms);
}

void
game_grid_nudge (GameGrid *self, GameDirection direction)
{
  self->nudge_direction = direction;
  game_animation_play (&self->nudge, self->duration_ms);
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
