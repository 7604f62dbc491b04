core_deps = [config_dep, glib_dep]

core_lib = static_library('core',
  'game-direction.c',
  'game-error.c',
  'game-history.c',
  'game-import.c',
  'game-locale.c',
  'game-log-reader.c',
  'game-log.c',
  'game-notation.c',
  'game-options.c',
  'game-paths.c',
  'game-position.c',
  'game-random.c',
  'game-rules.c',
  'game-slide.c',
  'game-splitter.c',
  'game-state.c',
  'game-table.c',
  'game-text.c',
  'game-walk.c',
  c_args: strict_args,
  dependencies: core_deps,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: core_deps)
