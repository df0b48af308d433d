# Builds the Basys 3's bitstream with Vivado; `./run bitstream basys3` runs it from the project's
# folder. Vivado has never run it.
set out build/basys3
file mkdir $out
file delete $out/mazerunner.bit

# With only these warnings, Vivado drops an initial block or an assignment in one, and so a ROM.
foreach id {{Synth 8-6896} {Synth 8-311}} { set_msg_config -id $id -new_severity ERROR }

# A command can report an error and carry on, and a constraint that is ignored is only a critical
# warning.
proc stop_on_complaints {} {
  foreach severity {ERROR {CRITICAL WARNING}} {
    set count [get_msg_config -count -severity $severity]
    if {$count > 0} { error "Vivado gave $count messages of severity $severity" }
  }
}

proc listed {name} {
  set stream [open rtl/$name]
  set files {}
  foreach line [regexp -all -inline {\S+} [read $stream]] { lappend files rtl/$line }
  close $stream
  return $files
}

read_verilog -sv [concat [listed sources.f] [listed boards/sources.f] [glob rtl/boards/basys3/*.sv]]
read_xdc constraints/basys3.xdc

# The ROMs are built by long loops over package constants.
set_param synth.elaboration.rodinMoreOptions {rt::set_parameter max_loop_limit 1000000}
# The argument names the sources, for the serial link.
synth_design -top basys3_top -part xc7a35tcpg236-1 \
  -verilog_define MAZERUNNER_SOURCES_ID=32'd[lindex [concat $argv 0] 0]
stop_on_complaints
if {[llength [all_latches]] > 0} { error "the design has latches: [all_latches]" }

opt_design
place_design
route_design
report_utilization -file $out/utilization.txt
report_timing_summary -file $out/timing.txt

foreach check {-setup -hold} {
  set slack [get_property SLACK [get_timing_paths $check]]
  if {$slack < 0} { error "timing ($check) is missed by $slack ns; see $out/timing.txt" }
}
stop_on_complaints

# This refuses a port without a pin or an I/O standard.
write_bitstream -force $out/draft.bit
file rename $out/draft.bit $out/mazerunner.bit
