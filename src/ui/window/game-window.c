#include "config.h"

#include "game-window.h"

#include "game-arrows.h"
#include "game-clamp.h"
#include "game-compat.h"
#include "game-dialog.h"
#include "game-ending.h"
#include "game-file-actions.h"
#include "game-keyboard.h"
#include "game-narrator.h"
#include "game-page-stack.h"
#include "game-param.h"
#include "game-phrases.h"
#include "game-picker.h"
#include "game-play-layout.h"
#include "game-progress-view.h"
#include "game-reading-keys.h"
#include "game-speech.h"
#include "game-status-view.h"
#include "game-swipe.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* Below this, the header bar leaves out the size, and New Game is in the menu alone. */
#define NARROW_WIDTH 440

struct _GameWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *back_button;
  GtkWidget *page_title;
  GtkMenuButton *picker_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *new_game_button;
  GtkWidget *play_area;
  GameStatusView *status;
  GameBoardView *board_view;
  GameArrows *arrows;
  GtkStack *footer;
  GameMessageView *message;
  GtkWidget *progress;
  GtkWidget *autoplay_bar;
  GtkAdjustment *autoplay_speed;

  GameSession *session;
};

G_DEFINE_FINAL_TYPE (GameWindow, game_window, GTK_TYPE_APPLICATION_WINDOW)

static GameBoard *
get_board (GameWindow *self)
{
  return game_session_get_board (self->session);
}

static GameGrid *
get_grid (GameWindow *self)
{
  return game_board_view_get_grid (self->board_view);
}

static GamePage *
get_page (GameWindow *self)
{
  return game_page_stack_get_page (game_page_stack_find (GTK_WIDGET (self)));
}

/* With the focus on the board, a stray Space or Enter presses no button. */
static void
focus_board (GameWindow *self)
{
  if (get_page (self) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_grid (self)));
}

static void
set_enabled (GameWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static void
update_actions (GameWindow *self)
{
  const GameHistory *history = game_board_get_history (get_board (self));
  GameAutoplay *autoplay = game_session_get_autoplay (self->session);
  gboolean shows_game = get_page (self) == NULL;

  /* These actions wait for a game that is loading, and that one decides what they can do. */
  gboolean waits = game_session_get_loading (self->session) != NULL;
  gboolean can_slide = waits || !game_board_is_over (get_board (self));
  guint cursor = game_history_get_cursor (history);

  set_enabled (self, "back", !shows_game);
  set_enabled (self, "keep-playing", shows_game);
  set_enabled (self, "copy", shows_game);
  set_enabled (self, "move", shows_game && can_slide);
  set_enabled (self, "hint", shows_game && can_slide);
  set_enabled (self, "count-as-mine",
               game_scoreboard_is_from_file (game_session_get_scoreboard (self->session)));
  set_enabled (self, "start-over", game_records_can_start_over (history));
  set_enabled (self, "undo", shows_game && (waits || cursor > 0));
  set_enabled (self, "redo", shows_game && (waits || cursor < game_history_get_length (history)));
  set_enabled (self, "autoplay",
               shows_game && game_autoplay_can_run (autoplay) &&
                   !game_autoplay_is_running (autoplay));
}

static gboolean
is_narrow (GtkWindow *window)
{
  int width;

  g_object_get (window, "default-width", &width, NULL);
  return width < NARROW_WIDTH && !gtk_window_is_maximized (window) &&
         !gtk_window_is_fullscreen (window);
}

static void
update_header (GameWindow *self)
{
  const GameState *state = game_board_get_state (get_board (self));
  GameDay day = game_board_get_history (get_board (self))->metadata.day;
  gboolean narrow = is_narrow (GTK_WINDOW (self));
  /* Translators: short for "daily game". */
  const char *daily = day != GAME_NO_DAY ? _ ("Daily") : NULL;
  g_autofree char *title =
      daily != NULL ? game_phrase_day (day) : game_phrase_with_rules ("2048", state->rules);
  g_autofree char *size = game_phrase_kind (state->position.size, GAME_RULES_CLASSIC);
  g_autofree char *next_tile = game_phrase_next_tile (state);
  g_autofree char *subtitle = game_phrase_join (daily != NULL ? daily : size, next_tile, NULL);

  gtk_label_set_text (self->title, narrow && daily != NULL ? daily : title);
  gtk_label_set_text (self->subtitle, narrow && next_tile != NULL ? next_tile : subtitle);
  gtk_widget_set_visible (self->new_game_button, !narrow);
  game_widget_set_css_class (gtk_window_get_titlebar (GTK_WINDOW (self)), "narrow", narrow);
  game_widget_set_css_class (GTK_WIDGET (self->board_view), "vacant",
                             *game_session_get_game_id (self->session) == '\0');
  game_widget_set_accessible_name (GTK_WIDGET (self->picker_button), subtitle);
}

/* The picker and the menu are built on first use, which makes the start quicker. */
static void
create_popover (GtkMenuButton *button, gpointer data)
{
  GameWindow *self = data;
  GtkWidget *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  popover = button == self->picker_button
                ? game_picker_new (self->session)
                : g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", self->main_menu, "has-arrow",
                                FALSE, NULL);

  /* In GTK 4.8 a closed menu keeps the focus, and swallows keys, for a frame. */
  g_signal_connect_object (popover, "closed", G_CALLBACK (focus_board), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, popover);
  game_compat_retry_popup (button);
  game_compat_fix_accessibility (GTK_WINDOW (self));
}

