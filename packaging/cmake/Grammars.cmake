# Builds tree-sitter grammars from their makers' npm packages, pinned by version and checksum.
# These versions have ABI 14, the newest that Debian 12's tree-sitter reads.
# For an offline build, put the .tgz files in FAULTLINE_GRAMMAR_DIR beforehand.
set(FAULTLINE_GRAMMAR_DIR ${PROJECT_BINARY_DIR}/grammars CACHE PATH "Where the grammars' packages are kept")

add_library(faultline_grammars STATIC)

function(faultline_add_grammar name version sha256)
    set(package ${FAULTLINE_GRAMMAR_DIR}/tree-sitter-${name}-${version}.tgz)
    set(unpacked ${PROJECT_BINARY_DIR}/grammars/${name}-${version})
    if(NOT EXISTS ${package})
        find_program(NPM npm REQUIRED)
        message(STATUS "Fetching tree-sitter-${name}@${version}")
        file(MAKE_DIRECTORY ${FAULTLINE_GRAMMAR_DIR})
        execute_process(COMMAND ${NPM} pack --ignore-scripts --loglevel=error tree-sitter-${name}@${version}
            WORKING_DIRECTORY ${FAULTLINE_GRAMMAR_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    file(SHA256 ${package} actual)
    if(NOT actual STREQUAL sha256)
        message(FATAL_ERROR "${package} has checksum ${actual}, not ${sha256}. Delete it to fetch it again.")
    endif()
    if(NOT EXISTS ${unpacked}/package/src/parser.c)
        file(ARCHIVE_EXTRACT INPUT ${package} DESTINATION ${unpacked} PATTERNS package/src/*)
    endif()
    file(GLOB sources ${unpacked}/package/src/*.c)
    target_sources(faultline_grammars PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${unpacked}/package/src)
endfunction()

faultline_add_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
faultline_add_grammar(python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)
faultline_add_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
