#include "test-reports.h"

#include "game-index.h"
#include "test-support.h"

GameLessons
test_report_make (guint n_moves)
{
  return (GameLessons){
    .n_moves = n_moves,
    .horizon = 100,
    .story = GAME_STORY_WELL_PLAYED,
    .n_samples = 2,
    .samples = { { 0, 3 }, { n_moves - 1, 40 } },
  };
}

void
test_report_add_lesson (GameLessons *self, guint move, const char *position)
{
  GameLesson *lesson = &self->lessons[self->n_lessons++];

  *lesson = (GameLesson){
    move, test_position (position), GAME_DIRECTION_UP, GAME_DIRECTION_LEFT, 61, 18, self->horizon,
  };
  game_reason_find (&lesson->reason, &lesson->before, GAME_RULES_CLASSIC, lesson->played,
                    lesson->better, GAME_NO_HABIT);

  self->story = GAME_STORY_STILL_GOING;
  self->turning_move = self->lessons[0].move;
}

GameHistory *
test_store_game (const char *id, guint n_moves, GameMetadata metadata)
{
  GameHistory *history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, g_str_hash (id)), n_moves);
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *path = game_index_get_path (store, id);

  g_assert_cmpuint (game_history_get_length (history), ==, n_moves);
  history->metadata = metadata;
  g_free (test_write_game (path, history));

  return history;
}

void
test_store_reviewed_game (const char *id, const char *position, GameMetadata metadata)
{
  g_autoptr (GameHistory) history = test_store_game (id, 40, metadata);
  GameLessons report = test_report_make (40);

  if (position != NULL)
    test_report_add_lesson (&report, 7, position);

  game_kept_lessons_save (id, history, &report);
}
