# The build, ./run and installing, each tried on a small project with the real scripts.
foreach(part checkout edit install)
  add_python_test(build ${part}_test LONG)
endforeach()
