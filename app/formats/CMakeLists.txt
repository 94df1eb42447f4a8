file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(carom_formats STATIC ${sources})
target_include_directories(carom_formats PUBLIC ..)
target_link_libraries(carom_formats PUBLIC carom_core_private Qt6::Gui)
