#include "formats/tiled/unread_parts.h"

#include "formats/tiled/parts.h"
#include "model/limits.h"
#include "model/parts_text.h"

#include <QCoreApplication>

namespace terrace::files {
namespace {

struct UnreadParts {
    Q_DECLARE_TR_FUNCTIONS(UnreadParts)
};

QString causeOfFault(PartsFault fault)
{
    switch (fault.kind) {
    case PartsFault::Kind::NotJson:
        return UnreadParts::tr("it is not valid JSON");
    case PartsFault::Kind::NotAList:
        return UnreadParts::tr("it is not a list in square brackets");
    case PartsFault::Kind::TooMany:
        return UnreadParts::tr("it has more than %1 parts").arg(limits::solidParts);
    case PartsFault::Kind::MissingSize:
        return UnreadParts::tr("part %1 lacks sizeX, sizeY or height").arg(fault.part);
    case PartsFault::Kind::WrongType:
        return UnreadParts::tr("part %1 has a value of the wrong type").arg(fault.part);
    case PartsFault::Kind::OutOfRange:
        return UnreadParts::tr("part %1 has a size that is negative or too large").arg(fault.part);
    case PartsFault::Kind::UnknownRise:
        break;
    }
    return UnreadParts::tr("\"rises\" of part %1 is not +x, -x, +y or -y").arg(fault.part);
}

/// Empty if nothing is amiss. A blank text says that there are no parts.
QString unreadCause(const Properties& properties)
{
    const auto property = findByName(properties, "solidParts");
    if (property == properties.end())
        return {};
    QString cause = UnreadParts::tr("it is not a string");
    if (property->type == "string") {
        const std::optional<PartsFault> fault = faultInParts(property->value);
        if (!fault || property->value.find_first_not_of(" \t\r\n") == std::string::npos)
            return {};
        cause = causeOfFault(*fault);
    }
    return UnreadParts::tr("solidParts is not used, because %1").arg(cause);
}

} // namespace

void warnOfUnreadParts(const Scene& scene, const QString& path, std::vector<FileNote>& warnings)
{
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        const QString file = tileset->sourcePath.empty() ? path : QString::fromStdString(tileset->sourcePath);
        for (const auto& [id, tile] : tileset->tiles) {
            if (const QString cause = unreadCause(tile.properties); !cause.isEmpty()) {
                const QString name = QString::fromStdString(tileset->name);
                warnings.push_back({file, UnreadParts::tr("tile %1 of \"%2\"").arg(id).arg(name), cause});
            }
        }
    }
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (const QString cause = unreadCause(prop.properties); !cause.isEmpty())
                warnings.push_back({path, UnreadParts::tr("object %1").arg(prop.id), cause});
        });
    }
}

} // namespace terrace::files
