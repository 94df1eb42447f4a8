find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(CLIPPER_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(carom_formats STATIC ${sources})
target_include_directories(carom_formats PUBLIC ..)
target_include_directories(carom_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR} ${CLIPPER_INCLUDE_DIR})
target_link_libraries(carom_formats
    PUBLIC carom::authoring Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB ${ZSTD_LIBRARY} ${CLIPPER_LIBRARY})
