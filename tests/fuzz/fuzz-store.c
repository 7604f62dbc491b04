#include "fuzz.h"
#include "game-slots.h"
#include "game-statistics.h"

#include <string.h>

static void
try_line (const char *line)
{
  g_autoptr (GListStore) games = g_list_store_new (GAME_TYPE_SUMMARY);
  g_autofree char *ended = g_strconcat (line, "\n", NULL);
  g_autofree char *id = NULL;
  g_autoptr (GameSummary) summary = game_summary_parse_line (line);
  g_autoptr (GameStatistics) statistics = NULL;
  guint64 best;

  if (game_slots_parse (ended, &best, &id))
    g_assert_true (id == NULL || strchr (id, '\n') == NULL);

  if (summary == NULL)
    return;

  g_list_store_append (games, summary);
  statistics =
      game_statistics_new (G_LIST_MODEL (games), summary->kind, game_records_is_assisted (summary));
  g_assert_cmpuint (statistics->by_date->len, <=, 1);
  g_assert_cmpuint (statistics->n_won, <=, statistics->n_decided);
}

/* The lines of the index and of the slots, also behind a right hash, which no fuzzer would guess.
 */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *body = size > 0 ? g_strndup ((const char *) data, size) : g_strdup ("");
  g_autofree char *hashed = g_strdup_printf ("%u%s", g_str_hash (body), body);

  try_line (body);
  try_line (hashed);

  return 0;
}
