cmake_minimum_required(VERSION 3.16)
project(qtpw_agent CXX)

if(TARGET Qt5::Core AND NOT TARGET Qt6::Core) # an app that links the agent has found its Qt
    set(QTPW_QT_MAJOR 5 CACHE STRING "")
endif()
set(QTPW_QT_MAJOR 6 CACHE STRING "The Qt major version to build for: 5 or 6")
option(QTPW_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# The app's own Qt must serve the agent, so the kit's folder stays out of the libraries.
set(CMAKE_SKIP_RPATH ON)
# Most of the build is spent reading Qt's headers: read them once a module.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(QTPW_OUTPUT ${CMAKE_BINARY_DIR}/agent)

set(Qt Qt${QTPW_QT_MAJOR})
find_package(${Qt} REQUIRED COMPONENTS Gui)
find_package(${Qt} QUIET OPTIONAL_COMPONENTS Widgets Quick)

# A source that is named for a system or a compiler is left out for the others.
if(WIN32)
    set(others "unix|linux|macos")
    set(system_libraries advapi32 ole32 shell32 uuid)
    set(CMAKE_SHARED_LIBRARY_PREFIX "")
    add_compile_definitions(NOMINMAX)
elseif(APPLE)
    set(others "windows|linux")
else()
    set(others "windows|macos")
    set(system_libraries pthread ${CMAKE_DL_LIBS})
endif()

if(MSVC)
    string(APPEND others "|gcc")
    set(options /utf-8 /permissive- /Zc:__cplusplus /bigobj)
else()
    string(APPEND others "|msvc")
    # -O1 builds in two thirds of the time of -O2, and the time of a step is spent inside Qt.
    set(options -O1)
    if(QTPW_STRICT)
        list(APPEND options -Wall -Wextra -Werror)
    endif()
endif()

# A library is compiled apart from its linking, so that the modules compile while the core does.
function(qtpw_objects target folder qt_module)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_(${others})\\.cpp$${left_out}")
    if(NOT sources OR NOT TARGET ${qt_module})
        return()
    endif()
    add_library(${target} OBJECT ${sources})
    # The macros of windows.h would reach every source that follows.
    list(FILTER sources INCLUDE REGEX "_windows\\.cpp$")
    if(sources)
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    # MSVC's debug build of Qt loads only a plugin that says it is one too.
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS $<$<NOT:$<CONFIG:Debug>>:QT_NO_DEBUG>)
    target_link_libraries(${target} PUBLIC ${qt_module})
    target_compile_options(${target} PRIVATE ${options})
endfunction()

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    include(linked/targets.cmake)
    return()
endif()

function(qtpw_library name folder output qt_module)
    qtpw_objects(${folder} ${folder} ${qt_module})
    if(NOT TARGET ${folder})
        return()
    endif()
    add_library(${name} SHARED)
    # As an expression, it gets no folder for each of Visual Studio's configurations.
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${output}> RUNTIME_OUTPUT_DIRECTORY $<1:${output}>)
    target_link_libraries(${name} PRIVATE ${folder} ${ARGN})
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        # Qt's hooks and tables point into the library, so it is never unloaded.
        target_link_options(${name} PRIVATE LINKER:-z,nodelete LINKER:-z,defs LINKER:--as-needed)
    endif()
endfunction()

qtpw_library(qtpw core ${QTPW_OUTPUT}/generic ${Qt}::Gui ${system_libraries})
target_compile_definitions(core PRIVATE QTPW_BUILDING_CORE)
if(QTPW_QT_MAJOR EQUAL 5)
    qt5_wrap_cpp(plugin_moc core/plugin.h TARGET core)
else()
    qt6_wrap_cpp(plugin_moc core/plugin.h TARGET core)
endif()
# Included by plugin.cpp: as a source of its own it would have Qt's headers read once more.
set_source_files_properties(${plugin_moc} PROPERTIES HEADER_FILE_ONLY ON)
target_sources(core PRIVATE ${plugin_moc})
target_include_directories(core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

qtpw_library(qtpw-widgets widgets ${QTPW_OUTPUT} ${Qt}::Widgets qtpw ${CMAKE_DL_LIBS})
qtpw_library(qtpw-quick quick ${QTPW_OUTPUT} ${Qt}::Quick qtpw ${CMAKE_DL_LIBS})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(qtpw-preload MODULE preload/plugins.cpp)
    set_target_properties(qtpw-preload PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${QTPW_OUTPUT})
    # It goes into shells too, and runs before a sanitizer has started.
    target_compile_options(qtpw-preload PRIVATE ${options} -fno-sanitize=all -fno-exceptions)
    target_link_options(qtpw-preload PRIVATE -fno-sanitize=all LINKER:--as-needed)
    target_link_libraries(qtpw-preload PRIVATE ${CMAKE_DL_LIBS})
endif()
