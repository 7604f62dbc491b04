#pragma once

#include <glib.h>

#define GAME_ERROR (game_error_quark ())

typedef enum
{
  GAME_ERROR_INVALID_OPTION,
  GAME_ERROR_INVALID_POSITION,
  GAME_ERROR_INVALID_GAME,
  GAME_ERROR_NEWER_FORMAT,
  GAME_ERROR_TOO_LARGE,
  GAME_ERROR_IN_USE,
  GAME_ERROR_INVALID_WEIGHTS,
  GAME_ERROR_NO_ODDS,
} GameError;

GQuark game_error_quark (void);

/* Sets the error and returns FALSE. The message starts with the line, unless that is 0. */
gboolean game_set_error (GError **error, GameError code, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Returns a player's text, short and between quotation marks, for use in a message. */
char *game_error_quote (const char *text);

/* Returns "PROGRAM: MESSAGE" as one line of valid UTF-8, whatever bytes the message holds. */
char *game_error_to_line (const GError *error);

/* Prints that line on standard error, or nothing if `error` is NULL. */
void game_error_print (const GError *error);
