#include "game-odds.h"

#include "game-solution.h"

/* Before a solve, the solutions that were asked longest ago make way until this much is left. */
#define MAX_KEPT_BYTES (80 << 20)
#define MAX_SOLVE_BYTES (350 << 20)

/* Solutions that nobody has asked for this long are freed, within as long again. */
#define SECONDS_KEPT 120

static GMutex solve_mutex; /* held during a solve, which bounds the memory of all together */

static GMutex kept_mutex; /* guards the rest */
static GQueue kept;       /* of GameSolution, the one asked last first */
static gboolean was_asked;
static guint expiry_source;

static void
keep_at_most (gsize max_bytes)
{
  g_autoslist (GameSolution) dropped = NULL; /* freed after the lock, since that takes a while */
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&kept_mutex);
  gsize n_bytes = 0;

  for (GList *link = kept.head; link != NULL; link = link->next)
    n_bytes += game_solution_get_size (link->data);

  while (n_bytes > max_bytes)
    {
      dropped = g_slist_prepend (dropped, g_queue_pop_tail (&kept));
      n_bytes -= game_solution_get_size (dropped->data);
    }
}

void
game_odds_forget (void)
{
  keep_at_most (0);
}

static gboolean
expire (gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&kept_mutex);

  if (was_asked)
    {
      was_asked = FALSE;
      return G_SOURCE_CONTINUE;
    }

  g_queue_clear_full (&kept, (GDestroyNotify) game_solution_free);
  expiry_source = 0;

  return G_SOURCE_REMOVE;
}

static void
keep (GameSolution *solution)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&kept_mutex);

  g_queue_push_head (&kept, solution);
  was_asked = TRUE;

  if (expiry_source == 0)
    expiry_source = g_timeout_add_seconds (SECONDS_KEPT, expire, NULL);
}

gboolean
game_odds_look_up (GameOdds *self, const GameTarget *target, const GamePosition *position)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&kept_mutex);

  self->target = *target;

  for (GList *link = kept.head; link != NULL; link = link->next)
    if (game_solution_look_up (link->data, &self->target, position, self->values))
      {
        g_queue_unlink (&kept, link);
        g_queue_push_head_link (&kept, link);
        was_asked = TRUE;
        return TRUE;
      }

  return FALSE;
}

gboolean
game_odds_compute (GameOdds *self,
                   const GameTarget *target,
                   const GamePosition *position,
                   GCancellable *cancellable,
                   GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;
  GameSolution *solution;

  if (game_odds_look_up (self, target, position))
    return TRUE;

  /* The solve that has its turn meanwhile may have the answer. */
  locker = g_mutex_locker_new (&solve_mutex);
  if (game_odds_look_up (self, target, position))
    return TRUE;

  keep_at_most (MAX_KEPT_BYTES);
  solution = game_solution_new (target, position, MAX_SOLVE_BYTES, cancellable, error);
  if (solution == NULL)
    return FALSE;

  game_solution_look_up (solution, target, position, self->values);
  keep (solution);

  return TRUE;
}

int
game_odds_get_best (const GameOdds *self)
{
  int best = 0;

  for (int i = 1; i < GAME_N_DIRECTIONS; i++)
    if (self->values[i] > self->values[best])
      best = i;

  return self->values[best] >= 0 ? best : GAME_NO_DIRECTION;
}
