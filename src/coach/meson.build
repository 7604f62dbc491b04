coach_deps = [core_dep, gio_dep, math_dep]

# The search and the trainer live in a few small loops, which -O3 makes about a third faster.
coach_options = get_option('optimization') == '2' ? ['optimization=3'] : []

coach_lib = static_library('coach',
  'game-advice.c',
  'game-learner.c',
  'game-line-space.c',
  'game-network-space.c',
  'game-network.c',
  'game-packed.c',
  'game-review.c',
  'game-search.c',
  'game-shape.c',
  'game-symmetry.c',
  'game-training.c',
  'game-verdict-text.c',
  'game-weights.c',
  c_args: strict_args,
  dependencies: coach_deps,
  override_options: coach_options,
)

coach_dep = declare_dependency(link_with: coach_lib, include_directories: '.', dependencies: coach_deps)
