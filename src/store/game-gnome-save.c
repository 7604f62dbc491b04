#include "game-gnome-save.h"

#include "game-file.h"

#include <glib/gstdio.h>

/* A save that cannot be read is not passed over, so that opening it tells the player why. */
static gboolean
is_lost (const char *path)
{
  g_autoptr (GameHistory) history = game_file_read_argument (path, NULL, NULL);

  return history != NULL && game_state_is_over (game_history_get_start (history));
}

GFile *
game_gnome_save_find (void)
{
  /* Those of a system package, the Flatpak and the Snap. */
  const char *const data_folders[][2] = {
    { g_get_user_data_dir (), "" },
    { g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data" },
    { g_get_home_dir (), "snap/gnome-2048/current/.local/share" },
  };
  g_autofree char *latest = NULL;
  time_t latest_time = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (data_folders); i++)
    {
      g_autofree char *path =
          g_build_filename (data_folders[i][0], data_folders[i][1], "gnome-2048", "saved", NULL);
      GStatBuf status;

      if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) ||
          (latest != NULL && status.st_mtime <= latest_time) || is_lost (path))
        continue;

      g_free (latest);
      latest = g_steal_pointer (&path);
      latest_time = status.st_mtime;
    }

  return latest != NULL ? g_file_new_for_path (latest) : NULL;
}
