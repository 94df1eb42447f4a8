cmake_minimum_required(VERSION 3.22)
project(Carom VERSION 1.2.0 LANGUAGES CXX
    DESCRIPTION "Level editor and collision core for 2D games")

# A game that takes Carom through FetchContent gets the core alone, and needs no Qt.
option(CAROM_BUILD_APPS "Build the editor and carom-cli (needs Qt 6)" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_TESTS "Build the tests and benchmarks (needs Qt 6)" ${CAROM_BUILD_APPS})
option(CAROM_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(CAROM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
# Unoptimised, the core is five times slower, which a game would feel even in its own debug build.
if(NOT PROJECT_IS_TOP_LEVEL OR NOT (CMAKE_BUILD_TYPE OR CMAKE_CONFIGURATION_TYPES))
    option(CAROM_ALWAYS_OPTIMISE "Optimise the core whatever the build type" ON)
endif()

include(GNUInstallDirs)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    # A unity file takes up to 3 GiB to compile, and Ninja looks only at the number of processors.
    if(CMAKE_UNITY_BUILD)
        cmake_host_system_information(RESULT mebibytes QUERY TOTAL_PHYSICAL_MEMORY)
        math(EXPR jobs "1 + ${mebibytes} / 4096")
        set_property(GLOBAL APPEND PROPERTY JOB_POOLS fitting_memory=${jobs})
        set(CMAKE_JOB_POOL_COMPILE fitting_memory)
    endif()
endif()

# Results must be the same bits everywhere, and fast math and fused multiply-adds round differently. These flags
# come after a parent project's, and so undo them.
if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:/WX>)
else()
    set(warnings -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:-Werror>)
    # In one piece, since CMake drops an option that it has seen before, and the order matters.
    add_compile_options(${warnings} "SHELL:-fno-fast-math -ffp-contract=off")
endif()
# GCC 12 reports an impossible overlap inside std::string wherever a literal is put in front of one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    add_compile_options(-Wno-restrict)
endif()

# GCC would spend a tenth of its time on collecting its own garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1500000>)

include(core/units.cmake)
add_subdirectory(core)

if(CAROM_BUILD_APPS OR CAROM_BUILD_TESTS)
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for libraries.
    set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
endif()
if(CAROM_BUILD_APPS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
    add_subdirectory(app)
    add_subdirectory(resources)
    add_subdirectory(translations)
endif()
if(CAROM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

# What `./dev build` makes. carom-bench exists only where its peers are installed.
if(CAROM_BUILD_APPS)
    add_custom_target(programs)
    foreach(program carom carom-cli carom_c carom-bench)
        if(TARGET ${program})
            add_dependencies(programs ${program})
        endif()
    endforeach()
endif()
