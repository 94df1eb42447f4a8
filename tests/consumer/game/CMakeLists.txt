cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)

if(CAROM_URL)
    include(FetchContent)
    FetchContent_Declare(carom GIT_REPOSITORY ${CAROM_URL} GIT_TAG main)
    FetchContent_MakeAvailable(carom)
else()
    find_package(carom 1.0 REQUIRED)
endif()

# The generator expression keeps multi-configuration generators from adding a folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_executable(game game_loop.cpp)
add_executable(client client.cpp)
target_link_libraries(game PRIVATE carom::core)
target_link_libraries(client PRIVATE carom::core)
add_executable(tool EXCLUDE_FROM_ALL tool.cpp)
target_link_libraries(tool PRIVATE carom::authoring)
