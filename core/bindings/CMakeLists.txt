# What the generator makes for C and C# is kept among the sources, for builds that cannot run it and for those who
# copy the files. What it makes for JavaScript goes into the npm package.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
    file(GLOB sources CONFIGURE_DEPENDS generator/*.cpp)
    add_executable(carom_generator ${sources})
    set_target_properties(carom_generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(carom_generator PRIVATE c/src)
    target_link_libraries(carom_generator PRIVATE carom_core)
    set(package ${CMAKE_CURRENT_BINARY_DIR}/web/package)
    add_custom_command(OUTPUT ${package}/src/tables.js DEPENDS carom_generator VERBATIM
        COMMAND carom_generator ${CMAKE_CURRENT_SOURCE_DIR} ${package}/src)
    add_custom_target(carom_generated_bindings ALL DEPENDS ${package}/src/tables.js)
endif()

add_subdirectory(c)
if(TARGET carom_generated_bindings)
    add_dependencies(carom_c carom_generated_bindings)
    if(CAROM_BUILD_APPS)
        add_subdirectory(web)
    endif()
endif()
