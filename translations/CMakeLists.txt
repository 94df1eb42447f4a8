# Qt's own wrappers of lupdate and lrelease changed their arguments in Qt 6.7, so the tools are called directly.

set(translated carom_de.ts carom_zh_CN.ts)
set(plurals_only carom_en.ts)

foreach(ts IN LISTS translated plurals_only)
    cmake_path(REPLACE_EXTENSION ts qm OUTPUT_VARIABLE qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${ts} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${CMAKE_CURRENT_SOURCE_DIR}/${ts} -qm ${qm})
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${qm})
endforeach()
qt_add_resources(carom_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Scripts read carom-cli's output, so it is always in English.
file(GLOB folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/*)
list(FILTER folders EXCLUDE REGEX "/(cli|CMakeLists.txt)$")
set(lupdate Qt6::lupdate -silent -locations none -extensions cpp,h -tr-function-alias QT_TRANSLATE_NOOP+=CAROM_TEXT
    -I ${PROJECT_SOURCE_DIR}/app ${folders} ${PROJECT_SOURCE_DIR}/core)

add_custom_target(update_translations VERBATIM WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND ${lupdate} -no-obsolete -ts ${translated}
    COMMAND ${lupdate} -no-obsolete -pluralonly -ts ${plurals_only})

# Copies for the lint, in which whatever no longer agrees with the sources is marked.
add_custom_target(compare_translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -E chdir ${CMAKE_CURRENT_SOURCE_DIR}
        ${CMAKE_COMMAND} -E copy ${translated} ${plurals_only} ${CMAKE_CURRENT_BINARY_DIR}
    COMMAND ${lupdate} -ts ${translated}
    COMMAND ${lupdate} -pluralonly -ts ${plurals_only})
