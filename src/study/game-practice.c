#include "game-practice.h"

#include "game-notation.h"
#include "game-symmetry.h"

#include <string.h>

/* A missed board comes before new ones until it has had two right answers: one in its own round,
 * and one in a later round. */
#define LEVEL_AFTER_MISS (-2)

typedef struct
{
  GamePosition position;
  GameRules rules;
  guint n_answers;
  int level;   /* 0 for a new board; each right answer adds 1 */
  char name[]; /* in the file of answers; the same for all its mirror images */
} Item;

struct _GamePractice
{
  GQueue items;
};

static void
add_board (GamePractice *self,
           GHashTable *items_by_name,
           const GamePosition *position,
           GameRules rules)
{
  GameCanonical canonical = game_symmetry_find_canonical (position);
  g_autofree char *line = game_notation_format_line (&canonical.position);
  g_autofree char *name = g_strjoin (" ", game_rules_get_info (rules)->name, line, NULL);
  Item *item;

  /* Games share their lessons up to the move where Play from Here parted them. */
  if (g_hash_table_contains (items_by_name, name))
    return;

  item = g_malloc (sizeof (Item) + strlen (name) + 1);
  *item = (Item){ *position, rules };
  g_stpcpy (item->name, name);
  g_hash_table_insert (items_by_name, item->name, item);
  g_queue_push_tail (&self->items, item);
}

static void
count_answer (Item *item, gboolean is_right)
{
  item->n_answers++;
  item->level = is_right ? item->level + 1 : LEVEL_AFTER_MISS;
}

static GFile *
get_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "twenty48", "practice-1", NULL);
}

/* A line that is damaged names no board, and so is passed over. */
static void
read_answers (GHashTable *items_by_name)
{
  g_autoptr (GFile) file = get_file ();
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  g_auto (GStrv) lines = NULL;
  gsize length;

  if (!g_file_load_contents (file, NULL, &text, &length, NULL, NULL))
    return;

  /* A power cut can leave null bytes in the middle. */
  valid = g_utf8_make_valid (text, (gssize) length);
  lines = g_strsplit_set (valid, "\r\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_right = g_str_has_prefix (*line, "right ");
      Item *item = is_right || g_str_has_prefix (*line, "missed ")
                       ? g_hash_table_lookup (items_by_name, strchr (*line, ' ') + 1)
                       : NULL;

      if (item != NULL)
        count_answer (item, is_right);
    }
}

/* Appending one line is as quick as saving a move. If it fails, only the order of later rounds
 * suffers. */
static void
write_answer (const Item *item, gboolean is_right)
{
  g_autoptr (GFile) file = get_file ();
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileOutputStream) stream = NULL;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, NULL);

  if (stream != NULL)
    g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, NULL, "%s %s\n",
                            is_right ? "right" : "missed", item->name);
}

static int
compare_levels (gconstpointer first, gconstpointer second, gpointer data)
{
  const Item *a = first, *b = second;

  return a->level - b->level;
}

GamePractice *
game_practice_new (const GameKeptLessons *games, guint n_games)
{
  GamePractice *self = g_new0 (GamePractice, 1);
  g_autoptr (GHashTable) items_by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < n_games; i++)
    for (guint j = 0; j < games[i].lessons.n_lessons; j++)
      add_board (self, items_by_name, &games[i].lessons.lessons[j].before, games[i].rules);

  /* The sort is stable, so boards of one level keep the order of the games. */
  read_answers (items_by_name);
  g_queue_sort (&self->items, compare_levels, NULL);

  while (self->items.length > GAME_PRACTICE_ROUND_LENGTH)
    g_free (g_queue_pop_tail (&self->items));

  return self;
}

void
game_practice_free (GamePractice *self)
{
  g_queue_clear_full (&self->items, g_free);
  g_free (self);
}

guint
game_practice_get_length (const GamePractice *self)
{
  return self->items.length;
}

gboolean
game_practice_peek (const GamePractice *self, GameChallenge *challenge)
{
  const Item *item = self->items.head != NULL ? self->items.head->data : NULL;

  if (item != NULL)
    *challenge = (GameChallenge){
      .position = game_symmetry_apply (item->n_answers % GAME_N_SYMMETRIES, &item->position),
      .rules = item->rules,
    };

  return item != NULL;
}

void
game_practice_answer (GamePractice *self, gboolean is_right)
{
  Item *item = g_queue_pop_head (&self->items);

  g_return_if_fail (item != NULL);

  count_answer (item, is_right);
  write_answer (item, is_right);

  if (is_right)
    g_free (item);
  else
    g_queue_push_tail (&self->items, item);
}
