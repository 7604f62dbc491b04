#include "game-slots.h"

#include "game-disk.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* As with the index, the name carries the format's version. */
#define SLOTS_NAME "slots-1"

/* Two numbers and a file's name fit into this. */
#define MAX_LINE_LENGTH 512

/* A month's slot has the GameDayMarks of each day in two bits, the first day lowest. */
#define MONTH_PREFIX "days-"
#define BITS_PER_DAY 2
#define MAX_DAYS_IN_MONTH 31

typedef struct
{
  char *path;
  char *id;
  guint64 number;
  guint month;     /* as YYYYMM, or 0 for any other slot */
  gboolean is_set; /* so that its number replaces a higher one in the file */
  gboolean needs_write;
  gboolean needs_flush;
} Slot;

struct _GameSlots
{
  char *folder;
  GPtrArray *slots; /* those used so far */
  GHashTable *by_name;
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

  self->folder = g_build_filename (folder, SLOTS_NAME, NULL);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->slots = g_ptr_array_new_with_free_func (slot_free);

  return self;
}

void
game_slots_free (GameSlots *self)
{
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->slots);
  g_free (self->folder);
  g_free (self);
}

static void
set_id (Slot *slot, const char *id)
{
  g_free (slot->id);
  slot->id = g_strdup (id);
  slot->needs_write = TRUE;
}

/* The first line is "HASH NUMBER ID". Anything after it is the rest of an earlier, longer line. */
gboolean
game_slots_parse (char *text, guint64 *number, char **id)
{
  char *end = strchr (text, '\n');
  char *rest;
  guint64 hash = g_ascii_strtoull (text, &rest, 10);

  if (end == NULL || rest > end)
    return FALSE;

  *end = '\0';
  if (hash != g_str_hash (rest))
    return FALSE;

  *number = g_ascii_strtoull (rest, &rest, 10);
  if (*rest != ' ')
    return FALSE;

  *id = rest[1] != '\0' ? g_strdup (rest + 1) : NULL;

  return TRUE;
}

static void
raise_number (Slot *slot, guint64 number)
{
  guint64 raised = slot->month != 0 ? slot->number | number : MAX (slot->number, number);

  slot->needs_write |= raised != slot->number;
  slot->number = raised;
}

static void
set_number (Slot *slot, guint64 number)
{
  slot->number = number;
  slot->is_set = slot->needs_write = TRUE;
}

static Slot *
get_slot (GameSlots *self, const char *name)
{
  Slot *slot = g_hash_table_lookup (self->by_name, name);
  g_autofree char *text = NULL;

  if (slot != NULL)
    return slot;

  slot = g_new0 (Slot, 1);
  slot->path = g_build_filename (self->folder, name, NULL);
  if (g_str_has_prefix (name, MONTH_PREFIX))
    slot->month = (guint) g_ascii_strtoull (name + strlen (MONTH_PREFIX), NULL, 10);
  if (g_file_get_contents (slot->path, &text, NULL, NULL))
    game_slots_parse (text, &slot->number, &slot->id);

  g_ptr_array_add (self->slots, slot);
  g_hash_table_insert (self->by_name, g_strdup (name), slot);

  return slot;
}

static Slot *
get_kind_slot (GameSlots *self, GameSlot slot, GameKind kind)
{
  static const char *const suffixes[] = { "", "-tile", "-reset" };
  g_autofree char *name = g_strdup_printf ("%dx%d-%s%s", kind.size.rows, kind.size.columns,
                                           game_rules_get_info (kind.rules)->name, suffixes[slot]);

  return get_slot (self, name);
}

static Slot *
get_game_slot (GameSlots *self, GameKind kind, gboolean is_daily)
{
  return is_daily ? get_slot (self, "daily") : get_kind_slot (self, GAME_SLOT_BEST, kind);
}

static Slot *
get_month_slot (GameSlots *self, GameDay day)
{
  g_autofree char *name = g_strdup_printf (MONTH_PREFIX "%06u", day / 100);

  return get_slot (self, name);
}

const char *
game_slots_get_game (GameSlots *self, GameKind kind, gboolean is_daily)
{
  return get_game_slot (self, kind, is_daily)->id;
}

