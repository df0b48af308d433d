add_verilated_model(Vlasso_loop)
add_bench(lasso SOURCES loop_test.cpp rope_test.cpp rules_test.cpp steering_test.cpp
          LIBRARIES bench_support mazerunner_model Vlasso_loop)

add_bench(lasso_bots NOT_SHORT LIBRARIES bench_support mazerunner_model)
