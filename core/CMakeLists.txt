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
terrace_room(images terrace_edit terrace_formats Qt6::Gui)
terrace_room(engines terrace_images terrace_play terrace_analysis)
terrace_room(reports terrace_engines)
terrace_room(session Qt6::Concurrent terrace_reports)
set_target_properties(terrace_session PROPERTIES AUTOMOC ON)

target_include_directories(terrace_model SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
target_link_libraries(terrace_model PRIVATE TBB::tbb)
target_include_directories(terrace_formats SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}" "${ZSTD_INCLUDE_DIR}")
target_link_libraries(terrace_formats PRIVATE EXPAT::EXPAT ZLIB::ZLIB "${ZSTD_LIBRARY}")
# expat.h declares the limits on entities only with this.
target_compile_definitions(terrace_formats PRIVATE XML_DTD)
target_link_libraries(terrace_images PRIVATE ZLIB::ZLIB)
