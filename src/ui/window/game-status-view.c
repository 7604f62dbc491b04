#include "config.h"

#include "game-status-view.h"

#include "game-adaptive-box.h"
#include "game-ending.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-score-card.h"
#include "game-widget.h"

/* The keys still work while the notice of a win shows. It stays for this many moves, so that a fast
 * player sees it too. */
#define MOVES_TO_SHOW_WIN 12

/* After this long without a move the clock stands still, so that an idle game costs no wake-up. */
#define SECONDS_UNTIL_PAUSE 10

/* A multiple of a move's duration. */
#define FADE_DURATION 2

struct _GameStatusView
{
  GtkWidget parent_instance;

  GtkStack *stack;
  GtkWidget *figures;
  GameScoreCard *score;
  GameScoreCard *clock;
  GtkWidget *notice;
  GtkLabel *headline;
  GtkLabel *detail;

  GameSession *session;
  guint tick_id;
  guint win_moves_left; /* above 0 while a win is on show and the game goes on */
};

G_DEFINE_FINAL_TYPE (GameStatusView, game_status_view, GTK_TYPE_WIDGET)

static char *
describe_standing (GameStatusView *self, gboolean is_assisted, gboolean is_from_file)
{
  return g_strdup (game_phrase_standing (is_assisted, is_from_file));
}

static const GameMetadata *
get_metadata (GameStatusView *self)
{
  return &game_board_get_history (game_session_get_board (self->session))->metadata;
}

static void
show_time (GameStatusView *self, guint64 pause)
{
  g_autofree char *time = game_phrase_exact_duration (get_metadata (self)->seconds_played + pause);

  game_score_card_set_text (self->clock, time);
}

/* Time played counts whole seconds of the system's clock, so each tick waits for the next. */
static void
tick (gpointer data)
{
  GameStatusView *self = data;
  guint64 pause = game_day_get_time () - get_metadata (self)->played_at;
  gint64 wait_us = G_USEC_PER_SEC - g_get_real_time () % G_USEC_PER_SEC;

  self->tick_id = 0;
  gtk_widget_set_sensitive (GTK_WIDGET (self->clock), pause <= SECONDS_UNTIL_PAUSE);
  if (pause > SECONDS_UNTIL_PAUSE)
    return;

  show_time (self, pause);
  self->tick_id = g_timeout_add_once ((guint) (wait_us / 1000) + 1, tick, self);
}

static void
reset_clock (GameStatusView *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  gtk_widget_set_sensitive (GTK_WIDGET (self->clock), FALSE);
  show_time (self, 0);
}

static void
update (GameStatusView *self)
{
  gtk_stack_set_transition_duration (
      self->stack, FADE_DURATION * game_session_get_move_duration (self->session));
  game_widget_show_page (self->stack, self->win_moves_left > 0 ? self->notice : self->figures);
}

static void
on_board_changed (GameStatusView *self, const GameChange *change, GameBoard *board)
{
  if (change->cause != GAME_CAUSE_MOVE || game_board_is_over (board))
    self->win_moves_left = 0;
  else if (self->win_moves_left > 0)
    self->win_moves_left--;

  if (gtk_widget_get_visible (GTK_WIDGET (self->clock)))
    {
      reset_clock (self);
      if (change->cause != GAME_CAUSE_START && !game_board_is_over (board))
        tick (self);
    }

  update (self);

  if (game_session_get_move_duration (self->session) > 0)
    game_score_card_show_gain (self->score, change->points);
}

static void
on_board_won (GameStatusView *self, GameBoard *board)
{
  g_autofree char *detail = NULL;
  g_autofree char *headline = game_ending_describe_win (self->session, &detail);

  /* A win that ends the game is told by its ending. */
  if (game_board_is_over (board))
    return;

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->detail, detail);
  self->win_moves_left = MOVES_TO_SHOW_WIN;
  update (self);
}

/* The notice takes the room of the figures, so that the board holds still. */
static void
game_status_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  gtk_widget_measure (GAME_STATUS_VIEW (widget)->figures, orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
game_status_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  game_widget_place (GTK_WIDGET (GAME_STATUS_VIEW (widget)->stack), 0, 0, width, height);
}

static void
game_status_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_STATUS_VIEW (object)->session);
}

static void
game_status_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameStatusView *self = GAME_STATUS_VIEW (object);
  GameBoard *board;

  if (!g_set_object (&self->session, g_value_get_object (value)) || self->session == NULL)
    return;

  board = game_session_get_board (self->session);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "won", G_CALLBACK (on_board_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->clock, "notify::visible", G_CALLBACK (reset_clock), self);
  g_settings_bind (game_session_get_settings (self->session), "show-clock", self->clock, "visible",
                   G_SETTINGS_BIND_GET);
  update (self);
}

static void
game_status_view_dispose (GObject *object)
{
  g_clear_handle_id (&GAME_STATUS_VIEW (object)->tick_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_STATUS_VIEW);
  g_clear_object (&GAME_STATUS_VIEW (object)->session);

  G_OBJECT_CLASS (game_status_view_parent_class)->dispose (object);
}

static void
game_status_view_class_init (GameStatusViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = game_status_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = game_status_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_status_view_dispose;
  widget_class->get_request_mode = game_widget_request_height_for_width;
  widget_class->measure = game_status_view_measure;
  widget_class->size_allocate = game_status_view_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("session", NULL, NULL, GAME_TYPE_SESSION, GAME_PARAM_READWRITE));

  g_type_ensure (GAME_TYPE_SCORE_CARD);
  g_type_ensure (GAME_TYPE_ADAPTIVE_BOX);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-status-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, stack);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, figures);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, score);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, clock);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, notice);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, headline);
  gtk_widget_class_bind_template_child (widget_class, GameStatusView, detail);
  gtk_widget_class_bind_template_callback (widget_class, describe_standing);
}

static void
game_status_view_init (GameStatusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
game_status_view_keep_playing (GameStatusView *self)
{
  self->win_moves_left = 0;
  update (self);
}
