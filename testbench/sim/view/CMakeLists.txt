add_bench(vga_tuner NOT_SHORT LIBRARIES mazerunner_view)
add_bench(memory_file NOT_SHORT LIBRARIES mazerunner_view)
add_bench(panel NOT_SHORT LIBRARIES mazerunner_panel)

# reading_test reads designs and compiles none.
foreach(unit reading_test view_test.Ports view_test.Projects view_test.Engines view_test.Outputs
             view_test.Mistakes view_test.Window view_test.Bytes harm_test.Files harm_test.Control
             board_test.Dialect board_test.PowerUp board_test.Size vhdl_test.Translation
             vhdl_test.Simulator vhdl_test.Inouts vhdl_test.Mixed random_vhdl_test.RandomDesigns
             project_test.ProjectFiles project_test.Pins project_test.Picture lab_test.BoardAlone
             lab_test.Trial lab_test.Inputs lab_test.Mouse lab_test.DividedClocks lab_test.OwnGame
             parts_test.Reading parts_test.Clocks parts_test.Memories parts_test.Fifos
             parts_test.SmallParts parts_test.InVhdl)
  add_python_test(view ${unit} VENV NOT_SHORT DEPENDS viewer
                  ENVIRONMENT "MAZERUNNER_VIEWER_FOLDER=$<TARGET_FILE_DIR:viewer>")
endforeach()
