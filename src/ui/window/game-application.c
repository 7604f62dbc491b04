#include "config.h"

#include "game-application.h"

#include "game-drill-page.h"
#include "game-editor-dialog.h"
#include "game-error.h"
#include "game-help.h"
#include "game-learn-page.h"
#include "game-library-page.h"
#include "game-log.h"
#include "game-notation.h"
#include "game-page-stack.h"
#include "game-practice-page.h"
#include "game-preferences-dialog.h"
#include "game-review-page.h"
#include "game-settings.h"
#include "game-shortcuts.h"
#include "game-stage-page.h"
#include "game-style.h"
#include "game-window.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* A later launch hands the first one the game that it has read, under this key of its platform
 * data. The first could not read another process's standard input or pipe. */
#define GAME_KEY "twenty48-game"

/* A longer game may not fit in a D-Bus message, so the first launch reads that from the file. */
#define MAX_MOVES_TO_HAND_OVER 1000000

/* The window is built while its first game loads. It shows once that has come up, or after this
 * long. */
#define FIRST_GAME_PATIENCE_MS 400

struct _GameApplication
{
  GtkApplication parent_instance;

  GameHistory *opened; /* this launch's FILE, until there is a session to give it to */
  GameSession *session;
  guint show_id;
  GameEditor *editor; /* outlives its dialog, so that closing that loses nothing */
  GtkWindow *window;  /* weak */
};

G_DEFINE_FINAL_TYPE (GameApplication, game_application, GTK_TYPE_APPLICATION)

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

/* Closes the dialog, which would cover a page that is pushed on the stack. */
static GtkStack *
uncover_pages (GameApplication *self)
{
  game_dialog_close ();
  return game_page_stack_find (GTK_WIDGET (self->window));
}

/* For a page from which Escape leads straight to the game. Call it before the page is built, since
 * leaving Past Games can delete the game on the board. */
static GtkStack *
clear_pages (GameApplication *self)
{
  GtkStack *pages = uncover_pages (self);

  game_page_stack_pop_all (pages);
  return pages;
}

static void
on_games (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;
  GameLibraryTab tab =
      is_named (action, "games") ? GAME_LIBRARY_TAB_GAMES : GAME_LIBRARY_TAB_STATISTICS;
  GamePage *page = game_page_stack_get_page (uncover_pages (self));
  GtkStack *pages;

  /* Leaving the page would make its deletions final. */
  if (GAME_IS_LIBRARY_PAGE (page))
    {
      game_library_page_set_tab (GAME_LIBRARY_PAGE (page), tab);
      return;
    }

  pages = clear_pages (self);
  game_page_stack_push (pages, game_library_page_new (self->session, tab));
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;
  GameReviewStart start =
      is_named (action, "replay") ? GAME_REVIEW_START_REPLAY : GAME_REVIEW_START_SUMMARY;
  GtkStack *pages = clear_pages (self);
  const char *id = game_session_get_game_id (self->session);
  g_autoptr (GameHistory) history =
      game_history_copy (game_board_get_history (game_session_get_board (self->session)));

  /* If leaving Past Games has deleted this game, the action waits for the next one. */
  if (game_session_get_loading (self->session) != NULL)
    g_action_activate (G_ACTION (action), NULL);
  else
    game_page_stack_push (pages, game_review_page_new (self->session, history, id, start));
}

static void
on_study (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;
  GtkStack *pages = clear_pages (self);

  if (is_named (action, "learn"))
    game_page_stack_push (pages, game_learn_page_new (self->session));
  else
    game_page_stack_push (pages, game_practice_page_new (self->session, NULL, GAME_RULES_CLASSIC));
}

static void
on_learn_stage (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;
  int stage = game_course_find_stage (g_variant_get_string (parameter, NULL));

  if (stage >= 0)
    game_page_stack_push (uncover_pages (self), game_stage_page_new (self->session, stage));
}

static void
on_drill (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;
  GamePosition position;

  if (game_notation_parse (g_variant_get_string (parameter, NULL), &position, NULL) &&
      !game_position_is_stuck (&position))
    game_page_stack_push (uncover_pages (self), game_drill_page_new (self->session, &position));
}

