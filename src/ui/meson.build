ui_deps = [store_dep, gtk_dep, math_dep]

ui_resources = gnome.compile_resources('resources', 'resources.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'game',
)

# Generated code is not held to the strict warnings.
resources_lib = static_library('resources', ui_resources, dependencies: gio_dep)

ui_lib = static_library('ui',
  'game-about-dialog.c',
  'game-animation.c',
  'game-application.c',
  'game-board-view.c',
  'game-compat.c',
  'game-dialog.c',
  'game-digits.c',
  'game-grid.c',
  'game-help-dialog.c',
  'game-keys.c',
  'game-motion.c',
  'game-play-area.c',
  'game-preferences-dialog.c',
  'game-score-card.c',
  'game-shortcuts-dialog.c',
  'game-slot.c',
  'game-status-view.c',
  'game-strip.c',
  'game-style.c',
  'game-swipe.c',
  'game-tile-view.c',
  'game-widget.c',
  'game-window.c',
  c_args: strict_args,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  link_whole: resources_lib,
  include_directories: '.',
  dependencies: ui_deps,
)
