#pragma once

#include "scripting/desk.h"
#include "scripting/natives.h"
#include "scripting/relay.h"

#include <QPointer>

#include <atomic>

namespace terrace {

class ScriptEngine;

/// Something that a script has registered.
struct Offer {
    enum Kind { Action, Tool, MapFormat, TilesetFormat, Check, Target, MenuItem };

    Kind kind = Action;
    QString id{};
    QVariantMap facts{}; ///< Such as its `name`; see resources/scripting/offers.js.

    QString text(const char* key) const { return facts.value(key).toString(); }
};

/// Runs scripts on the documents of a desk. A script works on copies of their scenes: when it returns, its changes
/// become one undo step, and when it throws or is stopped they are dropped. The engine starts when it is first needed.
class ScriptHost final : public QObject {
    Q_OBJECT

public:
    enum Level { Plain, Warning, Error };
    /// What becomes of the changes of one call. A drafted one goes on from the draft that is shown.
    enum class Changes { Committed, Drafted, Dropped };

    explicit ScriptHost(Desk& desk, QObject* parent = nullptr);
    ~ScriptHost() override;

    /// Add to them before any script runs.
    Natives& natives() { return m_natives; }
    void setArguments(const QStringList& arguments) { m_arguments = arguments; }
    void setWaiter(Relay::Work waiter) { m_waiter = std::move(waiter); }

    /// Forgets all that scripts did, and runs the extensions in these folders. Each one's error is `said`.
    /// Not while `isRunning`.
    void loadExtensions(const QStringList& folders);

    /// These throw ScriptError, also while `isBusy`.
    void runFile(const QString& path);
    QString evaluate(const QString& text);
    /// Calls one of the entries of resources/scripting/entries.js.
    QVariant enter(const QString& entry, const QVariantList& arguments = {}, const QString& stepName = {},
                   Changes changes = Changes::Committed);

    bool hasStarted() const { return m_engine != nullptr; }
    bool isRunning() const { return m_depth > 0; }
    /// A script that waits for the user is running, but not busy.
    bool isBusy() const { return m_isCommitting || (m_relay && m_relay->scriptHasTurn()); }
    void stop();

    /// Makes an undo step of what scripts have changed so far.
    void commit();
    /// Takes up what was done to the documents meanwhile.
    void catchUp();

    std::vector<Offer> offers(Offer::Kind kind) const;
    /// The scripts' copy of an open document.
    SlotPtr slotOf(Document& document);
    /// Throws ScriptError if it has none.
    Document& documentOf(const SceneSlot& slot) const;

signals:
    void said(terrace::ScriptHost::Level level, const QString& text);
    void offersChanged();
    void aboutToReload();
    /// The outermost call begins or has ended.
    void runningChanged();

private:
    struct Copy {
        QPointer<Document> document;
        SlotPtr slot;
        Scene scene; ///< These two are as the slot began.
        Selection selection;
    };

    void addOwnNatives();
    void addDeskNatives();
    void run(const QString& stepName, Changes changes, const std::function<void(ScriptEngine&)>& work);
    void endRun();
    void stopEngine();
    void follow(Copy& copy) const;

    Desk& m_desk;
    Natives m_natives;
    QStringList m_arguments;
    Relay::Work m_waiter;
    std::unique_ptr<Relay> m_relay;
    std::unique_ptr<ScriptEngine> m_engine;
    std::vector<Copy> m_copies;
    int m_documentsSeen = 0;
    std::vector<Offer> m_offers;
    bool m_offersChanged = false;
    QString m_stepName;
    Changes m_changes = Changes::Committed;
    int m_depth = 0;
    bool m_isCommitting = false;
};

/// A read-only slot with the document's scene, for a format, a check or a target.
SlotPtr snapshotOf(const Document& document);

} // namespace terrace
