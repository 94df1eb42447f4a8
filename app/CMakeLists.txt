add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}")

find_path(CLIPPER_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
add_library(clipper INTERFACE)
target_include_directories(clipper SYSTEM INTERFACE ${CLIPPER_INCLUDE_DIR})
target_link_libraries(clipper INTERFACE ${CLIPPER_LIBRARY})

add_subdirectory(raycaster)
add_subdirectory(formats)
add_subdirectory(cli)

find_package(Threads REQUIRED)
add_library(carom_editor STATIC)
carom_add_unit(carom_editor editing 1 edits/*.cpp document/*.cpp shapes/*.cpp)
carom_add_unit(carom_editor views 1 canvas/*.cpp first_person/*.cpp playtest/*.cpp tools/*.cpp)
carom_add_unit(carom_editor widgets g panels/*.cpp window/*.cpp)
set(headers edits document shapes canvas first_person playtest tools panels window)
list(TRANSFORM headers APPEND /*.h)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${headers})
target_sources(carom_editor PRIVATE ${headers})
set_target_properties(carom_editor PROPERTIES AUTOMOC ON)
target_link_libraries(carom_editor PUBLIC carom_formats carom_raycaster Qt6::Widgets Threads::Threads PRIVATE clipper)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ../resources/examples/*.carom ../resources/examples/*.campaign)
# These two are for the manual's programs, the tests and the benchmarks.
list(FILTER resources EXCLUDE REGEX "examples/(golf|pinball)\\.carom$")
file(GLOB manual CONFIGURE_DEPENDS ../docs/*.md ../docs/pictures/*.svg ../docs/pictures/*.png)
qt_add_resources(carom_editor examples PREFIX / BASE ../resources FILES ${resources})
qt_add_resources(carom_editor manual PREFIX / BASE .. FILES ${manual})

add_executable(carom WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(carom PRIVATE carom_editor)
install(TARGETS carom BUNDLE DESTINATION .)
