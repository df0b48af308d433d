# Mistakes in the art, text, tunes and other tables stop the build.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_script_test(tables "mistakes and limits" LONG
                COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/tables_test.py"
                ENVIRONMENT "VERILATOR=${Verilator_EXECUTABLE}" "CMAKE=${CMAKE_COMMAND}")
