# The apps that the tests drive under Wine, where nothing can be compiled. fixture.Build finds each by its package.
cmake_minimum_required(VERSION 3.16)
project(fixtures CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

function(fixture package name)
    get_filename_component(owner ${package} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ../../${package}/testdata/${name}/*.cpp)
    add_executable(${owner}-${name} WIN32 ${sources})
    set_target_properties(${owner}-${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${owner})
    target_link_libraries(${owner}-${name} PRIVATE Qt6::Widgets)
endfunction()

fixture(internal/mcp desk)
fixture(internal/scenes/steps desk)
fixture(internal/scenes/widgets scenes)
fixture(internal/scenes/windows tenant)
target_compile_options(windows-tenant PRIVATE -g) # for the lines in a backtrace
