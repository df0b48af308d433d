# Finds Verilator on PATH, or at -DVerilator_EXECUTABLE, and sets Verilator_VERSION and
# Verilator_INCLUDE_DIR.
set(oldest_verilator 5.006)

find_program(Verilator_EXECUTABLE verilator)
if(NOT Verilator_EXECUTABLE)
  message(FATAL_ERROR "Verilator is not on PATH. MazeRunner needs ${oldest_verilator} or later.")
endif()

execute_process(COMMAND "${Verilator_EXECUTABLE}" --version
                OUTPUT_VARIABLE banner COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "[0-9]+\\.[0-9]+" Verilator_VERSION "${banner}")
if(Verilator_VERSION VERSION_LESS oldest_verilator)
  set(too_old "${Verilator_EXECUTABLE}")
  unset(Verilator_EXECUTABLE CACHE)  # so that the next run looks again
  message(FATAL_ERROR
    "${too_old} is Verilator ${Verilator_VERSION}, and MazeRunner needs ${oldest_verilator} or "
    "later. Debian 12 and Ubuntu 24.04 have one. On an older system, such as Ubuntu 22.04, build "
    "Verilator from source or take conda-forge's, and put it first on PATH.")
endif()

execute_process(COMMAND "${Verilator_EXECUTABLE}" --getenv VERILATOR_ROOT
                OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(Verilator_INCLUDE_DIR "${root}/include")
set(Verilator_FOUND TRUE)
