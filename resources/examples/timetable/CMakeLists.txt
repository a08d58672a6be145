cmake_minimum_required(VERSION 3.16)
project(Timetable CXX)

set(CMAKE_CXX_STANDARD 17)
add_library(timetable src/clock.cpp src/line.cpp)
target_include_directories(timetable PUBLIC src)

enable_testing()
find_package(GTest REQUIRED)
add_executable(timetable_test tests/timetable_test.cpp)
target_link_libraries(timetable_test timetable GTest::gtest_main)
add_test(NAME timetable COMMAND timetable_test)
