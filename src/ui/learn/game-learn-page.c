#include "config.h"

#include "game-learn-page.h"

#include "game-course.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-tile-view.h"
#include "game-widget.h"

#include <glib/gi18n.h>

/* Without odds, a game is not worth a drill before its next tile is a 128. */
#define MIN_DRILL_TILE 7

struct _GameLearnPage
{
  GamePage parent_instance;

  GtkBox *stages;
  GtkWidget *warn_switch;
  GtkBox *drills;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (GameLearnPage, game_learn_page, GAME_TYPE_PAGE)

static GtkWidget *
add_row (GtkBox *list, GameExponent exponent, const char *title, const char *detail)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/learn/game-learn-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkWidget *tile = game_tile_view_new (exponent);

  gtk_widget_set_valign (tile, GTK_ALIGN_CENTER);
  gtk_box_prepend (GTK_BOX (gtk_builder_get_object (builder, "content")), tile);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "detail")), detail);
  game_widget_set_accessible_name (row, title);
  game_widget_set_accessible_description (row, detail);
  gtk_box_append (list, row);

  return row;
}

/* Returns the row of the first stage that is not finished, or NULL. */
static GtkWidget *
list_stages (GameLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (self->settings, "finished-stages");
  GtkWidget *next = NULL;

  game_widget_remove_children (GTK_WIDGET (self->stages));

  for (int stage = 0; stage < game_course_count_stages (); stage++)
    {
      g_autofree char *name = game_course_get_text (stage, "name", GAME_SYMMETRY_IDENTITY);
      g_autofree char *title = game_course_get_text (stage, "title", GAME_SYMMETRY_IDENTITY);
      g_autofree char *rule = game_course_get_text (stage, "rule", GAME_SYMMETRY_IDENTITY);
      /* Translators: a screen reader says this of a stage of the course. */
      g_autofree char *finished_title = game_phrase_join (title, _ ("Finished"), NULL);
      GtkWidget *row = add_row (self->stages, game_course_get_tile (stage), title, rule);

      g_object_set (row, "action-target", g_variant_new_string (name), "action-name",
                    "app.learn-stage", NULL);

      if (g_strv_contains ((const char *const *) finished, name))
        {
          gtk_widget_add_css_class (row, "finished");
          game_widget_set_accessible_name (row, finished_title);
        }
      else if (next == NULL)
        {
          gtk_widget_add_css_class (row, "next");
          next = row;
        }
    }

  return next;
}

static void
add_drill (GameLearnPage *self, const char *title, const char *line)
{
  g_autofree char *tile = NULL;
  g_autofree char *goal = NULL;
  GamePosition position;
  GameChallenge drill;

  if (!game_notation_parse (line, &position, NULL) || game_position_is_stuck (&position))
    return;

  if (!game_challenge_init_drill (&drill, &position, NULL) && drill.tile < MIN_DRILL_TILE)
    return;

  tile = game_notation_format_tile (drill.tile);
  goal = g_strdup_printf (_ ("Make the %s."), tile);
  g_object_set (add_row (self->drills, drill.tile, title, goal), "action-target",
                g_variant_new_string (line), "action-name", "app.drill", NULL);
}

/* The page is asked this whenever it comes into view, so also after a stage. */
static gboolean
game_learn_page_grab_focus (GtkWidget *widget)
{
  GameLearnPage *self = GAME_LEARN_PAGE (widget);
  GtkWidget *next = list_stages (self);

  return gtk_widget_grab_focus (
      next != NULL ? next : gtk_widget_get_first_child (GTK_WIDGET (self->drills)));
}

static void
game_learn_page_class_init (GameLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = game_learn_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/game-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GameLearnPage, stages);
  gtk_widget_class_bind_template_child (widget_class, GameLearnPage, warn_switch);
  gtk_widget_class_bind_template_child (widget_class, GameLearnPage, drills);
}

static void
game_learn_page_init (GameLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GamePage *
game_learn_page_new (GameSession *session)
{
  GameLearnPage *self = g_object_new (GAME_TYPE_LEARN_PAGE, NULL);
  GMenuModel *drills = game_course_get_drills ();
  g_autofree char *line = game_notation_format_line (
      &game_board_get_state (game_session_get_board (session))->position);

  self->settings = game_session_get_settings (session);
  g_settings_bind (self->settings, "warn", self->warn_switch, "active", G_SETTINGS_BIND_DEFAULT);
  game_habit_tracker_refresh (game_session_get_habits (session));
  add_drill (self, _ ("The board of your game"), line);

  for (int i = 0; i < g_menu_model_get_n_items (drills); i++)
    {
      g_autofree char *title = NULL;
      g_autofree char *position = NULL;

      g_menu_model_get_item_attribute (drills, i, "title", "s", &title);
      g_menu_model_get_item_attribute (drills, i, "position", "s", &position);
      add_drill (self, title, position);
    }

  return GAME_PAGE (self);
}
