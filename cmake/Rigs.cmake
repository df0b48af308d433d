# The boards that the benches simulate, as scripts/flow/rigs.py describes them in JSON.
#
#   foreach(index RANGE ${last_rig})
#     read_rig(${index})
#     message("${rig_name} has the top ${rig_top}")
#   endforeach()
execute_process(COMMAND "${Python3_EXECUTABLE}" -m flow.rigs OUTPUT_VARIABLE rigs
                WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/scripts" COMMAND_ERROR_IS_FATAL ANY)
string(JSON rig_count LENGTH "${rigs}")
math(EXPR last_rig "${rig_count} - 1")

# Sets the variable rig_KEY for each key of one board.
function(read_rig index)
  string(JSON key_count LENGTH "${rigs}" ${index})
  math(EXPR last_key "${key_count} - 1")
  foreach(number RANGE ${last_key})
    string(JSON key MEMBER "${rigs}" ${index} ${number})
    string(JSON value GET "${rigs}" ${index} ${key})
    set(rig_${key} "${value}" PARENT_SCOPE)
  endforeach()
endfunction()
