find_package(glm REQUIRED)

# The public library: the solver and the camera.
add_library(parallax_core STATIC
    model/budget.cpp
    model/camera_rig.cpp
    model/depth_buffer.cpp
    model/parameter_table.cpp
    model/quantity.cpp
    model/solve.cpp
    model/stereo_camera.cpp
    model/validation.cpp
    model/viewer.cpp
    model/warnings.cpp
    text/amount.cpp
    text/notation.cpp
    text/wording.cpp)
add_library(ParallaxLab::core ALIAS parallax_core)

# Only include/ is public. The project's own targets reach the rest through parallax_options.
target_include_directories(parallax_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(parallax_core PUBLIC cxx_std_20)
target_link_libraries(parallax_core PUBLIC glm::glm PRIVATE $<BUILD_INTERFACE:parallax_options>)
set_target_properties(parallax_core PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME core)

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

# The rest, which only the program needs.
add_library(parallax_internal STATIC EXCLUDE_FROM_ALL
    code/rig_code.cpp
    derivation/algorithm.cpp
    derivation/automatic_cameras.cpp
    derivation/camera_triangles.cpp
    derivation/depth_precision.cpp
    derivation/given_plane.cpp
    derivation/image_shift.cpp
    derivation/keystone.cpp
    derivation/parallax_angle.cpp
    derivation/parallax_kinds.cpp
    derivation/perception.cpp
    derivation/perspective.cpp
    derivation/point_parallax.cpp
    derivation/projection.cpp
    derivation/route.cpp
    derivation/screen_to_frustum.cpp
    derivation/symbols.cpp
    exercise/camera_exercises.cpp
    exercise/exercise.cpp
    exercise/fault_exercises.cpp
    exercise/kinds.cpp
    exercise/viewer_exercises.cpp
    exercise/worksheet.cpp
    figure/budget_gauge.cpp
    figure/catalogue.cpp
    figure/composing.cpp
    figure/construction.cpp
    figure/descriptions.cpp
    figure/dragging.cpp
    figure/label_placement.cpp
    figure/object_marks.cpp
    figure/overview.cpp
    figure/overview_layout.cpp
    figure/plan_parts.cpp
    figure/rig_outline.cpp
    figure/scale_note.cpp
    figure/sketch.cpp
    figure/slide_style.cpp
    figure/step_text.cpp
    figure/viewport.cpp
    formula/equation.cpp
    formula/expression.cpp
    formula/formula_box.cpp
    formula/latex.cpp
    geometry/plane.cpp
    geometry/ray.cpp
    lecture/beats.cpp
    lecture/live_text.cpp
    lecture/slide_layout.cpp
    lecture/task.cpp
    lecture/transition.cpp
    model/editing.cpp
    model/glossary.cpp
    model/mistakes.cpp
    model/parallax_units.cpp
    model/presets.cpp
    model/remedies.cpp
    model/results.cpp
    model/values.cpp
    picture/measuring.cpp
    picture/overlays.cpp
    plot/chart.cpp
    plot/depth_plots.cpp
    plot/stereo_plots.cpp
    plot/viewer_plots.cpp
    scene/analysis.cpp
    scene/layout.cpp
    scene/mesh.cpp
    scene/model.cpp
    scene/scene.cpp
    scene/setup.cpp
    scene/sighting.cpp
    scene/stereo_view.cpp
    sheet/algorithm_sheet.cpp
    sheet/grid_box.cpp
    sheet/matrix_sheet.cpp
    sheet/results_sheet.cpp
    sheet/step_sheet.cpp
    text/latex_text.cpp
    text/message.cpp
    text/text_box.cpp
    text/typesetter.cpp
    viewer/room_view.cpp
    viewer/screens.cpp)
target_link_libraries(parallax_internal PUBLIC parallax_core PRIVATE parallax_options)
set_target_properties(parallax_internal PROPERTIES POSITION_INDEPENDENT_CODE ON)
