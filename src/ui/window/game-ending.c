#include "config.h"

#include "game-ending.h"

#include "game-locale.h"
#include "game-phrases.h"
#include "game-widget.h"

#include <glib/gi18n.h>

static const GameState *
get_state (GameSession *session)
{
  return game_board_get_state (game_session_get_board (session));
}

char *
game_ending_describe_win (GameSession *session, char **detail)
{
  GameScoreboard *scoreboard = game_session_get_scoreboard (session);
  GameBoard *board = game_session_get_board (session);
  g_autofree char *points = game_phrase_points (get_state (session)->score);
  int goal = (int) game_board_get_goal (board);

  if (!game_records_counts_for_best (game_board_get_history (board)))
    {
      *detail = g_steal_pointer (&points);
      return g_strdup (_ ("You win!"));
    }

  *detail = game_phrase_join (_ ("You win!"), points, NULL);

  if (game_scoreboard_is_first_win (scoreboard))
    /* Translators: %d is the goal tile, such as 2048. */
    return g_strdup_printf (_ ("Your first %d!"), goal);

  return g_strdup_printf (game_scoreboard_has_new_best (scoreboard)
                              /* Translators: %d is the goal tile, such as 2048. */
                              ? _ ("%d, and a new best!")
                              /* Translators: %d is the goal tile, such as 2048. */
                              : _ ("%d again!"),
                          goal);
}

char *
game_ending_describe_rivalry (GameBoard *board)
{
  guint64 to_beat = game_board_get_history (board)->metadata.score_to_beat;
  const GameState *state = game_board_get_state (board);
  g_autofree char *number = game_locale_format_number (to_beat);
  g_autofree char *missing = game_phrase_points (to_beat - MIN (state->score, to_beat));

  if (to_beat == 0)
    return NULL;

  /* Translators: in these three, %s is somebody else's score. */
  if (state->score > to_beat)
    return g_strdup_printf (_ ("You have beaten %s."), number);
  if (!game_state_is_over (state))
    return g_strdup_printf (_ ("Score to beat: %s"), number);
  if (state->score == to_beat)
    return g_strdup_printf (_ ("You have matched %s."), number);

  /* Translators: a number of points, such as "112 points", then somebody else's score. */
  return g_strdup_printf (_ ("You ended %s short of %s."), missing, number);
}

/* It names no number of hours, which would have to be kept up to date. */
static char *
describe_streak (GameScoreboard *scoreboard, GameDay day)
{
  /* Translators: %u is a number of days. */
  g_autofree char *days =
      g_strdup_printf (_ ("Daily streak: %u"), game_scoreboard_get_streak (scoreboard).current);

  return game_phrase_join (days, day == game_day_get_today () ? _ ("Next game at midnight") : NULL,
                           NULL);
}

static void
set (GtkBuilder *card, const char *id, const char *property, ...)
{
  va_list values;

  va_start (values, property);
  g_object_set_valist (gtk_builder_get_object (card, id), property, values);
  va_end (values);
}

static void
fill_texts (GtkBuilder *card, GameSession *session, const GameMetadata *metadata)
{
  GameScoreboard *scoreboard = game_session_get_scoreboard (session);
  const GameState *state = get_state (session);
  g_autofree char *points = NULL;
  g_autofree char *headline = NULL;
  g_autofree char *largest =
      game_phrase_largest_tile (game_position_get_largest (&state->position));
  g_autofree char *standing =
      game_phrase_ending (metadata->seconds_played, game_scoreboard_get_rank (scoreboard));
  g_autofree char *detail = game_phrase_join (largest, state->moves > 0 ? standing : NULL, NULL);
  g_autofree char *streak =
      metadata->day != GAME_NO_DAY ? describe_streak (scoreboard, metadata->day) : NULL;
  g_autofree char *rivalry = game_ending_describe_rivalry (game_session_get_board (session));

  if (game_state_has_just_won (state))
    headline = game_ending_describe_win (session, &points);
  else
    points = game_phrase_points (state->score);

  if (headline == NULL)
    headline = game_phrase_join (
        _ ("Game over"), game_scoreboard_has_new_best (scoreboard) ? _ ("New best") : NULL, NULL);

  set (card, "headline", "label", headline, NULL);
  set (card, "points", "label", points, NULL);
  set (card, "detail", "label", detail, NULL);
  set (card, "streak", "label", streak, "visible", streak != NULL, NULL);
  set (card, "rivalry", "label", rivalry, "visible", rivalry != NULL, NULL);
}

/* A game is worth sharing if others play it too, or if it is a success. */
static void
fill_offers (GtkBuilder *card, GameSession *session, const GameMetadata *metadata)
{
  GameScoreboard *scoreboard = game_session_get_scoreboard (session);
  const GameState *state = get_state (session);
  gboolean was_played = state->moves > 0;
  gboolean offers_learn = game_scoreboard_is_first_loss (scoreboard);
  gboolean offers_share =
      was_played && (metadata->day != GAME_NO_DAY || metadata->score_to_beat > 0 ||
                     state->winning_move > 0 || game_scoreboard_has_new_best (scoreboard));
  const char *preferred = offers_share ? "share" : was_played ? "review" : "new_game";
  static const char *const buttons[] = { "share", "review", "new_game" };

  set (card, "learn", "visible", offers_learn, NULL);
  set (card, "share", "visible", offers_share, NULL);
  set (card, "review", "visible", was_played && !(offers_learn && offers_share), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    game_widget_set_css_class (GTK_WIDGET (gtk_builder_get_object (card, buttons[i])), "preferred",
                               g_str_equal (buttons[i], preferred));
}

static void
update (GtkWidget *arrows)
{
  GameSession *session = g_object_get_data (G_OBJECT (arrows), "game-session");
  GtkBuilder *card = g_object_get_data (G_OBJECT (arrows), "game-ending");
  GameBoard *board = game_session_get_board (session);
  const GameMetadata *metadata = &game_board_get_history (board)->metadata;
  gboolean is_over = game_board_is_over (board);
  GtkWidget *box;

  if (gtk_widget_get_parent (arrows) == NULL || (card == NULL && !is_over))
    return;

  if (card == NULL)
    {
      card = gtk_builder_new_from_resource (RESOURCE_PATH "/window/game-ending.ui");
      g_object_set_data_full (G_OBJECT (arrows), "game-ending", card, g_object_unref);
      gtk_widget_insert_after (GTK_WIDGET (gtk_builder_get_object (card, "ending")),
                               gtk_widget_get_parent (arrows), arrows);
    }

  box = GTK_WIDGET (gtk_builder_get_object (card, "ending"));
  gtk_widget_set_visible (box, is_over);
  if (!is_over)
    return;

  game_widget_set_css_class (box, "won", game_state_has_just_won (get_state (session)));
  fill_texts (card, session, metadata);
  fill_offers (card, session, metadata);
}

void
game_ending_attach (GameSession *session, GtkWidget *arrows)
{
  const struct
  {
    gpointer source;
    const char *name;
  } signals[] = {
    { game_session_get_board (session), "changed" },
    { game_session_get_library (session), "scanned" },
    { game_session_get_scoreboard (session), "notify::from-file" },
    { session, "deleted" },
  };

  g_object_set_data (G_OBJECT (arrows), "game-session", session);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (signals[i].source, signals[i].name, G_CALLBACK (update), arrows,
                             G_CONNECT_SWAPPED);

  update (arrows);
}
