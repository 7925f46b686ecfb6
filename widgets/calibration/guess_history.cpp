#include "calibration/guess_history.h"

#include <utility>

namespace terrace {

class GuessHistory::Change final : public QUndoCommand {
public:
    Change(GuessHistory& history, const State& before, const State& after, int drag)
        : m_history(history)
        , m_before(before)
        , m_after(after)
        , m_drag(drag)
    {
    }

    void undo() override { m_history.goTo(m_before); }
    void redo() override { m_history.goTo(m_after); }
    int id() const override { return m_drag == 0 ? -1 : m_drag; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Change*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    GuessHistory& m_history;
    State m_before;
    State m_after;
    int m_drag;
};

GuessHistory::GuessHistory(std::function<void(const State&)> restore, QObject* parent)
    : QUndoStack(parent)
    , m_restore(std::move(restore))
{
}

void GuessHistory::startFrom(const State& state)
{
    clear();
    m_shown = state;
}

void GuessHistory::record(const State& state, int drag)
{
    if (const State before = std::exchange(m_shown, state); before != state)
        push(new Change(*this, before, state, drag));
}

void GuessHistory::goTo(const State& state)
{
    if (std::exchange(m_shown, state) != state)
        m_restore(state);
}

} // namespace terrace
