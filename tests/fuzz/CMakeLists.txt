set(CAROM_FUZZ_SECONDS 300 CACHE STRING "How long each fuzz-* target runs")
add_custom_target(fuzzers)

function(carom_add_fuzzer name library)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE ${library})
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

# The target fuzz-NAME runs a fuzzer on a corpus that starts from the project's files that match `pattern`.
function(carom_add_fuzz_run name fuzzer pattern)
    file(GLOB_RECURSE seeds ${PROJECT_SOURCE_DIR}/tests/${pattern} ${PROJECT_SOURCE_DIR}/resources/${pattern})
    file(COPY ${seeds} DESTINATION corpus/${name})
    add_custom_target(fuzz-${name} USES_TERMINAL
        COMMAND ${fuzzer}_fuzzer corpus/${name} ${ARGN} -max_total_time=${CAROM_FUZZ_SECONDS}
            -timeout=30 -max_len=8192 -artifact_prefix=${name}-)
endfunction()

carom_add_fuzzer(level carom::authoring)
carom_add_fuzzer(recording carom::authoring)
target_compile_definitions(recording_fuzzer PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
carom_add_fuzzer(import carom_formats)
carom_add_fuzzer(choices carom_formats)

carom_add_fuzz_run(choices choices *-choices.json)
carom_add_fuzz_run(level level *.carom)
carom_add_fuzz_run(recording recording *-recording.json)
# The inputs lie beside the tilesets, templates and levels that their seeds refer to.
file(COPY ../formats/data DESTINATION .)
foreach(extension tmx tmj world ldtk wad svg dd2vtt campaign)
    carom_add_fuzz_run(${extension} import *.${extension} --input=data/input.${extension})
endforeach()
