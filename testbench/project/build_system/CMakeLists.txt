# The build, ./run and installing, each tried on a small project with the real scripts.
foreach(part checkout edit install)
  add_python_test(build ${part}_test LONG)
endforeach()

# The real program: that only the traced one holds the traced model.
add_script_test(build "only tracing needs the traced model" DEPENDS mazerunner mazerunner_traced
                COMMAND sh -c [[! grep -q Vmazerunner_traced "$0" && grep -q Vmazerunner_traced "$1"]]
                        $<TARGET_FILE:mazerunner> $<TARGET_FILE:mazerunner_traced>)
