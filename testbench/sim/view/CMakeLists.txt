add_bench(vga_tuner LIBRARIES mazerunner_view)

# These read designs and compile none.
add_python_test(view reading_test VENV DEPENDS viewer)

foreach(suite Ports Projects Engines Outputs Mistakes Window)
  add_python_test(view view_test.${suite} VENV DEPENDS viewer)
endforeach()
