find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(carom_core STATIC ${sources})
add_library(carom::core ALIAS carom_core)
set_target_properties(carom_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_include_directories(carom_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(carom_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Without this GCC inlines no function of position-independent code into another.
target_compile_options(carom_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# GCC's pairing of a Vec2's x and y goes through memory and stalls, and nothing reads errno after a square root.
target_compile_options(carom_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize -fno-math-errno>)
# Left to itself, GCC makes two function calls for each character that the JSON parser reads.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(src/level/json/reader.cpp PROPERTIES COMPILE_OPTIONS
        "-finline-limit=400;--param=inline-unit-growth=200;--param=large-function-growth=400")
endif()

# The editor, the command line and the tests also see the private headers. Games do not.
add_library(carom_core_private INTERFACE)
target_include_directories(carom_core_private INTERFACE src)
target_link_libraries(carom_core_private INTERFACE carom_core)

if(CAROM_BUILD_TESTS)
    add_executable(carom-example example/game_loop.cpp)
    target_link_libraries(carom-example PRIVATE carom::core)
endif()

# A game that builds the core as part of itself does not want it among its own installed files.
if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
    write_basic_package_version_file(caromConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS carom_core EXPORT carom)
    install(DIRECTORY include/carom TYPE INCLUDE)
    install(EXPORT carom NAMESPACE carom:: FILE caromConfig.cmake DESTINATION ${package})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/caromConfigVersion.cmake DESTINATION ${package})
endif()
