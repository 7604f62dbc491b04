#include "game-summary.h"

#include <string.h>

/* The numbers on a line of the index, in order. */
typedef enum
{
  FIELD_FILE_SIZE,
  FIELD_ROWS,
  FIELD_COLUMNS,
  FIELD_RULES,
  FIELD_SCORE,
  FIELD_LARGEST,
  FIELD_MOVES,
  FIELD_LENGTH,
  FIELD_WON,
  FIELD_ASSISTS,
  FIELD_PLAYED_AT,
  FIELD_SECONDS_PLAYED,
  FIELD_FROM_FILE,
  FIELD_FAMILY,
  FIELD_OVER,
  FIELD_DAY,
  FIELD_SECONDS_TO_GOAL,
  N_FIELDS,
} Field;

/* The line of an assisted game goes on with two GameResults. */
#define N_RESULT_FIELDS 6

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
  const GameMetadata *metadata = game_history_get_metadata (history);

  return (GameResult){
    .score = end.score,
    .largest = game_position_get_largest (&end.position),
    .moves = end.moves,
    .won = end.winning_move > 0,
    .seconds_played = metadata->seconds_played,
    .seconds_to_goal = metadata->seconds_to_goal,
  };
}

/* A kept line, and a file that was set aside, have their game's id and then a tilde. The seed tells
 * whether such a file really is the same game. The hash is FNV-1a. */
static guint64
compute_family (const char *id, guint64 seed)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (; *id != '\0' && *id != GAME_RELATED_MARK[0]; id++)
    hash = (hash ^ (guint8) *id) * G_GUINT64_CONSTANT (0x100000001b3);

  return hash ^ seed;
}

GameSummary *
game_summary_new (const char *id, goffset file_size, const GameHistory *history)
{
  GameSummary *self = g_object_new (GAME_TYPE_SUMMARY, NULL);
  GameState state = game_history_get_state (history);
  const GameHistory *unassisted = game_history_get_unassisted (history);

  self->id = g_strdup (id);
  self->file_size = file_size;
  self->kind = game_history_get_kind (history);
  self->score = state.score;
  self->largest = game_position_get_largest (&state.position);
  self->moves = state.moves;
  self->length = game_history_get_length (history);
  self->won = state.winning_move > 0;
  self->is_over = game_state_is_over (&state);
  self->metadata = *game_history_get_metadata (history);
  self->furthest = get_result (history, &state);
  self->family = compute_family (id, state.seed);

  if (unassisted != NULL)
    self->unassisted = unassisted == history ? self->furthest : get_result (unassisted, NULL);

  return self;
}

GameSummary *
game_summary_get_record (GameSummary *self, gboolean assisted)
{
  const GameResult *result = assisted ? &self->furthest : &self->unassisted;
  gboolean went_on_with_help = self->furthest.moves != self->unassisted.moves ||
                               self->furthest.score != self->unassisted.score;
  GameSummary *record;

  if (self->metadata.from_file || result->moves == 0 || (assisted && !went_on_with_help))
    return NULL;

  if (self->metadata.assists == 0)
    return g_object_ref (self);

  record = g_object_new (GAME_TYPE_SUMMARY, NULL);
  record->id = g_strdup (self->id);
  record->kind = self->kind;
  record->family = self->family;
  record->score = result->score;
  record->largest = result->largest;
  record->moves = record->length = result->moves;
  record->won = result->won;
  record->metadata = self->metadata;
  record->metadata.assists = assisted ? self->metadata.assists : 0;
  record->metadata.seconds_played = result->seconds_played;
  record->metadata.seconds_to_goal = result->seconds_to_goal;

  return record;
}