const char *
game_slots_get_last_game (GameSlots *self)
{
  return get_slot (self, "last")->id;
}

void
game_slots_set_game (GameSlots *self, GameKind kind, gboolean is_daily, const char *id)
{
  set_id (get_game_slot (self, kind, is_daily), id);
  set_id (get_slot (self, "last"), id);
}

guint64
game_slots_get (GameSlots *self, GameSlot slot, GameKind kind)
{
  return get_kind_slot (self, slot, kind)->number;
}

void
game_slots_raise (GameSlots *self, GameSlot slot, GameKind kind, guint64 number)
{
  raise_number (get_kind_slot (self, slot, kind), number);
}

void
game_slots_set (GameSlots *self, GameSlot slot, GameKind kind, guint64 number)
{
  set_number (get_kind_slot (self, slot, kind), number);
}

GameDayMarks
game_slots_get_day_marks (GameSlots *self, GameDay day)
{
  return (get_month_slot (self, day)->number >> (day % 100 - 1) * BITS_PER_DAY) &
         (GAME_DAY_TRIED | GAME_DAY_COUNTED);
}

void
game_slots_mark_day (GameSlots *self, GameDay day, GameDayMarks marks)
{
  if (day != GAME_NO_DAY)
    raise_number (get_month_slot (self, day), (guint64) marks << (day % 100 - 1) * BITS_PER_DAY);
}

GArray *
game_slots_list_counted_days (GameSlots *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  GArray *days = g_array_new (FALSE, FALSE, sizeof (GameDay));
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_pattern_match_simple (MONTH_PREFIX "??????", name))
      get_slot (self, name);

  for (guint i = 0; i < self->slots->len; i++)
    for (guint date = 1; date <= MAX_DAYS_IN_MONTH; date++)
      {
        GameDay day = game_day_from_number (((Slot *) self->slots->pdata[i])->month * 100 + date);

        if (day != GAME_NO_DAY && (game_slots_get_day_marks (self, day) & GAME_DAY_COUNTED) != 0)
          g_array_append_val (days, day);
      }

  return days;
}

GameDay
game_slots_take_lenient_day (GameSlots *self)
{
  Slot *slot = get_slot (self, "daily");
  GameDay day = game_day_from_number (slot->number);

  if (day != GAME_NO_DAY)
    set_number (slot, 0);

  return day;
}

void
game_slots_mark_unwritten (GameSlots *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    ((Slot *) self->slots->pdata[i])->needs_write = TRUE;
}

/* The line is overwritten in place. A write this small happens entirely or not at all, even in a
 * power cut, and needs no free space. Renaming a new file would have to wait for a flush. */
static gboolean
write_slot (Slot *slot, GError **error)
{
  g_auto (GameFd) fd = game_disk_open (slot->path, O_RDWR | O_CREAT, error);
  char stored[MAX_LINE_LENGTH + 1] = "";
  g_autofree char *stored_id = NULL;
  g_autofree char *body = NULL;
  g_autofree char *line = NULL;
  guint64 number;

  if (fd < 0)
    return FALSE;

  /* Another copy of the program may have set a record since this one read the slot. */
  if (!slot->is_set && read (fd, stored, MAX_LINE_LENGTH) > 0 &&
      game_slots_parse (stored, &number, &stored_id))
    raise_number (slot, number);

  body =
      g_strdup_printf (" %" G_GUINT64_FORMAT " %s", slot->number, slot->id != NULL ? slot->id : "");
  line = g_strdup_printf ("%010u%s\n", g_str_hash (body), body);

  slot->needs_write = !game_disk_write_at (fd, line, strlen (line), 0, error);
  slot->is_set &= slot->needs_write;
  slot->needs_flush = TRUE;

  return !slot->needs_write;
}

gboolean
game_slots_write (GameSlots *self, GError **error)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->needs_write && !write_slot (slot, error))
        return FALSE;
    }

  return TRUE;
}

void
game_slots_begin_flush (GameSlots *self, GPtrArray *paths)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->needs_flush)
        g_ptr_array_add (paths, slot->path);

      slot->needs_flush = FALSE;
    }
}
