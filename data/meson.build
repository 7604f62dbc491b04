datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

# The full path makes the menu entry work from a prefix that is not on PATH.
program_path = (prefix / get_option('bindir') / 'twenty48').replace('%', '%%')
foreach reserved : ['"', '`', '$']
  program_path = program_path.replace(reserved, '\\\\' + reserved)
endforeach

desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'EXEC': '"@0@"'.format(program_path)},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

schema_file = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
install_data(schema_file, install_dir: schema_dir)

icon_dir = datadir / 'icons' / 'hicolor'
icon_files = files('icons' / app_id + '.svg', 'icons' / app_id + '-symbolic.svg')
install_data(icon_files[0], install_dir: icon_dir / 'scalable' / 'apps')
install_data(icon_files[1], install_dir: icon_dir / 'symbolic' / 'apps')

subdir('weights')

man_pages = files('twenty48.6', 'twenty48-cli.6')
install_man(man_pages)
install_data('NEWS', 'manual.md', 'formats.md', install_dir: datadir / 'doc' / meson.project_name())

meson.add_install_script(files('../build-aux/refresh-icon-cache'), prefix / icon_dir)

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: true,
  update_mime_database: true,
)
