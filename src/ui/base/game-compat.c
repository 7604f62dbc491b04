#include "game-compat.h"

#include <glob.h>

/* GTK has no quick way to ask for a GPU, so this looks for the drivers' device files. */
static gboolean
has_gpu (void)
{
  static const char *const devices[] = { "/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg",
                                         "/dev/mali*", "/dev/kgsl*" };
  gboolean found = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (devices) && !found; i++)
    {
      glob_t matches;

      found = glob (devices[i], GLOB_NOSORT, NULL, &matches) == 0;
      globfree (&matches);
    }

  return found;
}

void
game_compat_choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);

  /* GTK loads GL whatever the renderer. 4.16 renamed the variable that prevents it, so this asks
   * for the version that is running. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

GdkRGBA
game_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif

  return color;
}

/* For the settings that are booleans or enums. */
static int
get_setting (const char *name)
{
  int value;

  g_object_get (gtk_settings_get_default (), name, &value, NULL);
  return value;
}

gboolean
game_compat_get_prefer_contrast (void)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  return get_setting ("gtk-interface-contrast") == GTK_INTERFACE_CONTRAST_MORE;
#else
  return FALSE;
#endif
}

static gboolean
is_gtk_dark (void)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  if (get_setting ("gtk-interface-color-scheme") == GTK_INTERFACE_COLOR_SCHEME_DARK)
    return TRUE;
#endif

  /* People's settings.ini files still have this key, so it counts after its deprecation too. */
  return get_setting ("gtk-application-prefer-dark-theme");
}

/* Once the game has set GTK's preference, GTK no longer has the desktop's, so it is kept here. */
static gboolean is_overridden;
static gboolean desktop_prefers_dark;

gboolean
game_compat_get_prefer_dark (void)
{
  return is_overridden ? desktop_prefers_dark : is_gtk_dark ();
}

void
game_compat_set_prefer_dark (gboolean dark)
{
  /* Even the same value would make GTK read its theme again, and stop following the desktop. */
  if (dark == is_gtk_dark ())
    return;

  desktop_prefers_dark = game_compat_get_prefer_dark ();
  is_overridden = TRUE;

#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set (gtk_settings_get_default (), "gtk-interface-color-scheme",
                dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT, NULL);
#endif

  if (dark != is_gtk_dark ())
    g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", dark, NULL);
}

typedef struct
{
  GtkWindow *window;
  GameFileChosenFunc func;
  gboolean is_saving;
} FileRequest;

static void
finish_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_realized (GTK_WIDGET (request->window)))
    request->func (request->window, file);

  g_object_unref (request->window);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  FileRequest *request = data;
  g_autoptr (GFile) file = request->is_saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                              : gtk_file_dialog_open_finish (dialog, result, NULL);

  finish_request (request, file);
}

static void
show_chooser (FileRequest *request, const char *title, const char *save_name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, save_name);

  if (request->is_saving)
    gtk_file_dialog_save (dialog, request->window, NULL, on_chosen, request);
  else
    gtk_file_dialog_open (dialog, request->window, NULL, on_chosen, request);
}

#else

static void
on_chosen (GtkFileChooserNative *dialog, int response, FileRequest *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  finish_request (request, file);
  g_object_unref (dialog);
}

static void
show_chooser (FileRequest *request, const char *title, const char *save_name)
{
  GtkFileChooserAction action =
      request->is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, request->window, action, NULL, NULL);

  if (request->is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), save_name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
game_compat_choose_file (GtkWindow *window,
                         const char *title,
                         const char *save_name,
                         GameFileChosenFunc func)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (window), func, save_name != NULL };
  show_chooser (request, title, save_name);
}
