# The browser's front end, built natively. `./run web --test` runs the scripts here in a browser.
add_bench(web_run NOT_SHORT
          SOURCES demonstration_test.cpp maze_url_test.cpp played_games_test.cpp scope_test.cpp
                  taps_test.cpp
          LIBRARIES mazerunner_web_run bench_rig)

add_executable(play_natively play_natively.cpp)
target_link_libraries(play_natively PRIVATE mazerunner_formats mazerunner_model)
