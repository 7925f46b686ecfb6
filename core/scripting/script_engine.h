#pragma once

#include "scripting/natives.h"

#include <QJSEngine>

namespace terrace {

class Relay;

/// One JavaScript engine with Terrace's interface in it. It lives on the relay's script thread. Whatever a script
/// throws comes out as a ScriptError that names file and line.
class ScriptEngine final : public QObject {
    Q_OBJECT

public:
    ScriptEngine(const Natives& natives, Relay& relay);

    /// A name that ends in `.mjs` is a module.
    void runFile(const QString& path);
    /// Returns the result as the console shows it.
    QString evaluate(const QString& text);
    /// Calls one of the `entries` of resources/scripting/entries.js.
    QVariant enter(const QString& entry, const QVariantList& arguments);
    /// From any thread.
    void setStopped(bool stopped) { m_engine.setInterrupted(stopped); }

    Q_INVOKABLE QJSValue callNative(int index, const QJSValue& arguments);

private:
    QJSValue evaluateText(const QString& text, const QString& path);
    [[noreturn]] void fail(const QJSValue& thrown, const QString& knownPlace = {}) const;

    Relay& m_relay;
    std::vector<Natives::Native> m_natives;
    QJSEngine m_engine;
    QJSValue m_main;
};

} // namespace terrace
