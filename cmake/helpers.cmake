include(FetchContent)

# Sets `out` to the files that match the patterns, which are relative to the project's root.
function(footwork_glob out)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# The same for sources that each stand alone, less those that need EnTT when it is not in the build.
function(footwork_glob_programs out pattern)
    footwork_glob(files ${pattern})
    foreach(file ${files})
        file(STRINGS ${file} needs_entt REGEX "^#include <(footwork/ecs|entt/)")
        if(needs_entt AND NOT FOOTWORK_ECS)
            list(REMOVE_ITEM files ${file})
        endif()
    endforeach()
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Gives a compiled target the project's standard, warnings and floating-point rules.
function(footwork_compile_rules target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        CXX_SCAN_FOR_MODULES OFF
        COMPILE_WARNING_AS_ERROR ${FOOTWORK_WARNINGS_AS_ERRORS}
        UNITY_BUILD_BATCH_SIZE 0)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise /utf-8)
    else()
        # A fused multiply-add rounds once instead of twice, so results would depend on the processor.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict) # false alarms in std::string: GCC bug 105329
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
        # A call preserves only the low halves of v8 to v15, yet GCC 12.2 was seen to keep a whole vector
        # in one across a call, which lost half of a handle. So it may not use them.
        foreach(register RANGE 8 15)
            target_compile_options(${target} PRIVATE -ffixed-v${register})
        endforeach()
    endif()
endfunction()

# A program of the project's own: footwork_program(name SOURCES ... LINK ...).
# It includes the project's other folders from the root, as in "scenes/crowd.hpp".
function(footwork_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${target} ${arg_SOURCES})
    footwork_compile_rules(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE ${arg_LINK})
endfunction()

# A library that only the project's programs use: footwork_support(name STATIC|OBJECT SOURCES ... LINK ...).
function(footwork_support target kind)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;LINK")
    add_library(${target} ${kind} EXCLUDE_FROM_ALL ${arg_SOURCES})
    footwork_compile_rules(${target})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_LINK})
endfunction()

# Sets the cache entry `variable` to the folder that holds `header`: the one given, else an installed
# copy, else a download of `tag`. Only the headers are used, so the same folder serves cross builds.
function(footwork_find_headers variable header repository tag)
    find_path(${variable} ${header} DOC "The folder that holds ${header}")
    if(NOT ${variable})
        string(TOLOWER ${variable} name)
        FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
            SOURCE_SUBDIR headers-only)
        FetchContent_MakeAvailable(${name})
        set(${variable} ${${name}_SOURCE_DIR} CACHE PATH "The folder that holds ${header}" FORCE)
    endif()
endfunction()
