# Not "carom": on Windows that could not lie beside the C# binding's Carom.dll.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
if(CMAKE_SYSTEM_NAME MATCHES "^(iOS|tvOS|visionOS)$")
    add_library(carom_c STATIC ${sources}) # An engine links it into the app.
else()
    add_library(carom_c SHARED ${sources})
endif()
add_library(carom::c ALIAS carom_c)
set_target_properties(carom_c PROPERTIES EXPORT_NAME c SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(carom_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(carom_c PRIVATE CAROM_LIBRARY)
target_link_libraries(carom_c PRIVATE carom_authoring)
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(carom_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The core's own symbols, and the standard library's, stay inside.
if(APPLE)
    target_link_options(carom_c PRIVATE LINKER:-exported_symbol,_carom_*)
elseif(MINGW)
    # An engine has none of MinGW's own DLLs.
    set_target_properties(carom_c PROPERTIES PREFIX "")
    target_link_options(carom_c PRIVATE -static)
elseif(NOT WIN32)
    target_link_options(carom_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(carom_c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
