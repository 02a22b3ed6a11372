editor_sources += files(
  'block-view.c',
  'commands.c',
  'guide-bar.c',
  'guide.c',
  'keys-window.c',
  'manual-window.c',
  'manual.c',
  'markdown.c',
  'topics.c',
)

# The manual is built in. Reading the README, which names its pages, makes meson list them again when it changes.
import('fs').read(meson.project_source_root() / 'README.md')
manual_files = run_command('sh', '-c', 'cd "$0" && LC_ALL=C ls -1 README.md docs/*.md docs/images/*.png',
  meson.project_source_root(),
  check: true,
).stdout().split()
editor_sources += gnome.compile_resources('manual-resources',
  configure_file(
    input: 'manual.gresource.xml.in',
    output: 'manual.gresource.xml',
    configuration: {'FILES': '<file>' + '</file>\n<file>'.join(manual_files) + '</file>'},
  ),
  source_dir: meson.project_source_root(),
  c_name: 'fg_manual',
)
