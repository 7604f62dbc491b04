#include "game-summary.h"

#include <string.h>

#define FNV_START G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001b3)

/* An id that the store makes, with an x for each hexadecimal digit. */
#define ID_FORM "xxxxxxxx-xxxxxx-xxxxxxxx-xxxxxxxx"

#define FIELD(name)                                                                                \
  {                                                                                                \
    offsetof (GameSummary, name), sizeof ((GameSummary *) NULL)->name                              \
  }

#define RESULT_FIELD(result, name)                                                                 \
  {                                                                                                \
    offsetof (GameSummary, result) + offsetof (GameResult, name),                                  \
        sizeof ((GameResult *) NULL)->name                                                         \
  }

#define RESULT_FIELDS(result)                                                                      \
  RESULT_FIELD (result, score), RESULT_FIELD (result, largest), RESULT_FIELD (result, moves),      \
      RESULT_FIELD (result, won), RESULT_FIELD (result, is_over),                                  \
      RESULT_FIELD (result, played_at), RESULT_FIELD (result, seconds_played),                     \
      RESULT_FIELD (result, seconds_to_goal)

/* The numbers on a line of the index, in order. The furthest result has the game's length and
 * times. */
static const struct
{
  gsize offset;
  gsize size;
} fields[] = {
  FIELD (file_size),
  FIELD (kind.size.rows),
  FIELD (kind.size.columns),
  FIELD (kind.rules),
  FIELD (score),
  FIELD (largest),
  FIELD (moves),
  FIELD (n_unassisted),
  FIELD (won),
  FIELD (is_over),
  FIELD (metadata.assists),
  FIELD (metadata.from_file),
  FIELD (metadata.day),
  RESULT_FIELDS (furthest),
  RESULT_FIELDS (unassisted),
  FIELD (opening),
  FIELD (digest),
  FIELD (board),
  FIELD (family),
};

G_DEFINE_FINAL_TYPE (GameSummary, game_summary, G_TYPE_OBJECT)

static void
game_summary_finalize (GObject *object)
{
  g_free (GAME_SUMMARY (object)->id);

  G_OBJECT_CLASS (game_summary_parent_class)->finalize (object);
}

static void
game_summary_class_init (GameSummaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_summary_finalize;
}

static void
game_summary_init (GameSummary *self)
{
}

/* The current state, if it is given, usually saves replaying the last moves. */
static GameResult
get_result (const GameHistory *history, const GameState *current)
{
  guint length = game_history_get_length (history);
  GameState end = current != NULL && current->moves == length
                      ? *current
                      : game_history_get_state_at (history, length);
  const GameMetadata *metadata = &history->metadata;

  return (GameResult){
    .score = end.score,
    .largest = game_position_get_largest (&end.position),
    .moves = end.moves,
    .won = end.winning_move > 0,
    .is_over = game_state_is_over (&end),
    .played_at = metadata->played_at,
    .seconds_played = metadata->seconds_played,
    .seconds_to_goal = metadata->seconds_to_goal,
  };
}

static guint64
hash_bytes (guint64 hash, gconstpointer bytes, gsize n_bytes)
{
  for (gsize i = 0; i < n_bytes; i++)
    hash = (hash ^ ((const guint8 *) bytes)[i]) * FNV_PRIME;

  return hash;
}

guint64
game_summary_hash_position (const GamePosition *position)
{
  return hash_bytes (hash_bytes (FNV_START, &position->size, sizeof position->size),
                     position->exponents, game_size_count_cells (position->size));
}

guint64
game_summary_extend_digest (guint64 digest, const GameTurn *turn)
{
  return (digest ^ (digest >> 32) ^ ((guint64) turn->check << 8 | turn->direction)) * FNV_PRIME;
}

gboolean
game_id_is_made_here (const char *id)
{
  for (const char *form = ID_FORM; *form != '\0'; form++, id++)
    if (*form == 'x' ? !g_ascii_isxdigit (*id) : *id != *form)
      return FALSE;

  return TRUE;
}

/* The stem of an id is what is left without the mark of a kept line, of a file that was set aside,
 * or of a sync tool's conflict copy. */
static gsize
get_stem_length (const char *id)
{
  static const char *const marks[] = { GAME_RELATED_MARK, ".sync-conflict", " (" };
  gsize length = strlen (game_id_is_made_here (id) ? ID_FORM : id);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (strstr (id, marks[i]) != NULL)
      length = MIN (length, (gsize) (strstr (id, marks[i]) - id));

  return length;
}

GameSummary *
game_summary_new (const char *id, goffset file_size, const GameHistory *history)
{
  GameSummary *self = g_object_new (GAME_TYPE_SUMMARY, NULL);
  GameState state = game_history_get_state (history);
  const GameState *start = game_history_get_start (history);
  const guint64 setup[] = { start->rules, start->seed, start->score };
  const GameHistory *unassisted = game_history_get_unassisted (history);

  self->id = g_strdup (id);
  self->file_size = file_size;
  self->kind = game_history_get_kind (history);
  self->score = state.score;
  self->largest = game_position_get_largest (&state.position);
  self->moves = state.moves;
  self->length = game_history_get_length (history);
  self->n_unassisted = game_history_count_unassisted (history);
  self->won = state.winning_move > 0;
  self->is_over = game_state_is_over (&state);
  self->metadata = history->metadata;
  self->furthest = get_result (history, &state);

  if (unassisted != NULL)
    self->unassisted = unassisted == history ? self->furthest : get_result (unassisted, NULL);

  self->board = game_summary_hash_position (&state.position);
  self->opening = self->digest =
      hash_bytes (game_summary_hash_position (&start->position), setup, sizeof setup);
  self->family = hash_bytes (self->opening, id, get_stem_length (id));

  for (guint i = 0; i < self->length; i++)
    self->digest = game_summary_extend_digest (self->digest, game_history_get_turn (history, i));

  return self;
}

