#include "game-day.h"

#include "game-strings.h"

#define LAST_DAY 99991231

guint64
game_day_get_time (void)
{
  return (guint64) (g_get_real_time () / G_USEC_PER_SEC);
}

GameDay
game_day_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local ((gint64) game_day_get_time ());

  return (GameDay) (g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100 +
                    g_date_time_get_day_of_month (now));
}

GameDay
game_day_from_number (guint64 number)
{
  return number <= LAST_DAY &&
                 g_date_valid_dmy ((GDateDay) (number % 100), (GDateMonth) (number / 100 % 100),
                                   (GDateYear) (number / 10000))
             ? (GameDay) number
             : GAME_NO_DAY;
}

GameDay
game_day_from_text (const char *text)
{
  g_autofree char *digits = g_strdup (text);

  game_str_replace (&digits, "\\A(\\d{4})-(\\d\\d)-(\\d\\d)\\z", "\\1\\2\\3");
  return g_str_equal (digits, text) ? GAME_NO_DAY
                                    : game_day_from_number (g_ascii_strtoull (digits, NULL, 10));
}

GameDay
game_day_from_date (const GDate *date)
{
  return g_date_get_year (date) * 10000U + g_date_get_month (date) * 100 + g_date_get_day (date);
}

GDate
game_day_to_date (GameDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) (day % 100), (GDateMonth) (day / 100 % 100),
                  (GDateYear) (day / 10000));

  return date;
}

char *
game_day_format (GameDay day, const char *format)
{
  g_autoptr (GDateTime) time =
      g_date_time_new_utc ((int) day / 10000, (int) day / 100 % 100, (int) day % 100, 0, 0, 0);

  return g_date_time_format (time, format);
}

int
game_day_count_until (GameDay day, GameDay later)
{
  GDate first = game_day_to_date (day);
  GDate second = game_day_to_date (later);

  return g_date_days_between (&first, &second);
}
