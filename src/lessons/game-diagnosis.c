#include "game-diagnosis.h"

#include "game-judgement.h"

#include <math.h>

/* Even experts break a rule often, for good reasons. So a slide counts as a break only if another
 * one kept the habit at no cost to the habits that matter more, and only in a game that was lost.
 * The breaks are then set against those that sliding at random would have made on the same boards.
 * That tells a lack from a slip, however the player thinks. */

#define HABIT(name) (1U << GAME_HABIT_##name)

/* Before the largest tile is a 16, a game has no home to speak of. */
#define FIRST_COUNTED_EXPONENT 4

/* Fewer breaks than this may be slips of the finger. */
#define MIN_BREAKS 3

/* People often give up a few moves before the end, when the average slide has about this risk. */
#define LOST_RISK 50

static const struct
{
  guint yields_to;  /* the habits for whose sake it may be broken */
  double tolerance; /* as a share of the breaks by chance; less where one break can lose a game */
} rules[GAME_N_HABITS] = {
  [GAME_HABIT_CORNER] = { HABIT (LAST_CELL), 0.15 },
  [GAME_HABIT_LINE_UP] = { HABIT (LAST_CELL) | HABIT (CORNER) | HABIT (NO_BLOCK) | HABIT (CHAIN),
                           0.6 },
  [GAME_HABIT_LAST_CELL] = { 0, 0.25 },
  [GAME_HABIT_NO_BLOCK] = { HABIT (LAST_CELL) | HABIT (CORNER), 0.4 },
  [GAME_HABIT_CHAIN] = { HABIT (LAST_CELL) | HABIT (CORNER) | HABIT (NO_BLOCK) | HABIT (LINE_UP),
                         0.65 },
};

typedef struct
{
  guint n_breaks;
  double n_by_chance;
  GameBreak example; /* the clearest break, if there are any */
  guint clarity;
} Tally;

/* What one game shows, up to its goal. */
typedef struct
{
  gboolean is_won;
  gboolean is_lost;
  GameSymmetry home;
  guint n_moves;
  guint n_astray;
  guint n_departures;
  Tally tallies[GAME_N_HABITS];
} Survey;

/* The legal slides of one position. */
typedef struct
{
  guint n_slides;
  GameDirection directions[GAME_N_DIRECTIONS];
  gboolean is_at_home[GAME_N_DIRECTIONS];
  gint64 faults[GAME_N_DIRECTIONS][GAME_N_HABITS];
  guint64 planned_points[GAME_N_DIRECTIONS];
} Choice;

gboolean
game_diagnosis_covers (GameKind kind)
{
  return kind.rules == GAME_RULES_CLASSIC &&
         game_size_equal (kind.size, (GameSize){ GAME_DEFAULT_SIDE, GAME_DEFAULT_SIDE });
}

/* The most points that this slide and the next few can merge, none of those going away from home.
 */
static guint64
/* NOLINTNEXTLINE(misc-no-recursion) */
plan_points (const GameSlide *slide, GameSymmetry home, guint n_more)
{
  guint64 most = 0;
  GameSlide next;

  for (GameDirection direction = 0; n_more > 0 && direction < GAME_N_DIRECTIONS; direction++)
    if (game_symmetry_apply_to_direction (home, direction) != GAME_DIRECTION_DOWN &&
        game_slide_compute (&next, &slide->after, direction))
      {
        guint64 points = plan_points (&next, home, n_more - 1);

        most = MAX (most, points);
      }

  return slide->points + most;
}

static Choice
list_slides (const GamePosition *position, GameSymmetry home)
{
  Choice choice = { 0 };
  GameSlide slide;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (game_slide_compute (&slide, position, direction))
      {
        guint i = choice.n_slides++;

        choice.directions[i] = direction;
        choice.is_at_home[i] = !game_faults_find (position, home, direction).leaves_corner;
        choice.planned_points[i] = plan_points (&slide, home, 2);
        for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
          choice.faults[i][habit] = game_habit_get_fault (habit, position, home, direction);
      }

  return choice;
}

/* Returns a slide that has less of one fault than slide `i` and no more of the others, or -1. */
static int
find_better (const Choice *choice, guint i, guint less_of, guint no_more_of)
{
  for (guint other = 0; other < choice->n_slides; other++)
    {
      guint less = 0, more = 0;

      for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
        {
          less |= (guint) (choice->faults[other][habit] < choice->faults[i][habit]) << habit;
          more |= (guint) (choice->faults[other][habit] > choice->faults[i][habit]) << habit;
        }

      /* A player who plans ahead may put a merge off for a better one. */
      if (choice->planned_points[other] <= choice->planned_points[i])
        less &= ~HABIT (LINE_UP);

      if ((less & less_of) != 0 && (more & no_more_of) == 0)
        return (int) other;
    }

  return -1;
}

