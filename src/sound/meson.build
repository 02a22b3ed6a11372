# Decoding, synthesis and mixing, with no device.
sound_lib = static_library('sound', 'encode.c', 'memory-file.c', 'mixer.c', 'recipe.c', 'score.c', 'sound.c', 'synth.c', 'trim.c',
  dependencies: [engine_dep, gio_dep, dependency('sndfile', version: '>= 1.1')],
)
sound_dep = declare_dependency(link_with: sound_lib, dependencies: [engine_dep, gio_dep])

executable('make-sounds', 'make-sounds.c', dependencies: sound_dep, build_by_default: false)
