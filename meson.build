project('fungo', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.fungo.Fungo'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

# Fused multiply-add rounds differently, and a game must give the same bits on every machine.
add_project_arguments('-ffp-contract=off', language: 'c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat-security', '-Wvla',
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  '-DGETTEXT_PACKAGE="fungo"',
  '-DSDL_DISABLE_IMMINTRIN_H', # That header takes longer to read than most files take to compile.
  language: 'c',
)

# The tests spend most of their time in the engine, which the sanitizers would leave very slow with no optimisation.
hot_code_options = get_option('b_sanitize') != 'none' and get_option('optimization') == '0' ? ['optimization=1'] : []

subdir('data')
subdir('po')
subdir('ui')
subdir('src')
subdir('tests')
subdir('benchmarks')

meson.add_dist_script('build-aux/complete-dist')
