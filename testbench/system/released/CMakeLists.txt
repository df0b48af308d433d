# What each release did, which every later one must still do.
function(add_released_test unit)
  add_python_test(released released_test.${unit} ${ARGN} DEPENDS mazerunner
                  ENVIRONMENT "MAZERUNNER=$<TARGET_FILE:mazerunner>" "VERILATOR=${Verilator_EXECUTABLE}")
endfunction()

foreach(suite StateLogs SecondEditionLogs ThirdEditionLogs)
  add_released_test(${suite}.test_a_sample_is_unchanged)
  add_released_test(${suite}.test_all_are_unchanged START_FIRST NOT_SHORT)
endforeach()
foreach(suite Examples SaveFile SaveFileWithLasso SaveFileOfThirdEdition TopModule)
  add_released_test(${suite})
endforeach()
add_python_test(released default_edition_test VENV)
