#include "test-run.h"

#include "test-support.h"

GStrv
test_command (const char *command_line)
{
  g_autofree char *name = NULL;
  GStrv argv = NULL;

  g_assert_true (g_shell_parse_argv (command_line, NULL, &argv, NULL));
  name = argv[0];
  argv[0] = g_test_build_filename (G_TEST_BUILT, "..", "src", name, NULL);

  return argv;
}

TestRun *
test_run (const char *command_line, const char *input)
{
  const GSubprocessFlags pipes = G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE;
  g_auto (GStrv) argv = test_command (command_line);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) argv, pipes, &error);
  TestRun *self = g_new0 (TestRun, 1);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &self->out, &self->err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  self->status = g_subprocess_get_exit_status (process);

  return self;
}

void
test_run_free (TestRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

char *
test_run_get_last_board (const TestRun *self)
{
  const char *end = g_strrstr (self->out, "Score: ");
  const char *start = end;
  g_autofree char *rows = NULL;
  GamePosition position;

  g_assert_nonnull (end);
  while (start > self->out && strchr ("0123456789. \n", start[-1]) != NULL)
    start--;

  /* Leave out the end of the line above the board. */
  if (start > self->out)
    start = strchr (start, '\n');

  rows = g_strndup (start, end - start);
  position = test_position (rows);

  return game_notation_format_line (&position);
}