GameResult
game_summary_get_result_for_best (const GameSummary *self)
{
  GameResult result = self->metadata.from_file ? (GameResult){ 0 } : self->unassisted;

  if (game_metadata_count_for_best (&self->metadata) && self->furthest.score >= result.score)
    return self->furthest;

  return result;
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
      return self->metadata.assists != 0;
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

static void
append_numbers (GString *text, const guint64 *numbers, guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    g_string_append_printf (text, " %" G_GUINT64_FORMAT, numbers[i]);
}

static void
append_result (GString *text, const GameResult *result)
{
  const guint64 fields[N_RESULT_FIELDS] = { result->score,          result->largest,
                                            result->moves,          result->won ? 1 : 0,
                                            result->seconds_played, result->seconds_to_goal };

  append_numbers (text, fields, N_RESULT_FIELDS);
}

/* The index has many numbers and a hash that guards them, so they need none of strtoull()'s slow
 * checks. */
static void
take_numbers (const char **text, guint64 *numbers, guint n_numbers)
{
  const char *next = *text;

  for (guint i = 0; i < n_numbers; i++)
    {
      guint64 number = 0;

      for (next += *next == ' '; *next >= '0' && *next <= '9'; next++)
        number = number * 10 + (guint64) (*next - '0');

      numbers[i] = number;
    }

  *text = next;
}

static gboolean
parse_result (const char **text, GameResult *result)
{
  guint64 fields[N_RESULT_FIELDS];

  take_numbers (text, fields, N_RESULT_FIELDS);
  *result = (GameResult){ fields[0],         (GameExponent) fields[1],
                          (guint) fields[2], fields[3] != 0,
                          fields[4],         fields[5] };
  return fields[1] <= GAME_MAX_EXPONENT && (result->moves == 0 || result->largest > 0);
}

void
game_summary_append_line (const GameSummary *self, GString *text)
{
  g_autoptr (GString) body = g_string_new (NULL);
  const guint64 fields[N_FIELDS] = {
    [FIELD_FILE_SIZE] = (guint64) self->file_size,
    [FIELD_ROWS] = self->kind.size.rows,
    [FIELD_COLUMNS] = self->kind.size.columns,
    [FIELD_RULES] = self->kind.rules,
    [FIELD_SCORE] = self->score,
    [FIELD_LARGEST] = self->largest,
    [FIELD_MOVES] = self->moves,
    [FIELD_LENGTH] = self->length,
    [FIELD_WON] = self->won ? 1 : 0,
    [FIELD_ASSISTS] = self->metadata.assists,
    [FIELD_PLAYED_AT] = self->metadata.played_at,
    [FIELD_SECONDS_PLAYED] = self->metadata.seconds_played,
    [FIELD_FROM_FILE] = self->metadata.from_file ? 1 : 0,
    [FIELD_FAMILY] = self->family,
    [FIELD_OVER] = self->is_over ? 1 : 0,
    [FIELD_DAY] = self->metadata.day,
    [FIELD_SECONDS_TO_GOAL] = self->metadata.seconds_to_goal,
  };

  append_numbers (body, fields, N_FIELDS);

  if (self->metadata.assists != 0)
    {
      append_result (body, &self->furthest);
      append_result (body, &self->unassisted);
    }

  g_string_append_printf (body, " %s", self->id);

  g_string_append_printf (text, "%u%s\n", g_str_hash (body->str), body->str);
}

static gboolean
fields_are_valid (const guint64 *fields)
{
  return MIN (fields[FIELD_ROWS], fields[FIELD_COLUMNS]) >= GAME_MIN_SIDE &&
         MAX (fields[FIELD_ROWS], fields[FIELD_COLUMNS]) <= GAME_MAX_SIDE &&
         fields[FIELD_RULES] < GAME_N_RULES && fields[FIELD_LARGEST] > 0 &&
         fields[FIELD_LARGEST] <= GAME_MAX_EXPONENT && fields[FIELD_PLAYED_AT] <= GAME_MAX_TIME;
}

GameSummary *
game_summary_parse_line (const char *line)
{
  guint64 fields[N_FIELDS];
  GameResult furthest;
  GameResult unassisted;
  GameSummary *self;
  const char *rest = line;
  guint64 hash;

  take_numbers (&rest, &hash, 1);
  if (hash != g_str_hash (rest))
    return NULL;

  take_numbers (&rest, fields, N_FIELDS);
  furthest = unassisted =
      (GameResult){ fields[FIELD_SCORE],          (GameExponent) fields[FIELD_LARGEST],
                    (guint) fields[FIELD_MOVES],  fields[FIELD_WON] != 0,
                    fields[FIELD_SECONDS_PLAYED], fields[FIELD_SECONDS_TO_GOAL] };

  if (fields[FIELD_ASSISTS] != 0 &&
      (!parse_result (&rest, &furthest) || !parse_result (&rest, &unassisted)))
    return NULL;

  if (*rest != ' ' || !fields_are_valid (fields))
    return NULL;

  self = g_object_new (GAME_TYPE_SUMMARY, NULL);
  self->id = g_strdup (rest + 1);
  self->file_size = (goffset) fields[FIELD_FILE_SIZE];
  self->kind.size = (GameSize){ (guint8) fields[FIELD_ROWS], (guint8) fields[FIELD_COLUMNS] };
  self->kind.rules = (GameRules) fields[FIELD_RULES];
  self->score = fields[FIELD_SCORE];
  self->largest = (GameExponent) fields[FIELD_LARGEST];
  self->moves = (guint) fields[FIELD_MOVES];
  self->length = (guint) fields[FIELD_LENGTH];
  self->won = fields[FIELD_WON] != 0;
  self->is_over = fields[FIELD_OVER] != 0;
  self->metadata = (GameMetadata){
    .assists = (GameAssists) fields[FIELD_ASSISTS],
    .played_at = fields[FIELD_PLAYED_AT],
    .seconds_played = fields[FIELD_SECONDS_PLAYED],
    .from_file = fields[FIELD_FROM_FILE] != 0,
    .day = game_day_from_number (fields[FIELD_DAY]),
    .seconds_to_goal = fields[FIELD_SECONDS_TO_GOAL],
  };
  self->furthest = furthest;
  self->unassisted = unassisted;
  self->family = fields[FIELD_FAMILY];

  return self;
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

GameSummary *
game_summaries_find_latest (GPtrArray *summaries, const GameKind *kind)
{
  GameSummary *latest = NULL;

  for (guint i = 0; i < summaries->len; i++)
    {
      GameSummary *game = summaries->pdata[i];

      if ((kind == NULL ||
           (game_kind_equal (game->kind, *kind) && game->metadata.day == GAME_NO_DAY)) &&
          !game_summary_is_kept_line (game) &&
          (latest == NULL || game_summary_compare (game, latest, GAME_ORDER_DATE) > 0))
        latest = game;
    }

  return latest;
}
