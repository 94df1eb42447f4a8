# Builds the example and the client of release 1.0 as games that take the core in the way WAY, and checks their runs.

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/game/CMakeLists.txt ${SOURCE}/core/example/game_loop.cpp
    ${CMAKE_CURRENT_LIST_DIR}/release_1_0/client.cpp ${CMAKE_CURRENT_LIST_DIR}/tool.cpp DESTINATION ${WORK}/game)

if(WAY STREQUAL "find_package")
    run(${CMAKE_COMMAND} --install ${CORE_BUILD} --prefix ${WORK}/prefix --config "${CONFIG}")
    set(options -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
        -DCMAKE_CXX_FLAGS=${FLAGS})
else()
    # A repository of its own holds the files as they are now, committed or not.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/core DESTINATION ${WORK}/carom)
    set(git ${CMAKE_COMMAND} -E env --unset=GIT_DIR --unset=GIT_INDEX_FILE --unset=GIT_WORK_TREE
        ${GIT} -C ${WORK}/carom -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false)
    run(${git} init --quiet --initial-branch=main)
    run(${git} add .)
    run(${git} commit --quiet --message=Carom)
    set(options -DCAROM_URL=file://${WORK}/carom -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
endif()

run(${CMAKE_COMMAND} -S ${WORK}/game -B ${WORK}/build -G ${GENERATOR} --no-warn-unused-cli
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${options})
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
file(READ ${CMAKE_CURRENT_LIST_DIR}/release_1_0/expected.txt expected)
expect_run(client "${expected}")

file(GLOB_RECURSE unwanted ${WORK}/build/*carom_authoring.a ${WORK}/build/*carom_authoring.lib)
if(unwanted)
    message(FATAL_ERROR "A game that links only carom::core has compiled ${unwanted}")
endif()
run(${CMAKE_COMMAND} --build ${WORK}/build --target tool)
expect_run(tool "1 0 5\n")
