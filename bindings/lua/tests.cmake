# The Lua tests, the Lua in the manual, the LÖVE example, and what the benchmark needs to know.

find_program(FOOTWORK_LUA5.4 lua5.4 REQUIRED)
find_program(FOOTWORK_LUA5.1 luajit REQUIRED)

if(TARGET footwork_bench)
    add_dependencies(footwork_bench footwork_lua)
    add_dependencies(bench_bindings footwork_lua)
    target_compile_definitions(bindings_bench_objects PRIVATE FOOTWORK_LUA_MODULES="${PROJECT_BINARY_DIR}/lua"
        FOOTWORK_LUA="${FOOTWORK_LUA5.4}" FOOTWORK_LUAJIT="${FOOTWORK_LUA5.1}")
endif()
if(NOT FOOTWORK_TESTS)
    return()
endif()

add_custom_target(footwork_lua_annotations VERBATIM DEPENDS footwork_lua5.4
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/lua/5.4
    COMMAND ${FOOTWORK_LUA5.4} -e "io.write(require('footwork').annotations())"
        > ${CMAKE_CURRENT_SOURCE_DIR}/library/footwork.lua)

# Adds a test that runs from the project's root and finds the module of that version.
function(footwork_lua_test name version label)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 120
        ENVIRONMENT "LUA_CPATH=${PROJECT_BINARY_DIR}/lua/${version}/?.so")
endfunction()

foreach(version ${FOOTWORK_LUA_VERSIONS})
    set(host test_lua${version})
    footwork_program(${host} SOURCES ${PROJECT_SOURCE_DIR}/tests/lua/host.c LINK PkgConfig::lua${version})
    # The module takes the sanitizers' run time, and its part for C++, from the program.
    set_target_properties(${host} PROPERTIES ENABLE_EXPORTS ON LINKER_LANGUAGE CXX)
    add_dependencies(${host} footwork_lua${version})
    add_dependencies(tests ${host})
    footwork_lua_test(${host} ${version} lua ${host} tests/lua/all.lua)

    # A page's blocks of Lua are one script, with each on the line that it has in the page.
    foreach(page ${FOOTWORK_PAGES})
        cmake_path(GET page STEM stem)
        footwork_read_blocks(${page} lua)
        set(script "")
        foreach(n ${blocks})
            string(REGEX REPLACE "[^\n]+" "" newlines "${script}")
            string(LENGTH "${newlines}" lines)
            math(EXPR gap "${block_${n}_line} - ${lines} - 1")
            string(REPEAT "\n" ${gap} padding)
            string(APPEND script "${padding}${block_${n}_code}")
        endforeach()
        if(NOT script STREQUAL "")
            footwork_write_block(path ${stem}.lua "${script}")
            footwork_lua_test(manual_${stem}_lua${version} ${version} manual ${FOOTWORK_LUA${version}} ${path})
        endif()
    endforeach()
endforeach()

find_program(FOOTWORK_LOVE love)
find_program(FOOTWORK_XVFB_RUN xvfb-run)
footwork_lua_test(example_love 5.1 manual ${FOOTWORK_XVFB_RUN} -a ${FOOTWORK_LOVE} examples/love --check)
if(NOT FOOTWORK_LOVE OR NOT FOOTWORK_XVFB_RUN)
    set_tests_properties(example_love PROPERTIES DISABLED ON)
endif()
