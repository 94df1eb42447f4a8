# Most of the compiler's time goes to the headers and templates that all sources share, and to optimising code that
# hardly runs. So sources are compiled in a few large units, each optimised as far as pays.

# Adds the sources that match the patterns after LEVEL, and that the target does not have yet, as one unit of a unity build.
# LEVEL is what follows -O in an optimised build.
function(carom_add_unit target name level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    get_target_property(earlier ${target} SOURCES)
    list(REMOVE_ITEM sources ${earlier})
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    if(NOT DEFINED CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    endif()
    # With a batch size of 0, a whole target is to be one unit.
    if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE STREQUAL 0)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    endif()
    set(optimised $<OR:$<CONFIG:Release,RelWithDebInfo>,$<BOOL:${CAROM_ALWAYS_OPTIMISE}>>)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx
        PROPERTIES COMPILE_OPTIONS $<$<AND:${optimised},$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O${level}>)
endfunction()
