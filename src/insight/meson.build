# What a game will not do and why it did not: the warnings before playing, and the answers to “why?”.
insight_deps = [model_dep, runtime_dep]

insight_lib = static_library('insight',
  'counter.c',
  'formula.c',
  'naming.c',
  'review.c',
  'warnings/dead-filters.c',
  'warnings/lost-writes.c',
  'warnings/messages.c',
  'warnings/order.c',
  'warnings/scenes.c',
  'warnings/script-words.c',
  'warnings/shadows.c',
  'warnings/survey.c',
  'warnings/uses.c',
  'why/answer.c',
  'why/commands.c',
  'why/events.c',
  'why/filters.c',
  'why/hearing.c',
  'why/history.c',
  'why/reason.c',
  'why/witness.c',
  dependencies: insight_deps,
)
insight_dep = declare_dependency(link_with: insight_lib, dependencies: insight_deps)
