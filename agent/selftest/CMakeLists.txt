# The app that `qtpw doctor` drives. It is a project of its own, so that no test waits for it.
cmake_minimum_required(VERSION 3.16)
project(qtpw_selftest CXX)

set(CMAKE_CXX_STANDARD 17)
set(Qt Qt${QTPW_QT_MAJOR})
find_package(${Qt} REQUIRED COMPONENTS Widgets)

add_executable(qtpw-selftest main.cpp)
set_target_properties(qtpw-selftest PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/agent>)
target_link_libraries(qtpw-selftest PRIVATE ${Qt}::Widgets)
