#include "game-file.h"

#include "game-disk.h"
#include "game-error.h"
#include "game-import.h"
#include "game-log-reader.h"
#include "game-log.h"
#include "game-notation.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

/* A smaller file cannot hold too many moves, so it is not worth counting them first. */
#define MIN_SIZE_TO_COUNT ((goffset) GAME_MAX_MOVES * (goffset) strlen ("up 1,1=2\n"))

static gboolean
feed_to_the_end (GameLogReader *reader, GInputStream *stream, GError **error)
{
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, chunk, CHUNK_SIZE, NULL, error)) > 0)
    if (!game_log_reader_feed (reader, chunk, (gsize) n_read, error))
      return FALSE;

  return n_read == 0 && game_log_reader_finish (reader, error);
}

/* Returns NULL for UTF-8. Without a byte-order mark, UTF-16 shows by the zero in its
 * first letter. */
static const char *
guess_encoding (const guint8 *start)
{
  if ((start[0] == 0xff && start[1] == 0xfe) || (start[0] != 0 && start[1] == 0))
    return "UTF-16LE";
  if ((start[0] == 0xfe && start[1] == 0xff) || (start[0] == 0 && start[1] != 0))
    return "UTF-16BE";

  return NULL;
}

static GInputStream *
decode (GInputStream *raw, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (raw);
  GBufferedInputStream *buffered = G_BUFFERED_INPUT_STREAM (stream);
  g_autoptr (GCharsetConverter) converter = NULL;
  guint8 start[2] = { ' ', ' ' };
  gssize n_read = 1;

  while (n_read > 0 && g_buffered_input_stream_get_available (buffered) < sizeof start)
    n_read = g_buffered_input_stream_fill (buffered, -1, NULL, error);

  if (n_read < 0)
    return NULL;

  g_buffered_input_stream_peek (buffered, start, 0, sizeof start);
  if (guess_encoding (start) == NULL)
    return g_steal_pointer (&stream);

  converter = g_charset_converter_new ("UTF-8", guess_encoding (start), error);
  return converter != NULL ? g_converter_input_stream_new (stream, G_CONVERTER (converter)) : NULL;
}

static gboolean
parse_setup (const char *text, gsize length, GameSetup *setup, GError **error)
{
  if (strlen (text) < length)
    return game_set_error (error, GAME_ERROR_INVALID_POSITION, 0,
                           _ ("This is not text, so neither a game nor a position"));

  return game_import_parse (text, setup, error);
}

/* On success, either the reader has read a game file or `setup` holds what else it was. */
static gboolean
read_with (GameLogReader *reader, GInputStream *raw, GameSetup *setup, GError **error)
{
  g_autoptr (GInputStream) stream = decode (raw, error);
  g_autofree char *head = g_malloc0 (GAME_MAX_POSITION_BYTES + 2);
  gsize length;

  /* One byte more than a position may have is enough to refuse one that is too long. */
  if (stream == NULL ||
      !g_input_stream_read_all (stream, head, GAME_MAX_POSITION_BYTES + 1, &length, NULL, error))
    return FALSE;

  if (!game_log_reader_recognizes (head))
    return parse_setup (head, length, setup, error);

  return game_log_reader_feed (reader, head, length, error) &&
         feed_to_the_end (reader, stream, error);
}

GameHistory *
game_file_read_stream (GInputStream *stream, GError **error)
{
  g_autoptr (GameLogReader) reader = game_log_reader_new ();
  GameHistory *history;
  GameSetup setup;

  if (!read_with (reader, stream, &setup, error))
    return NULL;

  history = game_log_reader_steal_history (reader);
  return history != NULL ? history : game_history_new (&setup);
}

static gboolean
check_number_of_moves (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GameLogReader) counter = NULL;
  g_autoptr (GFileInputStream) stream = NULL;
  GameSetup unused;

  if (info == NULL || g_file_info_get_size (info) < MIN_SIZE_TO_COUNT)
    return TRUE;

  counter = game_log_reader_new_counting ();
  stream = g_file_read (file, NULL, error);

  return stream != NULL && read_with (counter, G_INPUT_STREAM (stream), &unused, error);
}

void
game_file_prefix_error (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *quoted = game_error_quote (name);

  g_prefix_error (error, "%s: ", quoted);
}

void
game_file_prefix_error_for_file (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  game_file_prefix_error (name != NULL ? name : "", error);
}

GameHistory *
game_file_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  GameHistory *history = NULL;

  /* GIO's own message names the file already. */
  if (stream == NULL)
    return NULL;

  if (check_number_of_moves (file, error))
    history = game_file_read_stream (G_INPUT_STREAM (stream), error);

  if (history == NULL)
    game_file_prefix_error_for_file (file, error);

  return history;
}

GameHistory *
game_file_read_argument (const char *argument, GError **error)
{
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (argument, "-"))
    {
      input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      return game_file_read_stream (input, error);
    }

  file = g_file_new_for_path (argument);
  return game_file_read (file, error);
}

GameHistory *
game_file_recover (int fd, GError **error)
{
  g_autoptr (GameLogReader) reader = game_log_reader_new ();
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (fd, FALSE);

  feed_to_the_end (reader, stream, error);
  return game_log_reader_steal_history (reader);
}

GameHistory *
game_file_recover_path (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  GameHistory *history = NULL;

  if (fd < 0)
    {
      game_disk_fail (error);
    }
  else
    {
      history = game_file_recover (fd, error);
      close (fd);
    }

  game_file_prefix_error (path, error);
  return history;
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GameHistory) history = game_file_read (file, &error);

  if (history != NULL)
    g_task_return_pointer (task, g_steal_pointer (&history), (GDestroyNotify) game_history_unref);
  else
    g_task_return_error (task, error);
}

void
game_file_read_async (GFile *file, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, data);

  g_task_run_in_thread (task, read_in_thread);
}

GameHistory *
game_file_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
