#include "game-commands.h"
#include "game-diagnosis-text.h"
#include "game-error.h"
#include "game-file.h"

#include <glib/gi18n.h>

gboolean
game_habits_command_run (const GameArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref);
  g_autofree char *headline = NULL;
  g_autofree char *detail = NULL;
  GameDiagnosis diagnosis;

  for (char **file = arguments->files; *file != NULL; file++)
    {
      GameHistory *history = game_file_read_argument (*file, NULL, error);
      g_autofree char *quoted = game_error_quote (*file);

      if (history == NULL)
        return FALSE;

      g_ptr_array_add (games, history);
      if (!game_diagnosis_covers (game_history_get_kind (history)))
        g_printerr (_ ("%s is left out, since the habits are for Classic on 4×4.\n"), quoted);
    }

  game_diagnosis_compute (&diagnosis, games, games->len, NULL);
  g_print ("habit\ttext\n");

  for (guint i = 0; i < diagnosis.n_lacks; i++)
    {
      g_autofree char *text = game_diagnosis_describe_lack (&diagnosis, diagnosis.lacks[i]);

      g_print ("%s\t%s\n", game_habit_get_name (diagnosis.lacks[i]), text);
    }

  /* Standard output holds the table alone, for scripts. */
  headline = game_diagnosis_get_headline (&diagnosis);
  detail = game_diagnosis_describe (&diagnosis);
  if (diagnosis.n_lacks == 0)
    g_printerr ("%s\n%s\n", headline, detail);

  return TRUE;
}
