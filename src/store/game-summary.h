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
  guint length; /* with the moves that are undone */
  gboolean won;
  gboolean is_over;
  GameMetadata metadata;

  GameResult furthest;   /* with the undone moves made again */
  GameResult unassisted; /* before the first help; it has no moves if there were none */

  /* Equal for a game and for the lines that were kept from it, which count as one in statistics. */
  guint64 family;
};

GameSummary *game_summary_new (const char *id, goffset file_size, const GameHistory *history);

/* Returns a reference to what the game adds to the assisted or the unassisted records, as a summary
 * with that score, or NULL if it adds nothing there. */
GameSummary *game_summary_get_record (GameSummary *self, gboolean assisted);

/* Returns as much of the game as counts for the Best; all zero if that is nothing. */
GameResult game_summary_get_result_for_best (const GameSummary *self);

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

/* Returns the game that was played last, or NULL. A `kind` of NULL stands for any, and only that
 * includes daily games. */
GameSummary *game_summaries_find_latest (GPtrArray *summaries, const GameKind *kind);
