soup_dep = dependency('libsoup-3.0', version: '>= 3.2')
net_deps = [export_dep, runtime_dep, wire_dep]

net_lib = static_library('net',
  'address.c',
  'exchange.c',
  'files.c',
  'gate.c',
  'guest.c',
  'hosting.c',
  'meter.c',
  'notice.c',
  'offer.c',
  'page.c',
  'seats.c',
  'tap.c',
  'wording.c',
  'worker.c',
  dependencies: [net_deps, soup_dep],
)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
