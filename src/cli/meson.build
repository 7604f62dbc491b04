cli_deps = [model_dep]

cli_lib = static_library('cli',
  'game-console.c',
  'game-play-command.c',
  c_args: strict_args,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: cli_deps)
