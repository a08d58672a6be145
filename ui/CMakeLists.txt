find_package(KF6SyntaxHighlighting QUIET)
if(FAULTLINE_SOURCE_VIEW_ONLY AND NOT KF6SyntaxHighlighting_FOUND)
    message(FATAL_ERROR "This build exists to test KSyntaxHighlighting, which was not found.")
endif()
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
set(CMAKE_AUTOMOC ON)

# The source view knows nothing of the engine, so that it can be built alone where KSyntaxHighlighting exists.
add_library(faultline_source_view STATIC theme/Colours.cpp source/SourceView.cpp source/OverviewStrip.cpp)
target_include_directories(faultline_source_view PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(faultline_source_view PUBLIC Qt6::Widgets ${QSCINTILLA_LIBRARY} faultline_options)
if(KF6SyntaxHighlighting_FOUND)
    target_sources(faultline_source_view PRIVATE source/KSyntaxLexer.cpp)
    target_link_libraries(faultline_source_view PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(faultline_source_view PRIVATE source/BuiltinLexer.cpp)
endif()
set_target_properties(faultline_source_view PROPERTIES UNITY_BUILD ON)
if(FAULTLINE_SOURCE_VIEW_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Svg)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^(main\\.cpp|source/|theme/Colours)")
add_library(faultline_ui STATIC ${sources})
target_link_libraries(faultline_ui PUBLIC faultline_engine faultline_source_view Qt6::Charts PRIVATE Qt6::Svg)
target_compile_options(faultline_ui PRIVATE ${FAULTLINE_LITTLE_OPTIMISATION})
# These go through every suspect or test. The precompiled header serves only one level of optimisation.
set_source_files_properties(session/Results.cpp spectrum/SpectrumTable.cpp spectrum/CodeRows.cpp triage/HeatMarks.cpp
   
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
faultline_compile_in_batches(faultline_ui 8)
target_precompile_headers(faultline_ui PRIVATE ${PROJECT_SOURCE_DIR}/app/support/Precompiled.h <QAbstractItemView>
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit>
    <QPushButton> <QTimer>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*.qss ${resources}/icons/* ${resources}/examples/*)
list(FILTER files EXCLUDE REGEX "__pycache__|_cache/|/target/|\\.sh$|/hotel/")
qt_add_resources(faultline_ui window_resources PREFIX / BASE ${resources} FILES ${files})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(faultline_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${manual})

add_executable(faultline main.cpp)
target_link_libraries(faultline PRIVATE faultline_ui)
