cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C CXX)

if(CAROM_URL)
    if(OWN_JSON)
        add_subdirectory(json)
    endif()
    include(FetchContent)
    FetchContent_Declare(carom GIT_REPOSITORY ${CAROM_URL} GIT_TAG main)
    FetchContent_MakeAvailable(carom)
    # Optimising it takes far longer than the one short program that calls it.
    target_compile_options(carom_authoring PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
else()
    find_package(carom 1.2 REQUIRED)
endif()

# The generator expression keeps multi-configuration generators from adding a folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_executable(game ${SOURCE}/core/example/game_loop.cpp)
target_link_libraries(game PRIVATE carom::core)
add_executable(client EXCLUDE_FROM_ALL ${SOURCE}/tests/consumer/client.cpp)
target_link_libraries(client PRIVATE carom::authoring)
add_executable(dungeon EXCLUDE_FROM_ALL ${SOURCE}/core/bindings/c/example/dungeon.c)
target_link_libraries(dungeon PRIVATE carom::c)

# It does sums of its own, which the project's flags would change.
add_executable(long_run EXCLUDE_FROM_ALL ${SOURCE}/tests/core/determinism/long_run.cpp)
target_include_directories(long_run PRIVATE ${SOURCE}/tests)
target_link_libraries(long_run PRIVATE carom::core)
target_compile_options(long_run PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-fno-fast-math;-ffp-contract=off>")
