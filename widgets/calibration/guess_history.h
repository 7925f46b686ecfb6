#pragma once

#include "art/calibration/calibration.h"

#include <QUndoStack>

#include <functional>

namespace terrace {

/// The changes that a user has made to a grid in the calibration dialog.
class GuessHistory final : public QUndoStack {
public:
    struct State {
        GridGuess guess{};
        bool isMeasured = false;

        bool operator==(const State&) const = default;
    };

    /// `restore` shows the state that an undo or a redo leads to.
    GuessHistory(std::function<void(const State&)> restore, QObject* parent);

    /// Forgets every change.
    void startFrom(const State& state);
    /// Notes a state that is already shown. The changes of one `drag`, which is any number but 0, undo together.
    void record(const State& state, int drag);

private:
    class Change;

    void goTo(const State& state);

    std::function<void(const State&)> m_restore;
    State m_shown;
};

} // namespace terrace
