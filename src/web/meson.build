# The web page: the engine and the menu as WebAssembly, and the scripts round them. `web_files` is what an export
# needs, and is empty in a build that cannot make it.
fs = import('fs')
is_prebuilt = fs.exists('prebuilt/engine.wasm') # in a release archive
emcc = find_program('emcc', required: is_prebuilt ? false : get_option('web'))
stb_dep = dependency('stb', required: is_prebuilt ? false : get_option('web'))
builds_wasm = emcc.found() and stb_dep.found() and not get_option('web').disabled()
has_web = builds_wasm or (is_prebuilt and not get_option('web').disabled())
web_files = []
if not has_web
  if not get_option('web').disabled()
    warning('This Fungo will not export to the web, which needs emscripten and the stb headers.')
  endif
  subdir_done()
endif

if builds_wasm
  # Debian's emcc needs Debian's Node modules, whichever Node is first on the path.
  emcc_env = {'NODE_PATH': '/usr/share/nodejs'}

  # Starting emcc takes longer than most files take to compile, so it is asked once how it would call clang.
  wasm_compiler = run_command(emcc, '-E', files('host.c'), env: emcc_env + {'EM_COMPILER_WRAPPER': 'echo'}, check: true)
  wasm_command = wasm_compiler.stdout().split(' -E ')[0].split()
  wasm_flags = [
    '-std=gnu11', '-ffp-contract=off', '-w', get_option('optimization') in ['0', '1', 'g'] ? '-O1' : '-O2',
    '-I' + meson.project_source_root() / 'src',
    '-ffile-prefix-map=' + meson.project_source_root() + '=.',
  ]
  wasm_files = ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@']
  to_wasm = generator(find_program('env'),
    output: '@BASENAME@.o',
    depfile: '@BASENAME@.d',
    arguments: [wasm_command, wasm_flags, '@EXTRA_ARGS@', wasm_files],
  )

  lua_flags = [lua_config, '-I' + lua.get_variable('source_dir')]
  # A generator cannot take the patched files, which are made in another folder.
  wasm_lua = []
  foreach source : lua_sources
    stem = 'lua-@0@'.format(wasm_lua.length())
    wasm_lua += custom_target(input: source, output: stem + '.o', depfile: stem + '.d',
      command: [wasm_command, wasm_flags, lua_flags, wasm_files],
    )
  endforeach
  wasm_engine = custom_target('wasm-engine',
    input: [
      to_wasm.process(engine_sources, extra_args: lua_flags, preserve_path_from: meson.project_source_root()),
      wasm_lua,
    ],
    output: 'engine.o',
    command: [emcc, '-r', '@INPUT@', '-o', '@OUTPUT@'],
    env: emcc_env,
  )

  # Linking at -O2 would take longer than all the compiling, to save a few percent.
  wasm_link_flags = ['-O1', '-sASSERTIONS=0', '-sTOTAL_STACK=4194304', '-sALLOW_MEMORY_GROWTH=1']
  wasm_module = custom_target('wasm-module',
    input: [
      wasm_engine,
      to_wasm.process(menu_sources, wire_sources, 'frame.c', 'guest.c', 'host.c', 'touch.c', 'vorbis.c', '../paint/viewport.c',
        extra_args: ['-idirafter', stb_dep.get_variable(pkgconfig: 'includedir') / '..'],
      ),
    ],
    output: ['engine.js', 'engine.wasm'],
    command: [
      emcc, wasm_link_flags, '--no-entry', '-sENVIRONMENT=web', '-sFILESYSTEM=0', '-sMODULARIZE=1',
      '-sEXPORT_NAME=startEmscripten', '-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sWARN_ON_UNDEFINED_SYMBOLS=0',
      '-sEXPORTED_FUNCTIONS=_malloc,_free', '@INPUT@', '-o', '@OUTPUT0@',
    ],
    env: emcc_env,
  )
else
  wasm_module = [fs.copyfile('prebuilt/engine.js'), fs.copyfile('prebuilt/engine.wasm')]
endif

# They share one scope in a page. The last of each page's starts everything.
common_scripts = files(
  'page/draw-list.js',
  'page/engine.js',
  'page/gamepads.js',
  'page/keyboard.js',
  'page/lettering.js',
  'page/media.js',
  'page/mixer.js',
  'page/painter.js',
  'page/pictures.js',
  'page/player.js',
  'page/startup.js',
  'page/storage.js',
  'page/touch.js',
)
page_scripts = []
foreach name, own : {'page.js': ['page/solo.js', 'page/state.js', 'page/main.js'], 'guest.js': ['page/guest.js']}
  page_scripts += custom_target(input: [wasm_module[0], common_scripts, own], output: name, command: ['cat', '@INPUT@'], capture: true)
endforeach

web_files = gnome.compile_resources('web-resources', 'web.gresource.xml',
  source_dir: [meson.current_build_dir(), '.'],
  dependencies: [wasm_module, page_scripts],
  c_name: 'fg_web',
)
