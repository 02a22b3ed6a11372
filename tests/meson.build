# One folder for each layer.
