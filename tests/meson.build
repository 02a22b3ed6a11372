subdir('support')

# One folder for each layer.
subdir('cli')
subdir('engine')
subdir('editor')
subdir('example')
subdir('model')
subdir('packaging')
subdir('paint')
subdir('runtime')
subdir('store')
subdir('window')
