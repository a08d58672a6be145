set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Test code gains nothing from optimisation, and compiles in half the time without.
add_compile_options(-O0)
# The programs reuse their libraries' precompiled headers, which would not fit under -fPIE.
add_compile_options(-fPIC)

# Tests must never touch the keychain of whoever runs them.
set(no_keychain "DBUS_SESSION_BUS_ADDRESS=unix:path=/dev/null")

function(faultline_add_test source library)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${library} Qt6::Test)
    if(NOT library STREQUAL faultline_source_view)
        target_precompile_headers(${name} REUSE_FROM ${library})
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;GOCACHE=${PROJECT_BINARY_DIR}/go-cache;${no_keychain}")
endfunction()

faultline_add_test(ui/tst_sourceview.cpp faultline_source_view)
if(FAULTLINE_SOURCE_VIEW_ONLY)
    return()
endif()

add_library(engine_harness STATIC harness/Sandbox.cpp harness/MockModel.cpp harness/Projects.cpp
    harness/Machines.cpp harness/ReasonCheck.cpp)
target_include_directories(engine_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(engine_harness PUBLIC FAULTLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    FAULTLINE_CLI="$<TARGET_FILE:faultline-cli>")
add_dependencies(engine_harness faultline-cli)
target_link_libraries(engine_harness PUBLIC faultline_commands Qt6::Test)
target_precompile_headers(engine_harness PRIVATE <QtTest>)

add_library(window_harness STATIC harness/Driver.cpp)
target_link_libraries(window_harness PUBLIC engine_harness faultline_ui)
target_precompile_headers(window_harness PRIVATE <QtTest> <QtWidgets>)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp)
list(REMOVE_ITEM tests ui/tst_sourceview.cpp)
foreach(test IN LISTS tests)
    if(test MATCHES "^(ui|journeys)/")
        faultline_add_test(${test} window_harness)
    else()
        faultline_add_test(${test} engine_harness)
    endif()
endforeach()
# These build and run projects many times over, and the first run downloads what those need.
set_tests_properties(tst_cargo tst_harmless tst_historyrunners tst_jvm tst_native tst_nodev8 tst_values PROPERTIES TIMEOUT 1800)
set_property(TEST tst_cargo tst_harmless tst_historyrunners tst_jvm tst_native tst_nodev8 tst_values APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)

foreach(tool bench screenshots)
    file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
    add_executable(faultline-${tool} ${sources})
    target_link_libraries(faultline-${tool} PRIVATE window_harness)
    target_precompile_headers(faultline-${tool} REUSE_FROM window_harness)
    set_target_properties(faultline-${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()

# Without libFuzzer it is only compiled, so that it stays in step with the engine.
if(FAULTLINE_FUZZ)
    add_executable(faultline-fuzz fuzz/Targets.cpp fuzz/Mutator.cpp)
    target_link_options(faultline-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(faultline-fuzz OBJECT fuzz/Targets.cpp fuzz/Mutator.cpp)
endif()
target_link_libraries(faultline-fuzz PRIVATE engine_harness)
target_precompile_headers(faultline-fuzz REUSE_FROM engine_harness)