static void
on_set_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;

  if (self->editor == NULL)
    self->editor = game_editor_new ();

  /* Opening it again would replace what has been set up. */
  if (!GAME_IS_EDITOR_DIALOG (game_dialog_get_open ()))
    game_dialog_present (game_editor_dialog_new (self->session, self->editor), self->window);
}

static void
on_dialog (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;

  if (is_named (action, "preferences"))
    game_dialog_present (game_preferences_dialog_new (self->session), self->window);
  else if (is_named (action, "shortcuts"))
    game_dialog_present (game_shortcuts_dialog_new (), self->window);
  else if (is_named (action, "how-to-play"))
    game_dialog_present (game_help_dialog_new (), self->window);
  else
    game_dialog_present (game_about_dialog_new (), self->window);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GameApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (self->window);
}

static void
add_actions (GameApplication *self)
{
  static const GActionEntry actions[] = {
    { "games", on_games },        { "statistics", on_games },
    { "replay", on_review },      { "review", on_review },
    { "preferences", on_dialog }, { "shortcuts", on_dialog },
    { "how-to-play", on_dialog }, { "about", on_dialog },
    { "practice", on_study },     { "set-up", on_set_up },
    { "learn", on_study },        { "learn-stage", on_learn_stage, "s" },
    { "drill", on_drill, "s" },
  };

  game_session_add_actions (self->session, G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions),
                            self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ "quit", on_quit }, 1,
                                   self);
  game_shortcuts_install (GTK_APPLICATION (self));
}

static void
show_window (gpointer data)
{
  GameApplication *self = data;

  g_clear_handle_id (&self->show_id, g_source_remove);
  if (self->window != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->window)))
    gtk_window_present (self->window);
}

static gboolean
open_window (GameApplication *self, const GameOptions *options, GError **error)
{
  GDBusConnection *bus = g_application_get_dbus_connection (G_APPLICATION (self));
  g_autoptr (GSettings) settings = game_settings_new (bus != NULL, error);
  g_autoptr (GameHistory) opened = g_steal_pointer (&self->opened);

  if (settings == NULL)
    return FALSE;

  game_style_install (settings, bus);
  g_clear_object (&self->session);
  self->session = game_session_new (settings, options->file == NULL ? options : NULL, opened);
  add_actions (self);
  g_set_weak_pointer (&self->window, game_window_new (GTK_APPLICATION (self), self->session));
  g_signal_connect_object (self->session, "notify::game-id", G_CALLBACK (show_window), self,
                           G_CONNECT_SWAPPED);
  self->show_id = g_timeout_add_once (FIRST_GAME_PATIENCE_MS, show_window, self);

  return TRUE;
}

