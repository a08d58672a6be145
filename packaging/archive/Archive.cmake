# Makes the relocatable archive: what `cmake --install` puts in place, and all that it needs apart from glibc.
# The target `archive` runs this with `cmake -P`, and sets BUILD, NAME, DRIVERLESS_EGL and the three folders QT_*.
cmake_minimum_required(VERSION 3.22)
find_program(PATCHELF patchelf REQUIRED)
find_program(OBJDUMP objdump REQUIRED)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(stage ${BUILD}/archive)
set(top ${stage}/${NAME})

macro(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endmacro()

# Copies the system's files that match each pattern into a folder of the archive, and adds them to `originals`.
function(bundle folder)
    file(MAKE_DIRECTORY ${top}/${folder})
    foreach(pattern IN LISTS ARGN)
        file(GLOB files ${pattern})
        if(NOT files)
            message(FATAL_ERROR "The archive needs ${pattern}, which is not installed.")
        endif()
        run(cp --recursive --dereference ${files} ${top}/${folder})
        list(APPEND originals ${files})
    endforeach()
    set(originals ${originals} PARENT_SCOPE)
endfunction()

file(GLOB stale ${BUILD}/faultline-*.tar.*)
file(REMOVE_RECURSE ${stage} ${stale})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${top} --strip OUTPUT_QUIET)
file(GLOB programs ${top}/bin/*)

# The window draws without OpenGL, so no driver of the desktop is ever loaded beside our libraries. X11's plug-ins for
# OpenGL are left out, and Wayland's talks to DriverlessEgl.cpp. The libGLX and libEGL that Qt links to hold no driver.
foreach(plugin
        platforms/libqoffscreen platforms/libqxcb platforms/libqwayland-generic
        wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
        wayland-graphics-integration-client/libqt-plugin-wayland-egl
        platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin
        iconengines/libqsvgicon imageformats/libqsvg imageformats/libqjpeg sqldrivers/libqsqlite tls/libqopensslbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(plugins/${kind} ${QT_PLUGINS}/${plugin}.so)
endforeach()
# Qt and QtKeychain open these by name. A newer system's libsecret would not load beside our GLib.
bundle(lib ${QT_LIBRARIES}/libssl.so.3 ${QT_LIBRARIES}/libsecret-1.so.0)
# For a system that lacks them. The commands of git that Faultline uses are all built into this one file.
bundle(libexec/faultline /usr/bin/bwrap /usr/bin/git)

# A library that cannot be resolved is an error here. glibc stays out, because it must match the system's loader.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${originals} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv|util)\\.so")
bundle(lib ${libraries})

file(COPY ${DRIVERLESS_EGL} DESTINATION ${top}/lib)
cmake_path(GET DRIVERLESS_EGL FILENAME library)
run(${PATCHELF} --add-needed ${library} ${top}/bin/faultline)

# Unlike RUNPATH, RPATH wins over an LD_LIBRARY_PATH that leads to another Qt.
file(GLOB_RECURSE binaries ${top}/bin/* ${top}/lib/* ${top}/libexec/* ${top}/plugins/*)
foreach(binary IN LISTS binaries)
    cmake_path(GET binary PARENT_PATH folder)
    file(RELATIVE_PATH up ${folder} ${top})
    run(${PATCHELF} --force-rpath --set-rpath $ORIGIN/${up}lib ${binary})
endforeach()

run(${OBJDUMP} --private-headers ${binaries} OUTPUT_VARIABLE headers)
string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${headers}")
list(SORT versions COMPARE NATURAL)
list(POP_BACK versions glibc)
string(REPLACE GLIBC_ "" glibc ${glibc})

set(fonts /usr/share/fonts/truetype)
bundle(share/faultline/fonts/latin ${fonts}/dejavu/DejaVuSans.ttf ${fonts}/dejavu/DejaVuSans-Bold.ttf
    ${fonts}/dejavu/DejaVuSansMono.ttf ${fonts}/dejavu/DejaVuSansMono-Bold.ttf)
bundle(share/faultline/fonts/chinese ${fonts}/wqy/wqy-microhei.ttc)
bundle(share/faultline/translations ${QT_TRANSLATIONS}/qtbase_*.qm)
bundle(share/faultline /usr/share/X11/xkb)
file(COPY ${here}/fonts.conf DESTINATION ${top}/share/faultline)
file(COPY ${here}/qt.conf DESTINATION ${top}/bin)

# Eigen has no library: its headers are compiled into the programs.
run(${here}/licences.sh ${top}/licences ${originals} /usr/include/eigen3/Eigen/Core)
file(COPY ${here}/../../LICENSE DESTINATION ${top})
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
configure_file(${here}/README.txt.in ${top}/README.txt @ONLY)

# A bare system has gzip, but neither xz nor zstd.
set(archive ${NAME}.tar.gz)
run(tar --create --gzip --file ${archive} --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=u,go-w ${NAME}
    WORKING_DIRECTORY ${stage})
file(RENAME ${stage}/${archive} ${BUILD}/${archive})
file(REMOVE_RECURSE ${stage})
message(STATUS "${BUILD}/${archive} needs glibc ${glibc} or later.")
