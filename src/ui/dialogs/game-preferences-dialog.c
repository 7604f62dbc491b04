#include "config.h"

#include "game-preferences-dialog.h"

#include "game-compat.h"
#include "game-phrases.h"

#include <glib/gi18n.h>

struct _GamePreferencesDialog
{
  GameDialog parent_instance;

  GtkSpinButton *size;
  GtkCheckButton *separate_height;
  GtkSpinButton *height;
  GtkLabel *summary;
  GtkCheckButton *classic;
  GtkCheckButton *double_rules;
  GtkDropDown *style;
  GtkSwitch *show_buttons;
  GtkSwitch *show_clock;
  GtkSwitch *warn;
  GtkDropDown *animation;
  GtkAdjustment *autoplay_speed;
  GtkLabel *best;
  GtkButton *reset_button;

  GameSession *session;
  gboolean is_updating;      /* the controls are changing, but not by the player's hand */
  guint64 best_before_reset; /* above 0 while the reset can be undone */
};

G_DEFINE_FINAL_TYPE (GamePreferencesDialog, game_preferences_dialog, GAME_TYPE_DIALOG)

static void
show_best (GamePreferencesDialog *self)
{
  guint64 best = game_scoreboard_get_best (game_session_get_scoreboard (self->session));
  g_autofree char *points = game_phrase_points (best);

  gtk_label_set_text (self->best, points);
  gtk_button_set_label (self->reset_button, self->best_before_reset > 0 ? _ ("Undo") : _ ("Reset"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->reset_button),
                            best > 0 || self->best_before_reset > 0);
}

static void
on_reset_clicked (GamePreferencesDialog *self)
{
  GameScoreboard *scoreboard = game_session_get_scoreboard (self->session);
  guint64 restored = self->best_before_reset;

  self->best_before_reset = restored > 0 ? 0 : game_scoreboard_get_best (scoreboard);
  game_scoreboard_set_best (scoreboard, restored);
}

/* The controls show the game on the board, since the settings may have failed to store it. */
static void
show_kind (GamePreferencesDialog *self)
{
  GameKind kind = game_session_get_kind (self->session);
  GameSize size = kind.size;
  g_autofree char *sides = game_phrase_kind (size, GAME_RULES_CLASSIC);
  g_autofree char *goal = game_phrase_goal (size);
  g_autofree char *summary = game_phrase_join (sides, goal, NULL);

  self->best_before_reset = 0;
  show_best (self);

  self->is_updating = TRUE;
  gtk_check_button_set_active (kind.rules == GAME_RULES_DOUBLE ? self->double_rules : self->classic,
                               TRUE);
  gtk_spin_button_set_value (self->size, size.columns);
  gtk_spin_button_set_value (self->height, size.rows);
  if (size.rows != size.columns)
    gtk_check_button_set_active (self->separate_height, TRUE);
  self->is_updating = FALSE;

  gtk_label_set_text (self->summary, summary);
  gtk_widget_remove_css_class (GTK_WIDGET (self->summary), "complaint");
}

/* The spin button refuses a side that is out of range, and this says why. */
static void
check_side (GamePreferencesDialog *self, const char *typed)
{
  g_autofree char *text =
      g_strdup_printf (_ ("A side has %d to %d cells"), GAME_MIN_SIDE, GAME_MAX_SIDE);

  if (g_ascii_string_to_signed (typed, 10, GAME_MIN_SIDE, GAME_MAX_SIDE, NULL, NULL))
    return;

  gtk_label_set_text (self->summary, text);
  gtk_widget_add_css_class (GTK_WIDGET (self->summary), "complaint");
  game_compat_announce (GTK_WIDGET (self), text);
}

static void
on_side_typed (GamePreferencesDialog *self, GtkEditable *side)
{
  const char *typed = gtk_editable_get_text (side);

  /* These two may yet become a side. */
  if (!g_str_equal (typed, "") && !g_str_equal (typed, "1"))
    check_side (self, typed);
}

/* Returns FALSE, which leaves the reading of the number to GTK. */
static int
on_side_entered (GamePreferencesDialog *self, double *value, GtkEditable *side)
{
  check_side (self, gtk_editable_get_text (side));
  return FALSE;
}

static void
on_kind_edited (GamePreferencesDialog *self)
{
  GtkSpinButton *rows =
      gtk_check_button_get_active (self->separate_height) ? self->height : self->size;
  GameSize size = {
    .rows = (guint8) gtk_spin_button_get_value_as_int (rows),
    .columns = (guint8) gtk_spin_button_get_value_as_int (self->size),
  };
  gboolean is_double = gtk_check_button_get_active (self->double_rules);

  if (!self->is_updating)
    game_session_set_kind (self->session,
                           (GameKind){ size, is_double ? GAME_RULES_DOUBLE : GAME_RULES_CLASSIC });
}

/* Closing the dialog applies a number that was typed without pressing Enter. */
static gboolean
on_close_request (GamePreferencesDialog *self)
{
  gtk_spin_button_update (self->size);
  gtk_spin_button_update (self->height);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
nick_to_index (GValue *index, GVariant *nick, gpointer data)
{
  const char *const *nicks = data;

  for (guint i = 0; nicks[i] != NULL; i++)
    if (g_str_equal (nicks[i], g_variant_get_string (nick, NULL)))
      g_value_set_uint (index, i);

  return TRUE;
}

static GVariant *
index_to_nick (const GValue *index, const GVariantType *type, gpointer data)
{
  const char *const *nicks = data;

  return g_value_get_uint (index) < g_strv_length (data)
             ? g_variant_new_string (nicks[g_value_get_uint (index)])
             : NULL;
}

/* `nicks` has the key's values, in the order of the drop-down. */
static void
bind_choice (GSettings *settings, const char *key, GtkDropDown *drop_down, const char *nicks)
{
  g_settings_bind_with_mapping (settings, key, drop_down, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_index, index_to_nick, g_strsplit (nicks, " ", -1),
                                (GDestroyNotify) g_strfreev);
}

static void
game_preferences_dialog_class_init (GamePreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/game-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, size);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, separate_height);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, height);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, classic);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, double_rules);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, style);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, show_buttons);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, show_clock);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, warn);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, animation);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, autoplay_speed);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, best);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_side_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_side_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
game_preferences_dialog_init (GamePreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->size));

  /* Their menus would otherwise offer to insert an emoji. */
  gtk_text_set_input_hints (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->size))),
                            GTK_INPUT_HINT_NO_EMOJI);
  gtk_text_set_input_hints (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->height))),
                            GTK_INPUT_HINT_NO_EMOJI);
}

GtkWindow *
game_preferences_dialog_new (GameSession *session)
{
  GamePreferencesDialog *self = g_object_new (GAME_TYPE_PREFERENCES_DIALOG, NULL);
  GSettings *settings = game_session_get_settings (session);

  self->session = session;
  g_settings_bind (settings, "show-buttons", self->show_buttons, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-clock", self->show_clock, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "warn", self->warn, "active", G_SETTINGS_BIND_DEFAULT);
  bind_choice (settings, "style", self->style, "system light dark high-contrast");
  bind_choice (settings, "animation-speed", self->animation, "off slow normal fast");
  g_settings_bind (settings, "autoplay-speed", self->autoplay_speed, "value",
                   G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_object (session, "notify::game-id", G_CALLBACK (show_kind), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game_session_get_scoreboard (session), "notify::best",
                           G_CALLBACK (show_best), self, G_CONNECT_SWAPPED);
  show_kind (self);

  return GTK_WINDOW (self);
}
