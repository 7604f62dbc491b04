#pragma once

#include <glib.h>

#define GAME_ERROR (game_error_quark ())

typedef enum
{
  GAME_ERROR_INVALID_OPTION,
  GAME_ERROR_INVALID_POSITION,
} GameError;

GQuark game_error_quark (void);

/* Returns a player's text, short and between quotation marks, for use in a message. */
char *game_error_quote (const char *text);

/* Returns "PROGRAM: MESSAGE" as one line of valid UTF-8, whatever bytes the message holds. */
char *game_error_to_line (const GError *error);
