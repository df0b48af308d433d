# The browser's front end. All but the bindings builds natively too, for the benches.
add_harness_library(mazerunner_web_run demonstration.cpp played_games.cpp polled_board.cpp taps.cpp
                    web_run.cpp)
target_link_libraries(mazerunner_web_run PUBLIC mazerunner_session mazerunner_model)

if(EMSCRIPTEN)
  # scripts/web/bundle.py joins core.js and core.wasm to the page.
  add_executable(core bindings.cpp)
  target_link_libraries(core PRIVATE mazerunner_web_run)
  set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_options(core PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_NAME=loadCore
                      -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                      -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)
endif()
