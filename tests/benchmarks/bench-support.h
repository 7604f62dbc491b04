#pragma once

#include "game-history.h"

#define BENCH_N_GAMES 10000

/* Plays a Classic game on 6×6 for that many moves, going back a little whenever it is lost. */
GameHistory *bench_play_long_game (guint n_moves);

/* Puts BENCH_N_GAMES finished 4×4 games into the store's folder, without an index. */
void bench_fill_store (const char *folder);

double bench_get_ms_since (gint64 start_us);

/* Sorts the samples too. */
double bench_find_median (double *samples, guint n_samples);

/* Sorts the samples, and prints their median and their range. */
void bench_report (const char *what, double *samples, guint n_samples, const char *unit);
