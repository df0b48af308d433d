# What each release did, which every later one must still do.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(suite StateLogs SecondEditionLogs Examples SaveFile SaveFileWithLasso TopModule)
  add_script_test(released ${suite} LONG DEPENDS mazerunner
                  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/released_test.py" ${suite}
                  ENVIRONMENT "MAZERUNNER=$<TARGET_FILE:mazerunner>" "VERILATOR=${Verilator_EXECUTABLE}")
endforeach()
