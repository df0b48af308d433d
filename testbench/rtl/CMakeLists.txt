# The benches of rtl/, in the same folders.
add_subfolders()
