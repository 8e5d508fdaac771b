cmake_minimum_required(VERSION 3.16)
project(mail CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_UNITY_BUILD ON)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(mail main.cpp dialogs.cpp window.cpp)
target_link_libraries(mail PRIVATE Qt6::Widgets)
