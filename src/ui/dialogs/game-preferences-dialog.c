#include "config.h"

#include "game-preferences-dialog.h"

#include "game-phrases.h"
#include "game-settings.h"

struct _GamePreferencesDialog
{
  GameDialog parent_instance;

  GtkSpinButton *size;
  GtkCheckButton *separate_height;
  GtkSpinButton *height;
  GtkLabel *summary;
  GtkDropDown *style;
  GtkDropDown *animation;
  GtkAdjustment *autoplay_speed;

  GSettings *settings;
  gboolean showing_settings; /* set while the dialog itself updates the controls */
};

G_DEFINE_FINAL_TYPE (GamePreferencesDialog, game_preferences_dialog, GAME_TYPE_DIALOG)

static void
show_size (GamePreferencesDialog *self)
{
  GameSize size = game_settings_get_size (self->settings);
  g_autofree char *summary = game_phrase_size_and_goal (size);

  self->showing_settings = TRUE;
  gtk_spin_button_set_value (self->size, size.columns);
  gtk_spin_button_set_value (self->height, size.rows);
  if (size.rows != size.columns)
    gtk_check_button_set_active (self->separate_height, TRUE);
  self->showing_settings = FALSE;

  gtk_label_set_text (self->summary, summary);
}

static void
on_size_edited (GamePreferencesDialog *self)
{
  GtkSpinButton *rows =
      gtk_check_button_get_active (self->separate_height) ? self->height : self->size;
  GameSize size = {
    .rows = (guint8) gtk_spin_button_get_value_as_int (rows),
    .columns = (guint8) gtk_spin_button_get_value_as_int (self->size),
  };

  if (!self->showing_settings)
    game_settings_set_size_and_rules (self->settings, size,
                                      game_settings_get_rules (self->settings));
}

/* Closing the dialog applies a number that was typed without pressing Enter. */
static gboolean
on_close_request (GamePreferencesDialog *self)
{
  gtk_spin_button_update (self->size);
  gtk_spin_button_update (self->height);

  return GDK_EVENT_PROPAGATE;
}

static void
add_settings_actions (GamePreferencesDialog *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GAction) rules = g_settings_create_action (self->settings, "rules");
  g_autoptr (GAction) show_buttons = g_settings_create_action (self->settings, "show-buttons");

  g_action_map_add_action (G_ACTION_MAP (group), rules);
  g_action_map_add_action (G_ACTION_MAP (group), show_buttons);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (group));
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

/* The drop-down must list the key's choices in the order of the schema. */
static void
bind_choice (GamePreferencesDialog *self, const char *name, GtkDropDown *drop_down)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) nicks = NULL;

  g_object_get (self->settings, "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, name);
  range = g_settings_schema_key_get_range (key);
  g_variant_get (range, "(&sv)", NULL, &nicks);

  g_settings_bind_with_mapping (self->settings, name, drop_down, "selected",
                                G_SETTINGS_BIND_DEFAULT, nick_to_index, index_to_nick,
                                g_variant_dup_strv (nicks, NULL), (GDestroyNotify) g_strfreev);
}

static void
game_preferences_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GAME_TYPE_PREFERENCES_DIALOG);
  g_clear_object (&GAME_PREFERENCES_DIALOG (object)->settings);

  G_OBJECT_CLASS (game_preferences_dialog_parent_class)->dispose (object);
}

static void
game_preferences_dialog_class_init (GamePreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_preferences_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/game-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, size);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, separate_height);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, height);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, style);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, animation);
  gtk_widget_class_bind_template_child (widget_class, GamePreferencesDialog, autoplay_speed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
game_preferences_dialog_init (GamePreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->size));
}

GtkWindow *
game_preferences_dialog_new (GSettings *settings)
{
  GamePreferencesDialog *self = g_object_new (GAME_TYPE_PREFERENCES_DIALOG, NULL);

  self->settings = g_object_ref (settings);
  add_settings_actions (self);
  bind_choice (self, "style", self->style);
  bind_choice (self, "animation-speed", self->animation);
  g_settings_bind (settings, "autoplay-speed", self->autoplay_speed, "value",
                   G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_object (settings, "changed::grid-rows", G_CALLBACK (show_size), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::grid-columns", G_CALLBACK (show_size), self,
                           G_CONNECT_SWAPPED);
  show_size (self);

  return GTK_WINDOW (self);
}
