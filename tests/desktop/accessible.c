#include "accessible.h"

#define INTERFACE "org.a11y.atspi."

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;
  g_autoptr (GDBusConnection) session = NULL;
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GError) error = NULL;
  const char *address;

  if (bus != NULL)
    return bus;

  session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, &error);
  g_assert_no_error (error);
  reply = g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                       "GetAddress", NULL, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                                       &error);
  g_assert_no_error (error);

  g_variant_get (reply, "(&s)", &address);
  bus = g_dbus_connection_new_for_address_sync (address,
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, &error);
  g_assert_no_error (error);

  return bus;
}

/* Returns NULL if the object has gone in the meantime. */
static GVariant *
call (const Accessible *self, const char *interface, const char *method, GVariant *arguments)
{
  return g_dbus_connection_call_sync (get_bus (), self->owner, self->path, interface, method,
                                      arguments, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
}

static GVariant *
get_property (const Accessible *self, const char *interface, const char *name)
{
  g_autoptr (GVariant) reply = call (self, "org.freedesktop.DBus.Properties", "Get",
                                     g_variant_new ("(ss)", interface, name));
  GVariant *value = NULL;

  if (reply != NULL)
    g_variant_get (reply, "(v)", &value);

  return value;
}

static void
accessible_free (gpointer data)
{
  Accessible *self = data;

  g_free (self->owner);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

static void
add_accessible (GPtrArray *list, const char *owner, const char *path)
{
  Accessible *self = g_new0 (Accessible, 1);
  g_autoptr (GVariant) name = NULL;
  g_autoptr (GVariant) role = NULL;

  self->owner = g_strdup (owner);
  self->path = g_strdup (path);
  name = get_property (self, INTERFACE "Accessible", "Name");
  role = call (self, INTERFACE "Accessible", "GetRole", NULL);

  if (name == NULL || role == NULL)
    {
      accessible_free (self);
      return;
    }

  self->name = g_variant_dup_string (name, NULL);
  g_variant_get (role, "(u)", &self->role);
  g_ptr_array_add (list, self);
}

GPtrArray *
accessible_list (void)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (accessible_free);

  add_accessible (list, INTERFACE "Registry", "/org/a11y/atspi/accessible/root");

  for (guint i = 0; i < list->len; i++)
    {
      g_autoptr (GVariant) reply =
          call (list->pdata[i], INTERFACE "Accessible", "GetChildren", NULL);
      g_autoptr (GVariantIter) children = NULL;
      const char *owner;
      const char *path;

      if (reply == NULL)
        continue;

      g_variant_get (reply, "(a(so))", &children);
      while (g_variant_iter_next (children, "(&s&o)", &owner, &path))
        add_accessible (list, owner, path);
    }

  return list;
}

static Extents
ask_for_extents (const Accessible *self)
{
  const guint32 in_window = 1;
  g_autoptr (GVariant) reply =
      call (self, INTERFACE "Component", "GetExtents", g_variant_new ("(u)", in_window));
  Extents extents = { 0 };

  if (reply != NULL)
    g_variant_get (reply, "((iiii))", &extents.x, &extents.y, &extents.width, &extents.height);

  return extents;
}

static int
find_frame_offset (void)
{
  g_autoptr (GPtrArray) all = accessible_list ();

  for (guint i = 0; i < all->len; i++)
    if (((const Accessible *) all->pdata[i])->role == ROLE_FRAME)
      return MIN (ask_for_extents (all->pdata[i]).x, 0);

  return 0;
}

Extents
accessible_get_extents (const Accessible *self)
{
  Extents extents = ask_for_extents (self);
  int offset = find_frame_offset ();

  /* The frame is both counted the wrong way and left out. */
  extents.x -= 2 * offset;
  extents.y -= 2 * offset;

  return extents;
}

gboolean
accessible_has_exact_extents (void)
{
  return find_frame_offset () == 0;
}

void
accessible_activate (const Accessible *self)
{
  g_autoptr (GVariant) reply =
      call (self, INTERFACE "Action", "DoAction", g_variant_new ("(i)", 0));

  g_assert_nonnull (reply);
}

void
accessible_set_value (const Accessible *self, double value)
{
  g_autoptr (GVariant) reply = call (
      self, "org.freedesktop.DBus.Properties", "Set",
      g_variant_new ("(ssv)", INTERFACE "Value", "CurrentValue", g_variant_new_double (value)));

  g_assert_nonnull (reply);
}

double
accessible_get_value (const Accessible *self)
{
  g_autoptr (GVariant) value = get_property (self, INTERFACE "Value", "CurrentValue");

  g_assert_nonnull (value);
  return g_variant_get_double (value);
}

gboolean
accessible_is_control (const Accessible *self)
{
  static const Role roles[] = { ROLE_CHECK_BOX,    ROLE_COMBO_BOX, ROLE_BUTTON,
                                ROLE_RADIO_BUTTON, ROLE_SLIDER,    ROLE_SPIN_BUTTON,
                                ROLE_TOGGLE_BUTTON };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (self->role == roles[i])
      return TRUE;

  return FALSE;
}

static GPtrArray *heard;

/* GTK 4.8 announces through a description, and later versions through an event for the purpose. */
static void
on_event (GDBusConnection *bus,
          const char *sender,
          const char *path,
          const char *interface,
          const char *event,
          GVariant *arguments,
          gpointer data)
{
  g_autoptr (GVariant) text = NULL;
  const char *detail;

  g_variant_get_child (arguments, 0, "&s", &detail);
  g_variant_get_child (arguments, 3, "v", &text);

  if (g_str_equal (event, "Announcement") || g_str_equal (detail, "accessible-description"))
    g_ptr_array_add (heard, g_variant_dup_string (text, NULL));
}

void
accessible_listen (void)
{
  if (heard == NULL)
    {
      heard = g_ptr_array_new_with_free_func (g_free);
      g_dbus_connection_signal_subscribe (get_bus (), NULL, INTERFACE "Event.Object", NULL, NULL,
                                          NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_event, NULL, NULL);
    }

  /* Also a round trip, after which the subscription holds and earlier events have arrived. */
  g_ptr_array_unref (accessible_list ());
  accessible_has_heard ("");
  g_ptr_array_set_size (heard, 0);
}

gboolean
accessible_has_heard (const char *prefix)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  for (guint i = 0; i < heard->len; i++)
    if (g_str_has_prefix (heard->pdata[i], prefix))
      return TRUE;

  return FALSE;
}
