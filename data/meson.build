data_dir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_files = []
foreach name : [app_id, app_id + '.Player']
  desktop_files += i18n.merge_file(
    input: name + '.desktop.in',
    output: name + '.desktop',
    type: 'desktop',
    po_dir: po_dir,
    install: true,
    install_dir: data_dir / 'applications',
  )
endforeach

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: data_dir / 'mime' / 'packages')
install_data('completions/fungo-cli', install_dir: data_dir / 'bash-completion/completions')
foreach program : ['fungo', 'fungo-player']
  install_symlink(program, pointing_to: 'fungo-cli', install_dir: data_dir / 'bash-completion/completions')
endforeach
install_subdir('icons/hicolor', install_dir: data_dir / 'icons')

# These are skipped when installing into a DESTDIR.
foreach refresh : [
  ['gtk4-update-icon-cache', ['-qtf'], 'icons/hicolor'],
  ['update-desktop-database', ['-q'], 'applications'],
  ['update-mime-database', [], 'mime'],
]
  program = find_program(refresh[0], required: false)
  if program.found()
    meson.add_install_script(program, refresh[1], get_option('prefix') / data_dir / refresh[2], skip_if_destdir: true)
  endif
endforeach
