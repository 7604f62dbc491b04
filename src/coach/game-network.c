#include "game-network.h"

#include "game-error.h"

#include <glib/gi18n.h>
#include <math.h>

/* Most of what a tuple could read never occurs in play, so weights are kept in rows of sixteen,
 * and only rows with a weight in them exist. The tuple's last cell picks the column. It is one of
 * the inner cells, whose small tiles change most, so that a search keeps to few rows.
 *
 * data/formats.md specifies the file. */
#define ROW_LENGTH 16
#define COLUMN_BITS 4

#define MAGIC "T48NET1\n"
#define STEPS_PER_POINT 1024
#define LONG_GAP 0xff

typedef struct
{
  char magic[8];
  guint64 checksum; /* of the shape, and of all that follows */
  guint32 unit;     /* the worth of a weight of 1, in steps */
  guint32 n_rows;
} Header;

G_STATIC_ASSERT (sizeof (Header) == 24);

typedef gint16 Row[ROW_LENGTH];

struct _GameNetwork
{
  const GameShape *shape;
  float unit;
  guint32 *directory; /* where each row is. Missing ones share the first, which holds zeroes. */
  Row *rows;
};

typedef struct
{
  const guint8 *next;
  const guint8 *end;
} Reader;

static guint
get_row_bits (const GameShape *shape)
{
  return shape->tuple_bits - COLUMN_BITS;
}

static guint32
count_possible_rows (const GameShape *shape)
{
  return shape->n_tuples << get_row_bits (shape);
}

/* Each step is one-to-one, so a change to any single word shows. GChecksum would take most of the
 * time that the first hint has. */
static guint64
add_to_checksum (guint64 checksum, guint64 word)
{
  checksum = (checksum ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return checksum ^ checksum >> 32;
}

static guint64
compute_checksum (const GameShape *shape, const guint8 *file, gsize length)
{
  guint64 checksum = add_to_checksum (length, shape->side << 8 | shape->rules);
  gsize offset = G_STRUCT_OFFSET (Header, unit);

  for (guint i = 0; i < shape->n_tuples; i++)
    checksum = add_to_checksum (checksum, game_tuple_read (&shape->tuples[i], 0xfedcba9876543210));

  for (; offset + sizeof (guint64) <= length; offset += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, file + offset, sizeof word);
      checksum = add_to_checksum (checksum, GUINT64_FROM_LE (word));
    }

  for (; offset < length; offset++)
    checksum = add_to_checksum (checksum, file[offset]);

  return checksum;
}

static void
write_number (GByteArray *file, guint32 number, guint n_bytes)
{
  guint32 bytes = GUINT32_TO_LE (number);

  g_byte_array_append (file, (const guint8 *) &bytes, n_bytes);
}

static guint32
choose_unit (const GameShape *shape, const float *weights)
{
  float largest = 0;

  for (guint32 i = 0; i < game_shape_count_weights (shape); i++)
    largest = MAX (largest, fabsf (weights[i]));

  return (guint32) (largest * STEPS_PER_POINT / G_MAXINT16) + 1;
}

/* Fills in the row, and returns a bit for each of its weights that is not 0. */
static guint
round_row (const GameShape *shape, const float *weights, guint32 number, guint32 unit, Row row)
{
  guint row_bits = get_row_bits (shape);
  guint32 tuple = number >> row_bits;
  const float *first = weights + (tuple << shape->tuple_bits) + (number - (tuple << row_bits));
  guint columns = 0;

  for (guint i = 0; i < ROW_LENGTH; i++)
    {
      row[i] = (gint16) lrintf (first[i << row_bits] * STEPS_PER_POINT / (float) unit);
      if (row[i] != 0)
        columns |= 1U << i;
    }

  return columns;
}

static void
write_row (GByteArray *file, guint32 gap, guint columns, const Row row)
{
  write_number (file, MIN (gap, LONG_GAP), 1);
  if (gap >= LONG_GAP)
    write_number (file, gap, 4);

  write_number (file, columns, 2);
  for (guint i = 0; i < ROW_LENGTH; i++)
    if (row[i] != 0)
      write_number (file, (guint16) row[i], 2);
}

