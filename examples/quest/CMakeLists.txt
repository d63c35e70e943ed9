# A game of its own, on an installed Footwork:
#   cmake -S examples/quest -B quest && cmake --build quest && quest/quest
cmake_minimum_required(VERSION 3.24)
project(quest LANGUAGES CXX)

if(NOT TARGET footwork::footwork)
    find_package(footwork CONFIG REQUIRED COMPONENTS levels saves)
endif()
find_package(SDL2 CONFIG REQUIRED)

add_executable(quest main.cpp)
target_link_libraries(quest PRIVATE footwork::levels footwork::saves SDL2::SDL2)
target_compile_definitions(quest PRIVATE QUEST_MAP="${PROJECT_SOURCE_DIR}/quest.tmx")
