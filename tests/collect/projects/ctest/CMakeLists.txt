# Tests that notice how they are built and run.
cmake_minimum_required(VERSION 3.16)
project(Awkward C)
enable_testing()
add_executable(check tests/check.c order.c)

foreach(name order optimised asserts reads writes skips)
    add_test(NAME ${name} COMMAND check ${name})
endforeach()
set_tests_properties(reads PROPERTIES DEPENDS writes)
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)
