#pragma once

/* Without a GPU, GTK emulates GL in software, which starts and answers far slower than its cairo
 * renderer does. This picks cairo there, unless the player has set GSK_RENDERER. It changes the
 * environment, so call it before there are threads. */
void game_renderer_choose (void);
