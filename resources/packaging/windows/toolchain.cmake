# Cross-compiles for 64-bit Windows with Debian's MinGW, against what build-libraries has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(mingw x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${mingw}-gcc-posix) # Only this flavour has std::thread.
set(CMAKE_CXX_COMPILER ${mingw}-g++-posix)
set(CMAKE_RC_COMPILER ${mingw}-windres)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES PARALLAX_WINDOWS_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${PARALLAX_WINDOWS_PREFIX} /usr/${mingw})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc, rcc and lrelease are Debian's own, of the same version as the source.
execute_process(COMMAND /usr/lib/qt6/bin/qtpaths --query QT_INSTALL_LIBS
    OUTPUT_VARIABLE host_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_libraries}/cmake CACHE PATH "")
