#pragma once

#include "game-network-spec.h"

/* A trained n-tuple network. It never changes, so any thread may use it. */
typedef struct _GameNetwork GameNetwork;

#define GAME_STEPS_PER_POINT 1024.0F

/* Returns the file of a network with these weights, one for each that the spec has, in such steps.
 * Weights of 0 take no room. */
GBytes *game_network_encode (const GameNetworkSpec *spec, const gint32 *weights);

/* Refuses a file that is damaged, or that was made for another spec. */
GameNetwork *game_network_decode (const GameNetworkSpec *spec, GBytes *file, GError **error);
void game_network_free (GameNetwork *self);

/* Returns the points that good play makes, on average, from this afterstate to the end. */
float game_network_evaluate (const GameNetwork *self, GamePacked board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameNetwork, game_network_free)
