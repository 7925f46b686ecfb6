#pragma once

#include "model/scene.h"

#include <QString>
#include <QStringList>

namespace terrace {

/// Words to look for, in any letter case. Each must occur in a name, a class, or a property as `name=value`.
class Search {
public:
    explicit Search(const QString& text);

    bool isEmpty() const { return m_words.isEmpty(); }
    /// A prop is also found by what its tile says, and by its id as `#12`. From the bottom layer up.
    std::vector<int> props(const Scene& scene) const;
    /// A tile is also found by its file's name, its terrains, and its id.
    std::vector<int> tiles(const Tileset& tileset) const;

private:
    bool matches(const std::string& text) const;

    QStringList m_words;
};

} // namespace terrace
