add_subdirectory(workspace)
if(NOT PARALLAX_BUILD_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(OpenGL REQUIRED)

include_directories(${PROJECT_SOURCE_DIR}) # A test may look into any layer.

add_library(test_support STATIC
    support/figure_checks.cpp
    support/model_files.cpp
    support/photographs.cpp
    support/pictures.cpp
    support/program.cpp
    support/random_setups.cpp
    support/ray_casting.cpp
    support/window_driver.cpp
    support/window_moves.cpp
    support/wine.cpp)
target_link_libraries(test_support PUBLIC parallax_shell Qt6::Test)
target_compile_options(test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    THREE_DIR="${PROJECT_SOURCE_DIR}/build/three"
    PROGRAM_PATH="$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,parallax-console,parallax-lab>>"
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    CMAKE_PATH="${CMAKE_COMMAND}"
    LUPDATE_PATH="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(test_support PRIVATE <QTest> <QJsonObject> <QMainWindow>
    <QComboBox> <glm/glm.hpp>)

# Wine's programs share one screen, which `./run test windows` makes.
if(WIN32)
    set(virtual_screen ${CMAKE_CROSSCOMPILING_EMULATOR})
else()
    set(virtual_screen xvfb-run --auto-servernum "--server-args=-screen 0 2560x1440x24 -noreset")
endif()

# The linter reads all the tests as one file, and so Qt's headers once. Each main gets its own name.
if(CMAKE_UNITY_BUILD)
    add_library(tests_to_lint OBJECT)
    target_link_libraries(tests_to_lint PRIVATE test_support)
    target_compile_definitions(tests_to_lint PRIVATE main=TEST_ID)
    set_target_properties(tests_to_lint PROPERTIES UNITY_BUILD_UNIQUE_ID TEST_ID)
endif()

# A test with DISPLAY gets a virtual screen of its own, so it never takes over the user's.
# One with FULL needs the large programs that `./run test --full` installs. Neither those nor one with
# NATIVE, which builds other projects, are made for Windows.
function(parallax_test path)
    cmake_path(GET path FILENAME name)
    if(CMAKE_UNITY_BUILD)
        target_sources(tests_to_lint PRIVATE ${path}_test.cpp)
        return()
    endif()
    if(WIN32 AND ("FULL" IN_LIST ARGN OR "NATIVE" IN_LIST ARGN))
        return()
    endif()
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE test_support)
    add_dependencies(${name}_test parallax-lab)
    target_precompile_headers(${name}_test REUSE_FROM test_support)
    set_target_properties(${name}_test PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(WIN32)
        set(launcher ${virtual_screen})
        set(platform windows:fontengine=freetype)
    elseif("DISPLAY" IN_LIST ARGN)
        set(launcher ${virtual_screen})
        set(platform xcb)
    else()
        set(platform offscreen)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}_test>)
    if("FULL" IN_LIST ARGN)
        set_tests_properties(${name} PROPERTIES LABELS full)
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=${platform};WINEQT_QPA_PLATFORM=${platform};LC_ALL=C.UTF-8;LANGUAGE=;QT_SCALE_FACTOR=1;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings/${name};XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings/${name}")
endfunction()
set_target_properties(test_support PROPERTIES POSITION_INDEPENDENT_CODE ON)

parallax_test(core/amount)
parallax_test(core/deck)
parallax_test(core/derivation)
parallax_test(core/dragging)
parallax_test(core/exercises)
parallax_test(core/figures)
parallax_test(core/formula)
parallax_test(core/lecture)
parallax_test(core/overview)
parallax_test(core/perspective DISPLAY)
parallax_test(core/phone)
parallax_test(core/scene)
parallax_test(core/solve)
parallax_test(core/stereo_camera)
parallax_test(core/viewer)

