#pragma once

#include "model/progress.h"
#include "model/references.h"
#include "session/document.h"

#include <QFutureWatcher>
#include <QImage>

namespace terrace {

/// What a list or a world shows of a map, without keeping the map.
struct MapOverview {
    struct Exit {
        Vec2 from{0, 0};
        Reference target{};
        bool isDoor = false;
    };

    QImage picture{};
    Rect frame{}; ///< The scene pixels that the picture shows.
    Grid grid{};
    Rect cells{};
    std::vector<Exit> exits{}; ///< Its references to other maps.
    std::vector<std::pair<int, Point>> props{}; ///< Where each stands, by rising id.
    QString fault{}; ///< Why the map can't be read; empty if it can.

    std::optional<Point> placeOf(int propId) const;
};

/// Makes overviews in the background, one at a time, for the maps that are asked for. Open maps are shown as they are
/// in the editor.
class MapOverviews : public QObject {
    Q_OBJECT

public:
    static constexpr int smallSide = 256; ///< Pixels.
    static constexpr int largeSide = 1536;

    explicit MapOverviews(Session& session);
    ~MapOverviews() override;

    /// The latest that there is, or null. If that is out of date or too small, a new one is made, and `ready` follows.
    /// Only the last few large ones are kept.
    const MapOverview* find(const QString& path, bool large = false);
    /// The same, but it makes none.
    const MapOverview* known(const QString& path) const;
    bool isBusy() const { return m_making.isRunning() || !m_wanted.empty(); }

signals:
    void ready(const QString& path);
    /// What was found before may be out of date.
    void outdated();

private:
    struct Entry {
        MapOverview overview{};
        QString stamp{};
        std::weak_ptr<const Stage> stage{};
        bool isLarge = false;
        bool isChecked = false; ///< Against its map, since anything last changed.
    };

    void doubt(bool sharedFilesToo);
    void startNext();
    void take();

    Session& m_session;
    std::map<QString, Entry> m_entries;
    std::vector<std::pair<QString, bool>> m_wanted; ///< The last is made first. The flag is for a large one.
    QStringList m_large;
    QString m_nextPath; ///< Of the one that is being made.
    Entry m_next;
    std::shared_ptr<ArtLibrary> m_art; ///< Kept while there is work.
    QFutureWatcher<MapOverview> m_making;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
};

} // namespace terrace