/* Another game never comes up, or fails to, behind a page. */
static void
show_game (GameWindow *self)
{
  game_page_stack_pop_all (game_page_stack_find (GTK_WIDGET (self)));
}

static void
on_loading_changed (GameWindow *self)
{
  if (game_session_get_loading (self->session) != NULL)
    show_game (self);

  update_actions (self);
}

static void
on_game_changed (GameWindow *self)
{
  g_autofree char *game = game_speech_describe_game (game_board_get_state (get_board (self)));
  g_autofree char *text = g_strjoin (" ", game_message_view_get_text (self->message), game, NULL);

  update_header (self);
  update_actions (self);
  focus_board (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    game_message_view_announce (self->message, g_strstrip (text));
}

static void
on_board_changed (GameWindow *self, const GameChange *change)
{
  const GameState *state = game_board_get_state (get_board (self));
  g_autofree char *speech = NULL;

  if (change->cause == GAME_CAUSE_START)
    return;

  update_actions (self);

  /* A move changes the next tile to make only if it scores at least the goal. */
  if (change->cause != GAME_CAUSE_MOVE || change->points >= game_board_get_goal (get_board (self)))
    update_header (self);

  /* No voice could keep up with autoplay, so only its last move is spoken. */
  if (game_state_is_over (state))
    focus_board (self);
  else if (game_autoplay_is_moving (game_session_get_autoplay (self->session)))
    return;

  speech = game_speech_describe_change (change, state);
  game_message_view_announce (self->message, speech);
}

static void
update_controls (GameWindow *self)
{
  gboolean is_playing = game_autoplay_is_running (game_session_get_autoplay (self->session));
  GtkWidget *page = is_playing ? self->autoplay_bar : GTK_WIDGET (self->message);

  update_actions (self);
  gtk_widget_set_visible (self->autoplay_bar, is_playing);
  game_widget_show_page (self->footer,
                         gtk_widget_get_visible (self->progress) ? self->progress : page);
}

static void
stop_autoplay (GameWindow *self)
{
  game_autoplay_stop (game_session_get_autoplay (self->session));
}

static void
on_page_changed (GameWindow *self)
{
  GtkWidget *page = GTK_WIDGET (get_page (self));
  GtkWidget *title = page != NULL ? self->page_title : GTK_WIDGET (self->picker_button);
  g_autoptr (GtkWidget) switcher = NULL;

  if (page != NULL)
    g_object_get (page, "title-widget", &switcher, NULL);

  gtk_header_bar_set_title_widget (GTK_HEADER_BAR (gtk_window_get_titlebar (GTK_WINDOW (self))),
                                   switcher != NULL ? switcher : title);
  gtk_widget_set_visible (self->back_button, page != NULL);
  stop_autoplay (self);
  update_actions (self);
  focus_board (self);

  if (page != NULL && !gtk_widget_grab_focus (page))
    gtk_widget_grab_focus (self->back_button);
}

static void
on_pressed (GameWindow *self, int n_presses, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (target == NULL ||
      (target != self->autoplay_bar && !gtk_widget_is_ancestor (target, self->autoplay_bar)))
    stop_autoplay (self);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_page_stack_pop (game_page_stack_find (data));
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameWindow *self = data;
  GameDirection direction;

  if (!game_direction_from_name (g_variant_get_string (parameter, NULL), &direction))
    return;

  if (!game_warner_allows (game_session_get_warner (self->session), direction,
                           g_get_monotonic_time ()))
    {
      game_grid_nudge (get_grid (self), direction);
    }
  else if (!game_board_play (get_board (self), direction))
    {
      game_grid_nudge (get_grid (self), direction);
      game_message_view_show (self->message, GAME_TONE_PLAIN, game_phrase_blocked (direction));
    }
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_board_undo (get_board (data));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_board_redo (get_board (data));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GameState *state = game_board_get_state (get_board (data));

  stop_autoplay (data);
  if (!game_state_is_over (state))
    game_hint_request (game_session_get_hint (GAME_WINDOW (data)->session), &state->position,
                       state->rules);
}

static void
on_autoplay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_autoplay_start (game_session_get_autoplay (GAME_WINDOW (data)->session));
}

