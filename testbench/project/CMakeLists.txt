# The benches of the build and of the project's own tools.
add_subfolders()
