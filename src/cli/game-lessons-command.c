#include "game-commands.h"
#include "game-error.h"
#include "game-lesson-text.h"

gboolean
game_lessons_command_run (const GameArguments *arguments, GError **error)
{
  g_autofree char *story = NULL;
  const char *rule;
  GameLessons found;

  game_lessons_compute (&found, arguments->history, NULL);
  game_error_print (found.weights_error);

  g_print ("move\tplayed\tbetter\trisk_played\trisk_better\treason\ttext\n");

  for (guint i = 0; i < found.n_lessons; i++)
    {
      const GameLesson *lesson = &found.lessons[i];
      g_autofree char *text = game_lesson_describe (lesson);

      g_print ("%u\t%s\t%s\t%u\t%u\t%s\t%s\n", lesson->move + 1,
               game_direction_get_name (lesson->played), game_direction_get_name (lesson->better),
               lesson->risk_played, lesson->risk_better,
               game_reason_kind_get_name (lesson->reason.kind), text);
    }

  /* Standard output holds the table alone, for scripts. */
  story = game_lessons_describe (&found);
  rule = game_lessons_get_rule (&found);
  g_printerr ("%s\n", story);
  if (rule != NULL)
    g_printerr ("%s\n", rule);

  return TRUE;
}
