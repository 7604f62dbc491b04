#pragma once

#include "game-position.h"

/* The hardest part of a game on 4×4 is the endgame, in which four large tiles, all different, take
 * up room while a 2048 has to be built in the other cells. The network for whole games seldom got
 * there in training, so a small network of its own learns the first endgame, which leads from
 * 16384, 8192, 4096 and 2048 to 32768. Later endgames play alike, since only the order of the large
 * tiles matters, and they are relabelled to look like the first. */
#define GAME_ENDGAME_N_TILES 4
#define GAME_ENDGAME_LOWEST 10 /* the exponent from which a tile counts as large */
#define GAME_ENDGAME_GOAL 15

/* About the points that follow a 32768. */
#define GAME_ENDGAME_BONUS 300000

/* If the position has just `n_tiles` large tiles, all different, gives them the values 16384, 8192
 * and so on, in order of size. Otherwise returns FALSE and changes nothing. */
gboolean game_endgame_relabel (GamePosition *position, guint n_tiles);

/* Relabels the position if it is an endgame. Otherwise returns FALSE and changes nothing. */
gboolean game_endgame_match (GamePosition *position);

/* Those two networks know only the layouts that their own play reaches. A third learns the same
 * stretch from the snakes and blocks that people build. Its goal is too far off to learn from, so
 * it also earns this much for each move until the tiles sum to the goal. */
#define GAME_LAYOUT_MOVE_REWARD 500

/* About how many such moves are left. */
guint game_endgame_count_moves (const GamePosition *position);
