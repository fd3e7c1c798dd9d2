find_package(glm REQUIRED)

add_library(parallax_core STATIC
    figure/budget_gauge.cpp
    figure/catalogue.cpp
    figure/dragging.cpp
    figure/label_placement.cpp
    figure/overview.cpp
    figure/overview_layout.cpp
    figure/plan_parts.cpp
    figure/results_sheet.cpp
    figure/scale_note.cpp
    figure/sketch.cpp
    figure/viewport.cpp
    geometry/plane.cpp
    model/budget.cpp
    model/camera_rig.cpp
    model/depth_buffer.cpp
    model/editing.cpp
    model/parameter_table.cpp
    model/presets.cpp
    model/quantity.cpp
    model/results.cpp
    model/solve.cpp
    model/stereo_camera.cpp
    model/validation.cpp
    model/warnings.cpp
    scene/analysis.cpp
    scene/mesh.cpp
    scene/scene.cpp
    scene/setup.cpp
    scene/stereo_view.cpp
    text/amount.cpp
    text/text_box.cpp
    text/typesetter.cpp
    text/wording.cpp
)
add_library(ParallaxLab::core ALIAS parallax_core)

# Only include/ is public. The project's own targets reach the rest through parallax_options.
target_include_directories(parallax_core PUBLIC include)
target_compile_features(parallax_core PUBLIC cxx_std_20)
target_link_libraries(parallax_core PUBLIC glm::glm PRIVATE $<BUILD_INTERFACE:parallax_options>)
set_target_properties(parallax_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
