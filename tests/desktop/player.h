#pragma once

#include "input.h"
#include "test-support.h"

/* Uses the real program as a person does. Each wait is for a condition; after a generous deadline
 * the test fails and lists what is on show. */

#define wait_until(condition)                                                                      \
  for (gint64 wait_start = g_get_monotonic_time (); !(condition);)                                 \
  player_keep_waiting (wait_start, G_STRLOC ": " #condition)

void player_keep_waiting (gint64 start, const char *reason);

/* Starts GLib's framework. Each test then gets a home of its own, which its launches share. */
void player_init (int *argc, char ***argv);

/* Starts any program, which cannot outlive the test. */
GSubprocess *player_spawn_command (const char *const *argv);

/* For the rest of this test, LeakSanitizer does not check the programs that it starts. GTK 4.8
 * leaks in its file chooser and in menus on Wayland, from frames that no suppression can name. */
void player_ignore_leaks (void);

/* Starts twenty48 with these options. The second waits until its window has the keyboard. */
GSubprocess *player_spawn (const char *options);
GSubprocess *player_launch (const char *options);

/* Both check that the program ends well, and drop the reference. The first presses Ctrl+Q. */
void player_quit (GSubprocess *game);
void player_wait_for_exit (GSubprocess *game);

/* Drops the reference too. */
void player_end_with_signal (GSubprocess *game, int signal_number);

/* Whether the name of anything on show starts with this. */
gboolean player_sees (const char *prefix);

/* Takes the title of a dialog or of a page, or "2048" for the game. */
gboolean player_is_in (const char *title);

/* Presses keys, and waits until a screen reader is told a text that starts like this. */
void player_press_and_hear (const char *keys, const char *start);

/* Returns the board as a position on one line, from the names of its cells. */
char *player_read_board (void);
gboolean player_sees_board (const char *position);

/* Waits for the board on which "twenty48-cli play OPTIONS" ends after these commands. */
void player_expect_console_board (const char *options, const char *commands);

/* These wait for a control of that name, the last if there are several; labels and dialogs do
 * not count. */
Extents player_locate (const char *name);
void player_click (const char *name);
void player_activate (const char *name);   /* as a screen reader does */
void player_click_plus (const char *name); /* of a spin button */
double player_read_value (const char *name);
