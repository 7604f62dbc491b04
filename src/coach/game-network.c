#include "game-network.h"

#include "game-error.h"

#include <glib/gi18n.h>
#include <math.h>

/* Most of what a tuple could read never occurs in play, so only the rows with a weight in them are
 * kept, in the file and in memory. data/formats.md specifies the file. */
#define MAGIC "T48NET1\n"
#define LONG_GAP 0xff

typedef struct
{
  char magic[8];
  guint64 checksum; /* of the spec, and of all that follows */
  guint32 unit;     /* the worth of a weight of 1, in steps */
  guint32 n_rows;
} Header;

G_STATIC_ASSERT (sizeof (Header) == 24);

typedef gint16 Row[GAME_ROW_LENGTH];

struct _GameNetwork
{
  const GameNetworkSpec *spec;
  float unit;
  guint32 *directory; /* where each row is. Missing ones share the first, which holds zeroes. */
  Row *rows;
};

typedef struct
{
  const guint8 *data;
  gsize length;
  gsize offset;
} Reader;

static guint32
count_possible_rows (const GameNetworkSpec *spec)
{
  return game_network_spec_count_weights (spec) / GAME_ROW_LENGTH;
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
compute_checksum (const GameNetworkSpec *spec, const guint8 *file, gsize length)
{
  guint n_extra_columns = (guint) (spec->size.columns - spec->size.rows);
  guint kind = (guint) spec->stage << 24 | n_extra_columns << 16 | (guint) spec->size.rows << 8 |
               spec->rules;
  guint64 checksum = add_to_checksum (length, kind);
  gsize offset = G_STRUCT_OFFSET (Header, unit);

  for (guint i = 0; i < spec->n_tuples; i++)
    checksum = add_to_checksum (checksum, game_tuple_read (&spec->tuples[i], 0xfedcba9876543210));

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

/* Returns FALSE, and writes nothing, if all its weights round to 0. */
static gboolean
write_row (GByteArray *file, guint32 gap, const gint32 *weights, guint32 unit)
{
  guint columns = 0;
  Row row;

  for (guint i = 0; i < GAME_ROW_LENGTH; i++)
    {
      row[i] = (gint16) (weights[i] != 0 ? lrintf ((float) weights[i] / (float) unit) : 0);
      columns |= (guint) (row[i] != 0) << i;
    }

  if (columns == 0)
    return FALSE;

  write_number (file, MIN (gap, LONG_GAP), 1);
  if (gap >= LONG_GAP)
    write_number (file, gap, 4);

  write_number (file, columns, 2);
  for (guint i = 0; i < GAME_ROW_LENGTH; i++)
    if (row[i] != 0)
      write_number (file, (guint16) row[i], 2);

  return TRUE;
}

GBytes *
game_network_encode (const GameNetworkSpec *spec, const gint32 *weights)
{
  GByteArray *file = g_byte_array_set_size (g_byte_array_new (), sizeof (Header));
  guint32 unit = 1, n_rows = 0;
  Header *header;

  for (guint32 i = 0; i < game_network_spec_count_weights (spec); i++)
    unit = MAX (unit, (guint32) ABS (weights[i]) / G_MAXINT16 + 1);

  for (guint32 number = 0, gap = 0; number < count_possible_rows (spec); number++)
    {
      gboolean is_kept = write_row (file, gap, weights + (gsize) number * GAME_ROW_LENGTH, unit);

      n_rows += is_kept ? 1 : 0;
      gap = is_kept ? 0 : gap + 1;
    }

  header = memcpy (file->data, MAGIC, sizeof header->magic);
  header->unit = GUINT32_TO_LE (unit);
  header->n_rows = GUINT32_TO_LE (n_rows);
  header->checksum = GUINT64_TO_LE (compute_checksum (spec, file->data, file->len));

  return g_byte_array_free_to_bytes (file);
}

/* Past the end it returns 0, and the offset goes on growing. */
static inline guint32
read_number (Reader *reader, guint n_bytes)
{
  guint32 bytes = 0;

  if (reader->offset + n_bytes <= reader->length)
    memcpy (&bytes, reader->data + reader->offset, n_bytes);

  reader->offset += n_bytes;
  return GUINT32_FROM_LE (bytes);
}

static gboolean
read_rows (GameNetwork *self, Reader reader, guint32 n_rows)
{
  guint32 n_possible = count_possible_rows (self->spec);
  guint32 number = 0;

  if (n_rows > n_possible)
    return FALSE;

  self->directory = g_new0 (guint32, n_possible);
  self->rows = g_new0 (Row, n_rows + 1);

  for (guint32 i = 1; i <= n_rows; i++)
    {
      guint32 gap = read_number (&reader, 1);

      if (gap == LONG_GAP)
        gap = read_number (&reader, 4);
      if (gap >= n_possible - number)
        return FALSE;

      for (guint32 columns = read_number (&reader, 2); columns != 0; columns &= columns - 1)
        self->rows[i][__builtin_ctz (columns)] = (gint16) read_number (&reader, 2);

      number += gap;
      self->directory[number++] = i;
    }

  return reader.offset == reader.length;
}

GameNetwork *
game_network_decode (const GameNetworkSpec *spec, GBytes *file, GError **error)
{
  g_autoptr (GameNetwork) self = g_new0 (GameNetwork, 1);
  gsize length;
  const guint8 *data = g_bytes_get_data (file, &length);
  Header header = { 0 };

  if (length >= sizeof header)
    memcpy (&header, data, sizeof header);

  self->spec = spec;
  self->unit = (float) GUINT32_FROM_LE (header.unit) / GAME_STEPS_PER_POINT;

  if (memcmp (header.magic, MAGIC, sizeof header.magic) != 0)
    game_set_error (error, GAME_ERROR_INVALID_WEIGHTS, 0, _ ("This is not a file of weights"));
  else if (GUINT64_FROM_LE (header.checksum) != compute_checksum (spec, data, length) ||
           !read_rows (self, (Reader){ data, length, sizeof header },
                       GUINT32_FROM_LE (header.n_rows)))
    game_set_error (error, GAME_ERROR_INVALID_WEIGHTS, 0,
                    _ ("The weights are damaged, or meant for another board"));
  else
    return g_steal_pointer (&self);

  return NULL;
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
  guint32 features[GAME_MAX_FEATURES];
  const gint16 *weights[GAME_MAX_FEATURES];
  guint n_features = game_network_spec_list_features (self->spec, board, features);
  int sum = 0;

  /* Waiting for memory is most of the work. In short loops of their own, many look-ups can wait at
   * the same time. */
#pragma GCC unroll 4
  for (guint i = 0; i < n_features; i++)
    weights[i] =
        &self->rows[self->directory[features[i] / GAME_ROW_LENGTH]][features[i] % GAME_ROW_LENGTH];

#pragma GCC unroll 4
  for (guint i = 0; i < n_features; i++)
    sum += *weights[i];

  return (float) sum * self->unit;
}
