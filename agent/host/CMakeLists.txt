# The program that hosts a preview. It is a project of its own, so that only those who preview wait for it.
cmake_minimum_required(VERSION 3.16)
project(qtpw_preview CXX)

set(CMAKE_CXX_STANDARD 17)
set(Qt Qt${QTPW_QT_MAJOR})
find_package(${Qt} REQUIRED COMPONENTS Gui Qml)

add_executable(qtpw-preview main.cpp)
set_target_properties(qtpw-preview PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/agent>)
target_link_libraries(qtpw-preview PRIVATE ${Qt}::Gui ${Qt}::Qml)
