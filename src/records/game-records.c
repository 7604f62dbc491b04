#include "game-records.h"

/* These two say how a game began, and so hold even before its first move. */
#define GIVEN_START (GAME_ASSIST_SEED | GAME_ASSIST_POSITION)

static gboolean
is_unplayed_daily (const GameHistory *history)
{
  return history->metadata.day != GAME_NO_DAY && !history->metadata.from_file &&
         game_history_get_length (history) == 0;
}

/* Yesterday and tomorrow are today for some friend. */
static gboolean
is_on_time (GameDay day, GameDay today)
{
  return ABS (game_day_count_until (day, today)) <= 1;
}

GameAssists
game_records_get_help (const GameHistory *history, GameDay today)
{
  return is_unplayed_daily (history) && !is_on_time (history->metadata.day, today)
             ? history->metadata.assists | GAME_ASSIST_SEED
             : history->metadata.assists;
}

static GameAssists
limit_to_result (GameAssists help, guint n_moves, guint n_unassisted)
{
  if (n_moves > n_unassisted)
    return help;

  return n_unassisted == 0 ? help & GIVEN_START : 0;
}

GameAssists
game_records_get_result_help (const GameHistory *history, GameDay today)
{
  return limit_to_result (game_records_get_help (history, today), game_history_get_cursor (history),
                          game_history_count_unassisted (history));
}

gboolean
game_records_is_assisted (const GameSummary *game)
{
  return limit_to_result (game->metadata.assists, game->moves, game->n_unassisted) != 0;
}

gboolean
game_records_takes_hint (const GameSummary *game, guint64 board)
{
  return !game->is_over && (game->metadata.assists & GAME_ASSIST_HINT) == 0 && game->board == board;
}

gboolean
game_records_reveals_tiles (const GameSummary *game, const GameSummary *twin)
{
  return (game->metadata.from_file || (game->metadata.assists & GAME_ASSIST_SEED) != 0) &&
         !twin->metadata.from_file && (twin->metadata.assists & GAME_ASSIST_SEED) == 0 &&
         twin->length > 0 && !twin->is_over;
}

gboolean
game_records_can_start_over (const GameHistory *history)
{
  return (history->metadata.assists & GAME_ASSIST_POSITION) != 0 &&
         game_history_get_length (history) > 0;
}

GameHistory *
game_records_start_over (const GameHistory *history)
{
  const GameState *start = game_history_get_start (history);
  GameSetup setup = game_setup_make (start->position.size, start->rules);

  setup.position = start->position;
  setup.score = start->score;
  setup.seed_is_chosen = (history->metadata.assists & GAME_ASSIST_SEED) != 0;
  if (setup.seed_is_chosen)
    setup.seed = start->seed;

  return game_history_new (&setup);
}

/* A bare position or seed holds nothing that anyone has achieved, so it needs no mark. */
void
game_records_mark_opened (GameHistory *history)
{
  history->metadata.from_file = game_history_get_length (history) > 0 ||
                                game_history_get_start (history)->score > 0 ||
                                (history->metadata.assists & GIVEN_START) == 0;
}

gboolean
game_records_is_own (const GameSummary *game)
{
  return !game->metadata.from_file;
}

/* Two tries at one seed may begin with the same moves. They differ in the help that they had. */
gboolean
game_records_supersedes (const GameSummary *longer, const GameSummary *shorter)
{
  return shorter->length > 0 && longer->metadata.day == shorter->metadata.day &&
         (game_records_is_own (longer) || !game_records_is_own (shorter)) &&
         (shorter->metadata.assists & ~longer->metadata.assists) == 0 &&
         shorter->unassisted.moves <= longer->unassisted.moves;
}

/* Undo, hints and warnings leave a score the player's own. */
static gboolean
is_played_by_hand (const GameMetadata *metadata)
{
  return !metadata->from_file &&
         (metadata->assists & (GAME_ASSIST_AUTOPLAY | GAME_ASSIST_POSITION)) == 0;
}

