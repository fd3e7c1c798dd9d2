# The program's icon, version and manifest.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_BINARY_DIR}/parallax-lab.ico)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icon.svg)
foreach(side 16 24 32 48 64 256)
    list(APPEND icon_pictures icon-${side}.png)
    list(APPEND icon_commands COMMAND ${RSVG_CONVERT} --width ${side} --output icon-${side}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} VERBATIM
    ${icon_commands} COMMAND ${ICOTOOL} --create --output ${icon} ${icon_pictures})

configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc @ONLY)
set(description ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
set_source_files_properties(${description} PROPERTIES
    OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/program.manifest")
add_library(parallax_description OBJECT ${description})
set_target_properties(parallax_description PROPERTIES AUTOMOC OFF)
foreach(program parallax-lab parallax-console parallax-import)
    target_link_libraries(${program} PRIVATE parallax_description)
endforeach()
