cli_deps = [store_dep]

cli_lib = static_library('cli',
  'game-console.c',
  'game-play-command.c',
  'game-recorder.c',
  'game-show-command.c',
  c_args: strict_args,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: cli_deps)
