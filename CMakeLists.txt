cmake_minimum_required(VERSION 3.22)
project(Faultline VERSION 0.1.0 LANGUAGES C CXX)

option(FAULTLINE_WERROR "Treat compiler warnings as errors" OFF)
option(FAULTLINE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(FAULTLINE_SOURCE_VIEW_ONLY "Build only the source view and its test, with KSyntaxHighlighting" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache refuses every file that uses a precompiled header.
    # In depend mode it does not run the preprocessor as well as the compiler.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_DEPEND=1 ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

add_library(faultline_options INTERFACE)
target_compile_options(faultline_options INTERFACE
    -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${FAULTLINE_WERROR}>:-Werror>)

# GCC otherwise spends a tenth of its time collecting its own garbage.
target_compile_options(faultline_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)

# Every edit of the engine links some seventy programs again, and mold does that many times faster.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold FAULTLINE_HAS_MOLD)
add_link_options($<$<BOOL:${FAULTLINE_HAS_MOLD}>:-fuse-ld=mold>)

# Otherwise our unoptimised copies of templates would replace those in the shared libraries.
# A sanitizer's static library must replace their malloc, though.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    add_link_options(LINKER:--exclude-libs,ALL)
endif()

set(FAULTLINE_LITTLE_OPTIMISATION -O0 CACHE STRING "The flag for code in which little time is spent")
include(packaging/cmake/Batches.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Test)
include(GNUInstallDirs)
include(CTest)

if(NOT FAULTLINE_SOURCE_VIEW_ONLY)
    add_subdirectory(app)
endif()
add_subdirectory(ui)
if(NOT FAULTLINE_SOURCE_VIEW_ONLY)
    add_subdirectory(packaging)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
