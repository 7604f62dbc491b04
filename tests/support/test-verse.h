#pragma once

#include "game-history.h"

/* An encoder of 2048verse replays, written from data/formats.md. Its text is UTF-8. */

/* The eleven bits of a record's time. */
#define TEST_VERSE_TIME(scale, count) ((count) << 3 | (scale))
#define TEST_VERSE_UNKNOWN_TIME TEST_VERSE_TIME (7, 255)

void test_verse_append_record (GString *text,
                               GameDirection direction,
                               GameCell cell,
                               GameExponent exponent,
                               guint time);

/* Writes a Classic game that opened with two tiles. The moves take `time` each, or, if that is
 * negative, times that differ enough to bring every digit into use. */
GString *test_verse_encode (GameHistory *history, int time);

/* Returns the bytes that the site itself would write for the text. */
char *test_verse_to_latin1 (const char *text);
