config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALE_DIR', prefix / get_option('localedir'))
config.set_quoted('RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('WEIGHTS_DIR', prefix / weights_dir)

# These are relative to the program's folder, unless the data folder lies outside the prefix.
config.set_quoted('LOCALE_DIR_WHEN_BUILT', '..' / 'po')
config.set_quoted('LOCALE_DIR_WHEN_INSTALLED', '..' / get_option('localedir'))
config.set_quoted('SCHEMAS_WHEN_BUILT', '..' / 'data' / 'gschemas.compiled')
config.set_quoted('SCHEMAS_WHEN_INSTALLED', '..' / schema_dir / 'gschemas.compiled')
config.set_quoted('WEIGHTS_DIR_WHEN_BUILT', '..' / 'data' / 'weights')
config.set_quoted('WEIGHTS_DIR_WHEN_INSTALLED', '..' / weights_dir)

configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# Each folder sees the headers of its own dependencies and no others.
subdir('core')
subdir('model')
subdir('store')
subdir('coach')
subdir('ui')
subdir('cli')

twenty48 = executable('twenty48', 'ui/main.c',
  c_args: strict_args,
  dependencies: ui_dep,
  install: true,
)

twenty48_cli = executable('twenty48-cli', 'cli/main.c',
  c_args: strict_args,
  dependencies: cli_dep,
  install: true,
)

twenty48_train = executable('twenty48-train', 'coach/train.c',
  c_args: strict_args,
  dependencies: coach_dep,
)
