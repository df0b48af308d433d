# Runs constraint files in a safe interpreter, which has no files, no programs and no sockets.
# It prints a line for each pin, pull-up and setting of Quartus's: the file's number, `pin`, `pullup`
# or `setting`, and two values. Each value is in hexadecimal, so that it may hold any byte.
#
# tclsh read_constraints.tcl FILE...

proc report {kind first second} {
  puts [list $::number $kind x[binary encode hex $first] x[binary encode hex $second]]
}

# The word after an option, or nothing.
proc option {name words} {
  set at [lsearch -exact -nocase $words $name]
  expr {$at < 0 ? "" : [lindex $words $at+1]}
}

# Vivado: set_property PACKAGE_PIN W5 PORT, or set_property -dict {PACKAGE_PIN W5 ...} PORT
proc set_property {args} {
  set words [expr {[lindex $args 0] eq "-dict" ? [lindex $args 1] : $args}]
  set pin [option PACKAGE_PIN $words][option LOC $words]
  if {$pin ne ""} {report pin [lindex $args end] $pin}
  if {[string is true -strict [option PULLUP $words]] || [option PULLTYPE $words] eq "PULLUP"} {
    report pullup [lindex $args end] ""
  }
}

proc get_ports {args} {string trim [lindex $args end] " \{\}"}

# Quartus: set_location_assignment PIN_P11 -to PORT
proc set_location_assignment {args} {
  set pin [lsearch -inline -nocase $args PIN_*]
  if {$pin ne ""} {report pin [option -to $args] [string range $pin 4 end]}
}

proc set_instance_assignment {args} {
  if {[option WEAK_PULL_UP_RESISTOR $args] eq "ON"} {report pullup [option -to $args] ""}
}

proc set_global_assignment {args} {
  set name [option -name $args]
  report setting $name [option $name $args]
}

# nextpnr: set_io OPTIONS PORT PIN
proc set_io {args} {
  set comment [lsearch $args #*]
  if {$comment >= 0} {set args [lrange $args 0 $comment-1]}
  report pin [lindex $args end-1] [lindex $args end]
  if {[option -pullup $args] eq "yes"} {report pullup [lindex $args end-1] ""}
}

# The makers' tools take sw[3] without braces for a bit. Any other command does not matter here.
proc other_command {name args} {
  expr {[regexp {^(\d+|\*)$} $name] ? "\[$name\]" : ""}
}

set number 0
foreach path $argv {
  set safe [interp create -safe]
  foreach name {set_property get_ports set_location_assignment set_instance_assignment
                set_global_assignment set_io} {
    interp alias $safe $name {} $name
  }
  interp alias $safe unknown {} other_command
  interp limit $safe time -seconds [expr {[clock seconds] + 5}]

  # A command at a time, as the makers' tools go on after one that fails.
  set file [open $path]
  fconfigure $file -encoding iso8859-1
  set command ""
  foreach line [split [regsub {^\xef\xbb\xbf} [read $file] ""] \n] {
    append command $line \n
    if {[info complete $command]} {
      catch {interp eval $safe $command}
      set command ""
    }
  }
  close $file
  interp delete $safe
  incr number
}
