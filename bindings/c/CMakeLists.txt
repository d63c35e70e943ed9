footwork_glob(sources bindings/c/*.cpp)
add_library(footwork_c SHARED ${sources})
add_library(footwork::c ALIAS footwork_c)
footwork_binding_rules(footwork_c)
footwork_group_sources(footwork_c HOT call moves queries)
target_include_directories(footwork_c PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Its users need no C++ compiler.
set_target_properties(footwork_c PROPERTIES INTERFACE_COMPILE_FEATURES c_std_99
    EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
