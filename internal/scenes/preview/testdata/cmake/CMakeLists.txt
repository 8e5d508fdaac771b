cmake_minimum_required(VERSION 3.21)
project(weather CXX)

find_package(Qt6 REQUIRED COMPONENTS Quick)
add_subdirectory(theme)
add_subdirectory(ui)
