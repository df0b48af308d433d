# The top level, and which folder of sim/ and rtl/ may depend on which.
add_python_test(structure folders_test)
add_python_test(structure top_level_test)
