# A room is a folder and a library. It may use only the rooms above it; tests/core/rooms_test.cpp holds that.
function(terrace_room name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    add_library(terrace_${name} STATIC ${sources})
    target_include_directories(terrace_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
        "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/terrace>")
    target_compile_features(terrace_${name} PUBLIC cxx_std_20)
    target_link_libraries(terrace_${name} PUBLIC ${ARGN})
endfunction()

terrace_room(grid glm::glm)
terrace_room(depth terrace_grid)
# A game may link these two into a shared library.
set_target_properties(terrace_grid terrace_depth PROPERTIES POSITION_INDEPENDENT_CODE ON)
terrace_room(model terrace_depth Threads::Threads)
terrace_room(art terrace_model)
terrace_room(draw terrace_art)
terrace_room(edit terrace_draw)
terrace_room(play terrace_edit)
terrace_room(analysis terrace_play)
terrace_room(formats terrace_play Qt6::Core)
terrace_room(paint terrace_edit terrace_formats Qt6::Gui)
terrace_room(engines terrace_paint terrace_play terrace_analysis)

target_include_directories(terrace_formats SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(terrace_model PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(terrace_formats PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_link_libraries(terrace_paint PRIVATE ZLIB::ZLIB)
