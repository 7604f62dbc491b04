#pragma once

#include "game-state.h"

/* A calendar day as the number YYYYMMDD, which is also the seed of that day's game. */
typedef guint32 GameDay;

#define GAME_NO_DAY 0

#define GAME_DAILY_KIND ((GameKind){ { 4, 4 }, GAME_RULES_CLASSIC })

/* The Unix time. */
guint64 game_day_get_time (void);

/* The local date, in the time zone of this moment. */
GameDay game_day_get_today (void);

/* Both return GAME_NO_DAY unless they are given a real date. The text is YYYY-MM-DD. */
GameDay game_day_from_number (guint64 number);
GameDay game_day_from_text (const char *text);

GameDay game_day_from_date (const GDate *date);
GDate game_day_to_date (GameDay day);
char *game_day_format (GameDay day, const char *format); /* as g_date_time_format() does */

/* How many days `later` comes after `day`; negative if it comes before. */
int game_day_count_until (GameDay day, GameDay later);
