if(NOT TARGET glm::glm)
    find_package(glm REQUIRED)
endif()

# Each layer links only those above it.
parallax_layer(parallax_words FOLDERS words)
parallax_layer(parallax_model FOLDERS model LINKS parallax_words glm::glm)
target_include_directories(parallax_model PUBLIC include)

# The public library is those two in one archive, of which only include/ is public.
add_library(parallax_core STATIC $<TARGET_OBJECTS:parallax_words> $<TARGET_OBJECTS:parallax_model>)
add_library(ParallaxLab::core ALIAS parallax_core)
target_include_directories(parallax_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(parallax_core PUBLIC cxx_std_20)
target_link_libraries(parallax_core PUBLIC glm::glm)
set_target_properties(parallax_core PROPERTIES EXPORT_NAME core LINKER_LANGUAGE CXX)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ParallaxLab)
write_basic_package_version_file(ParallaxLabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS parallax_core EXPORT ParallaxLabTargets)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT ParallaxLabTargets NAMESPACE ParallaxLab:: DESTINATION ${package_folder})
install(FILES ParallaxLabConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ParallaxLabConfigVersion.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/parallax-lab RENAME LICENSE.core)

if(NOT PARALLAX_BUILD_WORKSPACE)
    return()
endif()

# desktop_library(LAYER SOURCE HEADER LIBRARY…): adds a source file that calls these libraries. The
# browser edition asks the page instead, in app/web/bridge.
function(desktop_library layer source header)
    if(EMSCRIPTEN)
        return()
    endif()
    string(TOUPPER ${ARGV3} name)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    target_sources(${layer} PRIVATE ${source})
    target_include_directories(${layer} SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    foreach(library IN LISTS ARGN)
        string(TOUPPER ${library} name)
        find_library(${name}_LIBRARY ${library} REQUIRED)
        target_link_libraries(${layer} PUBLIC ${${name}_LIBRARY})
    endforeach()
endfunction()

parallax_layer(parallax_geometry FOLDERS geometry LINKS glm::glm)
parallax_layer(parallax_code FOLDERS code LINKS parallax_model)
parallax_layer(parallax_text FOLDERS text LINKS parallax_model parallax_geometry)
desktop_library(parallax_text text/fribidi/embedding_levels.cpp fribidi/fribidi.h fribidi)
parallax_layer(parallax_formula FOLDERS formula LINKS parallax_text)
parallax_layer(parallax_photo_kernels FOLDERS photo/kernels)
# Highway includes the source again for each instruction set. It skips those that gain little,
# and those whose vectors have no fixed size.
set_target_properties(parallax_photo_kernels PROPERTIES UNITY_BUILD OFF)
target_include_directories(parallax_photo_kernels PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(parallax_photo_kernels PRIVATE HWY_WANT_AVX3_DL HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_AVX3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
if(MINGW) # GCC cannot align the stack for wide vectors on Windows.
    target_compile_options(parallax_photo_kernels PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
if(NOT EMSCRIPTEN) # The browser edition's toolchain file provides these.
    find_package(hwy REQUIRED)
    find_package(Eigen3 REQUIRED NO_MODULE)
    find_package(Threads REQUIRED)
    target_link_libraries(parallax_photo_kernels PUBLIC Threads::Threads)
endif()
target_link_libraries(parallax_photo_kernels PRIVATE hwy::hwy)
parallax_layer(parallax_photo FOLDERS photo LINKS parallax_geometry parallax_photo_kernels Eigen3::Eigen)
foreach(layer parallax_photo parallax_photo_kernels) # Loops over pixels gain much from vectors.
    if(EMSCRIPTEN)
        target_compile_options(${layer} PRIVATE -msimd128 -O2)
    elseif(NOT MSVC)
        target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
    endif()
endforeach()
parallax_layer(parallax_scene FOLDERS scene LINKS parallax_model parallax_photo)
parallax_layer(parallax_film FOLDERS film LINKS parallax_scene)
parallax_layer(parallax_vision FOLDERS vision LINKS parallax_scene)
if(EMSCRIPTEN) # The experiments draw their pictures pixel by pixel.
    target_compile_options(parallax_vision PRIVATE -O2)
endif()
parallax_layer(parallax_check FOLDERS check LINKS parallax_scene parallax_code)
parallax_layer(parallax_drawing FOLDERS drawing LINKS parallax_text)
parallax_layer(parallax_prose FOLDERS prose LINKS parallax_drawing)
desktop_library(parallax_prose prose/cmark_gfm/markdown.cpp cmark-gfm.h
    cmark-gfm-extensions cmark-gfm)
parallax_layer(parallax_figure_parts FOLDERS figures/parts
    LINKS parallax_prose parallax_formula parallax_film parallax_vision parallax_check)
parallax_layer(parallax_figure_topics
    FOLDERS figures/blank figures/displays figures/overview figures/plots figures/sheets figures/space
        figures/viewer
    LINKS parallax_figure_parts)
parallax_layer(parallax_picture FOLDERS picture LINKS parallax_figure_parts)
parallax_layer(parallax_derivations FOLDERS figures/derivations LINKS parallax_figure_topics)
parallax_layer(parallax_figures FOLDERS figures LINKS parallax_derivations)
parallax_layer(parallax_course FOLDERS course course/exercises LINKS parallax_figures)
parallax_layer(parallax_slides FOLDERS slides LINKS parallax_course)
desktop_library(parallax_slides slides/qrencode/qr_code.cpp qrencode.h qrencode)

if(NOT EMSCRIPTEN) # The browser edition's toolchain file provides it.
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
parallax_layer(parallax_input FOLDERS input LINKS parallax_slides nlohmann_json::nlohmann_json)
desktop_library(parallax_input input/utf8proc/unicode.cpp utf8proc.h utf8proc)
desktop_library(parallax_input input/libyaml/yaml_fields.cpp yaml.h yaml)

parallax_layer(parallax_format FOLDERS format LINKS parallax_input)
parallax_layer(parallax_sharing FOLDERS sharing LINKS parallax_format)
parallax_layer(parallax_workspace FOLDERS workspace
    LINKS parallax_sharing parallax_picture parallax_code)
parallax_layer(parallax_study FOLDERS study LINKS parallax_workspace)
parallax_layer(parallax_screens FOLDERS screens LINKS parallax_study)
parallax_layer(parallax_browser FOLDERS browser LINKS parallax_screens)
parallax_layer(parallax_book FOLDERS book LINKS parallax_study)
if(NOT EMSCRIPTEN) # Marking is the lecturer's work, on the desktop.
    parallax_layer(parallax_marking FOLDERS marking LINKS parallax_study)
    desktop_library(parallax_marking marking/libcsv/csv_rows.cpp csv.h csv)
endif()

# The lessons are built in, as string literals in the order of their files' names.
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/course/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
foreach(lesson IN LISTS lessons)
    file(READ ${lesson} text)
    string(APPEND lesson_texts "R\"lesson(${text})lesson\",\n")
endforeach()
file(CONFIGURE OUTPUT course/lesson_texts.inc CONTENT "@lesson_texts@" @ONLY)
target_include_directories(parallax_format PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/course)
