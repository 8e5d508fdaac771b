cmake_minimum_required(VERSION 3.16)
project(canvas CXX)
set(CMAKE_CXX_STANDARD 17)

set(modules Widgets Quick QuickWidgets)
if(QT_MAJOR EQUAL 6)
    list(APPEND modules OpenGLWidgets)
endif()
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS ${modules})
list(TRANSFORM modules PREPEND Qt${QT_MAJOR}::)

add_executable(canvas main.cpp)
target_compile_definitions(canvas PRIVATE SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(canvas PRIVATE ${modules})
