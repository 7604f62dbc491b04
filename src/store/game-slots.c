#include "game-slots.h"

#include "game-disk.h"
#include "game-index.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* As with the index, the name carries the format's version. */
#define SLOTS_NAME "slots-1"

/* Two numbers and a file's name fit into this. */
#define MAX_LINE_LENGTH 512

typedef enum
{
  SLOT_GAME,
  SLOT_TILE,
  SLOT_DAILY,
  SLOT_LAST,
} SlotType;

typedef struct
{
  char *path;
  SlotType type;
  GameKind kind; /* of a SLOT_GAME or a SLOT_TILE */
  char *id;
  guint64 best;         /* a score, or a SLOT_TILE's exponent, or a SLOT_DAILY's GameDay */
  gboolean best_is_set; /* by the player, so that it replaces a higher one in the file */
  gboolean needs_rebuild;
  gboolean needs_write;
  gboolean needs_flush;
  gboolean is_flushing;
} Slot;

struct _GameSlots
{
  char *folder;
  GPtrArray *slots; /* those used so far */
};

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_free (slot->path);
  g_free (slot->id);
  g_free (slot);
}

GameSlots *
game_slots_new (const char *folder)
{
  GameSlots *self = g_new (GameSlots, 1);

  self->folder = g_strdup (folder);
  self->slots = g_ptr_array_new_with_free_func (slot_free);

  return self;
}

void
game_slots_free (GameSlots *self)
{
  g_ptr_array_unref (self->slots);
  g_free (self->folder);
  g_free (self);
}

static void
set_id (Slot *slot, const char *id)
{
  char *copy = g_strdup (id);

  g_free (slot->id);
  slot->id = copy;
  slot->needs_write = TRUE;
}

/* The first line is "HASH BEST ID". Anything after it is the rest of an earlier, longer line. */
gboolean
game_slots_parse (char *text, guint64 *best, char **id)
{
  char *end = strchr (text, '\n');
  char *rest;
  guint64 hash = g_ascii_strtoull (text, &rest, 10);
  guint64 score;

  if (end == NULL || rest > end)
    return FALSE;

  *end = '\0';
  if (hash != g_str_hash (rest))
    return FALSE;

  score = g_ascii_strtoull (rest, &rest, 10);
  if (*rest != ' ')
    return FALSE;

  *best = score;
  *id = rest[1] != '\0' ? g_strdup (rest + 1) : NULL;

  return TRUE;
}

static void
raise_best (Slot *slot, guint64 best)
{
  slot->needs_write |= best > slot->best;
  slot->best = MAX (slot->best, best);
}

static void
rebuild (Slot *slot, GPtrArray *games)
{
  const GameSummary *latest =
      game_summaries_find_latest (games, slot->type == SLOT_LAST ? NULL : &slot->kind);

  for (guint i = 0; i < games->len; i++)
    if (game_kind_equal (GAME_SUMMARY (games->pdata[i])->kind, slot->kind))
      {
        GameResult result = game_summary_get_result_for_best (games->pdata[i]);

        raise_best (slot, slot->type == SLOT_TILE ? result.largest : result.score);
      }

  if (slot->type != SLOT_TILE && slot->id == NULL && latest != NULL)
    set_id (slot, latest->id);

  slot->needs_rebuild = FALSE;
}

static char *
format_name (SlotType type, GameKind kind)
{
  if (type == SLOT_DAILY || type == SLOT_LAST)
    return g_strdup (type == SLOT_DAILY ? "daily" : "last");

  return g_strdup_printf ("%dx%d-%s%s", kind.size.rows, kind.size.columns,
                          game_rules_get_info (kind.rules)->name, type == SLOT_TILE ? "-tile" : "");
}

static Slot *
load (GameSlots *self, SlotType type, GameKind kind)
{
  g_autofree char *name = format_name (type, kind);
  g_autofree char *text = NULL;
  Slot *slot = g_new (Slot, 1);
  gboolean is_read;

  *slot = (Slot){ .type = type, .kind = kind };
  slot->path = g_build_filename (self->folder, SLOTS_NAME, name, NULL);
  is_read = g_file_get_contents (slot->path, &text, NULL, NULL) &&
            game_slots_parse (text, &slot->best, &slot->id);

  /* A day's games can be found by their seed, so the daily slot is not worth a scan. */
  slot->needs_rebuild = !is_read && type != SLOT_DAILY;

  if (slot->needs_rebuild && game_index_is_quick_to_list (self->folder))
    {
      g_autoptr (GameListing) listing = game_index_list (self->folder, NULL);

      rebuild (slot, listing->games);
    }

  g_ptr_array_add (self->slots, slot);
  return slot;
}

static Slot *
get_slot (GameSlots *self, SlotType type, GameKind kind)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->type == type && game_kind_equal (slot->kind, kind))
        return slot;
    }

  return load (self, type, kind);
}

