#include "config.h"

#include "game-course.h"

#include "game-lesson-text.h"
#include "game-notation.h"

#include <gtk/gtk.h>

#define FIRST_TILE 4

/* A menu is the one list of named, translated texts that GtkBuilder can read. */
static GMenuModel *
get_list (const char *name)
{
  static GtkBuilder *course;

  if (course == NULL)
    course = gtk_builder_new_from_resource (RESOURCE_PATH "/learn/course.ui");

  return G_MENU_MODEL (gtk_builder_get_object (course, name));
}

static char *
get_value (int stage, const char *key)
{
  char *value = NULL;

  g_menu_model_get_item_attribute (get_list ("stages"), stage, key, "s", &value);
  return value;
}

int
game_course_count_stages (void)
{
  return g_menu_model_get_n_items (get_list ("stages"));
}

int
game_course_find_stage (const char *name)
{
  for (int stage = 0; stage < game_course_count_stages (); stage++)
    {
      g_autofree char *candidate = get_value (stage, "name");

      if (g_str_equal (candidate, name))
        return stage;
    }

  return -1;
}

char *
game_course_get_text (int stage, const char *key, GameSymmetry home)
{
  g_autofree char *name = get_value (stage, "name");
  g_autofree char *written = get_value (stage, key);
  GString *text;
  GameHabit habit;

  /* A habit has the same title and rule everywhere. */
  if (written == NULL && game_habit_from_name (name, &habit))
    return g_strdup (g_str_equal (key, "title") ? game_habit_get_title (habit)
                                                : game_habit_get_rule (habit));

  text = g_string_new (written);
  for (GameDirection slide = 0; slide < GAME_N_DIRECTIONS; slide++)
    {
      GameDirection as_written = game_symmetry_apply_to_direction (home, slide);
      g_autofree char *blank = g_strdup_printf ("{%s}", game_direction_get_name (as_written));

      g_string_replace (text, blank, game_direction_get_title (slide), 0);
    }

  return g_string_free (text, FALSE);
}

/* A stage that has only one habit explains it in its own way. */
int
game_course_find_teacher (int stage, GameHabit habit)
{
  g_autofree char *habits = get_value (stage, "habits");
  const char *name = game_habit_get_name (habit);

  return g_str_equal (habits, name) ? stage : game_course_find_stage (name);
}

GameExponent
game_course_get_tile (int stage)
{
  return (GameExponent) (FIRST_TILE + stage);
}

/* Reads a position in which a star follows each marked tile. */
static GameChallenge
read_board (const char *line, GameSymmetry home)
{
  g_auto (GStrv) cells = g_strsplit_set (line, " /", -1);
  g_autoptr (GString) plain = g_string_new (line);
  GameChallenge board = { .rules = GAME_RULES_CLASSIC, .home = home };
  GamePosition written, marks;

  g_string_replace (plain, "*", "", 0);
  if (!game_notation_parse_line (plain->str, &written))
    g_error ("course.ui: %s is no position", line);

  marks = written;
  for (guint i = 0; cells[i] != NULL; i++)
    marks.exponents[i] = (guint8) g_str_has_suffix (cells[i], "*");

  board.position = game_symmetry_apply (game_symmetry_invert (home), &written);
  marks = game_symmetry_apply (game_symmetry_invert (home), &marks);
  memcpy (board.is_marked, marks.exponents, sizeof board.is_marked);

  return board;
}

static GArray *
read_boards (int stage, const char *key, GameSymmetry home)
{
  g_autofree char *text = get_value (stage, key);
  g_autofree char *habits = get_value (stage, "habits");
  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (GameChallenge));

  for (char **line = lines; *line != NULL; line++)
    {
      GameChallenge board = read_board (g_strstrip (*line), home);

      for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
        board.habits |= strstr (habits, game_habit_get_name (habit)) != NULL ? 1U << habit : 0;

      g_array_append_val (boards, board);
    }

  return boards;
}

GArray *
game_course_get_exercises (int stage, GameSymmetry home)
{
  GArray *exercises = read_boards (stage, "exercises", home);
  GameChallenge *last = &g_array_index (exercises, GameChallenge, exercises->len - 1);

  /* These two rank nearly all slides, so in free play they would stop the player at every turn. */
  last->habits &= ~(1U << GAME_HABIT_LINE_UP | 1U << GAME_HABIT_CHAIN);
  last->tile = game_course_get_tile (stage);

  return exercises;
}

GArray *
game_course_get_demo (int stage, GameSymmetry home)
{
  return read_boards (stage, "demo", home);
}

gboolean
game_course_find_turn (const GamePosition *before, const GamePosition *after, GameTurn *turn)
{
  GameSlide slide;

  for (guint8 direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    for (guint i = 0; i < game_size_count_cells (after->size); i++)
      if (game_slide_compute (&slide, before, direction) && slide.after.exponents[i] == 0)
        {
          slide.after.exponents[i] = after->exponents[i];
          *turn =
              (GameTurn){ direction,
                          { 1, { game_size_get_cell (after->size, i) }, { after->exponents[i] } } };

          if (game_position_equal (&slide.after, after))
            return TRUE;
        }

  return FALSE;
}

GMenuModel *
game_course_get_drills (void)
{
  return get_list ("drills");
}
