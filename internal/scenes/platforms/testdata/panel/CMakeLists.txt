cmake_minimum_required(VERSION 3.16)
project(panel CXX)

set(CMAKE_CXX_STANDARD 17)
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS Widgets)
find_package(LayerShellQt REQUIRED)
add_executable(panel main.cpp)
target_link_libraries(panel PRIVATE Qt${QT_MAJOR}::Widgets LayerShellQt::Interface)
