editor_sources += files('second-view.c', 'sharing.c', 'together-window.c', )
