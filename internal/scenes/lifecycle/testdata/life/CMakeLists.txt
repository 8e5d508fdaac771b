cmake_minimum_required(VERSION 3.16)
project(life CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_BUILD_TYPE Debug)
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS Widgets Network Quick)

add_executable(life main.cpp)
target_link_libraries(life PRIVATE Qt${QT_MAJOR}::Widgets Qt${QT_MAJOR}::Network pthread)

add_executable(board board.cpp)
target_link_libraries(board PRIVATE Qt${QT_MAJOR}::Quick)

add_executable(static static.cpp)
