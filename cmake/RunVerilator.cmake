# Script: verilates one module into FOLDER, leaving its headers and two more files:
#   NAME__all.cpp     all its code, as one translation unit
#   NAME__triggers.h  the clock edges that it reacts to, by Verilator's numbering
# Files whose text is unchanged keep their dates, so that nothing is compiled again for them.
# With -DWRAPPER=header, the class NAME is that header's WithWaves around the model.
# Without a NAME it only checks. Warnings are shown for the files in WARN_ABOUT.
# With -DLENIENT=ON, for other people's designs, no warning stops it.
#
# cmake -DVERILATOR=... -DNAME=... -DFOLDER=... -DARGUMENTS=... -P RunVerilator.cmake
cmake_minimum_required(VERSION 3.22)

# A new warning in a later Verilator must not stop the build. An undeclared name must, and so must
# an $error or $fatal at elaboration, which Verilator counts as warnings.
function(run_verilator)
  if(NOT LENIENT)
    set(errors -Werror-IMPLICIT -Werror-USERERROR -Werror-USERFATAL)
  endif()
  execute_process(COMMAND "${VERILATOR}" ${ARGN} ${ARGUMENTS} -Wno-fatal ${errors}
                  WORKING_DIRECTORY "${START_IN}"
                  OUTPUT_QUIET ERROR_VARIABLE rest RESULT_VARIABLE status)
  set(shown "")
  while(rest MATCHES "^([^\n]+)(\n[^%\n][^\n]*)*\n*")  # a message and its further lines
    set(text "${CMAKE_MATCH_0}")
    set(first_line "${CMAKE_MATCH_1}")
    string(LENGTH "${text}" length)
    string(SUBSTRING "${rest}" ${length} -1 rest)
    if(first_line MATCHES "^%Warning[-A-Z0-9_]*: ([^:]+):[0-9]+:")
      if(NOT CMAKE_MATCH_1 IN_LIST WARN_ABOUT OR DEFINED ENV{MAZERUNNER_NO_RTL_WARNINGS})
        continue()
      endif()
    elseif(first_line MATCHES "^%Error: Command Failed")  # the whole command line
      continue()
    endif()
    string(APPEND shown "${text}")
  endwhile()
  string(STRIP "${shown}${rest}" shown)
  if(shown)
    message(NOTICE "${shown}")
  endif()
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Verilator failed: ${status}")
  endif()
endfunction()

if(NOT NAME)
  run_verilator()
  return()
endif()

set(scratch "${FOLDER}/scratch")
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")
set(prefix ${NAME})
# Later Verilators refuse a second model's NAME__pch.h in a unit, as a compiler takes only one
# precompiled header. These are never precompiled, so a unit may include several models.
set(code "#undef VL_PCH_INCLUDED\n")
if(WRAPPER)
  set(prefix ${NAME}_bare)
  string(APPEND code "#include \"${NAME}.h\"\n")
endif()
run_verilator(--cc --prefix ${prefix} --Mdir "${scratch}")

# Ninja is told only of NAME.h and the two files above, so it would see a change in another header
# one build late. Each header's hash therefore goes into the file that includes it.
if(WRAPPER)
  file(MD5 "${scratch}/${prefix}.h" hash)
  file(WRITE "${scratch}/${NAME}.h" "#pragma once\n#include \"${prefix}.h\"  // ${hash}\n"
       "#include \"${WRAPPER}\"\nusing ${NAME} = mazerunner::WithWaves<${prefix}>;\n")
endif()
file(GLOB headers "${scratch}/*.h")
foreach(header IN LISTS headers)
  file(MD5 "${header}" hash)
  string(APPEND code "// ${hash}\n")
endforeach()

# Verilator puts what runs only at start-up into files named __Slow. Optimising them would take
# longer than all the rest, so they come last, with the optimiser off.
file(GLOB parts "${scratch}/*.cpp")
set(start_up "")
foreach(part IN LISTS parts)
  file(READ "${part}" text)
  if(part MATCHES "__Slow\\.cpp$")
    string(APPEND start_up "${text}")
  else()
    string(APPEND code "${text}")
  endif()
endforeach()
string(APPEND code [[
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC push_options
#pragma GCC optimize("O0")
#endif
]] "${start_up}" [[
#ifdef __clang__
#pragma clang optimize on
#else
#pragma GCC pop_options
#endif
]])
if("--coverage-line" IN_LIST ARGUMENTS)
  # Verilator leaves saving to the bench, and its atomic counters are slow. A flag is enough.
  string(PREPEND code "class VerilatedContext;\nvoid save_coverage(VerilatedContext& context);\n")
  string(REPLACE "delete vlSymsp;" "save_coverage(*contextp());\ndelete vlSymsp;" code "${code}")
  string(REPLACE "].fetch_add(1, " "].store(1, " code "${code}")
endif()
if(DIRECT_EDGES)
  include("${CMAKE_CURRENT_LIST_DIR}/DirectEdges.cmake")
  file(READ "${scratch}/${prefix}___024root.h" header)
  add_direct_edges(code ${prefix}___024root "${header}")
endif()
file(WRITE "${scratch}/${NAME}__all.cpp" "${code}")

# The model's debug messages are the only place where the triggers have names.
string(REGEX MATCHALL "trigger index [0-9]+ is active: @\\([^\"\n]*edge [^\"\n]*\\)" edges "${code}")
list(REMOVE_DUPLICATES edges)
list(TRANSFORM edges REPLACE "trigger index ([0-9]+) is active: @\\((.*)\\)" "{\\1, \"\\2\"}")
list(JOIN edges ", " edges)
file(WRITE "${scratch}/${NAME}__triggers.h" "#pragma once\n#define ${NAME}_TRIGGERS {${edges}}\n")

file(GLOB results RELATIVE "${scratch}" "${scratch}/*.h" "${scratch}/${NAME}__all.cpp")
foreach(result IN LISTS results)
  file(COPY_FILE "${scratch}/${result}" "${FOLDER}/${result}" ONLY_IF_DIFFERENT)
endforeach()
file(REMOVE_RECURSE "${scratch}")
