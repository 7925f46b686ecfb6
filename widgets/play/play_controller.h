#pragma once

#include "forms/action_row.h"
#include "play/play_view.h"

#include <QPointer>

namespace terrace {

/// Starts and stops games on the current canvas. Its actions are the Play menu.
class PlayController : public QObject {
    Q_OBJECT

public:
    /// Makes a map's canvas the current one. False if it can't be opened; the user has then been told.
    using ShowMap = std::function<bool(const QString& path)>;

    /// `current` gives null while no scene is open.
    PlayController(std::function<Canvas*()> current, QObject* parent, ShowMap showMap = {});

    /// Null while nothing is played.
    PlayView* view() const { return m_view; }
    void stop();
    void setCrowd(int count) { m_options.crowd = count; }

    /// The first row starts and stops.
    ActionRows runningActions();
    ActionRows lookActions();
    ActionRows explorationActions();

signals:
    void changed();

private:
    /// The player begins at the prop `arrivalId`, if that is given.
    void start(bool endless, int arrivalId = 0);
    void passDoor(const Reference& target);
    ActionRow toggle(ActionRow row, bool& option);
    QString needsGame() const;
    void loadMasks(bool merge);
    void saveMasks();

    std::function<Canvas*()> m_current;
    ShowMap m_showMap;
    PlayOptions m_options;
    QPointer<PlayView> m_view;
};

} // namespace terrace
