cmake_minimum_required(VERSION 3.16)
project(bundled CXX)

set(CMAKE_CXX_STANDARD 17)
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS Widgets)

add_executable(bundled main.cpp)
target_link_libraries(bundled PRIVATE Qt${QT_MAJOR}::Widgets)
