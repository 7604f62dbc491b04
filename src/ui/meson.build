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
  'game-file-actions.c',
  'game-games-dialog.c',
  'game-games-list.c',
  'game-grid.c',
  'game-help-dialog.c',
  'game-keys.c',
  'game-message-view.c',
  'game-motion.c',
  'game-phrases.c',
  'game-play-area.c',
  'game-preferences-dialog.c',
  'game-replay-dialog.c',
  'game-score-card.c',
  'game-score-chart.c',
  'game-shortcuts-dialog.c',
  'game-slot.c',
  'game-statistics-view.c',
  'game-status-view.c',
  'game-strip.c',
  'game-style.c',
  'game-summary-row.c',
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