static void
on_resume (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_session_resume (GAME_WINDOW (data)->session, g_variant_get_string (parameter, NULL));
}

static void
on_play_daily (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameDay day = parameter != NULL ? game_day_from_number (g_variant_get_uint32 (parameter))
                                  : game_day_get_today ();

  if (day != GAME_NO_DAY)
    game_session_play_day (GAME_WINDOW (data)->session, day);
}

static void
on_play_size (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  int rows;
  int columns;

  g_variant_get (parameter, "(ii)", &rows, &columns);

  if (MIN (rows, columns) >= GAME_MIN_SIDE && MAX (rows, columns) <= GAME_MAX_SIDE)
    game_session_play_kind (GAME_WINDOW (data)->session,
                            (GameKind){ { (guint8) rows, (guint8) columns }, GAME_RULES_CLASSIC });
}

static void
on_count_as_mine (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameWindow *self = data;

  game_scoreboard_count_as_mine (game_session_get_scoreboard (self->session));
  update_actions (self);
  focus_board (self);
  game_message_view_show (self->message, GAME_TONE_PLAIN, _ ("This game now counts as yours."));
}

static void
on_show_error (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_message_view_show (GAME_WINDOW (data)->message, GAME_TONE_ERROR,
                          g_variant_get_string (parameter, NULL));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_session_new_game (GAME_WINDOW (data)->session, NULL);
}

static void
on_start_over (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  game_session_start_over (GAME_WINDOW (data)->session);
}

/* Escape activates this too, so it also cancels the loading of another game. */
static void
on_keep_playing (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (GAME_WINDOW (data)->session)));
  focus_board (data);
  game_status_view_keep_playing (GAME_WINDOW (data)->status);
}

static void
on_toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (data, "fullscreened", !gtk_window_is_fullscreen (data), NULL);
}

