# What each release did, which every later one must still do.
foreach(suite StateLogs SecondEditionLogs ThirdEditionLogs Examples SaveFile SaveFileWithLasso
              SaveFileOfThirdEdition TopModule)
  add_python_test(released released_test.${suite} LONG DEPENDS mazerunner
                  ENVIRONMENT "MAZERUNNER=$<TARGET_FILE:mazerunner>" "VERILATOR=${Verilator_EXECUTABLE}")
endforeach()
