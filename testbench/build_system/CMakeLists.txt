# That one build is enough after an edit to the RTL.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME "build: an edited table reaches the program"
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/rebuild_test.py"
                 -G "${CMAKE_GENERATOR}" "-DVerilator_EXECUTABLE=${Verilator_EXECUTABLE}"
                 "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
set_tests_properties("build: an edited table reaches the program" PROPERTIES LABELS build)
