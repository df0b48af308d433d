# The build, ./run and installing, each tried on a small project with the real scripts.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(name checkout edit install)
  add_script_test(build ${name} LONG
                  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
endforeach()

# The real program: that only the traced one holds the traced model.
add_script_test(build "only tracing needs the traced model" DEPENDS mazerunner mazerunner_traced
                COMMAND sh -c [[! grep -q Vmazerunner_traced "$0" && grep -q Vmazerunner_traced "$1"]]
                        $<TARGET_FILE:mazerunner> $<TARGET_FILE:mazerunner_traced>)
