# add_direct_edges(CODE ROOT HEADER) appends to a verilated model's code, in the variable CODE, the
# functions that sim/model/direct_edge.hpp calls. ROOT is the model's class and HEADER its text.
#
#   ROOT___fire         Verilator's eval_nba, but with the triggers as an argument. The compiler sees
#                       that they are constants, and drops the other clocks' logic.
#   ROOT___with_locals  Runs a loop of such edges with the signals in local variables, so that the
#                       compiler also drops whatever the next edge does not use.
#
# With LATER_EVENTS, that loop can also ask which triggers the model's own signals have set. They
# come as the type in sim/view/trigger_bits.hpp.

# Clang's `flatten` is only one call deep, and one call that is left keeps every local in memory.
set(inlined "__attribute__((always_inline, flatten))")
# In bytes. A user waits for the viewer's builds, and the compiler's time over one function grows
# faster than its size. The logic of a larger design stays in Verilator's own functions.
set(largest_to_inline 300000)

# The lines between a function's braces, or nothing.
function(body_of result code name)
  set(${result} "" PARENT_SCOPE)
  string(FIND "${code}" " ${name}(${root}* vlSelf) {\n" start)
  if(start GREATER_EQUAL 0)
    string(SUBSTRING "${code}" ${start} -1 text)
    string(FIND "${text}" "{\n" start)
    string(FIND "${text}" "\n}\n" end)
    math(EXPR length "${end} - ${start} - 1")
    math(EXPR start "${start} + 1")
    string(SUBSTRING "${text}" ${start} ${length} text)
    set(${result} "${text}\n" PARENT_SCOPE)
  endif()
endfunction()

# Puts the bodies of the functions that TEXT calls in place of the calls.
function(expand_calls text_variable code)
  set(text "${${text_variable}}")
  string(REGEX MATCHALL "${root}___[A-Za-z0-9_]+" parts "${text}")
  foreach(part IN LISTS parts)
    body_of(body "${code}" ${part})
    if(body)
      string(REPLACE "${part}(vlSelf);" "[&]() ${inlined} {${body}}();" text "${text}")
    endif()
  endforeach()
  set(${text_variable} "${text}" PARENT_SCOPE)
endfunction()

# The statements that set the triggers. Newer Verilators have them as a block inside eval_act.
function(events_of result code)
  body_of(text "${code}" ${root}___eval_triggers__act)
  if(NOT text)
    body_of(text "${code}" ${root}___eval_triggers_vec__act)
  endif()
  string(FIND "${code}" "// Inlined CFunc: _eval_triggers_vec__act\n" start)
  if(NOT text AND start GREATER_EQUAL 0)
    string(SUBSTRING "${code}" ${start} -1 text)
    string(FIND "${text}" "\n    }\n" end)
    string(SUBSTRING "${text}" 0 ${end} text)
  endif()
  string(REGEX REPLACE "#ifdef VL_DEBUG[^#]*#endif" "" text "${text}")
  string(REGEX REPLACE "${member}__VactTriggered" "found" text "${text}")
  set(${result} "mazerunner::TriggerBits found;\n${text}\nreturn found;\n" PARENT_SCOPE)
endfunction()

function(add_direct_edges code_variable root header)
  set(code "${${code_variable}}")
  set(member "vlSelf(->|Ref\\.)")
  # In a large model, newer Verilators keep the tests of the triggers in a function of their own.
  body_of(edge "${code}" ${root}___eval_body__nba)
  if(NOT edge)
    body_of(edge "${code}" ${root}___eval_nba)
  endif()
  if(NOT edge MATCHES "__VnbaTriggered")
    return()  # an unknown Verilator: the probe fails, and the plain engine is used
  endif()
  string(REGEX REPLACE "${member}__VnbaTriggered" "triggers" edge "${edge}")
  # In a small model they also ask whether any is set, and clear them all. Here neither is needed.
  string(REGEX REPLACE "${root}___trigger_(anySet|clear)__act\\(triggers\\)" "bool(1)" edge "${edge}")
  string(APPEND code "auto ${root}___fire(${root}* vlSelf, auto triggers) {${edge}}\n")

  string(REGEX MATCHALL " VL_(IN|OUT)(8|16|64)?\\([A-Za-z0-9_]+" ports "${header}")
  string(REGEX MATCHALL " [CSIQ]Data/[*0-9:]+/ [A-Za-z0-9_]+" scalars "${header}")
  list(TRANSFORM ports REPLACE ".*\\(" "")
  list(TRANSFORM scalars REPLACE ".* " "")
  list(APPEND scalars ${ports})
  set(calls "${edge}")
  expand_calls(edge "${code}")
  string(LENGTH "${edge}" length)
  if(LATER_EVENTS AND length GREATER largest_to_inline)
    set(edge "${calls}")
    set(inlined "__attribute__((always_inline))")
  endif()
  if(edge MATCHES "\\((vlSelf|\\(&vlSymsp[^)]*\\))[,)]")
    set(scalars "")  # a part that is still called would not see local variables
  endif()

  string(REGEX REPLACE "${member}([A-Za-z0-9_]+)" "local_\\2" edge "${edge}")
  set(events "")
  if(LATER_EVENTS)
    string(COMPARE NOTEQUAL "${scalars}" "" has_locals)
    string(APPEND code "constexpr bool ${root}___has_locals = ${has_locals};\n")
    events_of(events "${code}")
    string(REGEX REPLACE "${member}([A-Za-z0-9_]+)" "local_\\2" events "${events}")
    set(events ", [&]() ${inlined} {${events}}")
  endif()
  # A lone signal in an `if` is an enable, which is mostly off. The usual path then has no jumps.
  string(REGEX REPLACE "if \\((local_[A-Za-z0-9_]+)\\) {" "if (VL_UNLIKELY(\\1)) {" edge "${edge}")
  string(REGEX MATCHALL "local_[A-Za-z0-9_]+" used "${edge}${events}")
  list(TRANSFORM used REPLACE "^local_" "")
  list(APPEND used ${ports})
  list(REMOVE_DUPLICATES used)

  set(load "")
  set(store "")
  foreach(name IN LISTS used)
    if(NOT name IN_LIST scalars)  # a memory or a wide signal
      string(APPEND load "#define local_${name} vlSelf->${name}\n")
      string(APPEND store "#undef local_${name}\n")
    elseif(name MATCHES "^__V(func|task|dly)")  # Verilator's temporaries
      string(APPEND load "auto local_${name} = vlSelf->${name};\n")
    else()
      string(APPEND load "const auto old_${name} = vlSelf->${name};\n"
             "auto local_${name} = old_${name};\n")
      string(APPEND store "if (!__builtin_constant_p(local_${name} - old_${name}) || "
             "local_${name} != old_${name}) vlSelf->${name} = local_${name};\n")
    endif()
  endforeach()
  set(fields "")
  foreach(name IN LISTS ports)
    string(APPEND fields "const decltype(vlSelf->${name})& ${name};\n")
  endforeach()
  list(TRANSFORM ports PREPEND local_)
  list(JOIN ports ", " values)

  string(APPEND code "${inlined} inline void ${root}___with_locals(${root}* vlSelf, auto loop) {\n${load}"
         "const auto edge = [&](auto triggers) ${inlined} {${edge}};\n"
         "const struct {\n${fields}} ports{${values}};\n"
         "loop([&](auto bits) ${inlined} { edge(bits()); }, ports${events});\n"
         "${store}}\n")
  set(${code_variable} "${code}" PARENT_SCOPE)
endfunction()