static void
bind_settings (GameWindow *self, GSettings *settings)
{
  /* These are read only once. Otherwise a late notification of our own write would undo the
   * player's resizing. */
  const GSettingsBindFlags remember = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                      G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "window-width", self, "default-width", remember);
  g_settings_bind (settings, "window-height", self, "default-height", remember);
  g_settings_bind (settings, "window-maximized", self, "maximized", remember);
  g_settings_bind (settings, "show-buttons", self->arrows, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "autoplay-speed", self->autoplay_speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
game_window_constructed (GObject *object)
{
  static const GActionEntry board_actions[] = {
    { "move", on_move, "s" },
    { "undo", on_undo },
    { "redo", on_redo },
    { "hint", on_hint },
    { "autoplay", on_autoplay },
    { "start-over", on_start_over },
    { "count-as-mine", on_count_as_mine },
  };
  GameWindow *self = GAME_WINDOW (object);

  G_OBJECT_CLASS (game_window_parent_class)->constructed (object);

  game_session_add_actions (self->session, G_ACTION_MAP (self), board_actions,
                            G_N_ELEMENTS (board_actions), self);
  game_narrator_attach (self->session, self->message);

  /* The controller that is attached last sees a key first. */
  game_reading_keys_attach (get_grid (self));
  game_keyboard_attach (self->session, self->board_view, self->message);
  game_swipe_attach (self->play_area);
  game_ending_attach (self->session, GTK_WIDGET (self->arrows));
  game_file_actions_attach (GTK_WINDOW (self), self->session, self->message);
  bind_settings (self, game_session_get_settings (self->session));

  g_signal_connect_object (self->session, "notify::game-id", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::loading", G_CALLBACK (on_loading_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_board (self), "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game_session_get_autoplay (self->session), "notify::running",
                           G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);

  update_header (self);
  update_controls (self);
  focus_board (self);

  /* A screen reader says this on reaching the board, until the first announcement replaces it. */
  game_widget_set_accessible_description (
      GTK_WIDGET (get_grid (self)),
      _ ("Arrows slide. Ctrl and the arrows explore the cells; Alt+B reads them all."));
  game_compat_fix_accessibility (GTK_WINDOW (self));
}

static void
game_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_WINDOW (object)->session);
}

static void
game_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GAME_WINDOW (object)->session = g_value_dup_object (value);
}

static void
game_window_dispose (GObject *object)
{
  GameWindow *self = GAME_WINDOW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_WINDOW);

  G_OBJECT_CLASS (game_window_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
game_window_class_init (GameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = game_window_constructed;
  object_class->get_property = game_window_get_property;
  object_class->set_property = game_window_set_property;
  object_class->dispose = game_window_dispose;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("session", NULL, NULL, GAME_TYPE_SESSION, GAME_PARAM_CONSTRUCT_ONLY));

  g_type_ensure (GAME_TYPE_ARROWS);
  g_type_ensure (GAME_TYPE_BOARD_VIEW);
  g_type_ensure (GAME_TYPE_DIALOG); /* for the plain dialogs that open from here */
  g_type_ensure (GAME_TYPE_MESSAGE_VIEW);
  g_type_ensure (GAME_TYPE_PAGE);
  g_type_ensure (GAME_TYPE_PROGRESS_VIEW);
  g_type_ensure (GAME_TYPE_STATUS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/window/game-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GameWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, page_title);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, picker_button);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, autoplay_speed);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, play_area);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, arrows);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, footer);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, GameWindow, message);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, show_game);
  gtk_widget_class_bind_template_callback (widget_class, stop_autoplay);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
  gtk_widget_class_bind_template_callback (widget_class, update_header);

  /* Accelerators would take Escape from the menu. Only one of Escape's two actions is enabled. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.keep-playing", NULL);
}

static void
game_window_init (GameWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", on_back },
    { "new-game", on_new_game },
    { "play-daily", on_play_daily },
    { "play-day", on_play_daily, "u" },
    { "play-size", on_play_size, "(ii)" },
    { "resume", on_resume, "s" },
    { "show-error", on_show_error, "s" },
    { "keep-playing", on_keep_playing },
    { "toggle-fullscreen", on_toggle_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->play_area, game_play_layout_new ());
  game_clamp_attach (gtk_menu_button_get_child (self->picker_button), G_MAXINT);
  gtk_menu_button_set_create_popup_func (self->picker_button, create_popover, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_popover, self, NULL);
}

GtkWindow *
game_window_new (GtkApplication *application, GameSession *session)
{
  return g_object_new (GAME_TYPE_WINDOW, "session", session, "application", application, NULL);
}
