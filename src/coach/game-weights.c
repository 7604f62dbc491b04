#include "config.h"

#include "game-weights.h"

#include "game-paths.h"

#include <glib/gi18n.h>

static char *
find_folder (void)
{
  const char *chosen = g_getenv ("TWENTY48_WEIGHTS");
  char *own = chosen == NULL ? game_paths_find (WEIGHTS_DIR_WHEN_BUILT, WEIGHTS_DIR_WHEN_INSTALLED)
                             : g_strdup (chosen);

  return own != NULL ? own : g_strdup (WEIGHTS_DIR);
}

GameNetwork *
game_weights_load (const GameNetworkSpec *spec, const char *folder, GError **error)
{
  g_autofree char *path = game_network_spec_build_path (spec, folder);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  GameNetwork *network = bytes != NULL ? game_network_decode (spec, bytes, error) : NULL;

  if (file != NULL)
    g_prefix_error (error, "%s: ", name);

  return network;
}

const GameNetwork *
game_weights_get (const GameNetworkSpec *spec, const GError **error)
{
  static gsize was_tried[GAME_N_NETWORKS];
  static GameNetwork *networks[GAME_N_NETWORKS];
  static GError *errors[GAME_N_NETWORKS];
  gssize i = spec - game_network_specs;

  if (g_once_init_enter (&was_tried[i]))
    {
      g_autofree char *folder = find_folder ();

      networks[i] = game_weights_load (spec, folder, &errors[i]);
      g_prefix_error (&errors[i], "%s: ", _ ("The coach is weaker without its weights"));
      g_once_init_leave (&was_tried[i], TRUE);
    }

  if (errors[i] != NULL)
    *error = errors[i];

  return networks[i];
}
