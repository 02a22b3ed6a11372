# Every template, style sheet and action icon is a resource. A new one is found when meson next configures.
ui_files = run_command('sh', '-c', 'cd "$0" && LC_ALL=C ls -1 */*.ui styles/*.css ../data/icons/actions/*.svg',
  meson.current_source_dir(),
  check: true,
).stdout().strip().split('\n')

ui_entries = []
foreach file : ui_files
  if file.endswith('.ui')
    ui_entries += f'<file preprocess="xml-stripblanks">@file@</file>'
  elif file.endswith('.svg')
    ui_entries += '<file alias="icons/scalable/actions/@0@">@1@</file>'.format(import('fs').name(file), file)
  else
    ui_entries += f'<file>@file@</file>'
  endif
endforeach

editor_resources = gnome.compile_resources('editor-resources',
  configure_file(
    input: 'fungo.gresource.xml.in',
    output: 'fungo.gresource.xml',
    configuration: {'FILES': '\n'.join(ui_entries)},
  ),
  source_dir: meson.current_source_dir(),
  c_name: 'fg_editor',
)
