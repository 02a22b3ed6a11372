engine_sources = files(
)
