# The top level, and which folder of sim/ and rtl/ may depend on which.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(test folders top_level)
  add_script_test(structure ${test}
                  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${test}_test.py")
endforeach()
