#include "game-renderer.h"

#include "game-compat.h"

#include <glob.h>

/* GTK has no quick way to ask for a GPU, so this looks for the drivers' device files. */
static gboolean
has_gpu (void)
{
  static const char *const devices[] = { "/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg",
                                         "/dev/mali*", "/dev/kgsl*" };
  gboolean found = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (devices) && !found; i++)
    {
      glob_t matches;

      found = glob (devices[i], GLOB_NOSORT, NULL, &matches) == 0;
      globfree (&matches);
    }

  return found;
}

void
game_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  game_compat_disable_gl ();
}
