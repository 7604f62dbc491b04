store_deps = [model_dep, gio_dep]

store_lib = static_library('store',
  'game-session.c',
  'game-settings.c',
  c_args: strict_args,
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: store_deps)
