launch_deps = [model_dep, store_dep, export_dep, paint_dep]

launch_lib = static_library('launch',
  'expectation.c',
  'headless.c',
  'input-file.c',
  'language.c',
  'load.c',
  'report.c',
  'run.c',
  'trial.c',
  dependencies: launch_deps,
)
launch_dep = declare_dependency(link_with: launch_lib, dependencies: launch_deps)
