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
set(folders edits document shapes tools playtest canvas first_person panels window)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE header_patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${header_patterns})

add_library(carom_editor STATIC ${sources})
set_target_properties(carom_editor PROPERTIES AUTOMOC ON)
target_link_libraries(carom_editor PUBLIC carom_formats carom_raycaster Qt6::Widgets Threads::Threads PRIVATE clipper)
target_precompile_headers(carom_editor PRIVATE
    <QGraphicsView> <QMainWindow> <QMenu> <QPainter> <QSettings> <QTimer> <QUndoStack> <condition_variable> <deque>)

file(GLOB resources CONFIGURE_DEPENDS ../resources/examples/*.carom)
file(GLOB manual CONFIGURE_DEPENDS ../docs/*.md ../docs/pictures/*.svg ../docs/pictures/*.png)
qt_add_resources(carom_editor examples PREFIX / BASE ../resources FILES ${resources})
qt_add_resources(carom_editor manual PREFIX / BASE .. FILES ${manual})

add_executable(carom WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(carom PRIVATE carom_editor)
install(TARGETS carom BUNDLE DESTINATION .)
