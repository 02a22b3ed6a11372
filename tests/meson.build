# One folder for each layer.
subdir('window')
