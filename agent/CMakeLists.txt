cmake_minimum_required(VERSION 3.16)
project(qtpw_agent CXX)

set(QTPW_QT_MAJOR 6 CACHE STRING "The Qt major version to build for: 5 or 6")
option(QTPW_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# The app's own Qt must serve the agent, so the kit's folder stays out of the libraries.
set(CMAKE_SKIP_RPATH ON)
# Most of the build is spent reading Qt's headers: read them once a module.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(QTPW_OUTPUT ${CMAKE_BINARY_DIR}/agent)

set(Qt Qt${QTPW_QT_MAJOR})
find_package(${Qt} REQUIRED COMPONENTS Gui)
find_package(${Qt} QUIET OPTIONAL_COMPONENTS Widgets Quick)

function(qtpw_library name folder output)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${name} SHARED ${sources})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${output} RUNTIME_OUTPUT_DIRECTORY ${output})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE QT_NO_KEYWORDS QT_NO_DEBUG)
    target_link_libraries(${name} PRIVATE ${ARGN})
    if(NOT MSVC)
        # -O1 builds in two thirds of the time of -O2, and the time of a step is spent inside Qt.
        target_compile_options(${name} PRIVATE -O1 $<$<BOOL:${QTPW_STRICT}>:-Wall -Wextra -Werror>)
    endif()
endfunction()

qtpw_library(qtpw core ${QTPW_OUTPUT}/generic ${Qt}::Gui ${CMAKE_DL_LIBS})
target_compile_definitions(qtpw PRIVATE QTPW_BUILDING_CORE)
if(QTPW_QT_MAJOR EQUAL 5)
    qt5_wrap_cpp(plugin_moc core/plugin.h)
else()
    qt6_wrap_cpp(plugin_moc core/plugin.h)
endif()
target_sources(qtpw PRIVATE ${plugin_moc})

if(TARGET ${Qt}::Widgets)
    qtpw_library(qtpw-widgets widgets ${QTPW_OUTPUT} qtpw ${Qt}::Widgets)
endif()
if(TARGET ${Qt}::Quick)
    qtpw_library(qtpw-quick quick ${QTPW_OUTPUT} qtpw ${Qt}::Quick)
endif()
