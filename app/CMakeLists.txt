find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Network Sql LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)
find_library(XGBOOST_LIBRARY xgboost REQUIRED)
include(${PROJECT_SOURCE_DIR}/packaging/cmake/Grammars.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/cli/main\\.cpp$")

add_library(faultline_engine STATIC ${sources})
target_include_directories(faultline_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(faultline_engine
    PUBLIC Qt6::Core Qt6::Concurrent Qt6::Network Qt6::Sql faultline_options
    PRIVATE LibArchive::LibArchive PkgConfig::TreeSitter faultline_grammars ${XGBOOST_LIBRARY} qt6keychain
            ${YAML_CPP_LIBRARIES} ZLIB::ZLIB PkgConfig::Seccomp)
target_compile_definitions(faultline_engine PRIVATE QT_NO_KEYWORDS)
if(FAULTLINE_FUZZ)
    target_compile_options(faultline_engine PRIVATE -fsanitize=fuzzer-no-link)
endif()
target_precompile_headers(faultline_engine PRIVATE
    <QtCore> <algorithm> <functional> <memory> <optional> <span> <unordered_map> <vector>)
set_source_files_properties(support/Application.cpp PROPERTIES
    COMPILE_DEFINITIONS FAULTLINE_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(faultline_engine TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(faultline_engine translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

file(GLOB prompts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prompts/*)
file(GLOB_RECURSE helpers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/collectors/*)
list(FILTER helpers EXCLUDE REGEX "__pycache__")
qt_add_resources(faultline_engine engine_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/builtin.ranker ${PROJECT_SOURCE_DIR}/resources/report.css ${prompts} ${helpers})

add_executable(faultline-cli cli/main.cpp)
target_link_libraries(faultline-cli PRIVATE faultline_engine)
