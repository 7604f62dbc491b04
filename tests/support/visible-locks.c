/* GLib locks with futexes of its own, which ThreadSanitizer cannot see, so it would report every
 * hand-over between threads. The linker sends the project's calls here (ld --wrap), and each tells
 * the sanitizer of the order that GLib guarantees. */

#include <gio/gio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses,cert-dcl*) */
void __tsan_acquire (volatile void *address);
void __tsan_release (volatile void *address);

/* What a thread did before this call is seen by whoever next acquires the same object. */
#define RELEASES(name, parameters, arguments)                                                      \
  void __real_##name parameters;                                                                   \
  void __wrap_##name parameters                                                                    \
  {                                                                                                \
    __tsan_release (object);                                                                       \
    __real_##name arguments;                                                                       \
  }

#define ACQUIRES(Result, name, parameters, arguments)                                              \
  Result __real_##name parameters;                                                                 \
  Result __wrap_##name parameters                                                                  \
  {                                                                                                \
    Result result = __real_##name arguments;                                                       \
                                                                                                   \
    __tsan_acquire (object);                                                                       \
    return result;                                                                                 \
  }

/* clang-format off */
RELEASES (g_mutex_unlock, (GMutex *object), (object))
RELEASES (g_once_init_leave, (volatile void *object, gsize value), (object, value))
RELEASES (g_task_return_boolean, (GTask *object, gboolean value), (object, value))
RELEASES (g_task_return_error, (GTask *object, GError *error), (object, error))
RELEASES (g_task_return_pointer, (GTask *object, gpointer value, GDestroyNotify destroy), (object, value, destroy))
ACQUIRES (gboolean, g_once_init_enter, (volatile void *object), (object))
ACQUIRES (gboolean, g_task_propagate_boolean, (GTask *object, GError **error), (object, error))
ACQUIRES (gpointer, g_task_propagate_pointer, (GTask *object, GError **error), (object, error))
/* clang-format on */

void __real_g_mutex_lock (GMutex *mutex);
void __real_g_task_run_in_thread (GTask *task, GTaskThreadFunc func);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "func", func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses,cert-dcl*) */
