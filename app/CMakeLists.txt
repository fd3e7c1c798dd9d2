# Each layer links only those above it.
parallax_layer(parallax_language FOLDERS language
    LINKS parallax_workspace parallax_translations Qt6::Core)
parallax_layer(parallax_document FOLDERS document LINKS parallax_language)
parallax_layer(parallax_files FOLDERS files LINKS parallax_document Qt6::Gui)
parallax_layer(parallax_models FOLDERS models LINKS parallax_files)
parallax_layer(parallax_paint FOLDERS paint LINKS parallax_drawing Qt6::Gui)
parallax_layer(parallax_render FOLDERS render LINKS parallax_files parallax_paint Qt6::OpenGL)
parallax_layer(parallax_export FOLDERS export
    LINKS parallax_render parallax_book QuaZip::QuaZip ZLIB::ZLIB)
parallax_layer(parallax_views FOLDERS views views/controls views/diagram views/preview views/tabs
    LINKS parallax_render Qt6::GuiPrivate Qt6::OpenGLWidgets Qt6::PrintSupport
        QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(parallax_views PUBLIC QCUSTOMPLOT_USE_LIBRARY)
parallax_layer(parallax_teaching FOLDERS teaching LINKS parallax_views parallax_export)
parallax_layer(parallax_shell FOLDERS shell LINKS parallax_teaching parallax_models)
target_compile_definitions(parallax_shell PUBLIC PARALLAX_VERSION="${PROJECT_VERSION}")
parallax_layer(parallax_cli FOLDERS cli LINKS parallax_shell)

add_executable(parallax-lab main.cpp)
target_link_libraries(parallax-lab PRIVATE parallax_cli)

# The program looks for it in its own folder.
find_library(STB_LIBRARY stb REQUIRED)
parallax_layer(parallax_importer FOLDERS importer
    LINKS parallax_models TinyGLTF::TinyGLTF draco::draco tinyobjloader::tinyobjloader_double
        meshoptimizer::meshoptimizer ${STB_LIBRARY})
add_executable(parallax-import import_main.cpp)
target_link_libraries(parallax-import PRIVATE parallax_importer)
add_dependencies(parallax-lab parallax-import)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
qt_add_resources(parallax_render shaders BASE ${resources} PREFIX / FILES ${shaders})

file(GLOB slide_parts CONFIGURE_DEPENDS ${resources}/pptx/*)
qt_add_resources(parallax_export pptx BASE ${resources} PREFIX / FILES ${slide_parts})
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*)
qt_add_resources(parallax_views icons BASE ${resources} PREFIX / FILES ${icons})
qt_add_resources(parallax_shell look BASE ${resources} PREFIX /
    FILES ${resources}/icon.svg ${resources}/style.qss)
qt_add_resources(parallax_shell examples BASE ${resources} PREFIX /
    FILES ${resources}/examples/lecture.parallax)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/* ${PROJECT_SOURCE_DIR}/README.md
    ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/core/LICENSE)
qt_add_resources(parallax_shell manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})
