foreach name : ['mixer', 'sound-files', 'speaker', 'synth']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, runtime_dep, dependency('sndfile')]),
    suite: 'sound',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
