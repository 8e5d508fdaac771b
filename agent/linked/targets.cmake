# The agent as part of an app, whose project has add_subdirectory for the folder above.
# It links qtpw::widgets, qtpw::quick or both; or qtpw::gui, if it has only plain windows.

# The app's own rules, such as QT_NO_CAST_FROM_ASCII and -Werror, are not for the agent.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX "^QT_(NO_|DISABLE_|RESTRICTED_|USE_|ENABLE_STRICT)")
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions};QTPW_LINKED" EXCLUDE_FROM_ALL ON)
list(APPEND options -w)
set(CMAKE_AUTOMOC OFF)
set(CMAKE_AUTORCC OFF)
set(CMAKE_AUTOUIC OFF)
set(left_out "|/core/(plugin|attach)\\.cpp$")

# Objects, and not an archive: nothing in the app refers to them.
function(qtpw_linked name folder qt_module)
    qtpw_objects(qtpw-${folder} ${folder} ${qt_module})
    if(NOT TARGET qtpw-${folder})
        return()
    endif()
    target_sources(qtpw-${folder} PRIVATE ${ARGN})
    target_compile_definitions(qtpw-${folder} PRIVATE qtpw_family=qtpw_${folder}_family QTPW_MODULE="${folder}")
    add_library(qtpw-linked-${name} INTERFACE)
    add_library(qtpw::${name} ALIAS qtpw-linked-${name})
    target_sources(qtpw-linked-${name} INTERFACE $<TARGET_OBJECTS:qtpw-${folder}>)
    target_link_libraries(qtpw-linked-${name} INTERFACE ${qt_module} ${system_libraries} $<$<NOT:$<STREQUAL:${name},gui>>:qtpw::gui>)
endfunction()

# A static Qt exports nothing to look up. The linker finds each name that the agent spells, as far as this Qt has it.
set(private_names "")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    file(GLOB lookups core/app/*.cpp)
    foreach(file ${lookups})
        file(READ ${file} text)
        string(REGEX REPLACE "\"[ \r\n]+\"" "" text "${text}")
        string(REGEX MATCHALL "\"(_Z[A-Za-z0-9_]+|qtHookData)\"" names "${text}")
        list(APPEND private_names ${names})
    endforeach()
    list(REMOVE_DUPLICATES private_names)
    list(TRANSFORM private_names REPLACE "\"(.*)\"" "NAME(\\1)")
    list(JOIN private_names " " private_names)
endif()
configure_file(linked/symbols.cpp.in symbols.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/symbols.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

qtpw_linked(gui core ${Qt}::Gui linked/start.cpp ${CMAKE_CURRENT_BINARY_DIR}/symbols.cpp)
# A static app has only the platforms that it links, and tests run offscreen.
get_target_property(qt_type ${Qt}::Core TYPE)
if(qt_type STREQUAL STATIC_LIBRARY)
    target_link_libraries(qtpw-linked-gui INTERFACE ${Qt}::QOffscreenIntegrationPlugin)
endif()
qtpw_linked(widgets widgets ${Qt}::Widgets linked/module.cpp)
qtpw_linked(quick quick ${Qt}::Quick linked/module.cpp)
