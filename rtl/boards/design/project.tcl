# Makes a Vivado project of the files beside this script. In Vivado, choose Tools > Run Tcl Script,
# and then Generate Bitstream. With the argument `bitstream` it goes on to build ../design.bit.
# Vivado has never run it: MazeRunner's tests have only stand-ins for its commands.
# SETTINGS
set here [file dirname [file normalize [info script]]]

create_project design $here/project -part $part
add_files [glob -directory $here/sources *.sv *.v]
add_files -fileset constrs_1 [glob -directory $here *.xdc]
set_property top $top [current_fileset]
update_compile_order

if {[info exists argv] && $argv eq "bitstream"} {
  launch_runs impl_1 -to_step write_bitstream
  wait_on_run impl_1
  set run [get_runs impl_1]
  if {[get_property PROGRESS $run] ne "100%"} { error "the build failed; see $here/project" }
  foreach figure {WNS WHS} {
    set slack [get_property STATS.$figure $run]
    if {$slack < 0} { error "timing ($figure) is missed by $slack ns; see $here/project" }
  }
  file copy [get_property DIRECTORY $run]/$top.bit $here/../design.bit
}
