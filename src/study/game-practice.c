#include "game-practice.h"

#include "game-notation.h"
#include "game-strings.h"
#include "game-symmetry.h"

#include <string.h>

#define ANSWERS_FILE "practice-1"
#define MISSES_FILE "drills-1"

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

static void
add_board (GPtrArray *round,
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
  g_ptr_array_add (round, item);
}

static void
count_answer (Item *item, gboolean is_right)
{
  item->n_answers++;
  item->level = is_right ? item->level + 1 : LEVEL_AFTER_MISS;
}

static GFile *
get_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "twenty48", name, NULL);
}

/* A file that cannot be read has no lines. */
static GStrv
read_lines (const char *name)
{
  g_autoptr (GFile) file = get_file (name);
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  gsize length;

  if (!g_file_load_contents (file, NULL, &text, &length, NULL, NULL))
    return g_new0 (char *, 1);

  /* A power cut can leave null bytes in the middle. */
  valid = g_utf8_make_valid (text, (gssize) length);
  return g_strsplit_set (game_str_skip_bom (valid), "\r\n", -1);
}

/* Appending one line is as quick as saving a move. If it fails, only later rounds suffer. */
static void
append_line (const char *name, const char *word, const char *rest)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileOutputStream) stream = NULL;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, NULL);

  if (stream != NULL)
    g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, NULL, "%s %s\n", word, rest);
}

/* A line that is damaged names no board, and so is passed over. */
static void
read_answers (GHashTable *items_by_name)
{
  g_auto (GStrv) lines = read_lines (ANSWERS_FILE);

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

/* The newest comes first. */
static void
add_misses (GPtrArray *round, GHashTable *items_by_name)
{
  g_auto (GStrv) lines = read_lines (MISSES_FILE);
  GamePosition position;

  for (guint i = g_strv_length (lines); i-- > 0;)
    if (g_str_has_prefix (lines[i], "classic ") &&
        game_notation_parse_line (g_strchomp (strchr (lines[i], ' ') + 1), &position) &&
        !game_position_is_stuck (&position))
      add_board (round, items_by_name, &position, GAME_RULES_CLASSIC);
}

static int
compare_levels (gconstpointer first, gconstpointer second)
{
  return (*(Item *const *) first)->level - (*(Item *const *) second)->level;
}

GPtrArray *
game_practice_new_round (const GameKeptLessons *games, guint n_games, gboolean with_misses)
{
  GPtrArray *round = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) items_by_name = g_hash_table_new (g_str_hash, g_str_equal);

  if (with_misses)
    add_misses (round, items_by_name);

  for (guint i = 0; i < n_games; i++)
    for (guint j = 0; j < games[i].lessons.n_lessons; j++)
      add_board (round, items_by_name, &games[i].lessons.lessons[j].before, games[i].rules);

  /* The sort is stable, so boards of one level keep the order of the games. */
  read_answers (items_by_name);
  g_ptr_array_sort (round, compare_levels);
  g_ptr_array_set_size (round, (int) MIN (round->len, GAME_PRACTICE_ROUND_LENGTH));

  return round;
}

void
game_practice_keep_miss (const GamePosition *position)
{
  g_autofree char *line = game_notation_format_line (position);

  append_line (MISSES_FILE, "classic", line);
}

GameChallenge
game_practice_get_first (const GPtrArray *round)
{
  const Item *item = round->pdata[0];

  return (GameChallenge){
    game_symmetry_apply (item->n_answers % GAME_N_SYMMETRIES, &item->position), item->rules
  };
}

void
game_practice_answer (GPtrArray *round, gboolean is_right)
{
  g_autofree Item *item = g_ptr_array_steal_index (round, 0);

  count_answer (item, is_right);
  append_line (ANSWERS_FILE, is_right ? "right" : "missed", item->name);

  if (!is_right)
    g_ptr_array_add (round, g_steal_pointer (&item));
}
