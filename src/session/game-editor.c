#include "game-editor.h"

#include "game-notation.h"
#include "game-slide.h"

/* Typing reaches 131072. With larger tiles, a 2 corrected to an 8 would start a huge number. */
#define MAX_TYPED_EXPONENT 17

/* All that undo restores. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  guint n_due_tiles;
  gboolean has_slid;
  GamePosition start; /* before the first slide, if there was one */
} Draft;

struct _GameEditor
{
  Draft draft;
  GArray *undo_stack; /* of Draft */

  GString *typed; /* the digits of the number that is being typed */
  GameCell typed_cell;
};

static void
replace_draft (GameEditor *self, Draft draft)
{
  self->draft = draft;
  game_editor_end_number (self);
}

/* Makes a change that can be undone. */
static void
push_draft (GameEditor *self, Draft draft)
{
  g_array_append_val (self->undo_stack, self->draft);
  replace_draft (self, draft);
}

GameEditor *
game_editor_new (void)
{
  GameEditor *self = g_new0 (GameEditor, 1);

  self->draft.position.size = (GameSize){ GAME_DEFAULT_SIDE, GAME_DEFAULT_SIDE };
  self->undo_stack = g_array_new (FALSE, FALSE, sizeof (Draft));
  self->typed = g_string_new (NULL);

  return self;
}

void
game_editor_free (GameEditor *self)
{
  g_array_unref (self->undo_stack);
  g_string_free (self->typed, TRUE);
  g_free (self);
}

void
game_editor_load (GameEditor *self, const GameState *state)
{
  Draft draft = { .position = state->position, .rules = state->rules };

  /* A board that was only looked at is not worth a step of undo. */
  if (game_editor_can_undo (self) && !game_position_equal (&draft.position, &self->draft.position))
    push_draft (self, draft);
  else
    replace_draft (self, draft);
}

/* Returns FALSE if the tile would take the sum past the limit of a starting position. */
static gboolean
put_tile (Draft *draft, GameCell cell, GameExponent exponent)
{
  GameExponent previous = game_position_get (&draft->position, cell);

  if (exponent > GAME_MAX_EXPONENT)
    return FALSE;

  if (previous == 0 && exponent > 0 && draft->n_due_tiles > 0)
    draft->n_due_tiles--;

  game_position_set (&draft->position, cell, exponent);

  return exponent <= previous ||
         game_position_get_sum (&draft->position) <= game_exponent_to_value (GAME_MAX_EXPONENT);
}

gboolean
game_editor_set_tile (GameEditor *self, GameCell cell, GameExponent exponent)
{
  Draft draft = self->draft;

  g_return_val_if_fail (cell.row < draft.position.size.rows, FALSE);
  g_return_val_if_fail (cell.column < draft.position.size.columns, FALSE);

  if (!put_tile (&draft, cell, exponent))
    return FALSE;

  game_editor_end_number (self);
  if (!game_position_equal (&draft.position, &self->draft.position))
    push_draft (self, draft);

  return TRUE;
}

/* Returns the smallest tile whose number starts with the digits, or 0. */
static GameExponent
complete_number (const char *digits)
{
  for (GameExponent exponent = 1; exponent <= MAX_TYPED_EXPONENT; exponent++)
    {
      g_autofree char *number = game_notation_format_tile (exponent);

      if (g_str_has_prefix (number, digits))
        return exponent;
    }

  return 0;
}

static gboolean
is_whole_number (const char *digits)
{
  return g_ascii_strtoull (digits, NULL, 10) == game_exponent_to_value (complete_number (digits));
}

gboolean
game_editor_type_digit (GameEditor *self, GameCell cell, char digit)
{
  gboolean continues = self->typed->len > 0 && game_cell_equal (cell, self->typed_cell);
  g_autofree char *typed = g_strdup_printf ("%s%c", continues ? self->typed->str : "", digit);
  const char *digits = typed;
  Draft draft = self->draft;

  if (g_str_equal (digits, "0"))
    return game_editor_set_tile (self, cell, 0);

  /* A new number replaces a wrong one. After 16, a 4 starts one. After 8 and 1, which might have
   * become 8192, a 6 shows that the 1 did. */
  if (continues && complete_number (digits) == 0 && is_whole_number (self->typed->str))
    digits += self->typed->len;

  while (*digits != '\0' && complete_number (digits) == 0)
    digits++;

  if (*digits == '\0' || !put_tile (&draft, cell, complete_number (digits)))
    return FALSE;

  /* A whole number is one step of undo. */
  if (continues)
    replace_draft (self, draft);
  else
    push_draft (self, draft);

  g_string_assign (self->typed, digits);
  self->typed_cell = cell;

  return TRUE;
}

void
game_editor_end_number (GameEditor *self)
{
  g_string_truncate (self->typed, 0);
}

void
game_editor_clear (GameEditor *self)
{
  push_draft (self,
              (Draft){ .position.size = self->draft.position.size, .rules = self->draft.rules });
}

gboolean
game_editor_slide (GameEditor *self, GameDirection direction)
{
  Draft draft = self->draft;
  GameSlide slide;

  if (game_editor_get_status (self) != GAME_EDITOR_READY ||
      !game_slide_compute (&slide, &draft.position, direction))
    return FALSE;

  if (!draft.has_slid)
    draft.start = draft.position;

  draft.has_slid = TRUE;
  draft.position = slide.after;
  draft.n_due_tiles = MIN (game_rules_get_info (draft.rules)->tiles_per_move,
                           game_position_count_free (&slide.after));
  push_draft (self, draft);

  return TRUE;
}

void
game_editor_start_over (GameEditor *self)
{
  g_return_if_fail (game_editor_can_start_over (self));

  push_draft (self, (Draft){ .position = self->draft.start, .rules = self->draft.rules });
}

gboolean
game_editor_can_start_over (GameEditor *self)
{
  return self->draft.has_slid;
}

void
game_editor_undo (GameEditor *self)
{
  Draft previous;

  g_return_if_fail (game_editor_can_undo (self));

  previous = g_array_index (self->undo_stack, Draft, self->undo_stack->len - 1);
  g_array_set_size (self->undo_stack, self->undo_stack->len - 1);
  replace_draft (self, previous);
}

gboolean
game_editor_can_undo (GameEditor *self)
{
  return self->undo_stack->len > 0;
}

const GamePosition *
game_editor_get_position (GameEditor *self)
{
  return &self->draft.position;
}

GameEditorStatus
game_editor_get_status (GameEditor *self)
{
  if (self->draft.n_due_tiles > 0)
    return GAME_EDITOR_NEEDS_TILE;
  if (game_position_is_empty (&self->draft.position))
    return GAME_EDITOR_EMPTY;

  return game_position_is_stuck (&self->draft.position) ? GAME_EDITOR_STUCK : GAME_EDITOR_READY;
}

GameOptions
game_editor_get_options (GameEditor *self)
{
  return (GameOptions){
    .has_size = TRUE,
    .has_rules = TRUE,
    .setup = { .position = self->draft.position, .rules = self->draft.rules },
  };
}
