store_deps = [model_dep, gio_dep]

store_lib = static_library('store',
  'game-autosave.c',
  'game-disk.c',
  'game-file-writer.c',
  'game-file.c',
  'game-index.c',
  'game-journal.c',
  'game-library.c',
  'game-session.c',
  'game-settings.c',
  'game-slots.c',
  'game-statistics.c',
  'game-summary.c',
  c_args: strict_args,
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: store_deps)
