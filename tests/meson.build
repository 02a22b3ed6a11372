# One folder for each layer.
subdir('packaging')
subdir('paint')
subdir('runtime')
subdir('window')
