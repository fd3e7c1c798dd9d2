# Runs LUPDATE over the whole program into CATALOGUES. `core` has no Qt and marks its strings with
# phrase("…"), so lupdate reads a copy, made in the working folder, with Qt's marker in its place.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB_RECURSE sources ${root}/core/*.cpp)
set(copy ${CMAKE_CURRENT_BINARY_DIR}/core_strings.cpp)
file(WRITE ${copy} "")
foreach(source IN LISTS sources)
    file(READ ${source} text)
    string(REPLACE "phrase(" "QT_TRANSLATE_NOOP(\"core\", " text "${text}")
    string(REGEX REPLACE "#include[^\n]*" "" text "${text}")
    file(APPEND ${copy} "${text}")
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${LUPDATE} -silent -locations none -no-obsolete -I ${root} ${root}/app ${copy}
        -ts ${CATALOGUES})
