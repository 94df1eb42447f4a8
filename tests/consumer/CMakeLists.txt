find_package(Git)

# Each builds core/example as a game of its own, in a project where Qt cannot be found.
foreach(way find_package FetchContent)
    add_test(NAME consumer/${way} COMMAND ${CMAKE_COMMAND}
        -DWAY=${way}
        -DSOURCE=${PROJECT_SOURCE_DIR}
        -DCORE_BUILD=${PROJECT_BINARY_DIR}/core
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way}
        -DGENERATOR=${CMAKE_GENERATOR}
        -DCONFIG=$<CONFIG>
        -DCOMPILER=${CMAKE_CXX_COMPILER}
        -DFLAGS=${CMAKE_CXX_FLAGS}
        -DGIT=${GIT_EXECUTABLE}
        -DEXAMPLE=$<TARGET_FILE:carom-example>
        -P ${CMAKE_CURRENT_SOURCE_DIR}/consume.cmake)
    set_tests_properties(consumer/${way} PROPERTIES LABELS consumer)
endforeach()
# It compiles the core, so it must start first or it ends alone.
set_tests_properties(consumer/FetchContent PROPERTIES COST 100)
if(NOT Git_FOUND)
    set_tests_properties(consumer/FetchContent PROPERTIES DISABLED ON)
endif()
