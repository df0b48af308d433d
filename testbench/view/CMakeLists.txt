add_bench(vga_tuner LIBRARIES mazerunner_view)

foreach(suite Ports Engines Outputs Mistakes Window)
  add_script_test(view ${suite} DEPENDS viewer
                  COMMAND "${venv_python}" "${CMAKE_CURRENT_SOURCE_DIR}/view_test.py" ${suite})
endforeach()
