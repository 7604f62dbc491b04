#include "game-file.h"

#include "game-disk.h"
#include "game-error.h"
#include "game-import.h"
#include "game-log-reader.h"
#include "game-notation.h"
#include "game-progress.h"
#include "game-replay.h"
#include "game-result-code.h"

#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

/* A smaller file cannot hold too many moves, so it is not worth counting them first. */
#define MIN_SIZE_TO_COUNT ((guint64) GAME_MAX_MOVES * strlen ("up 1,1=2\n"))

static void
report_progress (GInputStream *stream, GCancellable *cancellable)
{
  struct stat status;
  int fd;

  while (G_IS_FILTER_INPUT_STREAM (stream))
    stream = g_filter_input_stream_get_base_stream (G_FILTER_INPUT_STREAM (stream));

  if (cancellable == NULL || !G_IS_FILE_DESCRIPTOR_BASED (stream))
    return;

  fd = g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream));
  if (fstat (fd, &status) == 0 && status.st_size > 0)
    game_progress_report (cancellable, (double) lseek (fd, 0, SEEK_CUR) / (double) status.st_size);
}

/* Appends to the text until the stream ends or the text is longer than `limit`. */
static gboolean
read_up_to (GInputStream *stream, gsize limit, GString *text, GError **error)
{
  GCancellable *cancellable = g_cancellable_get_current ();
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gssize n_read = 1;

  while (text->len <= limit && n_read > 0)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      report_progress (stream, cancellable);
      n_read = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error);
      g_string_append_len (text, chunk, MAX (n_read, 0));
    }

  return n_read >= 0;
}

/* `text` holds what has been read from the stream already, and is the buffer for the rest. */
static gboolean
read_log (GameLogReader *reader, GString *text, GInputStream *rest, GError **error)
{
  do
    {
      if (!game_log_reader_feed (reader, text->str, text->len, error) ||
          !read_up_to (rest, 0, g_string_truncate (text, 0), error))
        return FALSE;
    }
  while (text->len > 0);

  return game_log_reader_finish (reader, error);
}

/* Text is UTF-8, unless it starts with the byte-order mark of UTF-16. */
static GInputStream *
decode (GInputStream *raw, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (raw);
  GBufferedInputStream *buffered = G_BUFFERED_INPUT_STREAM (stream);
  g_autoptr (GCharsetConverter) converter = NULL;
  guint16 start = 0;
  gssize n_read = 1;

  while (n_read > 0 && g_buffered_input_stream_get_available (buffered) < sizeof start)
    n_read = g_buffered_input_stream_fill (buffered, -1, NULL, error);

  if (n_read < 0)
    return NULL;

  g_buffered_input_stream_peek (buffered, &start, 0, sizeof start);
  if (start != 0xfeff && start != 0xfffe)
    return g_steal_pointer (&stream);

  converter = g_charset_converter_new ("UTF-8", "UTF-16", error);
  return converter != NULL ? g_converter_input_stream_new (stream, G_CONVERTER (converter)) : NULL;
}

static gboolean
check_is_text (const GString *text, GError **error)
{
  return strlen (text->str) == text->len ||
         game_set_error (error, GAME_ERROR_INVALID_POSITION, 0,
                         _ ("This is not text, so neither a game nor a position"));
}

static GameHistory *
read_stream (GInputStream *stream, GameRules position_rules, char **notice, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GInputStream) rest = decode (stream, error);
  gboolean may_be_replay;
  GameSetup setup;

  /* This is enough to tell what the file is, and all of a position. */
  if (rest == NULL || !read_up_to (rest, GAME_MAX_POSITION_BYTES, text, error))
    return NULL;

  if (game_log_reader_recognizes (text->str))
    {
      g_auto (GameLogReader) reader = { 0 };

      return read_log (&reader, text, rest, error) ? g_steal_pointer (&reader.history) : NULL;
    }

  if (!check_is_text (text, error))
    return NULL;

  if (game_result_code_recognizes (text->str))
    return game_notation_check_length (text->len, error) ? game_result_code_parse (text->str, error)
                                                         : NULL;

  /* A position is tried first, because its title may look like the header of a replay. */
  may_be_replay = game_replay_recognizes (text->str);
  if (game_import_parse (text->str, &setup, notice, may_be_replay ? NULL : error))
    {
      /* Only a game of GNOME 2048 comes with a score, and that is Classic. */
      setup.rules = setup.score == 0 ? position_rules : GAME_RULES_CLASSIC;
      return game_history_new (&setup);
    }

  if (!may_be_replay || !read_up_to (rest, GAME_MAX_REPLAY_BYTES, text, error) ||
      !game_replay_check_length (text->len, error) || !check_is_text (text, error))
    return NULL;

  return game_replay_parse (text->str, error);
}

/* Refuses a file that is past a limit, in a fraction of the time that opening it would take. */
static gboolean
check_limits (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  guint64 size = info != NULL ? (guint64) g_file_info_get_size (info) : 0;
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GameLogReader) counter = { .only_counts = TRUE };
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GInputStream) rest = NULL;

  if (size <= MIN (GAME_MAX_REPLAY_BYTES, MIN_SIZE_TO_COUNT))
    return TRUE;

  stream = g_file_read (file, NULL, error);
  rest = stream != NULL ? decode (G_INPUT_STREAM (stream), error) : NULL;
  if (rest == NULL || !read_up_to (rest, GAME_MAX_POSITION_BYTES, text, error))
    return FALSE;

  if (!game_log_reader_recognizes (text->str))
    return !game_replay_recognizes (text->str) || game_replay_check_length (size, error);

  return size < MIN_SIZE_TO_COUNT || read_log (&counter, text, rest, error);
}

void
game_file_prefix_error (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path != NULL ? path : "");
  g_autofree char *quoted = game_error_quote (name);

  g_prefix_error (error, "%s: ", quoted);
}

GameHistory *
game_file_read (gpointer source, GameRules position_rules, char **notice, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *name = NULL;
  GameHistory *history = NULL;

  if (!G_IS_FILE (source))
    return read_stream (source, position_rules, notice, error);

  /* If this fails, GIO's own message names the file already. */
  stream = g_file_read (source, NULL, error);
  if (stream == NULL)
    return NULL;

  if (check_limits (source, error))
    history = read_stream (G_INPUT_STREAM (stream), position_rules, notice, error);

  name = g_file_get_basename (source);
  game_file_prefix_error (name, error);

  return history;
}

GameHistory *
game_file_read_argument (const char *argument, char **notice, GError **error)
{
  g_autoptr (GObject) source = g_str_equal (argument, "-")
                                   ? G_OBJECT (g_unix_input_stream_new (STDIN_FILENO, FALSE))
                                   : G_OBJECT (g_file_new_for_path (argument));

  return game_file_read (source, GAME_RULES_CLASSIC, notice, error);
}

gboolean
game_file_read_log (GInputStream *stream, GameHistory **history, GError **error)
{
  g_auto (GameLogReader) reader = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_whole = read_log (&reader, text, stream, error);

  *history = g_steal_pointer (&reader.history);
  return is_whole;
}

GameHistory *
game_file_recover (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int fd = game_disk_open (path, O_RDONLY, &cause);
  g_autoptr (GInputStream) stream = fd >= 0 ? g_unix_input_stream_new (fd, TRUE) : NULL;
  GameHistory *history = NULL;

  if (stream != NULL)
    game_file_read_log (stream, &history, &cause);

  if (history == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      game_file_prefix_error (path, error);
    }

  return history;
}