GBytes *
game_network_encode (const GameShape *shape, const float *weights)
{
  GByteArray *file = g_byte_array_set_size (g_byte_array_new (), sizeof (Header));
  guint32 unit = choose_unit (shape, weights);
  guint32 n_rows = 0;
  guint32 gap = 0;
  Header header;

  for (guint32 number = 0; number < count_possible_rows (shape); number++)
    {
      Row row;
      guint columns = round_row (shape, weights, number, unit, row);

      if (columns == 0)
        {
          gap++;
          continue;
        }

      write_row (file, gap, columns, row);
      n_rows++;
      gap = 0;
    }

  header = (Header){ .unit = GUINT32_TO_LE (unit), .n_rows = GUINT32_TO_LE (n_rows) };
  memcpy (header.magic, MAGIC, sizeof header.magic);
  memcpy (file->data, &header, sizeof header);

  header.checksum = GUINT64_TO_LE (compute_checksum (shape, file->data, file->len));
  memcpy (file->data, &header, sizeof header);

  return g_byte_array_free_to_bytes (file);
}

static inline gboolean
read_number (Reader *reader, guint n_bytes, guint32 *number)
{
  guint32 bytes = 0;

  if (reader->end - reader->next < n_bytes)
    return FALSE;

  memcpy (&bytes, reader->next, n_bytes);
  reader->next += n_bytes;
  *number = GUINT32_FROM_LE (bytes);

  return TRUE;
}

static gboolean
read_row (Reader *reader, guint32 *gap, Row row)
{
  guint32 columns, weight;

  if (!read_number (reader, 1, gap) || (*gap == LONG_GAP && !read_number (reader, 4, gap)) ||
      !read_number (reader, 2, &columns))
    return FALSE;

  for (; columns != 0; columns &= columns - 1)
    {
      if (!read_number (reader, 2, &weight))
        return FALSE;

      row[__builtin_ctz (columns)] = (gint16) weight;
    }

  return TRUE;
}

static gboolean
read_rows (GameNetwork *self, Reader reader, guint32 n_rows)
{
  guint32 n_possible = count_possible_rows (self->shape);
  guint32 number = 0;

  if (n_rows > n_possible)
    return FALSE;

  self->directory = g_new0 (guint32, n_possible);
  self->rows = g_new0 (Row, n_rows + 1);

  for (guint32 i = 1; i <= n_rows; i++)
    {
      guint32 gap;

      if (!read_row (&reader, &gap, self->rows[i]) || gap >= n_possible - number)
        return FALSE;

      number += gap;
      self->directory[number++] = i;
    }

  return reader.next == reader.end;
}

GameNetwork *
game_network_decode (const GameShape *shape, GBytes *file, GError **error)
{
  g_autoptr (GameNetwork) self = g_new0 (GameNetwork, 1);
  gsize length;
  const guint8 *data = g_bytes_get_data (file, &length);
  Header header = { 0 };

  if (length >= sizeof header)
    memcpy (&header, data, sizeof header);

  if (memcmp (header.magic, MAGIC, sizeof header.magic) != 0)
    {
      game_set_error (error, GAME_ERROR_INVALID_WEIGHTS, 0, _ ("This is not a file of weights"));
      return NULL;
    }

  self->shape = shape;
  self->unit = (float) GUINT32_FROM_LE (header.unit) / STEPS_PER_POINT;

  if (GUINT64_FROM_LE (header.checksum) != compute_checksum (shape, data, length) ||
      !read_rows (self, (Reader){ data + sizeof header, data + length },
                  GUINT32_FROM_LE (header.n_rows)))
    {
      game_set_error (error, GAME_ERROR_INVALID_WEIGHTS, 0,
                      _ ("The weights are damaged, or meant for another board"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
game_network_free (GameNetwork *self)
{
  g_free (self->directory);
  g_free (self->rows);
  g_free (self);
}

float
game_network_evaluate (const GameNetwork *self, GamePacked board)
{
  const GameShape *shape = self->shape;
  guint row_bits = get_row_bits (shape);
  guint32 row_mask = (1U << row_bits) - 1;
  GamePacked views[GAME_N_SYMMETRIES];
  int sum = 0;

  game_packed_list_symmetries (board, shape->side, views);

  for (guint t = 0; t < shape->n_tuples; t++)
    {
      const guint32 *directory = self->directory + (t << row_bits);

#pragma GCC unroll 8
      for (guint i = 0; i < GAME_N_SYMMETRIES; i++)
        {
          guint32 reading = game_tuple_read (&shape->tuples[t], views[i]);

          sum += self->rows[directory[reading & row_mask]][reading >> row_bits];
        }
    }

  return (float) sum * self->unit;
}
