#include "game-review-command.h"

#include "game-coaching.h"
#include "game-console.h"
#include "game-verdict-text.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void
print_findings (const GameReviewSummary *findings)
{
  char accuracy[G_ASCII_DTOSTR_BUF_SIZE];

  /* Scripts read these two lines, so they are the same in every language. */
  g_ascii_formatd (accuracy, sizeof accuracy, "%.1f", findings->accuracy);
  g_strlcat (accuracy, "%", sizeof accuracy);
  g_print ("Accuracy: %s\nMoves: %u\n", findings->n_choices > 0 ? accuracy : "none",
           findings->n_moves);

  for (guint i = 0; i < findings->n_worst; i++)
    {
      const GameVerdict *verdict = &findings->worst[i];
      g_autofree char *cost = game_verdict_describe_cost (verdict);

      /* Translators: the move's number, "You played up; left was better", and what that cost. */
      g_print (_ ("Move %u: %s. %s.\n"), verdict->move + 1, game_verdict_describe (verdict), cost);
    }
}

int
game_review_command_run (const char *const *argv)
{
  const char *summary = _ ("Print the accuracy of the game in FILE, and its worst moves.");
  g_autofree char *effort_name = NULL;
  const GOptionEntry more[] = { game_coaching_get_effort_entry (&effort_name),
                                G_OPTION_ENTRY_NULL };
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GameReview) review = NULL;
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  GameReviewSummary findings;
  GameEffort effort;

  if (!game_options_parse (&options, summary, more, argv, &error) ||
      !game_coaching_parse_effort (effort_name, &effort, &error))
    return game_console_fail (error, GAME_EXIT_USAGE);

  if (options.wants_version)
    return game_console_print_version ();

  history = game_console_read_file (&options, &error);
  if (history == NULL)
    return game_console_fail (error, game_options_get_exit_status (error));

  review = game_review_new (history, effort);
  game_review_wait (review);
  findings = game_review_get_summary (review);

  game_console_warn (findings.weights_error);
  print_findings (&findings);

  return EXIT_SUCCESS;
}
