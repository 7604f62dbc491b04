#include "game-application.h"
#include "game-compat.h"
#include "game-disk.h"
#include "game-locale.h"
#include "game-style.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  game_compat_choose_renderer ();
  game_style_skip_theme ();
  game_locale_init ();
  game_disk_survive_size_limit ();
  application = game_application_new ();

  return g_application_run (application, argc, argv);
}
