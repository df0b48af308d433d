# Finds Verilator on PATH, or at -DVerilator_EXECUTABLE, and sets Verilator_VERSION,
# Verilator_INCLUDE_DIR and Verilator_ENVIRONMENT.
set(oldest_verilator 5.006)

find_program(Verilator_EXECUTABLE verilator)
if(NOT Verilator_EXECUTABLE)
  message(FATAL_ERROR "Verilator is not on PATH. MazeRunner needs ${oldest_verilator} or later.")
endif()

# Verilator reads these variables. Verilator_ENVIRONMENT is CMake code that gives them the values they
# have now, for a build that is started from another shell or under sudo.
set(Verilator_ENVIRONMENT "")
set(variables_set "")
foreach(variable VERILATOR_ROOT VERILATOR_BIN)
  if(DEFINED ENV{${variable}})
    string(APPEND Verilator_ENVIRONMENT "set(ENV{${variable}} [[$ENV{${variable}}]])\n")
    string(APPEND variables_set " Unset or correct ${variable}=$ENV{${variable}}.")
  else()
    string(APPEND Verilator_ENVIRONMENT "unset(ENV{${variable}})\n")
  endif()
endforeach()

execute_process(COMMAND "${Verilator_EXECUTABLE}" --version
                OUTPUT_VARIABLE banner RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${Verilator_EXECUTABLE} does not start.${variables_set}")
endif()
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
if(NOT EXISTS "${Verilator_INCLUDE_DIR}/verilated.h")
  message(FATAL_ERROR "Verilator's verilated.h is not in ${Verilator_INCLUDE_DIR}.${variables_set}")
endif()

# scripts/cmake.sh runs this before each build. It fails if this Verilator has gone or changed, which
# Ninja cannot mend: it stops at a missing program, and takes an older date for no change.
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/same_verilator.cmake" @ONLY CONTENT [==[
@Verilator_ENVIRONMENT@
execute_process(COMMAND [[@Verilator_EXECUTABLE@]] --version OUTPUT_VARIABLE banner)
if(NOT banner STREQUAL [[@banner@]] OR NOT EXISTS [[@Verilator_INCLUDE_DIR@/verilated.h]])
  message(FATAL_ERROR "This is not the Verilator that the build was configured with.")
endif()
]==])
set(Verilator_FOUND TRUE)
