#pragma once

#include <gio/gio.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} TestRun;

/* Returns the arguments that start a program of this build, such as "twenty48-cli play". */
GStrv test_command (const char *command_line);

/* Runs such a program to its end. */
TestRun *test_run (const char *command_line, const char *input);
void test_run_free (TestRun *self);

/* Returns the last board that the run printed, as a position on one line. */
char *test_run_get_last_board (const TestRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
