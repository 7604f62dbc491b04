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

static void on_popover_shown (GtkNative *popover, GtkMenuButton *button);

static void
pop_up_again (gpointer data)
{
  g_autoptr (GtkMenuButton) button = data;
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  if (!gtk_widget_get_mapped (GTK_WIDGET (button)) ||
      !gtk_widget_get_visible (GTK_WIDGET (popover)))
    return;

  /* The refused surface never draws again. */
  gtk_menu_button_popdown (button);
  gtk_widget_unrealize (GTK_WIDGET (popover));

  g_signal_handlers_block_by_func (popover, on_popover_shown, button);
  gtk_menu_button_popup (button);
  g_signal_handlers_unblock_by_func (popover, on_popover_shown, button);
}

static void
on_popover_shown (GtkNative *popover, GtkMenuButton *button)
{
  if (!gdk_surface_get_mapped (gtk_native_get_surface (popover)))
    g_idle_add_once (pop_up_again, g_object_ref (button));
}

void
game_compat_retry_popup (GtkMenuButton *button)
{
  g_signal_connect_after (gtk_menu_button_get_popover (button), "show",
                          G_CALLBACK (on_popover_shown), button);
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

gboolean
game_compat_get_prefer_dark (void)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  if (get_setting ("gtk-interface-color-scheme") == GTK_INTERFACE_COLOR_SCHEME_DARK)
    return TRUE;
#endif

  /* People's settings.ini files still have this key, so it counts after its deprecation too. */
  return get_setting ("gtk-application-prefer-dark-theme");
}

void
game_compat_load_theme (GtkCssProvider *provider, const char *name, gboolean dark)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set (provider, "prefers-color-scheme",
                dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT,
                "prefers-contrast", get_setting ("gtk-interface-contrast"), NULL);
#endif

  gtk_css_provider_load_named (provider, name, dark ? "dark" : NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer func)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  GtkWindow *window = g_object_get_data (source, "window");
  g_autoptr (GFile) file = gtk_file_dialog_get_initial_name (dialog) != NULL
                               ? gtk_file_dialog_save_finish (dialog, result, NULL)
                               : gtk_file_dialog_open_finish (dialog, result, NULL);

  if (file != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    ((GameFileChosenFunc) func) (window, file);
}

void
game_compat_choose_file (GtkWindow *window,
                         const char *title,
                         const char *save_name,
                         GameFileChosenFunc func)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", save_name, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "window", g_object_ref (window), g_object_unref);

  if (save_name != NULL)
    gtk_file_dialog_save (dialog, window, NULL, on_chosen, func);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_chosen, func);
}

#else

static void
on_chosen (GtkNativeDialog *dialog, int response, GameFileChosenFunc func)
{
  GtkWindow *window = gtk_native_dialog_get_transient_for (dialog);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (file != NULL && window != NULL)
    func (window, file);

  g_object_unref (dialog);
}

void
game_compat_choose_file (GtkWindow *window,
                         const char *title,
                         const char *save_name,
                         GameFileChosenFunc func)
{
  GtkFileChooserAction action =
      save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, window, action, NULL, NULL);

  if (save_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), save_name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen), func);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif
