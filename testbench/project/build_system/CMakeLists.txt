# The build, ./run and installing, each tried on a small project with the real scripts.
foreach(part checkout ci edit install)
  add_python_test(build ${part}_test START_FIRST NOT_SHORT)
endforeach()

# The real program: that only the traced one holds the traced model.
add_script_test(build "only tracing needs the traced model" NOT_SHORT
                DEPENDS mazerunner mazerunner_traced
                COMMAND sh -c [[! grep -q Vmazerunner_traced "$0" && grep -q Vmazerunner_traced "$1"]]
                        $<TARGET_FILE:mazerunner> $<TARGET_FILE:mazerunner_traced>)
