#pragma once

#include "game-table.h"

/* While the rows are read, these characters stand in for the lines that are not rows. */
#define END_MARK '\f'  /* a remark, or the end of an outer list: no board continues past it */
#define RULE_MARK '\v' /* a horizontal line of a frame */

/* The words of the grammar, as patterns for game-strings.h. */
#define DELIMITERS "|\t;,"
#define IN_TOKEN "[^ /\f\v\n" DELIMITERS "]"
#define TOKEN IN_TOKEN "++"
#define FREE "[-_.]|null|none|0(?:\\.0*+)?(?:e\\+?0+)?"
#define CELL FREE "|\\d++(?:\\.\\d*+)?(?:e\\+?\\d+)?[kmgtp]?"
#define RULE "^(?=.*(?:[-=_]{3}|[|+:][-=_]{2}|:-|-:|\\+-))[-=_+|:.*#/\\\\ \t]*+$"

/* These match only a whole token, and only all that stands between two delimiters. */
#define WHOLE(pattern) "(?<!" IN_TOKEN ")(?:" pattern ")(?!" IN_TOKEN ")"
#define FIELD(pattern) "(?<![^\n" DELIMITERS "]) *+(?:" pattern ") *+(?![^\n" DELIMITERS "])"

gboolean game_table_row_is_blank (const GameTableRow *row);

/* Clears the marks of the lines that must not be skipped, so that they are read as rows and
 * refused. Returns whether there were any. */
gboolean game_table_claim_lines (GameTable *self, char **lines, char *marks);

/* Refuses several boards, and layouts that could mean another board. `body` is the text of the
 * rows, with a mark for every other line. */
gboolean game_table_check (GameTable *self, const char *raw, const char *body, GError **error);
