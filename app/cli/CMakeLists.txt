file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-cli ${sources})
target_link_libraries(carom-cli PRIVATE carom_formats)
install(TARGETS carom-cli)
