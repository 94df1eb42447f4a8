# Builds the examples and a client that follows the manual as games that take the core in the way WAY, and checks their runs.

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})

if(WAY STREQUAL "find_package")
    run(${CMAKE_COMMAND} --install ${CORE_BUILD} --prefix ${WORK}/prefix --config "${CONFIG}")
    set(options -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_CXX_FLAGS=${FLAGS})
else()
    # A repository of its own holds the files as they are now, committed or not.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/core DESTINATION ${WORK}/carom)
    set(git ${CMAKE_COMMAND} -E env --unset=GIT_DIR --unset=GIT_INDEX_FILE --unset=GIT_WORK_TREE
        ${GIT} -C ${WORK}/carom -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false)
    run(${git} init --quiet --initial-branch=main)
    run(${git} add .)
    run(${git} commit --quiet --message=Carom)
    set(options -DCAROM_URL=file://${WORK}/carom -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
        "-DCMAKE_CXX_FLAGS=-ffast-math -march=native" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
endif()

set(configure ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/game -G ${GENERATOR} --no-warn-unused-cli
    -DSOURCE=${SOURCE} -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON -DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON=${WORK}/no-network ${options})
run(${configure} -B ${WORK}/build -DOWN_JSON=ON)
run(${CMAKE_COMMAND} --build ${WORK}/build)

set(level ${CMAKE_CURRENT_LIST_DIR}/room.carom)
execute_process(COMMAND ${EXAMPLE} ${level} OUTPUT_VARIABLE expected COMMAND_ERROR_IS_FATAL ANY)

function(expect_run program expected)
    execute_process(COMMAND ${WORK}/build/${program} ${level} OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
    if(NOT actual STREQUAL expected)
        message(FATAL_ERROR "${program} printed:\n${actual}\nand not:\n${expected}")
    endif()
endfunction()

expect_run(game "${expected}")

file(GLOB_RECURSE unwanted ${WORK}/build/*carom_authoring.a ${WORK}/build/*carom_authoring.lib)
if(unwanted)
    message(FATAL_ERROR "A game that links only carom::core has compiled ${unwanted}")
endif()

if(WAY STREQUAL "find_package")
    run(${CMAKE_COMMAND} --build ${WORK}/build --target client dungeon)
    file(WRITE ${WORK}/keys dddddddddddddddddddddddd)
    run(${WORK}/build/dungeon ${SOURCE}/tests/bindings/corridor.carom INPUT_FILE ${WORK}/keys)
else()
    run(${CMAKE_COMMAND} --build ${WORK}/build --target client long_run)
    run(${WORK}/build/long_run)
    file(STRINGS ${WORK}/build/compile_commands.json optimised REGEX " -O2 .*carom_core")
    if(NOT optimised)
        message(FATAL_ERROR "A game with no build type has compiled the core unoptimised.")
    endif()
    # With neither its own nlohmann/json nor the system's, it fetches one: here from a folder.
    run(${configure} -B ${WORK}/fetching -DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON=${CMAKE_CURRENT_LIST_DIR}/game/json)
endif()
expect_run(client "6 3 112 336 key@12 way-out@135 -128 same proved\n")
