#pragma once

#include "game-history.h"

#include <sys/stat.h>

/* The size and the last bytes of a file, which tell whether someone else has written to it. */
typedef struct
{
  goffset size;
  char bytes[64];
  gsize n_bytes;
} GameFileEnd;

/* Keeps a game's file in step with its history, by appending a line or two for each change. It
 * holds the file's lock, and remembers its lines until they are known to be on the disk, so that a
 * failed write or flush can be made again. Only one thread may use it at a time. */
typedef struct
{
  char *path;
  char *id; /* NULL for a file that could not be in the store */
  GameHistory *history;
  guint n_rewrites; /* how often the file has had to be written anew */

  /*< private >*/
  int fd; /* -1 until the file can be written */
  struct stat opened;
  GameFileEnd end; /* as the journal left it */

  guint cursor; /* the cursor and the metadata that the lines so far lead to */
  GameMetadata metadata;

  goffset flushed_size;
  GString *tail;    /* the bytes after the flushed ones */
  gsize n_written;  /* of the tail */
  gsize n_flushing; /* of the tail */
} GameJournal;

/* For a file that does not exist yet. The first write creates it. */
GameJournal *game_journal_new (const char *path, GameHistory *history);

/* For a file that does. If it is damaged this fails, and `recovered`, if not NULL, gets the game
 * up to the damage, if there is any. */
GameJournal *game_journal_open (const char *path, GameHistory **recovered, GError **error);

void game_journal_free (GameJournal *self);

/* Prepares the lines for a change to the history. Call it after each one. */
void game_journal_record (GameJournal *self, GameCause cause);

/* Writes the prepared lines. It never waits for a flush, and never leaves half a line.
 * If the file is no longer in place, it writes the whole game anew and keeps what stands there. */
gboolean game_journal_write (GameJournal *self, GError **error);

/* The caller flushes the file between these two calls, on any thread. The first returns whether
 * there is anything to flush. */
gboolean game_journal_begin_flush (GameJournal *self);
void game_journal_end_flush (GameJournal *self, gboolean succeeded);

gboolean game_journal_is_flushed (GameJournal *self);

/* Returns FALSE if someone has moved, deleted, replaced or overwritten the file. */
gboolean game_journal_is_in_place (GameJournal *self);

/* Marks the game in a file as assisted, without reading it, if the file can be written. */
void game_journal_append_assist (const char *path, GameAssists assist);
