# The program that scripts/portability builds for each platform. It uses Footwork as a game would, as a
# subproject, so none of the library's floating-point flags reach its own files.
cmake_minimum_required(VERSION 3.24)
project(footwork_probe LANGUAGES CXX)

set(root ${PROJECT_SOURCE_DIR}/../..)
set(FOOTWORK_SAVES ON)
add_subdirectory(${root} footwork)

set(scenes crowd_layout market medley platformer room_wander)
list(TRANSFORM scenes REPLACE .+ ${root}/scenes/\\0.cpp)
add_executable(probe probe.cpp ${scenes})
target_include_directories(probe PRIVATE ${root})
target_link_libraries(probe PRIVATE footwork::saves)
