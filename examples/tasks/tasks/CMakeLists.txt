cmake_minimum_required(VERSION 3.16)
project(tasks CXX)

set(CMAKE_AUTORCC ON)
find_package(Qt6 REQUIRED COMPONENTS Quick)

add_executable(tasks main.cpp qml.qrc)
target_link_libraries(tasks PRIVATE Qt6::Quick)
