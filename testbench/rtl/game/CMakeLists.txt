add_verilated_model(Vmonster_rule)
add_verilated_model(Vgame_fsm)
add_bench(game
          SOURCES chalk_test.cpp edition_test.cpp exit_test.cpp score_test.cpp transition_test.cpp
                  classic/input_test.cpp classic/monster_test.cpp menus/menu_test.cpp
          LIBRARIES bench_support mazerunner_model Vmonster_rule Vgame_fsm)

add_bench(bots LIBRARIES bench_reference NOT_SHORT_TESTS Dodger.*)

add_subfolders()
