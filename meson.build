project('twenty48', 'c',
  version: '0.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.twenty48.Twenty48'
prefix = get_option('prefix')
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
weights_dir = get_option('datadir') / meson.project_name() / 'weights'

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DG_LOG_DOMAIN="Twenty48"',
  cc.get_supported_arguments(
    # The signatures of GLib's callbacks are fixed, and its tables end in zeroes.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Wduplicated-branches',
  '-Wduplicated-cond',
  '-Wformat=2',
  '-Wlogical-op',
  '-Wmissing-declarations',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('src')
subdir('data')
subdir('po')

# All that playing and installing need, without the tests.
game = [twenty48, twenty48_cli, compiled_schema, desktop_file, metainfo_file, mime_file]
game += weights + translations
alias_target('game', game)

subdir('tests')
