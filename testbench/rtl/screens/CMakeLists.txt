add_bench(screens SOURCES screens_test.cpp scenes.cpp pinned_pictures.cpp
          LIBRARIES bench_rig mazerunner_system
          NOT_SHORT_TESTS */lose_time */play_progression */win_progression */win_lasso
                          */lasso_level_5 */lasso_level_7 */lasso_level_9 */lasso_triple_catch
                          */play_two_players Confetti.*)
target_compile_definitions(screens_test PRIVATE
                           MAZERUNNER_PICTURE_HASHES="${CMAKE_CURRENT_SOURCE_DIR}/pictures.txt"
                           MAZERUNNER_PICTURE_FOLDER="${PROJECT_BINARY_DIR}/pictures")
