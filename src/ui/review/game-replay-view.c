#include "config.h"

#include "game-replay-view.h"

#include "game-arrows.h"
#include "game-locale.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-reading-keys.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLAY_INTERVAL_MS 350

struct _GameReplayView
{
  GtkBox parent_instance;

  GameBoardView *board_view;
  GtkLabel *move_label;
  GtkLabel *score_label;
  GtkLabel *caption;
  GtkScale *scale;
  GtkAdjustment *timeline; /* the controls move this, and the board follows it */
  GtkWidget *controls;
  GtkButton *play_button;

  GameSession *session;
  GameBoard *board;
  gboolean looks_ahead;
  guint play_id;
};

G_DEFINE_FINAL_TYPE (GameReplayView, game_replay_view, GTK_TYPE_BOX)

typedef enum
{
  PROP_SESSION = 1,
  PROP_BOARD,
  PROP_TIMELINE,
  PROP_MARK,
  PROP_CAPTION,
  PROP_LOOKS_AHEAD,
} Property;

static guint
get_move (GameReplayView *self)
{
  return game_board_get_state (self->board)->moves;
}

static guint
get_length (GameReplayView *self)
{
  return game_history_get_length (game_board_get_history (self->board));
}

static char *
describe_place (GameReplayView *self)
{
  gboolean names_next = self->looks_ahead && get_move (self) < get_length (self);
  g_autofree char *move = game_locale_format_number (get_move (self) + (names_next ? 1 : 0));
  g_autofree char *length = game_locale_format_number (get_length (self));

  return g_strdup_printf (names_next ? _ ("Before move %s of %s") : _ ("After move %s of %s"), move,
                          length);
}

static void
update (GameReplayView *self)
{
  g_autofree char *place = describe_place (self);
  g_autofree char *score = game_phrase_points (game_board_get_state (self->board)->score);
  const char *play_name = self->play_id != 0 ? _ ("Pause") : _ ("Play");

  gtk_label_set_text (self->move_label, place);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  place, -1);
  gtk_label_set_text (self->score_label, score);
  gtk_button_set_icon_name (self->play_button,
                            self->play_id != 0 ? "game-pause-symbolic" : "game-play-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), play_name);
  game_widget_set_accessible_name (GTK_WIDGET (self->play_button), play_name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.play-from-here",
                                 !game_board_is_over (self->board));
}

static void
on_timeline_moved (GameReplayView *self)
{
  game_board_seek (self->board, lround (gtk_adjustment_get_value (self->timeline)));
  game_board_commit (self->board);
  update (self);
}

static void
pause_playing (GameReplayView *self)
{
  g_clear_handle_id (&self->play_id, g_source_remove);
  update (self);
}

static gboolean
play_next_move (gpointer data)
{
  GameReplayView *self = data;

  gtk_adjustment_set_value (self->timeline, get_move (self) + 1);

  if (get_move (self) == get_length (self))
    pause_playing (self);

  return G_SOURCE_CONTINUE;
}

static void
on_toggle_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReplayView *self = GAME_REPLAY_VIEW (widget);

  if (self->play_id != 0)
    {
      pause_playing (self);
      return;
    }

  if (get_move (self) == get_length (self))
    gtk_adjustment_set_value (self->timeline, 0);

  self->play_id = g_timeout_add (PLAY_INTERVAL_MS, play_next_move, self);
  update (self);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GameReplayView *self = GAME_REPLAY_VIEW (widget);

  pause_playing (self);
  gtk_adjustment_set_value (self->timeline,
                            (double) get_move (self) + g_variant_get_int32 (parameter));
}

static void
on_play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GameReplayView) self = g_object_ref (GAME_REPLAY_VIEW (widget));
  g_autoptr (GameSession) session = g_object_ref (self->session);
  g_autoptr (GameHistory) history = game_history_copy (game_board_get_history (self->board));

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
  game_session_play_from (session, history);
}

static void
set_board (GameReplayView *self, GameBoard *board)
{
  g_set_object (&self->board, board);
  g_object_set (self->board_view, "board", board, NULL);
  gtk_adjustment_configure (self->timeline, get_move (self), 0, get_length (self), 1,
                            MAX (10, get_length (self) / 20), 0);
  update (self);
}

static void
game_replay_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GameReplayView *self = GAME_REPLAY_VIEW (object);

  g_value_set_object (value, id == PROP_SESSION ? (gpointer) self->session : self->timeline);
}

static void
game_replay_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameReplayView *self = GAME_REPLAY_VIEW (object);

  if (id == PROP_SESSION)
    g_set_object (&self->session, g_value_get_object (value));
  else if (id == PROP_BOARD)
    set_board (self, g_value_get_object (value));
  else if (id == PROP_LOOKS_AHEAD)
    self->looks_ahead = g_value_get_boolean (value);
  else if (id == PROP_MARK)
    g_object_set_property (G_OBJECT (self->board_view), "mark", value);
  else
    g_object_set (self->caption, "label", g_value_get_string (value), "visible", TRUE, NULL);
}

static void
game_replay_view_root (GtkWidget *widget)
{
  GameReplayView *self = GAME_REPLAY_VIEW (widget);

  GTK_WIDGET_CLASS (game_replay_view_parent_class)->root (widget);
  game_reading_keys_attach (game_board_view_get_grid (self->board_view));

  /* The arrows, Home and End then move through the game at once. */
  gtk_widget_grab_focus (GTK_WIDGET (self->scale));
}

static void
game_replay_view_dispose (GObject *object)
{
  GameReplayView *self = GAME_REPLAY_VIEW (object);

  g_clear_handle_id (&self->play_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_REPLAY_VIEW);
  g_clear_object (&self->board);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_replay_view_parent_class)->dispose (object);
}

static void
game_replay_view_class_init (GameReplayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = game_replay_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = game_replay_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_replay_view_dispose;
  widget_class->root = game_replay_view_root;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, GAME_TYPE_SESSION, GAME_PARAM_READWRITE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_BOARD,
      g_param_spec_object ("board", NULL, NULL, GAME_TYPE_BOARD, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TIMELINE,
      g_param_spec_object ("timeline", NULL, NULL, GTK_TYPE_ADJUSTMENT, GAME_PARAM_READABLE));
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MARK,
                                   game_arrows_new_mark_property ());
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, NULL, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LOOKS_AHEAD,
      g_param_spec_boolean ("looks-ahead", NULL, NULL, FALSE, GAME_PARAM_WRITABLE));

  g_type_ensure (GAME_TYPE_BOARD_VIEW);

  gtk_widget_class_install_action (widget_class, "replay.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "replay.toggle-playing", NULL, on_toggle_playing);
  gtk_widget_class_install_action (widget_class, "replay.play-from-here", NULL, on_play_from_here);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-replay-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, move_label);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, score_label);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, caption);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, scale);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, timeline);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, controls);
  gtk_widget_class_bind_template_child (widget_class, GameReplayView, play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_moved);
}

static void
game_replay_view_init (GameReplayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* As in a media player, time runs from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->controls, GTK_TEXT_DIR_LTR);
}

void
game_replay_view_show_move (GameReplayView *self, guint move)
{
  pause_playing (self);
  gtk_adjustment_set_value (self->timeline, move);
}
