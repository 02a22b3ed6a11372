# xgettext cannot read JSON, so the words of data/ reach it as C.
configure_file(
  output: 'data-words.h',
  command: [find_program('data-words')],
  capture: true,
)

i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators:', meson.current_build_dir() / 'data-words.h'],
)
