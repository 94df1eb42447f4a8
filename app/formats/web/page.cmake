# What an exported page holds, as resources of carom_formats: page/, the JavaScript binding, and one module of
# WebAssembly with the core and the first-person renderer.

file(GLOB renderer CONFIGURE_DEPENDS ../raycaster/*.cpp ../raycaster/wasm/*.cpp)
carom_compile_wasm(renderer SOURCES ${renderer}
    OPTIONS -O2 -msimd128 -mnontrapping-fptoint -I${PROJECT_SOURCE_DIR}/app -I${PROJECT_SOURCE_DIR}/core/bindings/c/src)
set(wasm ${CMAKE_CURRENT_BINARY_DIR}/carom.wasm)
# Only what the page calls, which leaves out a sixth of the module.
set(api last_error free level_parse level_count level_field query_create overlap_box game_create game_copy
    game_restore game_steer game_hold game_shoot game_step game_events game_bodies game_standing game_keys
    game_counters game_event_rules game_player game_points game_is_shown game_walls game_recording
    game_movers game_floor_height campaign_parse campaign_field campaign_set_level game_level game_score_card)
list(TRANSFORM api PREPEND carom_)
carom_link_wasm(${wasm} OBJECTS casts core files rooms renderer EXPORTS ${api}
    page_texture_side page_texture page_scene page_add_wall page_add_ball page_add_marker page_add_zone
    page_set_floor_images page_draw)
set_source_files_properties(${wasm} PROPERTIES QT_RESOURCE_ALIAS carom.wasm)

get_target_property(package carom_wasm PACKAGE_FOLDER)
set(binding core.js campaign.js level.js query.js game.js tables.js)
list(TRANSFORM binding PREPEND ${package}/src/)
set_source_files_properties(${package}/src/tables.js PROPERTIES GENERATED ON)
file(GLOB page CONFIGURE_DEPENDS web/page/*)
qt_add_resources(carom_formats page PREFIX /web BASE web FILES ${page})
qt_add_resources(carom_formats binding PREFIX /web BASE ${package} FILES ${binding} ${wasm})
add_dependencies(carom_formats carom_generated_bindings)
