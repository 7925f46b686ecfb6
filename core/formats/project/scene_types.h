#pragma once

#include "art/art_library.h"
#include "formats/file_error.h"
#include "formats/paths.h"
#include "model/scene.h"

/// How a scene's file and its types meet.
namespace terrace::files {

/// Gives a scene that was just read from `path` its project's types, or `known`, beside those that it stores itself.
void linkTypes(Scene& scene, const QString& path, const Shared<TypeBook>* known, const ArtLibrary& art,
               std::vector<FileNote>& warnings);

/// As a file at `path` holds it: with no defaults, and with the types that no project gives it there.
Scene withStoredTypes(const Scene& scene, const QString& path);

/// Reads the shared tilesets of the types' pictures. Those that can't be read become warnings.
void linkPictures(TypeBook& book, std::vector<FileNote>& warnings);

/// Tiled's JSON doesn't say which members of a class are files or references. This takes that from their fields.
void typeMembers(Properties& properties, const TypeBook& book, const Paths& paths);

/// Whether the file at `path` lies in one of the folders of a project file that can be read.
bool isInFoldersOf(const QString& projectFile, const QString& path);

} // namespace terrace::files
