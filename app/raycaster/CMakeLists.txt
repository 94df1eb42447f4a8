# No Qt: the same sources are compiled to WebAssembly for the web page.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(carom_raycaster STATIC ${sources})
target_include_directories(carom_raycaster PUBLIC ..)
target_link_libraries(carom_raycaster PUBLIC carom::core)
