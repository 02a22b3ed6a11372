editor_sources += files(
  'audition.c',
  'recipe-panel.c',
  'sound-edits.c',
  'sound-maker.c',
  'sound-shelf.c',
  'waveform.c',
)
