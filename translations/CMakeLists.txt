set(catalogues
    ${CMAKE_CURRENT_SOURCE_DIR}/parallax-lab_ko.ts
    ${CMAKE_CURRENT_SOURCE_DIR}/parallax-lab_pt_BR.ts)

foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${name}.qm)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
add_library(parallax_translations STATIC)
target_link_libraries(parallax_translations PRIVATE Qt6::Core)
qt_add_resources(parallax_translations translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

# Brings the .ts files up to date with the source.
add_custom_target(update-translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> "-DCATALOGUES=${catalogues}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake)
