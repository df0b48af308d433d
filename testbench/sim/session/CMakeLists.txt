add_bench(session SOURCES buttons_test.cpp inspector_test.cpp pacer_test.cpp
          LIBRARIES mazerunner_session)