static void
take_length_and_times (GameSummary *self, const GameResult *result)
{
  self->length = result->moves;
  self->metadata.played_at = result->played_at;
  self->metadata.seconds_played = result->seconds_played;
  self->metadata.seconds_to_goal = result->seconds_to_goal;
}

GameSummary *
game_summary_new_for_result (const GameSummary *game, const GameResult *result)
{
  GameSummary *self = g_object_new (GAME_TYPE_SUMMARY, NULL);

  self->id = g_strdup (game->id);
  self->kind = game->kind;
  self->family = game->family;
  self->metadata = game->metadata;
  self->score = result->score;
  self->largest = result->largest;
  self->moves = result->moves;
  self->won = result->won;
  self->is_over = result->is_over;
  take_length_and_times (self, result);

  return self;
}

gboolean
game_summary_is_kept_line (const GameSummary *self)
{
  return strstr (self->id, GAME_KEPT_LINE_MARK) != NULL;
}

static guint64
get_sort_key (const GameSummary *self, GameOrder order)
{
  switch (order)
    {
    case GAME_ORDER_SIZE:
      return game_size_count_cells (self->kind.size) << 16 | (guint) self->kind.size.rows << 8 |
             self->kind.rules;
    case GAME_ORDER_SCORE:
      return self->score;
    case GAME_ORDER_LARGEST:
      return self->largest;
    case GAME_ORDER_MOVES:
      return self->moves;
    case GAME_ORDER_TIME_PLAYED:
      return self->metadata.seconds_played;
    case GAME_ORDER_ASSISTED:
      return self->moves > self->n_unassisted;
    case GAME_ORDER_DATE:
    default:
      return self->metadata.played_at;
    }
}

int
game_summary_compare (const GameSummary *a, const GameSummary *b, GameOrder order)
{
  if (get_sort_key (a, order) == get_sort_key (b, order))
    order = GAME_ORDER_DATE;

  if (get_sort_key (a, order) == get_sort_key (b, order))
    return g_strcmp0 (a->id, b->id);

  return get_sort_key (a, order) < get_sort_key (b, order) ? -1 : 1;
}

void
game_summary_append_line (const GameSummary *self, GString *text)
{
  g_autoptr (GString) body = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const guint8 *field = G_STRUCT_MEMBER_P (self, fields[i].offset);

      g_string_append_printf (body, " %" G_GUINT64_FORMAT,
                              fields[i].size == sizeof (guint64)   ? *(const guint64 *) field
                              : fields[i].size == sizeof (guint32) ? *(const guint32 *) field
                                                                   : *field);
    }

  g_string_append_printf (body, " %s", self->id);
  g_string_append_printf (text, "%u%s\n", g_str_hash (body->str), body->str);
}

/* The index has many numbers and a hash that guards them, so they need none of strtoull()'s slow
 * checks. */
static guint64
take_number (const char **text)
{
  const char *next = *text;
  guint64 number = 0;

  for (next += *next == ' '; *next >= '0' && *next <= '9'; next++)
    number = number * 10 + (guint64) (*next - '0');

  *text = next;
  return number;
}

static gboolean
is_valid_result (const GameResult *result)
{
  return result->largest <= GAME_MAX_EXPONENT && (result->moves == 0 || result->largest > 0) &&
         result->played_at <= GAME_MAX_TIME;
}

static gboolean
is_valid (const GameSummary *self)
{
  GameSize size = self->kind.size;

  return MIN (size.rows, size.columns) >= GAME_MIN_SIDE &&
         MAX (size.rows, size.columns) <= GAME_MAX_SIDE && self->kind.rules < GAME_N_RULES &&
         self->largest > 0 && self->largest <= GAME_MAX_EXPONENT &&
         is_valid_result (&self->furthest) && is_valid_result (&self->unassisted);
}

GameSummary *
game_summary_parse_line (const char *line)
{
  g_autoptr (GameSummary) self = g_object_new (GAME_TYPE_SUMMARY, NULL);
  guint64 hash = take_number (&line);

  if (hash != g_str_hash (line))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      guint8 *field = G_STRUCT_MEMBER_P (self, fields[i].offset);

      if (fields[i].size == sizeof (guint64))
        *(guint64 *) field = take_number (&line);
      else if (fields[i].size == sizeof (guint32))
        *(guint32 *) field = (guint32) take_number (&line);
      else
        *field = (guint8) take_number (&line);
    }

  if (*line != ' ' || !is_valid (self))
    return NULL;

  self->id = g_strdup (line + 1);
  self->metadata.day = game_day_from_number (self->metadata.day);
  take_length_and_times (self, &self->furthest);

  return g_steal_pointer (&self);
}

gboolean
game_summary_has_id (gconstpointer self, gconstpointer id)
{
  return g_str_equal (((const GameSummary *) self)->id, id);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer order)
{
  return game_summary_compare (*(GameSummary *const *) a, *(GameSummary *const *) b,
                               *(const GameOrder *) order);
}

static int
compare_entries_backward (gconstpointer first, gconstpointer second, gpointer order)
{
  return -compare_entries (first, second, order);
}

void
game_summaries_sort (GPtrArray *summaries, GameOrder order, gboolean largest_first)
{
  g_ptr_array_sort_with_data (summaries, largest_first ? compare_entries_backward : compare_entries,
                              &order);
}
