# xgettext cannot read JSON, so the shortcuts' words reach it as C.
configure_file(
  output: 'shortcut-words.h',
  command: [find_program('shortcut-words')],
  capture: true,
)

i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators:', meson.current_build_dir() / 'shortcut-words.h'],
)
