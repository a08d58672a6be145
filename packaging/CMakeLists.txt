# What `cmake --install` puts in place, and the relocatable archive and the .deb that are made of it.
set(data ${CMAKE_INSTALL_DATAROOTDIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(id org.example.faultline)

# Debian wants these compressed, with no name or time in them.
function(faultline_install_gzipped source name destination)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9n < ${source} > ${name}.gz DEPENDS ${source} VERBATIM)
    target_sources(manuals PRIVATE ${made}/${name}.gz)
    install(FILES ${made}/${name}.gz DESTINATION ${destination})
endfunction()

add_custom_target(manuals ALL)
foreach(kind man bash zsh fish)
    add_custom_command(OUTPUT ${kind}
        COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en $<TARGET_FILE:faultline-cli> manual ${kind} > ${kind}
        DEPENDS faultline-cli VERBATIM)
    target_sources(manuals PRIVATE ${made}/${kind})
endforeach()

install(TARGETS faultline faultline-cli)
install(FILES desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/${id}.xml DESTINATION ${data}/mime/packages)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/faultline.svg)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/mimetypes RENAME application-x-faultline.svg)
install(FILES ${made}/bash DESTINATION ${data}/bash-completion/completions RENAME faultline-cli)
install(FILES ${made}/fish DESTINATION ${data}/fish/vendor_completions.d RENAME faultline-cli.fish)
install(FILES ${made}/zsh DESTINATION ${data}/zsh/vendor-completions RENAME _faultline-cli)
faultline_install_gzipped(${made}/man faultline-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
faultline_install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/desktop/faultline.1 faultline.1 ${CMAKE_INSTALL_MANDIR}/man1)

set(documents ${data}/doc/faultline)
get_property(grammar_licences GLOBAL PROPERTY FAULTLINE_GRAMMAR_LICENCES)
configure_file(debian/copyright.in copyright @ONLY)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${made}/copyright DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(DIRECTORY ci DESTINATION ${documents}/packaging)

set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Faultline maintainers <faultline@example.org>" CACHE STRING "Named in the .deb")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
faultline_install_gzipped(${made}/changelog changelog ${documents})

add_library(faultline-driverless-egl SHARED archive/DriverlessEgl.cpp)
target_link_libraries(faultline-driverless-egl PRIVATE faultline_options)
add_custom_target(archive
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DNAME=faultline-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
        -DDRIVERLESS_EGL=$<TARGET_FILE:faultline-driverless-egl>
        -DQT_LIBRARIES=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS} -DQT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
        -DQT_TRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} -P ${CMAKE_CURRENT_SOURCE_DIR}/archive/Archive.cmake
    USES_TERMINAL VERBATIM)
add_dependencies(archive faultline manuals)

add_test(NAME dependencies COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-dependencies.sh)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME faultline)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows where the bug behind failing tests probably is")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Faultline runs a project's tests, or reads their reports, and ranks the
suspect methods and lines beside the source, with reasons. It works offline
on Java, Python, C, C++, Go, Rust, JavaScript and TypeScript, can prove the
cause by experiment, can ask a language model,
and learns from the bugs that a team solves.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plug-ins, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, git, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, fonts-noto-cjk, gdb")
include(CPack)
