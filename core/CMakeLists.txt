# nlohmann/json comes from the parent project, or else the system, or else its makers.
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 QUIET)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    if(POLICY CMP0135)
        cmake_policy(SET CMP0135 NEW)
    endif()
    include(FetchContent)
    FetchContent_Declare(nlohmann_json
        URL https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
        URL_HASH SHA256=d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d)
    FetchContent_MakeAvailable(nlohmann_json)
endif()

if(CAROM_ALWAYS_OPTIMISE)
    set(unoptimised $<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>)
    add_compile_definitions($<${unoptimised}:NDEBUG>)
    add_compile_options("$<${unoptimised}:$<IF:$<BOOL:${MSVC}>,/O2;/Ob2,-O2>>")
    string(REPLACE /RTC1 "" CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG}") # MSVC refuses it beside /O2.
endif()

# The headers that the editor shares with the core. Games do not see them.
include_directories(internal)

# Makes carom::NAME.
function(carom_add_library name)
    set(target carom_${name})
    add_library(${target} STATIC)
    add_library(carom::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PRIVATE src)
    target_compile_definitions(${target} PRIVATE CAROM_LIBRARY)
    # Without this GCC inlines no function of position-independent code into another.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # GCC's pairing of a Vec2's x and y goes through memory and stalls, and nothing reads errno after a square root.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize -fno-math-errno>)
endfunction()

# What a game runs.
carom_add_library(core)
carom_add_unit(carom_core json 2 src/level/json/*.cpp src/base/json_writer.cpp src/base/message.cpp)
carom_add_unit(carom_core files 1 src/level/*.cpp src/play/recording/*.cpp src/play/campaign/*.cpp)
carom_add_unit(carom_core play 2 src/floors/*.cpp src/paths/*.cpp src/play/*.cpp)
carom_add_unit(carom_core motion 2 src/base/*.cpp src/collision/*.cpp src/motion/*.cpp)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_include_directories(carom_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(CAROM_BUILD_APPS OR CAROM_BUILD_TESTS)
    target_include_directories(carom_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
endif()
target_link_libraries(carom_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# What an editor or a build step adds. Inside a game it is compiled only if something links it.
carom_add_library(authoring)
carom_add_unit(carom_authoring games 2 src/checks/balls/*.cpp src/checks/platformer/*.cpp)
carom_add_unit(carom_authoring editing 1 src/checks/campaign/*.cpp src/checks/kinds/*.cpp src/editing/*.cpp src/inspection/*.cpp)
carom_add_unit(carom_authoring space 2 src/checks/*.cpp src/rooms/*.cpp)
target_link_libraries(carom_authoring PUBLIC carom_core)
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(carom_authoring PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_subdirectory(bindings)

if(CAROM_BUILD_TESTS)
    # Only tests see the private headers.
    add_library(carom_private INTERFACE)
    target_include_directories(carom_private INTERFACE src)
    target_link_libraries(carom_private INTERFACE carom_authoring)

    add_executable(carom-example example/game_loop.cpp)
    target_link_libraries(carom-example PRIVATE carom::core)
endif()

# A game that builds the core as part of itself does not want it among its own installed files.
if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
    write_basic_package_version_file(caromConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS carom_core carom_authoring carom_c EXPORT carom)
    install(DIRECTORY include/carom bindings/c/include/ TYPE INCLUDE)
    install(DIRECTORY bindings/csharp/Carom/ DESTINATION ${CMAKE_INSTALL_DATADIR}/carom/csharp
        FILES_MATCHING PATTERN *.cs)
    install(EXPORT carom NAMESPACE carom:: FILE caromConfig.cmake DESTINATION ${package})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/caromConfigVersion.cmake DESTINATION ${package})
endif()
