# The arithmetic behind `./run coverage` and `./run mutate`.
add_python_test(strength strength_test)
