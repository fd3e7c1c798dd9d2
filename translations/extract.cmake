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
# The same for the words of the course, each of which stands on one line of its lesson's file.
file(GLOB lessons ${root}/resources/course/*.json)
set(quoted "\"([^\"\\\\]|\\\\.)*\"")
foreach(lesson IN LISTS lessons)
    file(READ ${lesson} text)
    string(REPLACE ";" "\\073" text "${text}") # Else it would split a list.
    string(REGEX REPLACE "\"options\": \\[([^]]*)\\]" "\"options\": \\1" text "${text}")
    string(REGEX MATCHALL "\"(title|text|notes|ask|options|why)\": [^\n]*" lines "${text}")
    foreach(line IN LISTS lines)
        string(REGEX MATCHALL "${quoted}" strings "${line}")
        list(POP_FRONT strings)
        foreach(string IN LISTS strings)
            file(APPEND ${copy} "QT_TRANSLATE_NOOP(\"course\", ${string});\n")
        endforeach()
    endforeach()
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${LUPDATE} -silent -locations none -no-obsolete -I ${root} ${root}/app ${copy}
        -ts ${CATALOGUES})
