model_deps = [core_dep, gobject_dep]

model_lib = static_library('model',
  'game-board.c',
  'game-change.c',
  'game-stage.c',
  c_args: strict_args,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, include_directories: '.', dependencies: model_deps)