static void
tally_move (Tally *self, GameHabit habit, const Choice *choice, GameBreak move)
{
  guint yields_to = rules[habit].yields_to;
  guint n_candidates = 0, n_breaking = 0;

  for (guint i = 0; i < choice->n_slides; i++)
    {
      gboolean is_played = choice->directions[i] == move.played;
      int better = find_better (choice, i, 1U << habit, yields_to);
      guint clarity;

      /* To slide away from home does no harm while the largest tile stays there. */
      if (habit == GAME_HABIT_CORNER && choice->is_at_home[i])
        better = -1;

      /* Chance picks only among the slides that the weightier habits leave. */
      if (is_played || find_better (choice, i, yields_to, yields_to) < 0)
        {
          n_candidates++;
          n_breaking += better >= 0;
        }

      if (!is_played || better < 0)
        continue;

      /* Large tiles show a break best, and for the corner a slide that would have had one there. */
      clarity = game_position_get_largest (&move.before);
      if (habit == GAME_HABIT_CORNER && choice->is_at_home[better])
        clarity += GAME_MAX_EXPONENT;

      self->n_breaks++;
      move.better = choice->directions[better];
      if (clarity > self->clarity)
        {
          self->example = move;
          self->clarity = clarity;
        }
    }

  self->n_by_chance += (double) n_breaking / n_candidates;
}

/* Finds the home that the game's slides fit best, and the number of moves up to the goal. */
static guint
find_home (const GameHistory *history, GameSymmetry *home)
{
  GameState state = *game_history_get_start (history);
  gint64 faults[GAME_N_SYMMETRIES] = { 0 };
  guint move = 0;

  for (; move < game_history_get_length (history) && state.winning_move == 0; move++)
    {
      const GameTurn *turn = game_history_get_turn (history, move);

      for (GameSymmetry i = 0; i < GAME_N_SYMMETRIES; i++)
        faults[i] += game_habit_get_fault (GAME_HABIT_CORNER, &state.position, i, turn->direction);

      game_turn_replay (turn, &state);
    }

  *home = 0;
  for (GameSymmetry i = 1; i < GAME_N_SYMMETRIES; i++)
    if (faults[i] < faults[*home])
      *home = i;

  return move;
}

static gboolean
is_lost (const GameState *end, GCancellable *cancellable)
{
  GameJudgement judgement;
  guint sum = 0;

  if (game_position_is_stuck (&end->position))
    return TRUE;
  if (!game_judgement_compute (&judgement, &end->position, end->rules, cancellable))
    return FALSE;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    sum += judgement.risks[direction];

  return sum >= LOST_RISK * judgement.estimate.n_legal;
}

static void
survey_game (Survey *self, const GameHistory *history, guint index, GCancellable *cancellable)
{
  GameState state = *game_history_get_start (history);
  GameExponent goal = game_rules_get_goal (state.position.size);
  guint n_moves;

  /* A game that starts past the goal cannot fall short of it. */
  if (!game_diagnosis_covers (game_history_get_kind (history)) ||
      game_position_get_largest (&state.position) >= goal)
    return;

  n_moves = find_home (history, &self->home);
  for (guint i = 0; i < n_moves; i++)
    {
      const GameTurn *turn = game_history_get_turn (history, i);
      GameBreak move = { index, i, state.position, turn->direction };
      Choice choice;

      game_turn_replay (turn, &state);
      if (game_position_get_largest (&move.before) < FIRST_COUNTED_EXPONENT)
        continue;

      self->n_moves++;
      self->n_astray += !game_position_is_cornered (&state.position);
      self->n_departures +=
          game_position_is_cornered (&move.before) && !game_position_is_cornered (&state.position);

      choice = list_slides (&move.before, self->home);
      for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
        tally_move (&self->tallies[habit], habit, &choice, move);
    }

  self->is_won = state.winning_move > 0;
  self->is_lost = !self->is_won && self->n_moves > 0 && is_lost (&state, cancellable);
}

