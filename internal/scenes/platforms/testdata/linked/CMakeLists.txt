# A strict project with a target named as one of the agent's folders. QTPW_SOURCES is what `qtpw agent sources` wrote.
cmake_minimum_required(VERSION 3.16)
project(linked CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
find_package(Qt${QT_MAJOR} REQUIRED COMPONENTS Widgets Quick)
add_library(core INTERFACE)
add_executable(linked main.cpp)
target_link_libraries(linked PRIVATE Qt${QT_MAJOR}::Widgets Qt${QT_MAJOR}::Quick)

add_compile_definitions(QT_NO_CAST_FROM_ASCII)
add_compile_options(-Werror -Wconversion)
add_subdirectory($ENV{QTPW_SOURCES} qtpw)
target_link_libraries(linked PRIVATE qtpw::widgets qtpw::quick)

add_executable(forgetful main.cpp)
target_link_libraries(forgetful PRIVATE Qt${QT_MAJOR}::Widgets Qt${QT_MAJOR}::Quick qtpw::widgets)

set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS "-UQT_NO_CAST_FROM_ASCII;-w")
