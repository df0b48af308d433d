# The benches of the whole game, and of the course.
add_subfolders()