parallax_test(app/command_line)
parallax_test(app/consumers DISPLAY FULL)
parallax_test(app/export)
parallax_test(app/fuzz)
parallax_test(app/install NATIVE)
parallax_test(app/keeping_work)
parallax_test(app/marking)
parallax_test(app/paper FULL)
parallax_test(app/photo_files)
parallax_test(app/photo_middlebury FULL)
parallax_test(app/setup_file)
parallax_test(app/translations)
parallax_test(app/typed_number)
parallax_test(app/worksheet)
parallax_test(app/display_pictures DISPLAY)
parallax_test(app/format_1 DISPLAY)
parallax_test(app/front_ends DISPLAY FULL)
parallax_test(app/honest_results DISPLAY)
parallax_test(app/interruptions DISPLAY)
parallax_test(app/privacy DISPLAY FULL)
parallax_test(app/lecture_file DISPLAY)
parallax_test(app/models DISPLAY)
parallax_test(app/model_dialects DISPLAY)
parallax_test(app/monkey DISPLAY)
parallax_test(app/movies DISPLAY FULL)
parallax_test(app/presenter DISPLAY)
parallax_test(app/render DISPLAY)
parallax_test(app/scene_look DISPLAY)
parallax_test(app/deck_pictures DISPLAY)
parallax_test(app/views DISPLAY)
parallax_test(app/window DISPLAY)
parallax_test(app/window_access DISPLAY)
parallax_test(app/window_course DISPLAY)
parallax_test(app/window_export DISPLAY)
parallax_test(app/window_files DISPLAY)
parallax_test(app/window_layout DISPLAY)
parallax_test(app/window_motion DISPLAY)
parallax_test(app/window_photo DISPLAY)
parallax_test(app/window_experiment DISPLAY)
parallax_test(app/window_picture DISPLAY)
parallax_test(app/window_lecture DISPLAY)
parallax_test(app/window_prepare DISPLAY)
parallax_test(app/window_slides DISPLAY)
parallax_test(app/window_teaching DISPLAY)
parallax_test(app/window_web_export DISPLAY FULL)
parallax_test(app/without_opengl DISPLAY)

if(NOT CMAKE_UNITY_BUILD)
    target_link_libraries(perspective_test PRIVATE OpenGL::GL
        $<IF:$<BOOL:${WIN32}>,glu32,GLU>) # By name: the program needs no GLU.

    add_test(NAME interleaving_at_200_percent
        COMMAND ${virtual_screen} $<TARGET_FILE:window_picture_test> rowParitySurvivesAWindowMove)
    get_test_property(window_picture ENVIRONMENT environment)
    set_tests_properties(interleaving_at_200_percent PROPERTIES
        ENVIRONMENT "${environment};QT_SCALE_FACTOR=2;WINEQT_SCALE_FACTOR=2")
    if(WIN32) # What Windows offers with no driver is older than 3.3 too.
        set_property(TEST without_opengl APPEND PROPERTY ENVIRONMENT MESA_GL_VERSION_OVERRIDE=2.1)
    endif()
    set_tests_properties(window_picture interleaving_at_200_percent PROPERTIES
        RESOURCE_LOCK window_picture_settings)
endif()

# Photographs and renderers that other programs make or judge. Debian's own Python has their libraries.
set(environment NODE_PATH=${PROJECT_SOURCE_DIR}/build/web/node_modules
    PARALLAX_PROGRAM=${PROJECT_BINARY_DIR}/bin/parallax-lab)
if(NOT WIN32)
    foreach(name photographs renderers)
        add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m unittest discover --pattern *_test.py
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
        set_tests_properties(${name} PROPERTIES LABELS full ENVIRONMENT "${environment}")
    endforeach()
endif()

# The browser edition, which `./run test --full` builds. Node runs each file.
file(GLOB web_tests CONFIGURE_DEPENDS web/*.test.cjs)
foreach(file IN LISTS web_tests)
    cmake_path(GET file STEM name)
    add_test(NAME web_${name} COMMAND node ${file})
    set_tests_properties(web_${name} PROPERTIES LABELS full ENVIRONMENT "${environment}")
    if(name MATCHES "^(course|deck|lab|photo)$")
        add_test(NAME webkit_${name} COMMAND xvfb-run -a -s "-screen 0 2000x1300x24" node ${file})
        set_tests_properties(webkit_${name} PROPERTIES
            LABELS full ENVIRONMENT "${environment};PARALLAX_BROWSER=webkit")
    endif()
endforeach()

# The longest tests start first, so that no core is idle at the end.
set_tests_properties(web_phone PROPERTIES COST 400 TIMEOUT 900)
set_tests_properties(webkit_course webkit_lab web_course web_keeping web_lab PROPERTIES COST 200)

add_library(stopwatch MODULE EXCLUDE_FROM_ALL bench/stopwatch.cpp)
target_link_libraries(stopwatch PRIVATE parallax_options Qt6::OpenGLWidgets)
set_target_properties(stopwatch PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench/generic)
add_executable(bare_window EXCLUDE_FROM_ALL bench/bare_window.cpp)
target_link_libraries(bare_window PRIVATE parallax_options Qt6::OpenGLWidgets parallax_qcustomplot)

add_executable(make_manual EXCLUDE_FROM_ALL manual/make_manual.cpp)
target_link_libraries(make_manual PRIVATE test_support)
