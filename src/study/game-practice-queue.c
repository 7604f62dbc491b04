#include "game-practice-queue.h"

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
  char *name; /* in the file of answers; the same for all its mirror images */
  guint n_answers;
  int level; /* 0 for a new board; each right answer adds 1 */
} Item;

struct _GamePracticeQueue
{
  GQueue items;
};

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->name);
  g_free (item);
}

static Item *
item_new (const GamePosition *position, GameRules rules)
{
  GameCanonical canonical = game_symmetry_find_canonical (position);
  g_autofree char *line = game_notation_format_line (&canonical.position);
  Item *item = g_new (Item, 1);

  *item =
      (Item){ *position, rules, g_strjoin (" ", game_rules_get_info (rules)->name, line, NULL) };
  return item;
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
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GDataInputStream) lines = NULL;
  char *line;

  if (stream == NULL)
    return;

  lines = g_data_input_stream_new (G_INPUT_STREAM (stream));
  g_data_input_stream_set_newline_type (lines, G_DATA_STREAM_NEWLINE_TYPE_ANY);

  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL)
    {
      gboolean is_right = g_str_has_prefix (line, "right ");
      Item *item = is_right || g_str_has_prefix (line, "missed ")
                       ? g_hash_table_lookup (items_by_name, strchr (line, ' ') + 1)
                       : NULL;

      if (item != NULL)
        count_answer (item, is_right);

      g_free (line);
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

GamePracticeQueue *
game_practice_queue_new (const GArray *reports)
{
  GamePracticeQueue *self = g_new0 (GamePracticeQueue, 1);
  g_autoptr (GHashTable) items_by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < reports->len; i++)
    {
      const GameKeptLessons *kept = &g_array_index (reports, GameKeptLessons, i);

      for (guint j = 0; j < kept->lessons.n_lessons; j++)
        {
          Item *item = item_new (&kept->lessons.lessons[j].before, kept->rules);

          /* Games share their lessons up to the move where Play from Here parted them. */
          if (g_hash_table_contains (items_by_name, item->name))
            {
              item_free (item);
              continue;
            }

          g_hash_table_insert (items_by_name, item->name, item);
          g_queue_push_tail (&self->items, item);
        }
    }

  /* The sort is stable, so boards of one level keep the order of the reports. */
  read_answers (items_by_name);
  g_queue_sort (&self->items, compare_levels, NULL);

  while (self->items.length > GAME_PRACTICE_ROUND_LENGTH)
    item_free (g_queue_pop_tail (&self->items));

  return self;
}

void
game_practice_queue_free (GamePracticeQueue *self)
{
  g_queue_clear_full (&self->items, item_free);
  g_free (self);
}

guint
game_practice_queue_get_length (const GamePracticeQueue *self)
{
  return self->items.length;
}

GameSetup
game_practice_queue_peek (const GamePracticeQueue *self)
{
  const Item *item;

  g_return_val_if_fail (self->items.length > 0, (GameSetup){ 0 });

  item = self->items.head->data;
  return (GameSetup){
    .position = game_symmetry_apply (item->n_answers % GAME_N_SYMMETRIES, &item->position),
    .rules = item->rules,
    .seed = g_random_int (),
  };
}

void
game_practice_queue_answer (GamePracticeQueue *self, gboolean is_right)
{
  Item *item = g_queue_pop_head (&self->items);

  g_return_if_fail (item != NULL);

  count_answer (item, is_right);
  write_answer (item, is_right);

  if (is_right)
    item_free (item);
  else
    g_queue_push_tail (&self->items, item);
}
