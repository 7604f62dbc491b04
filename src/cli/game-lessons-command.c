#include "game-commands.h"
#include "game-console.h"
#include "game-lesson-text.h"

#include <glib/gi18n.h>
#include <unistd.h>

static void
show_progress (double fraction, gpointer data)
{
  g_printerr ("\r");
  g_printerr (_ ("Studying the game: %u%%"), (guint) (100 * fraction));

  /* Erases the line. */
  if (fraction >= 1)
    g_printerr ("\r\033[K");
}

gboolean
game_lessons_command_run (const GameArguments *arguments, GError **error)
{
  g_autofree char *story = NULL;
  const char *habit;
  GameReport report;

  game_report_compute (&report, arguments->history, 0,
                       isatty (STDERR_FILENO) ? show_progress : NULL, NULL, NULL);
  game_console_print_error (report.weights_error);

  g_print ("move\tplayed\tbetter\trisk_played\trisk_better\treason\ttext\n");

  for (guint i = 0; i < report.n_lessons; i++)
    {
      const GameLesson *lesson = &report.lessons[i];
      g_autofree char *text = game_lesson_describe (lesson);

      g_print ("%u\t%s\t%s\t%u\t%u\t%s\t%s\n", lesson->move + 1,
               game_direction_get_name (lesson->played), game_direction_get_name (lesson->better),
               lesson->risk_played, lesson->risk_better,
               game_reason_kind_get_name (lesson->reason.kind), text);
    }

  /* Standard output holds the table alone, for scripts. */
  story = game_report_describe (&report);
  habit = game_report_get_habit (&report);
  g_printerr ("%s\n", story);
  if (habit != NULL)
    g_printerr ("%s\n", habit);

  return TRUE;
}
