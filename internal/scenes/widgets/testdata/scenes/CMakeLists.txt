cmake_minimum_required(VERSION 3.16)
project(scenes CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(scenes ${sources})
target_link_libraries(scenes PRIVATE Qt${QT_MAJOR}::Widgets)
