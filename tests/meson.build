# One folder for each layer.
subdir('example')
subdir('packaging')
subdir('paint')
subdir('runtime')
subdir('window')