static void
follow_game (GameDiagnosis *self, const Survey *survey)
{
  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    {
      const Tally *tally = &survey->tallies[habit];

      self->kept[self->n_followed][habit] =
          tally->n_by_chance > 0
              ? (int) lround (100 * fmax (1 - tally->n_breaks / tally->n_by_chance, 0))
              : -1;
    }

  self->n_followed++;
}

static void
find_lacks (GameDiagnosis *self, const Survey *lost)
{
  double n_by_chance[GAME_N_HABITS] = { 0 };
  guint n_moves = 0, n_astray = 0;

  for (guint i = 0; i < self->n_lost; i++)
    {
      n_moves += lost[i].n_moves;
      n_astray += lost[i].n_astray;
      self->n_departures += lost[i].n_departures;

      for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
        {
          self->n_breaks[habit] += lost[i].tallies[habit].n_breaks;
          n_by_chance[habit] += lost[i].tallies[habit].n_by_chance;
        }
    }

  self->percent_astray = 100 * n_astray / MAX (n_moves, 1);

  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    {
      /* The last three habits are about a home, so they mean nothing to a player without one. */
      if (habit > GAME_HABIT_LINE_UP && game_diagnosis_get_next_habit (self) == GAME_HABIT_CORNER)
        break;

      if (self->n_breaks[habit] >= MIN_BREAKS &&
          self->n_breaks[habit] > rules[habit].tolerance * n_by_chance[habit])
        self->lacks[self->n_lacks++] = habit;
    }

  /* The last cell matters only a few times a game, and a break there often ends it. So where
   * nothing else is wrong, one break is evidence enough. */
  if (self->n_lacks == 0 && self->n_breaks[GAME_HABIT_LAST_CELL] > 0)
    self->lacks[self->n_lacks++] = GAME_HABIT_LAST_CELL;
}

/* Takes a break that the judgement grades worse than the slide beside it, or else no better. */
static void
find_example (GameDiagnosis *self, const Survey *lost, GCancellable *cancellable)
{
  for (guint i = 0; i < MIN (self->n_lost, GAME_MAX_FOLLOWED_GAMES); i++)
    {
      const Tally *tally = &lost[i].tallies[self->lacks[0]];
      const GameBreak *example = &tally->example;
      GameJudgement judgement;

      if (tally->n_breaks == 0 ||
          !game_judgement_compute (&judgement, &example->before, GAME_RULES_CLASSIC, cancellable) ||
          !game_judgement_accepts (&judgement, example->better) ||
          judgement.best == example->played)
        continue;

      if (!self->has_example || !game_judgement_accepts (&judgement, example->played))
        self->example = *example;

      self->has_example = TRUE;
      if (!game_judgement_accepts (&judgement, example->played))
        break;
    }
}

gboolean
game_diagnosis_compute (GameDiagnosis *self,
                        GPtrArray *games,
                        guint n_recent,
                        GCancellable *cancellable)
{
  g_autofree Survey *lost = g_new0 (Survey, MIN (games->len, n_recent) + 1);
  guint n_moves_by_home[GAME_N_SYMMETRIES] = { 0 };

  *self = (GameDiagnosis){ .home = GAME_SYMMETRY_FLIP };

  for (guint i = 0; i < games->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      Survey survey = { 0 };

      survey_game (&survey, games->pdata[i], i, cancellable);
      if ((survey.is_won || survey.is_lost) && self->n_followed < GAME_MAX_FOLLOWED_GAMES)
        follow_game (self, &survey);
      if (self->n_won + self->n_lost == n_recent)
        continue;

      self->n_won += survey.is_won ? 1 : 0;
      if (survey.is_lost)
        lost[self->n_lost++] = survey;

      n_moves_by_home[survey.home] += survey.n_moves - survey.n_astray;
      if (n_moves_by_home[survey.home] > n_moves_by_home[self->home])
        self->home = survey.home;
    }

  if (self->n_won <= self->n_lost)
    find_lacks (self, lost);

  if (self->n_lacks > 0)
    {
      self->finding = GAME_FINDING_LACKS_HABITS;
      find_example (self, lost, cancellable);
    }
  else if (self->n_won + self->n_lost >= GAME_MIN_DIAGNOSED_GAMES)
    self->finding = self->n_won > self->n_lost ? GAME_FINDING_MOSTLY_WINS : GAME_FINDING_KEEPS_ALL;

  return !g_cancellable_is_cancelled (cancellable);
}

int
game_diagnosis_get_next_habit (const GameDiagnosis *self)
{
  return self != NULL && self->n_lacks > 0 ? (int) self->lacks[0] : GAME_NO_HABIT;
}
