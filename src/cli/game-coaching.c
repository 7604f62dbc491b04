#include "game-coaching.h"

#include "game-options.h"

#include <glib/gi18n.h>

GOptionEntry
game_coaching_get_effort_entry (char **name)
{
  return (GOptionEntry){
    .long_name = "effort",
    .arg = G_OPTION_ARG_FILENAME,
    .arg_data = name,
    .description = _ ("Think this hard about each move"),
    .arg_description = "quick|normal|deep",
  };
}

gboolean
game_coaching_parse_effort (const char *name, GameEffort *effort, GError **error)
{
  *effort = GAME_EFFORT_NORMAL;

  return name == NULL || game_effort_from_name (name, effort) ||
         game_options_set_error (error, name, _ ("--effort takes quick, normal or deep"));
}
