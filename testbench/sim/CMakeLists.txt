# The benches of sim/, in the same folders.
add_subfolders()