/* GIO would take a name such as "game-12:30.txt" for a URI. */
static GFile *
create_file (GApplicationCommandLine *command_line, const char *argument)
{
  g_autofree char *path =
      g_canonicalize_filename (argument, g_application_command_line_get_cwd (command_line));

  if (strstr (argument, ":/") != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    return g_file_new_for_uri (argument);

  return g_file_new_for_path (path);
}

static void
open_argument (GameApplication *self,
               GApplicationCommandLine *command_line,
               const GameOptions *options)
{
  g_autoptr (GVariant) data = g_application_command_line_get_platform_data (command_line);
  g_autoptr (GVariant) game =
      data != NULL ? g_variant_lookup_value (data, GAME_KEY, G_VARIANT_TYPE_BYTESTRING) : NULL;
  g_autoptr (GBytes) bytes = game != NULL ? g_variant_get_data_as_bytes (game) : NULL;
  g_autoptr (GObject) source = bytes != NULL
                                   ? G_OBJECT (g_memory_input_stream_new_from_bytes (bytes))
                                   : G_OBJECT (create_file (command_line, options->file));

  game_session_read (self->session, source, options);
}

static gboolean
parse_options (GameOptions *options, gboolean *from_desktop, char **argv, GError **error)
{
  const GOptionEntry more[] = {
    { "from-desktop", 0, 0, G_OPTION_ARG_NONE, from_desktop,
      _ ("Tell of an unreadable FILE in the window, instead of exiting"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return game_options_parse (options, _ ("Slide the tiles and merge equal ones to make 2048."),
                             more, (const char *const *) argv, error);
}

/* Returns the exit status, or -1 for a launch that goes on. */
static int
check_launch (GameApplication *self, char **argv, GError **error)
{
  g_auto (GameOptions) options = { 0 };
  g_autofree char *notice = NULL;
  gboolean from_desktop = FALSE;

  if (!parse_options (&options, &from_desktop, argv, error))
    return GAME_EXIT_USAGE;

  if (options.wants_version)
    {
      g_print ("twenty48 %s\n", VERSION);
      return EXIT_SUCCESS;
    }

  if (options.file == NULL || (from_desktop && !g_str_equal (options.file, "-")))
    return -1;

  self->opened = game_options_read_file (&options, &notice, error);
  if (notice != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), notice);

  return self->opened != NULL ? -1 : game_options_get_exit_status (*error);
}

/* This runs in every launch, before there is a display or a bus, so --help, --version and errors
 * work without them. GApplication's own parser would exit with 1 instead of 2 after a wrong option.
 */
static gboolean
game_application_local_command_line (GApplication *application, char ***argv, int *status)
{
  g_autoptr (GError) error = NULL;

  *status = check_launch (GAME_APPLICATION (application), *argv, &error);
  game_error_print (error);

  return *status >= 0 || G_APPLICATION_CLASS (game_application_parent_class)
                             ->local_command_line (application, argv, status);
}

static void
game_application_add_platform_data (GApplication *application, GVariantBuilder *builder)
{
  const GameHistory *opened = GAME_APPLICATION (application)->opened;
  g_autoptr (GString) log = g_string_new (NULL);

  G_APPLICATION_CLASS (game_application_parent_class)->add_platform_data (application, builder);

  if (opened == NULL || game_history_get_length (opened) > MAX_MOVES_TO_HAND_OVER)
    return;

  game_log_append_game (log, opened);
  g_variant_builder_add (builder, "{sv}", GAME_KEY,
                         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, log->str, log->len, 1));
}

/* Runs in the first copy, for its own launch and for each later one. */
static int
game_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GameApplication *self = GAME_APPLICATION (application);
  g_auto (GStrv) argv = g_application_command_line_get_arguments (command_line, NULL);
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean from_desktop;
  gboolean was_read = self->opened != NULL;

  if (!parse_options (&options, &from_desktop, argv, &error) ||
      (self->window == NULL && !open_window (self, &options, &error)))
    {
      g_autofree char *line = game_error_to_line (error);

      g_application_command_line_printerr (command_line, "%s", line);
      return EXIT_FAILURE;
    }

  if (options.file != NULL && !was_read)
    open_argument (self, command_line, &options);
  else if (g_application_command_line_get_is_remote (command_line) &&
           game_options_ask_for_game (&options))
    game_session_new_game (self->session, &options);

  g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
game_application_activate (GApplication *application)
{
  GameApplication *self = GAME_APPLICATION (application);

  if (self->window != NULL && self->show_id == 0)
    gtk_window_present (self->window);
}

static void
game_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (game_application_parent_class)->startup (application);

  g_set_application_name ("2048");
  gtk_window_set_default_icon_name (APP_ID);

  /* GTK mirrors windows only where its own translation is installed too. Translators: "rtl" if your
   * language is written from right to left, and otherwise "ltr". */
  if (g_str_equal (C_ ("text direction", "ltr"), "rtl"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

static void
game_application_dispose (GObject *object)
{
  GameApplication *self = GAME_APPLICATION (object);

  g_clear_handle_id (&self->show_id, g_source_remove);
  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->opened, game_history_unref);
  g_clear_object (&self->session);
  g_clear_pointer (&self->editor, game_editor_free);

  G_OBJECT_CLASS (game_application_parent_class)->dispose (object);
}

static void
game_application_class_init (GameApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_application_dispose;
  application_class->local_command_line = game_application_local_command_line;
  application_class->add_platform_data = game_application_add_platform_data;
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
