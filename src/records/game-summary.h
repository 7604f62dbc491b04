#pragma once

#include "game-history.h"

#include <glib-object.h>

/* Ids that are alike up to this mark count as one game in the records. */
#define GAME_RELATED_MARK "~"

/* The id of a kept line is its game's id, then this, then anything. */
#define GAME_KEPT_LINE_MARK GAME_RELATED_MARK "line-"

/* How far a game had come at some point. */
typedef struct
{
  guint64 score;
  GameExponent largest;
  guint moves;
  gboolean won;
  gboolean is_over;
  guint64 played_at;
  guint64 seconds_played;
  guint64 seconds_to_goal;
} GameResult;

#define GAME_TYPE_SUMMARY (game_summary_get_type ())

/* What the list of games shows of one. It is an object so that a GListModel can hold it, and it
 * never changes, so any thread may read it. */
G_DECLARE_FINAL_TYPE (GameSummary, game_summary, GAME, SUMMARY, GObject)

struct _GameSummary
{
  GObject parent_instance;

  char *id;
  goffset file_size; /* a game file only grows, so this tells whether the summary is current */

  GameKind kind;
  guint64 score;
  GameExponent largest;
  guint moves;
  guint length;       /* with the moves that are undone */
  guint n_unassisted; /* of those, the ones from before the first help */
  gboolean won;
  gboolean is_over;
  GameMetadata metadata;

  GameResult furthest;   /* with the undone moves made again */
  GameResult unassisted; /* before the first help; it has no moves if there were none */

  /* Hashes, which are equal where games have the same... */
  guint64 opening; /* start and seed */
  guint64 digest;  /* opening and turns */
  guint64 board;   /* position on the board */
  guint64 family;  /* opening and stem of the id; statistics count them as one */
};

GameSummary *game_summary_new (const char *id, goffset file_size, const GameHistory *history);

/* Returns the game as if it had stopped at that result. */
GameSummary *game_summary_new_for_result (const GameSummary *game, const GameResult *result);

/* Returns the digest of a game that has one more turn. Without a turn, it is the opening. */
guint64 game_summary_extend_digest (guint64 digest, const GameTurn *turn);

guint64 game_summary_hash_position (const GamePosition *position);

/* Whether the id starts as those that the store makes: with a time, a part of the seed and a random
 * number. */
gboolean game_id_is_made_here (const char *id);

/* Whether it holds moves that were undone and replaced in another game. */
gboolean game_summary_is_kept_line (const GameSummary *self);

typedef enum
{
  GAME_ORDER_DATE,
  GAME_ORDER_SIZE,
  GAME_ORDER_SCORE,
  GAME_ORDER_LARGEST,
  GAME_ORDER_MOVES,
  GAME_ORDER_TIME_PLAYED,
  GAME_ORDER_ASSISTED,
} GameOrder;

/* A summary as a line of the index, and back. Returns NULL for a line that is damaged. */
void game_summary_append_line (const GameSummary *self, GString *text);
GameSummary *game_summary_parse_line (const char *line);

/* A GEqualFunc, for finding a game in an array. */
gboolean game_summary_has_id (gconstpointer self, gconstpointer id);

/* Compares in ascending order. Ties go by date, and then by id. */
int game_summary_compare (const GameSummary *a, const GameSummary *b, GameOrder order);
void game_summaries_sort (GPtrArray *summaries, GameOrder order, gboolean largest_first);
