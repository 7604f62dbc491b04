#include "fuzz.h"
#include "test-support.h"

static const char *corpus;

static void
test_corpus (void)
{
  g_autoptr (GDir) folder = g_dir_open (corpus, 0, NULL);
  guint n_files = 0;
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (corpus, name, NULL);
      g_autofree char *bytes = NULL;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
      LLVMFuzzerTestOneInput ((const uint8_t *) bytes, size);
      n_files++;
    }

  g_assert_cmpuint (n_files, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  corpus = argv[1];

  test_add ("/fuzz/corpus", test_corpus);

  return g_test_run ();
}
