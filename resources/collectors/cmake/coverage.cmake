# Included after each project() call. Unlike CMAKE_CXX_FLAGS, these options cannot be overwritten by the project.
get_property(faultline_done GLOBAL PROPERTY FAULTLINE_DONE)
get_property(faultline_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
list(FILTER faultline_languages INCLUDE REGEX "^C(XX)?$")
if(faultline_done OR NOT faultline_languages)
    return()
endif()
set_property(GLOBAL PROPERTY FAULTLINE_DONE ON)
list(GET faultline_languages -1 faultline_language)
set(faultline_compiler "${CMAKE_${faultline_language}_COMPILER}")
set(faultline_maker "${CMAKE_${faultline_language}_COMPILER_ID}")
if(NOT faultline_maker MATCHES "^(GNU|Clang)$")
    message(FATAL_ERROR "Faultline measures only with GCC or Clang, not with ${faultline_compiler}")
endif()
string(REGEX MATCH "^[0-9]+" faultline_major "${CMAKE_${faultline_language}_COMPILER_VERSION}")
file(WRITE "${CMAKE_BINARY_DIR}/faultline-gcov" "${faultline_compiler}\n${faultline_major}\n${faultline_maker}")

set(faultline_crash "${CMAKE_BINARY_DIR}/faultline-crash.o")
execute_process(COMMAND "${faultline_compiler}" -x c -fPIC -c "${CMAKE_CURRENT_LIST_DIR}/crash.c" -o "${faultline_crash}")

# The counters of two makers' compilers cannot share a program.
set(faultline_is_measured "$<OR:$<COMPILE_LANG_AND_ID:C,${faultline_maker}>,$<COMPILE_LANG_AND_ID:CXX,${faultline_maker}>>")
# Leaving out the libraries' templates and the tests themselves makes gcov many times faster.
foreach(option --coverage -O0 -g1 "-fprofile-filter-files=${FAULTLINE_MEASURED}" "-fprofile-exclude-files=${FAULTLINE_NOT_MEASURED}")
    add_compile_options("$<${faultline_is_measured}:${option}>")
endforeach()
add_link_options(--coverage "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${faultline_crash}>")
