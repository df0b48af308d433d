# Both ends of the serial link, with a stand-in for the core. testbench/boards/virtual has all of it.
file(STRINGS "${PROJECT_SOURCE_DIR}/rtl/boards/sources.f" link_sources REGEX "^link/")
list(TRANSFORM link_sources PREPEND "${PROJECT_SOURCE_DIR}/rtl/")
add_verilated_model(Vserial_link SOURCES ${link_sources} OPTIONS -O3
                    PARAMETERS "BoardName=128'h62656e6368" "SourcesId=32'h89ABCDEF" "FirstSeed=32'd5")

add_harness_library(link_bench link_bench.cpp)
target_link_libraries(link_bench PUBLIC Vserial_link mazerunner_link)
add_bench(link SOURCES causes_test.cpp damage_test.cpp link_test.cpp packets_test.cpp
          LIBRARIES link_bench NOT_SHORT_TESTS Damage.AnyOneBitOfARun* *OneBadByteInAThousand)
