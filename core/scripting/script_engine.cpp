#include "scripting/script_engine.h"

#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "scripting/relay.h"

#include <QDir>
#include <QLoggingCategory>
#include <QMetaEnum>
#include <QScopeGuard>
#include <QUrl>

namespace terrace {
namespace {

/// Qt's names for keys, buttons, alignments and so on.
QVariantMap qtConstants()
{
    QVariantMap all;
    for (int i = 0; i < Qt::staticMetaObject.enumeratorCount(); ++i) {
        const QMetaEnum each = Qt::staticMetaObject.enumerator(i);
        for (int key = 0; key < each.keyCount(); ++key) {
            if (const QString name = each.key(key); name.front().isUpper())
                all[name] = each.value(key);
        }
    }
    return all;
}

/// Empty for a place in Terrace's own interface, or in the console.
QString placeInFile(const QString& url, const QString& line)
{
    const QString path = QUrl(url).toLocalFile();
    return path.isEmpty() ? QString() : ScriptError::tr("%1, line %2").arg(QDir::toNativeSeparators(path), line);
}

QString placeOfError(const QJSValue& error)
{
    QString place = placeInFile(error.property("fileName").toString(), error.property("lineNumber").toString());
    for (const QString& frame : error.property("stack").toString().split('\n')) {
        if (const QString where = frame.section('@', 1); place.isEmpty())
            place = placeInFile(where.section(':', 0, -2), where.section(':', -1));
    }
    return place;
}

} // namespace

ScriptEngine::ScriptEngine(const Natives& natives, Relay& relay)
    : m_relay(relay)
{
    QStringList names;
    for (const auto& [name, native] : natives.table()) {
        names << name;
        m_natives.push_back(native);
    }
    // The engine would remark on other people's correct code.
    QLoggingCategory::setFilterRules("qt.qml.compiler.warning=false");
    m_engine.installExtensions(QJSEngine::TranslationExtension | QJSEngine::GarbageCollectionExtension);
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
    m_main = m_engine.importModule(":/scripting/main.js");
    const QJSValue result = m_main.isError()
        ? m_main
        : m_main.property("install").call({m_engine.globalObject(), m_engine.newQObject(this),
                                           m_engine.toScriptValue(toScript(names)),
                                           m_engine.toScriptValue(qtConstants())});
    if (result.isError())
        fail(result, result.property("fileName").toString() + ':' + result.property("lineNumber").toString());
}

void ScriptEngine::runFile(const QString& path)
{
    const QByteArray bytes = readFile(path);
    m_engine.globalObject().setProperty("__filename", path);
    const auto forget = qScopeGuard([&] { m_engine.globalObject().deleteProperty("__filename"); });
    if (!path.endsWith(".mjs", Qt::CaseInsensitive)) {
        evaluateText(QTextStream(bytes).readAll(), path);
        return;
    }
    const QJSValue module = m_engine.importModule(path);
    if (m_engine.hasError())
        fail(m_engine.catchError(), QDir::toNativeSeparators(path));
    if (module.isError() || m_engine.isInterrupted())
        fail(module, QDir::toNativeSeparators(path));
}

QString ScriptEngine::evaluate(const QString& text)
{
    return m_main.property("shown").call({evaluateText(text, {})}).toString();
}

QJSValue ScriptEngine::evaluateText(const QString& text, const QString& path)
{
    QStringList frames; // Each is "function:line:column:file".
    QJSValue result = m_engine.evaluate(text, path, 1, &frames);
    if (frames.isEmpty() && !result.isError() && !m_engine.isInterrupted())
        return result;
    const QString frame = frames.value(0);
    fail(result, placeInFile(frame.section(':', 3), frame.section(':', 1, 1)));
}

QVariant ScriptEngine::enter(const QString& entry, const QVariantList& arguments)
{
    const QJSValue outcome = m_main.property("enter").call({entry, m_engine.toScriptValue(arguments)});
    if (m_engine.isInterrupted() || outcome.isError())
        fail(outcome);
    if (outcome.hasOwnProperty("thrown"))
        fail(outcome.property("thrown"), outcome.property("file").toString());
    return outcome.property("result").toVariant();
}

void ScriptEngine::fail(const QJSValue& thrown, const QString& knownPlace) const
{
    if (m_engine.isInterrupted())
        throw ScriptError(ScriptError::tr("The script was stopped."));
    const QString own = thrown.isError() ? placeOfError(thrown) : QString();
    throw ScriptError((own + knownPlace).isEmpty()
                          ? thrown.toString()
                          : FileNote{own.isEmpty() ? knownPlace : own, {}, thrown.toString()}.message());
}

QJSValue ScriptEngine::callNative(int index, const QJSValue& arguments)
{
    try {
        const Natives::Native& native = m_natives.at(index);
        const QVariantList given = arguments.toVariant().toList();
        QVariant result;
        if (native.needsMainThread)
            m_relay.onMainThread([&] { result = native.run(given); });
        else
            result = native.run(given);
        return m_engine.toScriptValue(result);
    } catch (const FileError& error) {
        m_engine.throwError(error.message());
    } catch (const std::exception& error) {
        m_engine.throwError(QString::fromUtf8(error.what()));
    }
    return {};
}

} // namespace terrace
