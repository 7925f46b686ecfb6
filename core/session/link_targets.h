#pragma once

#include "model/progress.h"
#include "model/references.h"
#include "session/document.h"

#include <QElapsedTimer>
#include <QPointer>

#include <unordered_map>

namespace terrace {

/// What a prop is called: its name, or else its class, or else its shape and its id.
QString titleOf(const Scene& scene, const Prop& prop);
/// What a map is called: its file's name without the ending.
QString mapTitle(const QString& path);
QString mapTitle(const Document& document);

/// What a reference leads to.
struct LinkTarget {
    enum class State { None, Found, Reading, NoThing, NoMap };

    State state = State::None;
    QString thing{};
    QString map{}; ///< Empty for the map that holds the reference.

    bool isDangling() const { return state == State::NoThing || state == State::NoMap; }
    /// Such as "Trapdoor in cellar".
    QString words() const;
};

LinkTarget targetIn(const Scene& scene, int propId);

/// Finds the targets of references. An open map counts as it is now; one that is closed is read in the background.
class LinkTargets : public QObject {
    Q_OBJECT

public:
    explicit LinkTargets(std::function<std::vector<Document*>()> openMaps, QObject* parent = nullptr);
    ~LinkTargets() override;

    /// Cheap enough for every frame.
    LinkTarget find(const Document& holder, const Reference& target);
    /// Null unless that map is open.
    Document* openMap(const std::string& path) const;
    /// For when maps have been opened, closed, changed or saved.
    void lookAgain();

signals:
    /// `find` may have a new answer.
    void changed();

private:
    using Titles = std::unordered_map<int, QString>;

    struct Map {
        QPointer<Document> open{};
        QElapsedTimer sinceLook{};
        QString stamp{};
        bool isReading = false;
        std::optional<Titles> titles{}; ///< Nothing for a file that can't be read.
    };

    void look(const std::string& path, Map& map);

    std::function<std::vector<Document*>()> m_openMaps;
    std::map<std::string, Map> m_maps;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
};

} // namespace terrace
