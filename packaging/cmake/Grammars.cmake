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
    # Further arguments name the folders of a package that holds several grammars.
    set(folders src)
    if(ARGN)
        set(folders ${ARGN})
    endif()
    if(NOT EXISTS ${unpacked}/package/LICENSE)
        file(ARCHIVE_EXTRACT INPUT ${package} DESTINATION ${unpacked} PATTERNS *.c *.h */LICENSE)
    endif()
    file(READ ${unpacked}/package/LICENSE licence)
    set_property(GLOBAL APPEND_STRING PROPERTY FAULTLINE_GRAMMAR_LICENCES "\ntree-sitter-${name}:\n\n${licence}")
    foreach(folder IN LISTS folders)
        file(GLOB sources ${unpacked}/package/${folder}/*.c)
        target_sources(faultline_grammars PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${unpacked}/package/${folder})
    endforeach()
endfunction()

faultline_add_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
faultline_add_grammar(python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)
faultline_add_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
faultline_add_grammar(go 0.23.4 8779d20d322b4319ad8c833ea72ecb6d109cf1fec8979bdcdb5315a2e511dd2c)
faultline_add_grammar(javascript 0.23.1 90e80b25a67517a4daf6ad751557bee21efbda7b7a5a554897933245d1734398)
faultline_add_grammar(typescript 0.23.2 0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1
    typescript/src tsx/src)
faultline_add_grammar(rust 0.23.3 5c1d96a9628875c7ba122da1a3aa0bf62b547b5a720673fa318336de27506c66)
