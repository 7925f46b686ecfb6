file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(terrace_widgets STATIC ${sources})
set_target_properties(terrace_widgets PROPERTIES AUTOMOC ON)
target_include_directories(terrace_widgets PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(terrace_widgets
    PUBLIC terrace_scripting terrace_resources Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::Concurrent)