static Slot *
get_single_slot (GameSlots *self, SlotType type)
{
  return get_slot (self, type, (GameKind){ 0 });
}

const char *
game_slots_get_game (GameSlots *self, GameKind kind)
{
  return get_slot (self, SLOT_GAME, kind)->id;
}

const char *
game_slots_get_daily_game (GameSlots *self)
{
  return get_single_slot (self, SLOT_DAILY)->id;
}

const char *
game_slots_get_last_game (GameSlots *self)
{
  return get_single_slot (self, SLOT_LAST)->id;
}

void
game_slots_set_game (GameSlots *self, GameKind kind, const char *id)
{
  set_id (get_slot (self, SLOT_GAME, kind), id);
  set_id (get_single_slot (self, SLOT_LAST), id);
}

void
game_slots_set_daily_game (GameSlots *self, const char *id)
{
  set_id (get_single_slot (self, SLOT_DAILY), id);
  set_id (get_single_slot (self, SLOT_LAST), id);
}

guint64
game_slots_get_best (GameSlots *self, GameKind kind)
{
  return get_slot (self, SLOT_GAME, kind)->best;
}

void
game_slots_raise_best (GameSlots *self, GameKind kind, guint64 score)
{
  raise_best (get_slot (self, SLOT_GAME, kind), score);
}

void
game_slots_set_best (GameSlots *self, GameKind kind, guint64 score)
{
  Slot *slot = get_slot (self, SLOT_GAME, kind);

  slot->best = score;
  slot->best_is_set = TRUE;
  slot->needs_rebuild = FALSE;
  slot->needs_write = TRUE;
}

gboolean
game_slots_raise_largest (GameSlots *self, GameKind kind, GameExponent largest)
{
  Slot *slot = get_slot (self, SLOT_TILE, kind);
  gboolean is_new = largest > slot->best && !slot->needs_rebuild;

  raise_best (slot, largest);
  return is_new;
}

GameDay
game_slots_get_day_played (GameSlots *self)
{
  return game_day_from_number (get_single_slot (self, SLOT_DAILY)->best);
}

void
game_slots_raise_day_played (GameSlots *self, GameDay day)
{
  raise_best (get_single_slot (self, SLOT_DAILY), day);
}

gboolean
game_slots_need_rebuild (GameSlots *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (((Slot *) self->slots->pdata[i])->needs_rebuild)
      return TRUE;

  return FALSE;
}

void
game_slots_rebuild (GameSlots *self, GPtrArray *games)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (((Slot *) self->slots->pdata[i])->needs_rebuild)
      rebuild (self->slots->pdata[i], games);
}

void
game_slots_mark_unwritten (GameSlots *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    ((Slot *) self->slots->pdata[i])->needs_write = TRUE;
}

/* Another copy of the program may have set a record since this one read the slot. */
static void
adopt_higher_best (Slot *slot, int fd)
{
  char text[MAX_LINE_LENGTH + 1] = "";
  g_autofree char *id = NULL;
  guint64 best;

  if (read (fd, text, MAX_LINE_LENGTH) > 0 && game_slots_parse (text, &best, &id))
    slot->best = MAX (slot->best, best);
}

/* The line is overwritten in place. A write this small happens entirely or not at all, even in a
 * power cut, and needs no free space. Renaming a new file would have to wait for a flush. */
static gboolean
write_slot (Slot *slot, GError **error)
{
  int fd = game_disk_open (slot->path, O_CREAT, error);
  g_autofree char *body = NULL;
  g_autofree char *line = NULL;

  if (fd < 0)
    return FALSE;

  if (!slot->best_is_set)
    adopt_higher_best (slot, fd);

  body =
      g_strdup_printf (" %" G_GUINT64_FORMAT " %s", slot->best, slot->id != NULL ? slot->id : "");
  line = g_strdup_printf ("%010u%s\n", g_str_hash (body), body);

  slot->needs_write = !game_disk_write_at (fd, line, strlen (line), 0, error);
  slot->best_is_set &= slot->needs_write;
  slot->needs_flush = TRUE;
  close (fd);

  return !slot->needs_write;
}

gboolean
game_slots_write (GameSlots *self, GError **error)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->needs_write && !slot->needs_rebuild && !write_slot (slot, error))
        return FALSE;
    }

  return TRUE;
}

void
game_slots_begin_flush (GameSlots *self, GStrvBuilder *paths)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->needs_flush)
        g_strv_builder_add (paths, slot->path);

      slot->is_flushing |= slot->needs_flush;
      slot->needs_flush = FALSE;
    }
}

void
game_slots_end_flush (GameSlots *self, gboolean succeeded)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      /* After a failed flush, the kernel may have dropped the bytes. */
      slot->needs_write |= slot->is_flushing && !succeeded;
      slot->is_flushing = FALSE;
    }
}
