find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(carom_formats STATIC)
carom_add_unit(carom_formats importing 1 ldtk/*.cpp merging/*.cpp reading/*.cpp roles/*.cpp tiled/*.cpp campaign/*.cpp)
carom_add_unit(carom_formats others 1 *.cpp ../looks/*.cpp ../controls/*.cpp)
target_include_directories(carom_formats PUBLIC ..)
target_include_directories(carom_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(carom_formats
    PUBLIC carom::authoring carom_raycaster Qt6::Gui
    PRIVATE Qt6::Svg nlohmann_json::nlohmann_json ZLIB::ZLIB ${ZSTD_LIBRARY} clipper)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(carom_formats icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

if(TARGET carom_wasm)
    include(web/page.cmake)
endif()
