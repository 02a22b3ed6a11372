support_root = include_directories('..')
support_lib = static_library('support', 'case-file.c', 'case-run.c', 'game.c', 'projects.c', 'random-edit.c', 'scratch.c',
  include_directories: support_root,
  dependencies: model_dep,
)
support_dep = declare_dependency(link_with: support_lib, include_directories: support_root, dependencies: model_dep)
