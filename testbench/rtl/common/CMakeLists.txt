set(common "${PROJECT_SOURCE_DIR}/rtl/common")
add_verilated_model(Vhandshake STANDALONE PARAMETERS Width=8
                    SOURCES "${common}/synchronizer.sv" "${common}/handshake.sv")
add_bench(handshake LIBRARIES Vhandshake mazerunner_devices)
