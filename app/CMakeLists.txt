file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(terrace ${sources})
target_link_libraries(terrace PRIVATE terrace_widgets)
target_compile_definitions(terrace PRIVATE TERRACE_VERSION="${PROJECT_VERSION}")
