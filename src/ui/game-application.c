#include "config.h"

#include "game-application.h"

#include "game-about-dialog.h"
#include "game-error.h"
#include "game-help-dialog.h"
#include "game-preferences-dialog.h"
#include "game-settings.h"
#include "game-shortcuts-dialog.h"
#include "game-style.h"
#include "game-window.h"

#include <glib/gi18n.h>
#include <stdlib.h>

struct _GameApplication
{
  GtkApplication parent_instance;

  GameSession *session;
  GtkWindow *window; /* weak */
  GtkWindow *dialog; /* weak */
};

G_DEFINE_FINAL_TYPE (GameApplication, game_application, GTK_TYPE_APPLICATION)

static void
close_dialog (GameApplication *self)
{
  if (self->dialog != NULL)
    gtk_window_close (self->dialog);
}

/* A dialog takes the place of the one that is open, so that they never pile up. */
static void
present_dialog (GameApplication *self, GtkWindow *dialog)
{
  close_dialog (self);
  g_set_weak_pointer (&self->dialog, dialog);

  gtk_window_set_application (dialog, GTK_APPLICATION (self));
  gtk_window_set_transient_for (dialog, self->window);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;

  present_dialog (self, game_preferences_dialog_new (game_session_get_settings (self->session)));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present_dialog (data, game_shortcuts_dialog_new ());
}

static void
on_how_to_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present_dialog (data, game_help_dialog_new ());
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present_dialog (data, game_about_dialog_new ());
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;

  if (self->window != NULL)
    gtk_window_destroy (self->window);
}

static void
add_actions (GameApplication *self)
{
  static const GActionEntry actions[] = {
    { "preferences", on_preferences },
    { "shortcuts", on_shortcuts },
    { "how-to-play", on_how_to_play },
    { "about", on_about },
    { "quit", on_quit },
  };
  static const struct
  {
    const char *action;
    const char *keys[2];
  } accelerators[] = {
    { "win.new-game", { "<Control>n" } },
    { "win.toggle-fullscreen", { "F11" } },
    { "window.close", { "<Control>w" } },
    { "app.preferences", { "<Control>comma" } },
    { "app.shortcuts", { "<Control>question" } },
    { "app.how-to-play", { "F1" } },
    { "app.quit", { "<Control>q" } },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
}

static gboolean
open_window (GameApplication *self, const GameOptions *options, GError **error)
{
  gboolean has_bus = g_application_get_dbus_connection (G_APPLICATION (self)) != NULL;
  g_autoptr (GSettings) settings = game_settings_new (has_bus, error);

  if (settings == NULL)
    return FALSE;

  g_clear_object (&self->session);
  self->session = game_session_new (settings, options);
  add_actions (self);
  g_set_weak_pointer (&self->window, game_window_new (GTK_APPLICATION (self), self->session));

  /* GTK 4.8's "destroy-with-parent" reads freed memory if a key in the dialog closes both. */
  g_signal_connect_object (self->window, "unrealize", G_CALLBACK (close_dialog), self,
                           G_CONNECT_SWAPPED);

  return TRUE;
}

static gboolean
obey_options (GameApplication *self, const GameOptions *options, GError **error)
{
  if (self->window == NULL)
    return open_window (self, options, error);

  if (game_options_ask_for_game (options))
    game_session_new_game (self->session, options);

  return TRUE;
}

static gboolean
parse_options (GameOptions *options, char **argv, GError **error)
{
  return game_options_parse (options, _("Slide the tiles and join equal ones to make 2048."),
                                         (const char *const *) argv, error);
}

/* Runs in every launch, before there is a display or a bus: so --help, --version and errors need
 * neither. GApplication's own parser would exit with 1 after a wrong option, instead of 2. */
static gboolean
game_application_local_command_line (GApplication *application, char ***argv, int *status)
{
  g_autoptr (GError) error = NULL;
  GameOptions options;

  if (!parse_options (&options, *argv, &error))
    {
      g_autofree char *line = game_error_to_line (error);

      g_printerr ("%s", line);
      *status = GAME_EXIT_USAGE;
      return TRUE;
    }

  if (options.wants_version)
    {
      g_print ("twenty48 %s\n", VERSION);
      *status = EXIT_SUCCESS;
      return TRUE;
    }

  return G_APPLICATION_CLASS (game_application_parent_class)
      ->local_command_line (application, argv, status);
}

/* Runs in the first copy, for its own launch and for each later one. */
static int
game_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GameApplication *self = GAME_APPLICATION (application);
  g_auto (GStrv) argv = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GError) error = NULL;
  GameOptions options;

  if (!parse_options (&options, argv, &error) || !obey_options (self, &options, &error))
    {
      g_autofree char *line = game_error_to_line (error);

      g_application_command_line_printerr (command_line, "%s", line);
      return EXIT_FAILURE;
    }

  g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
game_application_activate (GApplication *application)
{
  GameApplication *self = GAME_APPLICATION (application);

  if (self->window != NULL)
    gtk_window_present (self->window);
}

static void
game_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (game_application_parent_class)->startup (application);

  g_set_application_name ("2048");
  gtk_window_set_default_icon_name (APP_ID);
  game_style_load (gdk_display_get_default ());
}

static void
game_application_dispose (GObject *object)
{
  GameApplication *self = GAME_APPLICATION (object);

  g_clear_weak_pointer (&self->dialog);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_application_parent_class)->dispose (object);
}

static void
game_application_class_init (GameApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_application_dispose;
  application_class->local_command_line = game_application_local_command_line;
  application_class->command_line = game_application_command_line;
  application_class->activate = game_application_activate;
  application_class->startup = game_application_startup;
}

static void
game_application_init (GameApplication *self)
{
}

GApplication *
game_application_new (void)
{
  return g_object_new (GAME_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
