# Data runs one way, and each layer links only those before it.
function(parallax_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${layer_SOURCES})
    target_link_libraries(${name} PUBLIC parallax_options ${layer_LINKS})
endfunction()

parallax_layer(parallax_document
    LINKS parallax_internal parallax_translations Qt6::Gui
    SOURCES
        document/course.cpp
        document/document.cpp
        document/embedded_setup.cpp
        document/files.cpp
        document/json_reading.cpp
        document/language.cpp
        document/lecture_json.cpp
        document/names.cpp
        document/notation_json.cpp
        document/parameter_input.cpp
        document/recovery.cpp
        document/scene_json.cpp
        document/setup_file.cpp
        document/setup_json.cpp
        document/typed_number.cpp)

parallax_layer(parallax_models
    LINKS parallax_document
    SOURCES
        models/model_loader.cpp
        models/model_wire.cpp)

parallax_layer(parallax_paint
    LINKS parallax_internal Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
    SOURCES
        paint/figure_painter.cpp
        paint/fonts.cpp
        paint/plot_ticks.cpp
        paint/rich_text.cpp
        paint/theme.cpp)
target_compile_definitions(parallax_paint PUBLIC QCUSTOMPLOT_USE_LIBRARY)

parallax_layer(parallax_export
    LINKS parallax_render Qt6::Svg QuaZip::QuaZip ZLIB::ZLIB
    SOURCES
        export/animated_png.cpp
        export/export_options.cpp
        export/figure_export.cpp
        export/moodle_file.cpp
        export/movie_file.cpp
        export/pages.cpp
        export/painted_files.cpp
        export/picture_export.cpp
        export/pptx_file.cpp
        export/pptx_shapes.cpp
        export/slides.cpp
        export/tikz_file.cpp
        export/worksheet_files.cpp)

parallax_layer(parallax_render
    LINKS parallax_document parallax_paint Qt6::OpenGL
    SOURCES
        render/eye_buffer.cpp
        render/gl_parts.cpp
        render/gl_support.cpp
        render/scene_pass.cpp
        render/stereo_renderer.cpp)

parallax_layer(parallax_views
    LINKS parallax_document parallax_paint parallax_render Qt6::GuiPrivate Qt6::OpenGLWidgets
    SOURCES
        views/controls/choice_controls.cpp
        views/controls/control_panel.cpp
        views/controls/number_field.cpp
        views/controls/number_row.cpp
        views/diagram/accessible_handles.cpp
        views/diagram/diagram_view.cpp
        views/diagram/zoom_canvas.cpp
        views/feedback.cpp
        views/figure_widget.cpp
        views/preview/live_picture.cpp
        views/preview/preview_pane.cpp
        views/preview/screen_window.cpp
        views/preview/stereo_widget.cpp
        views/stage.cpp
        views/status_line.cpp
        views/tabs/derivation_page.cpp
        views/tabs/figure_row.cpp
        views/tabs/laboratory_pages.cpp
        views/tabs/number_pages.cpp
        views/tabs/plots_page.cpp
        views/tabs/tab_card.cpp
        views/widgets.cpp)

parallax_layer(parallax_teaching
    LINKS parallax_views parallax_export
    SOURCES
        teaching/contents_page.cpp
        teaching/exercise_page.cpp
        teaching/glossary_dialog.cpp
        teaching/lesson_page.cpp
        teaching/option_button.cpp
        teaching/presenter.cpp
        teaching/slide_dialog.cpp
        teaching/slide_screen.cpp
        teaching/slide_thumbnails.cpp
        teaching/slides_panel.cpp
        teaching/speaker_view.cpp
        teaching/study.cpp
        teaching/study_page.cpp
        teaching/study_panel.cpp
        teaching/working_card.cpp)

parallax_layer(parallax_shell
    LINKS parallax_teaching parallax_models
    SOURCES
        shell/banner.cpp
        shell/export_commands.cpp
        shell/export_dialog.cpp
        shell/file_commands.cpp
        shell/help_dialogs.cpp
        shell/look.cpp
        shell/main_window.cpp
        shell/menus.cpp
        shell/model_progress.cpp
        shell/picture_menus.cpp
        shell/preferences.cpp
        shell/symbols_dialog.cpp
        shell/workbench.cpp
        shell/worksheet_dialog.cpp)
target_compile_definitions(parallax_shell PUBLIC PARALLAX_VERSION="${PROJECT_VERSION}")

add_executable(parallax-lab
    cli/command_line.cpp
    cli/console.cpp
    cli/gui_start.cpp
    cli/jobs.cpp
    cli/reports.cpp
    main.cpp)
target_link_libraries(parallax-lab PRIVATE parallax_shell)

# The program looks for it in its own folder.
add_executable(parallax-import
    importer/assimp_reading.cpp
    importer/main.cpp
    importer/mesh_preparation.cpp
    importer/model_limits.cpp
    importer/model_textures.cpp)
target_link_libraries(parallax-import PRIVATE
    parallax_models assimp::assimp meshoptimizer::meshoptimizer)
add_dependencies(parallax-lab parallax-import)

# Most of the time that a file takes to compile goes to Qt's headers.
foreach(target parallax_document parallax_views parallax_teaching parallax_shell)
    target_precompile_headers(${target} PRIVATE
        <QObject> <QUndoStack> <functional> <optional> <variant> <glm/glm.hpp>)
endforeach()
foreach(target parallax_views parallax_teaching parallax_shell)
    target_precompile_headers(${target} PRIVATE <QBoxLayout> <QKeyEvent> <QLabel> <QPainter>)
endforeach()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
qt_add_resources(parallax_render shaders BASE ${resources} PREFIX / FILES ${shaders})
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/course/*.json)
qt_add_resources(parallax_document course BASE ${resources} PREFIX / FILES ${lessons})
file(GLOB slide_parts CONFIGURE_DEPENDS ${resources}/pptx/*)
qt_add_resources(parallax_export pptx BASE ${resources} PREFIX / FILES ${slide_parts})
qt_add_resources(parallax_shell look BASE ${resources} PREFIX /
    FILES ${resources}/icon.svg ${resources}/style.qss)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/* ${PROJECT_SOURCE_DIR}/README.md
    ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/core/LICENSE)
qt_add_resources(parallax_shell manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})
