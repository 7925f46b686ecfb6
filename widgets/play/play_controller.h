#pragma once

#include "forms/action_row.h"
#include "play/play_view.h"

#include <QPointer>

namespace terrace {

/// Starts and stops games on the current canvas. Its actions are the Play menu.
class PlayController : public QObject {
    Q_OBJECT

public:
    /// `current` gives null while no scene is open.
    PlayController(std::function<Canvas*()> current, QObject* parent);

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
    void start(bool endless);
    ActionRow toggle(ActionRow row, bool& option);
    QString needsGame() const;
    void loadMasks(bool merge);
    void saveMasks();

    std::function<Canvas*()> m_current;
    PlayOptions m_options;
    QPointer<PlayView> m_view;
};

} // namespace terrace
