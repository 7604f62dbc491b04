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

resources = gnome.compile_resources('resources', 'ui/resources.gresource.xml',
  source_dir: ['ui', meson.project_source_root() / 'data'],
  c_name: 'game',
)

# Generated code is not held to the strict warnings.
resources_dep = declare_dependency(link_whole: static_library('resources', resources, dependencies: gio_dep))

# Each folder is a static library. It gets the headers of what it lists here, and of what those use
# in turn, so an include in the wrong direction fails to build.
folders = {
  'util': ['gio'],
  'core': ['util'],
  'formats': ['core'],
  'model': ['core'],
  'coach': ['core'],
  'lessons': ['coach'],
  'trainer': ['coach'],
  'records': ['core'],
  'store': ['formats', 'records'],
  'text': ['formats', 'lessons', 'model', 'records'],
  'session': ['lessons', 'model', 'store'],
  'study': ['lessons', 'model', 'store'],
  'cli': ['session', 'text'],
  'ui/base': ['util', 'gtk'],
  'ui/style': ['ui/base'],
  'ui/board': ['ui/base', 'text'],
  'ui/dialogs': ['ui/board', 'session'],
  'ui/editor': ['ui/board', 'session'],
  'ui/learn': ['ui/board', 'session', 'study'],
  'ui/review': ['ui/learn'],
  'ui/library': ['ui/review'],
  'ui/window': ['ui/dialogs', 'ui/editor', 'ui/library', 'ui/style'],
}

# The search, the play-outs and the trainer live in a few small loops, which -O3 makes about a third faster.
hot_options = get_option('optimization') == '2' ? ['optimization=3'] : []

deps = {
  'gio': [config_dep, gio_dep, math_dep],
  'gtk': [gtk_dep, resources_dep],
}

foreach folder, uses : folders
  subdir(folder)

  dependencies = []
  foreach used : uses
    dependencies += deps[used]
  endforeach

  library = static_library(folder.underscorify(), sources,
    c_args: strict_args,
    dependencies: dependencies,
    include_directories: folder,
    override_options: folder in ['coach', 'lessons', 'trainer'] ? hot_options : [],
  )

  deps += {
    folder: declare_dependency(link_with: library, include_directories: folder, dependencies: dependencies),
  }
endforeach

twenty48 = executable('twenty48', 'ui/window/main.c',
  c_args: strict_args,
  dependencies: deps['ui/window'],
  install: true,
)

twenty48_cli = executable('twenty48-cli', 'cli/main.c',
  c_args: strict_args,
  dependencies: deps['cli'],
  install: true,
)

twenty48_train = executable('twenty48-train', 'trainer/main.c',
  c_args: strict_args,
  dependencies: deps['trainer'],
)
