#pragma once

#include "formats/paths.h"
#include "formats/syntax/node.h"
#include "formats/tiled/gid_table.h"

/// Tiled's objects. Positions here are Tiled's: where a thing is drawn.
namespace terrace::files {

/// What an `object` with no attributes is, and so what a missing template gives.
const Prop& plainObject();

/// `base` is the object's template. Without `gids`, as in a tileset, tile numbers mean nothing.
Prop readObject(Node& node, const Prop& base, const GidTable* gids, const Paths& paths);

/// Writes only what differs from `base`; if Tiled can't express that, the whole prop without its template.
Node writeObject(const Prop& prop, const Prop& base, const GidTable* gids, const Paths& paths);

/// Gives a prop the values of a changed template, wherever it didn't override the old one.
void followTemplate(Prop& prop, const Prop& before, const Prop& now);

} // namespace terrace::files
