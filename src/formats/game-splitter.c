#include "game-splitter.h"

#include "game-error.h"

#include <glib/gi18n.h>

static gboolean
pass_line_on (GameSplitter *self, GError **error)
{
  gsize length = self->length;

  if (length > 0 && self->line[length - 1] == ' ')
    length--;

  self->line[length] = '\0';
  self->length = 0;

  return length == 0 || self->func (self->data, self->line, error);
}

static gboolean
take_control_byte (GameSplitter *self, char byte, GError **error)
{
  gboolean completes_crlf = byte == '\n' && self->after_return && self->length == 0;

  self->after_return = byte == '\r';

  if (byte != '\n' && byte != '\r')
    return game_set_error (error, GAME_ERROR_INVALID_GAME, self->n_ended + 1,
                           _ ("This is not text"));

  if (!pass_line_on (self, error))
    return FALSE;

  self->n_ended += !completes_crlf;
  return TRUE;
}

gboolean
game_splitter_feed (GameSplitter *self, const char *bytes, gsize n_bytes, GError **error)
{
  for (gsize i = 0; i < n_bytes; i++)
    {
      guchar byte = bytes[i] == '\t' ? ' ' : (guchar) bytes[i];

      if (byte < ' ')
        {
          if (!take_control_byte (self, (char) byte, error))
            return FALSE;
        }
      else if (self->length == GAME_MAX_LINE_LENGTH)
        {
          return game_set_error (error, GAME_ERROR_INVALID_GAME, self->n_ended + 1,
                                 _ ("This line is too long"));
        }
      else if (byte != ' ' || (self->length > 0 && self->line[self->length - 1] != ' '))
        {
          self->line[self->length++] =
              (char) (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        }
    }

  return TRUE;
}

gboolean
game_splitter_finish (GameSplitter *self, GError **error)
{
  return pass_line_on (self, error);
}
