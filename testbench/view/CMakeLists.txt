add_bench(vga_tuner LIBRARIES mazerunner_view)

# These read designs and compile none.
add_script_test(view Reading DEPENDS viewer ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts"
                COMMAND "${venv_python}" "${CMAKE_CURRENT_SOURCE_DIR}/reading_test.py")

foreach(suite Ports Projects Engines Outputs Mistakes Window)
  add_script_test(view ${suite} DEPENDS viewer
                  COMMAND "${venv_python}" "${CMAKE_CURRENT_SOURCE_DIR}/view_test.py" ${suite})
endforeach()
