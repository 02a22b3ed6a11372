archive_dep = dependency('libarchive', version: '>= 3.6')

export_lib = static_library('export', 'bundle.c', dependencies: [model_dep, archive_dep])
export_dep = declare_dependency(link_with: export_lib, dependencies: model_dep)
