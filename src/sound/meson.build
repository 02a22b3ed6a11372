# Decoding and mixing, with no device.
sound_lib = static_library('sound', 'mixer.c', 'sound.c',
  dependencies: [engine_dep, gio_dep, dependency('sndfile', version: '>= 1.1')],
)
sound_dep = declare_dependency(link_with: sound_lib, dependencies: [engine_dep, gio_dep])
