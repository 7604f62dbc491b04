#pragma once

#include "game-habit.h"
#include "game-history.h"

#define TEST_ALL_HABITS ((1U << GAME_N_HABITS) - 1)

/* A simulated player of Classic on 4×4, who slides at random among what its habits leave. */
typedef struct
{
  guint habits; /* a bit for each GameHabit */
  GameSymmetry home;
  double slip;    /* the chance of a slide that minds no habit */
  gboolean plans; /* it looks for merges three slides deep, where others look two */
} TestPupil;

/* Plays until the game is lost or has its goal. */
GameHistory *test_pupil_play (const TestPupil *self, guint64 seed);

/* Returns that many GameHistory with this outcome, from the seeds that follow `seed`. */
GPtrArray *test_pupil_collect (const TestPupil *self, guint n_games, gboolean won, guint64 seed);
