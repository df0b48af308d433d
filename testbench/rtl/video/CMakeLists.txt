add_bench(picture SOURCES picture_test.cpp motion_test.cpp lasso_picture_test.cpp LIBRARIES bench_rig
          NOT_SHORT_TESTS Glide.AHeldRun* Glide.NobodyIsLeft* Glide.SoDoMonsters Flashing.*
                          Themes.EachLevel* LassoPicture.KeysStandOut*
                          LassoPicture.ACatchLightsTheFloor* LassoPicture.EachSizeOfCatch*
                          SecondEditionPicture.*)

add_verilated_model(Vscreens)
add_bench(vblank LIBRARIES bench_rig Vscreens)

add_verilated_model(Vsprite_layer)
add_bench(sprite_layer LIBRARIES Vsprite_layer mazerunner_devices)

foreach(module tmds_encoder tmds_gearbox)
  add_verilated_model(V${module} STANDALONE OPTIONS -Wfuture-PROCASSINIT
                      SOURCES "${PROJECT_SOURCE_DIR}/rtl/common/synchronizer.sv"
                              "${PROJECT_SOURCE_DIR}/rtl/video/${module}.sv")
endforeach()
add_bench(tmds SOURCES tmds_encoder_test.cpp tmds_gearbox_test.cpp LIBRARIES Vtmds_encoder Vtmds_gearbox)
