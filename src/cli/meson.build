cli_deps = [store_dep, coach_dep]

cli_lib = static_library('cli',
  'game-autoplay-command.c',
  'game-coaching.c',
  'game-console.c',
  'game-hint-command.c',
  'game-play-command.c',
  'game-recorder.c',
  'game-review-command.c',
  'game-series.c',
  'game-show-command.c',
  'game-tally.c',
  c_args: strict_args,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: cli_deps)