gboolean
game_records_counts_for_best (const GameHistory *history)
{
  return is_played_by_hand (&history->metadata);
}

/* A game that a wrong clock has dated ahead must not outlast every reset. */
static gboolean
is_since_reset (const GameResult *result, guint64 reset_at, guint64 now)
{
  return reset_at == 0 || (result->played_at > reset_at && result->played_at <= now);
}

GameResult
game_records_get_best (const GameSummary *game, guint64 reset_at, guint64 now)
{
  GameResult best = { 0 };

  if (game_records_is_own (game) && is_since_reset (&game->unassisted, reset_at, now))
    best = game->unassisted;

  if (is_played_by_hand (&game->metadata) && is_since_reset (&game->furthest, reset_at, now) &&
      game->furthest.score >= best.score)
    best = game->furthest;

  return best;
}

GameSummary *
game_records_get_record (GameSummary *game, gboolean assisted)
{
  const GameResult *result = assisted ? &game->furthest : &game->unassisted;
  GameSummary *record;

  if (!game_records_is_own (game) || result->moves == 0 ||
      (assisted && game->length == game->n_unassisted))
    return NULL;

  if (game->metadata.assists == 0)
    return g_object_ref (game);

  record = game_summary_new_for_result (game, result);
  record->metadata.assists = assisted ? game->metadata.assists : 0;
  record->n_unassisted = assisted ? 0 : result->moves;

  return record;
}

gboolean
game_records_is_decided (const GameSummary *record)
{
  return record->is_over || record->won;
}

void
game_records_prepare_daily (GameHistory *history)
{
  if (is_unplayed_daily (history))
    history->metadata.assists &= ~(GameAssists) GAME_ASSIST_SEED;
}

void
game_records_judge_first_move (GameHistory *history, GameDay today)
{
  /* Unlike game_history_add_assist(), this leaves no unassisted record of the move just made. */
  if (history->metadata.day != GAME_NO_DAY && !is_on_time (history->metadata.day, today))
    history->metadata.assists |= GAME_ASSIST_SEED;
}

GameDayMarks
game_records_get_day_marks (const GameSummary *game, GameDay lenient_until)
{
  const GameMetadata *metadata = &game->metadata;
  gboolean was_counted =
      metadata->day <= lenient_until && (metadata->assists & GAME_ASSIST_SEED) == 0;

  if (metadata->day == GAME_NO_DAY || !game_records_is_own (game) || game->length == 0)
    return 0;

  return game->unassisted.moves > 0 || was_counted ? GAME_DAY_TRIED | GAME_DAY_COUNTED
                                                   : GAME_DAY_TRIED;
}

int
game_records_compare_tries (const GameSummary *a, const GameSummary *b)
{
  GameAssists a_seed = a->metadata.assists & GAME_ASSIST_SEED;
  GameAssists b_seed = b->metadata.assists & GAME_ASSIST_SEED;

  if (a->unassisted.moves != b->unassisted.moves)
    return a->unassisted.moves > b->unassisted.moves ? -1 : 1;
  if (a_seed != b_seed)
    return a_seed < b_seed ? -1 : 1;

  return -game_summary_compare (a, b, GAME_ORDER_SCORE);
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return (int) *(const GameDay *) a - (int) *(const GameDay *) b;
}

/* A streak lives while it reaches yesterday, today or tomorrow. Later days wait for their turn. */
GameStreak
game_records_count_streak (const GArray *days, GameDay today)
{
  g_autoptr (GArray) sorted = g_array_copy ((GArray *) days);
  const GameDay *day = (const GameDay *) sorted->data;
  GameStreak streak = { 0 };
  guint length = 0;

  g_array_sort (sorted, compare_days);

  for (guint i = 0; i < sorted->len && game_day_count_until (today, day[i]) <= 1; i++)
    {
      length = i > 0 && game_day_count_until (day[i - 1], day[i]) == 1 ? length + 1 : 1;
      streak.longest = MAX (streak.longest, length);

      if (is_on_time (day[i], today))
        streak.current = MAX (streak.current, length);
    }

  return streak;
}
