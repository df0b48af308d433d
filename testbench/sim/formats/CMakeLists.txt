find_package(nlohmann_json REQUIRED)
add_bench(formats SOURCES media_test.cpp replay_test.cpp state_log_test.cpp
          LIBRARIES mazerunner_formats nlohmann_json::nlohmann_json)
target_compile_definitions(formats_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

# In `./run sanitize` this is a libFuzzer program; docs/formats.md says how to run it for longer.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(formats "${PROJECT_SOURCE_DIR}/sim/formats")
  find_package(fmt REQUIRED)
  add_executable(replay_fuzzer EXCLUDE_FROM_ALL
                 replay_fuzzer.cpp "${formats}/replay_mistakes.cpp"
                 "${formats}/replay_reader.cpp" "${formats}/replay_syntax.cpp")
  target_compile_options(replay_fuzzer PRIVATE -g -fsanitize=fuzzer,address,undefined
                                               -fno-sanitize-recover=all)
  target_link_libraries(replay_fuzzer PRIVATE fmt::fmt -fsanitize=fuzzer,address,undefined)
  # It starts from a sample and keeps no corpus, so no run depends on an earlier one.
  add_script_test(replay_fuzzer "a short seeded run" DEPENDS replay_fuzzer
                  COMMAND replay_fuzzer -seed=1 -runs=50000 -max_len=5000
                  "-seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/samples/version-2.replay")
else()
  target_sources(formats_test PRIVATE replay_fuzzer.cpp)  # so that it keeps compiling
endif()
