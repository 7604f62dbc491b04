test_env = environment({
  # Mesa leaks from a module that it has unloaded by the end, which no suppression can name.
  'GDK_DEBUG': 'gl-disable',
  # No test needs the system's GIO modules, and GLib leaks each one that is newer than their cache.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  # The file chooser needs the schemas of the GTK that the game was built against.
  'GSETTINGS_SCHEMA_DIR': [meson.project_build_root() / 'data', gtk_dep.get_variable('prefix') / 'share/glib-2.0/schemas'],
  'GTK_A11Y': 'none',
  'LC_ALL': 'C',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'TSAN_OPTIONS': 'ignore_noninstrumented_modules=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# visible-locks.c says why ThreadSanitizer needs these.
wrapped = [
  'g_mutex_lock', 'g_mutex_unlock', 'g_once_init_enter', 'g_once_init_leave', 'g_task_run_in_thread',
  'g_task_return_boolean', 'g_task_return_error', 'g_task_return_pointer',
  'g_task_propagate_boolean', 'g_task_propagate_pointer',
]
locks_dep = declare_dependency(
  link_whole: static_library('visible-locks', 'support/visible-locks.c', dependencies: gio_dep),
  link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
)

support_dep = declare_dependency(
  include_directories: 'support',
  dependencies: [deps['formats'], get_option('b_sanitize') == 'thread' ? locks_dep : []],
  link_with: static_library('test-support',
    'support/test-reports.c',
    'support/test-pupil.c',
    'support/test-run.c',
    'support/test-session-support.c',
    'support/test-support.c',
    'support/test-verse.c',
    dependencies: [deps['session'], deps['study']],
  ),
)

# The folders here mirror those of src/. A test sees the folder that it tests, and those listed beside it.
unit_tests = {
  'core/test-slide': ['model'],
  'core/test-state': [],
  'formats/test-log': [],
  'formats/test-notation': [],
  'formats/test-pastes': [],
  'formats/test-replay': [],
  'model/test-board': [],
  'store/test-file': [],
  'store/test-file-writer': [],
  'records/test-rules': [],
  'records/test-statistics': [],
  'coach/test-odds': [],
  'coach/test-search': [],
  'lessons/test-diagnosis': ['text'],
  'lessons/test-lessons': ['text'],
  'lessons/test-reasons': ['text'],
  'lessons/test-judgement': ['text'],
  'lessons/test-review': ['text'],
  'trainer/test-network': [],
  'text/test-result': ['store'],
  'text/test-speech': [],
  'session/test-autoplay': [],
  'session/test-daily': ['text'],
  'session/test-disk-faults': [],
  'session/test-editor': [],
  'session/test-habits': [],
  'session/test-loading': [],
  'session/test-milestones': [],
  'session/test-random-records': ['text'],
  'session/test-records': [],
  'session/test-saving': [],
  'session/test-session': [],
  'session/test-settings': [],
  'session/test-warner': [],
  'session/test-standing': ['study', 'text'],
  'study/test-exercise': [],
  'study/test-practice': [],
  'study/test-study': [],
  'cli/test-coach-commands': [],
  'cli/test-files': [],
  'cli/test-lessons-command': [],
  'cli/test-play-command': [],
  'cli/test-save-option': [],
  'ui/board/test-digits': [],
  'ui/board/test-keys': [],
  'ui/board/test-motion': [],
  'ui/learn/test-course': [],
  'ui/style/test-contrast': [],
}

# ThreadSanitizer runs these, which load, scan, save, review and find lessons on worker threads.
threaded = ['test-file-writer', 'test-loading', 'test-review', 'test-study']

built = game + [twenty48_train]

foreach path, more : unit_tests
  dependencies = [support_dep]
  foreach folder : [fs.parent(path)] + more
    dependencies += deps[folder]
  endforeach

  test(fs.name(path), executable(fs.name(path), path + '.c', dependencies: dependencies),
    suite: [path.split('/')[0], fs.name(path) in threaded ? ['threads'] : []],
    protocol: 'tap',
    env: test_env,
    depends: built,
    timeout: 480,
  )
endforeach

foreach target : ['file', 'game', 'import', 'replay', 'store']
  source = 'fuzz/fuzz-@0@.c'.format(target)

  test('corpus-' + target,
    executable('corpus-' + target, source, 'fuzz/replay.c', dependencies: [deps['store'], support_dep]),
    args: meson.current_source_dir() / 'fuzz' / 'corpus' / target,
    suite: 'fuzz',
    protocol: 'tap',
    env: test_env,
  )

  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzzer-' + target, source,
      dependencies: [deps['store'], support_dep],
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach

bench_env = environment({
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GTK_A11Y': 'none',
})

foreach name : ['coach', 'lessons', 'pupils', 'store']
  benchmark(name,
    executable('bench-' + name, 'benchmarks/bench-@0@.c'.format(name), 'benchmarks/bench-support.c',
      dependencies: [deps['session'], support_dep],
    ),
    env: bench_env,
    depends: built,
    timeout: 300,
  )
endforeach

# The rest needs tools that building the game does not. build-aux/test installs them all; without
# one, its tests show as skipped.
skip = find_program('support/skip')
with_display = find_program('with-display')
xtest_deps = [dependency('x11', required: false), dependency('xtst', required: false)]
has_display = xtest_deps[1].found()
foreach tool : ['xvfb-run', 'dbus-run-session', 'openbox', 'setxkbmap']
  has_display = has_display and find_program(tool, required: false).found()
endforeach

if has_display
  player_dep = declare_dependency(
    dependencies: [deps['session'], deps['study']],
    include_directories: 'desktop',
    link_with: static_library('player',
      'desktop/accessible.c',
      'desktop/input.c',
      'desktop/player.c',
      dependencies: [deps['session'], support_dep, xtest_deps],
    ),
  )

  widgets_dep = declare_dependency(
    dependencies: deps['ui/window'],
    link_with: static_library('test-widgets',
      'support/test-shown.c',
      'support/test-widgets.c',
      dependencies: deps['ui/window'],
    ),
  )

  bare_grid = executable('bare-grid', 'benchmarks/bare-grid.c',
    c_args: '-DSTYLE_PATH="@0@"'.format(meson.current_source_dir() / 'benchmarks' / 'bare-grid.css'),
    dependencies: deps['ui/base'],
  )

  display_benchmarks = {
    'past-games': widgets_dep,
    'loading': widgets_dep,
    'peers': [player_dep, xtest_deps],
    'window': widgets_dep,
  }

  foreach name, dependency : display_benchmarks
    benchmark(name, with_display,
      args: executable('bench-' + name,
        'benchmarks/bench-@0@.c'.format(name),
        'benchmarks/bench-support.c',
        dependencies: [dependency, support_dep],
      ),
      env: bench_env,
      depends: built + [bare_grid],
      timeout: 900,
    )
  endforeach

  display_tests = {
    'ui/learn/test-learn-pages': widgets_dep,
    'ui/library/test-library-page': widgets_dep,
    'ui/review/test-review-page': widgets_dep,
    'ui/style/test-style': widgets_dep,
    'ui/window/test-news': widgets_dep,
    'ui/window/test-pages': widgets_dep,
    'ui/window/test-random': widgets_dep,
    'ui/window/test-texts': widgets_dep,
    'ui/window/test-window': widgets_dep,
    'desktop/test-access': player_dep,
    'desktop/test-choosing': player_dep,
    'desktop/test-coaching': player_dep,
    'desktop/test-editing': player_dep,
    'desktop/test-keeping': player_dep,
    'desktop/test-learning': player_dep,
    'desktop/test-playing': player_dep,
    'desktop/test-preferences': player_dep,
    'desktop/test-quitting': player_dep,
  }

  if find_program('weston', required: false).found() and find_program('wl-paste', required: false).found()
    display_tests += {'desktop/test-wayland': player_dep}
  else
    test('test-wayland', skip, args: 'Weston or wl-clipboard', suite: 'desktop')
  endif

  # Each has a screen, a bus and a home of its own, so they run side by side.
  foreach path, dependency : display_tests
    name = fs.name(path)
    test(name, with_display,
      args: executable(name, path + '.c', dependencies: [dependency, support_dep]),
      suite: path.split('/')[0],
      protocol: 'tap',
      env: test_env,
      depends: built,
      timeout: 400,
    )
  endforeach

  test('install', with_display,
    args: [files('desktop/check-install'), meson.project_build_root(), prefix],
    suite: 'desktop',
    env: test_env,
    depends: built,
    timeout: 120,
  )
else
  test('display', skip, args: 'Xvfb, Openbox, D-Bus or XTEST', suite: 'desktop')
endif

# For each: the tool that it needs, the program that it runs, and the arguments.
validators = {
  'desktop-entry': ['desktop-file-validate', 'desktop-file-validate', [desktop_file]],
  'icons-and-mime-type': ['xmllint', 'xmllint', ['--noout', icon_files, mime_file]],
  'man-pages': ['mandoc', 'mandoc', ['-T', 'lint', '-W', 'warning', man_pages]],
  'metainfo': ['appstreamcli', 'data/check-metainfo', [metainfo_file]],
  'potfiles': ['diff', 'data/check-potfiles', []],
  'schema': [
    'glib-compile-schemas',
    'glib-compile-schemas',
    ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  ],
  'translations': ['localedef', 'data/check-translations', [twenty48_cli]],
}

foreach name, validator : validators
  if find_program(validator[0], required: false).found()
    test(name, find_program(validator[1]), args: validator[2], depends: built, suite: 'data', timeout: 120)
  else
    test(name, skip, args: validator[0], suite: 'data')
  endif
endforeach
