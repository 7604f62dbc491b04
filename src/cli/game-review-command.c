#include "game-commands.h"
#include "game-error.h"
#include "game-review-text.h"

#include <glib/gi18n.h>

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
      const GameMoveCost *worst = &findings->worst[i];
      g_autofree char *cost = game_move_cost_describe_cost (worst);

      /* Translators: the move's number, "You played up; left was better", and what that cost. */
      g_print (_ ("Move %u: %s. %s.\n"), worst->move + 1, game_move_cost_describe (worst), cost);
    }
}

/* Scripts read the table, so it is the same in every language. */
static void
print_table (GameReview *review)
{
  GameMoveCost row;

  g_print ("move\tplayed\tbest\tcost\n");

  for (guint move = 0; game_review_get_cost (review, move, &row); move++)
    {
      char cost[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (cost, sizeof cost, "%.2f", row.cost);
      g_print ("%u\t%s\t%s\t%s\n", move + 1, game_direction_get_name (row.played),
               game_direction_get_name (row.cost > 0 ? row.best : row.played), cost);
    }
}

gboolean
game_review_command_run (const GameArguments *arguments, GError **error)
{
  g_autoptr (GameReview) review = game_review_new (arguments->history, arguments->effort);
  GameReviewSummary findings;

  game_review_run (review, NULL);
  findings = game_review_get_summary (review);

  game_error_print (findings.weights_error);

  if (arguments->wants_table)
    print_table (review);
  else
    print_findings (&findings);

  return TRUE;
}
