# Mistakes in the art, text, tunes and other tables stop the build.
add_python_test(tables tables_test START_FIRST NOT_SHORT
                ENVIRONMENT "VERILATOR=${Verilator_EXECUTABLE}" "CMAKE=${CMAKE_COMMAND}")
