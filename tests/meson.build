subdir('support')

# One folder for each layer.
subdir('engine')
subdir('editor')
subdir('example')
subdir('packaging')
subdir('paint')
subdir('runtime')
subdir('window')
