#pragma once

#include "game-habit.h"
#include "game-rules.h"

/* Why one slide is worse than another. Each is a fact about the two boards, taken after the slides
 * and before any new tile. Where several hold, the one about the largest tile is given. */
typedef enum
{
  GAME_REASON_GOAL,    /* only the better slide makes the goal tile */
  GAME_REASON_CORNER,  /* only after the better slide is a largest tile in a corner */
  GAME_REASON_ENDS,    /* the exact chance of being stuck at once is 10 points higher */
  GAME_REASON_FORCED,  /* so is the chance of having to slide the largest tile out of its corner */
  GAME_REASON_EDGE,    /* only after the better slide is a largest tile on an edge */
  GAME_REASON_MERGE,   /* the better slide merges two large tiles, which the other parts */
  GAME_REASON_PAIR,    /* only after the better slide are two equal tiles ready to merge */
  GAME_REASON_CHAIN,   /* only after the better slide are a large tile and the next one side by side
                        */
  GAME_REASON_GAP,     /* only the better slide keeps the edge with the largest tile full */
  GAME_REASON_TRAPPED, /* only the slide played leaves a tile with none but much larger neighbours
                        */
  GAME_REASON_ROOM,    /* the better slide leaves more free cells on a crowded board */
  GAME_REASON_SETUP,   /* it merges and lines up more, as the habit counts it */
  GAME_REASON_OTHER,   /* none of these holds */
} GameReasonKind;

#define GAME_N_REASONS (GAME_REASON_OTHER + 1)

/* A board after a slide, with the cells that a reason speaks of. They may be free ones. */
typedef struct
{
  GamePosition position;
  guint8 is_marked[GAME_MAX_CELLS]; /* numbered like the position's exponents */
} GameMarkedBoard;

/* It owns no memory: copy it by assignment. */
typedef struct
{
  GameReasonKind kind;
  int habit; /* the GameHabit that it goes against, or GAME_NO_HABIT; even OTHER may have one */
  GameExponent tile;      /* the one that it is about */
  GameExponent next_tile; /* the smaller of the two, for CHAIN */
  guint chance;           /* in percent after the slide played, for ENDS and FORCED */

  /* For CORNER: whether the tile stood in a corner before the slide. */
  gboolean is_spoiled;

  GameMarkedBoard played;
  GameMarkedBoard better;
} GameReason;

/* Both directions must be legal. It is quick, and does not judge which of them is better. A reason
 * that belongs to `habit` goes before others; that may be GAME_NO_HABIT. */
void game_reason_find (GameReason *self,
                       const GamePosition *before,
                       GameRules rules,
                       GameDirection played,
                       GameDirection better,
                       int habit);

/* Names are for scripts and files, so they are never translated. */
const char *game_reason_kind_get_name (GameReasonKind kind);
