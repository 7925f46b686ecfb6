#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

#include <functional>

namespace terrace {

/// Takes the bytes of a file, a part at a time.
using ByteSink = std::function<void(QByteArrayView)>;
using FileMaker = std::function<void(const ByteSink&)>;

/// Where the files of an export go. Their names are relative to its folder.
class ExportSink {
public:
    virtual ~ExportSink() = default;

    /// `make` may write other files meanwhile. Of several files with one name, only the first is made.
    void stream(const QString& name, const FileMaker& make)
    {
        if (claim(name))
            take(name, make);
    }
    void add(const QString& name, QByteArrayView bytes)
    {
        stream(name, [&](const ByteSink& write) { write(bytes); });
    }
    /// For a file that the engine goes on to rewrite, such as import settings: one that is there already stays.
    void seed(const QString& name, QByteArrayView bytes)
    {
        if (claim(name))
            takeSeed(name, bytes);
    }
    const QSet<QString>& names() const { return m_names; }

    /// Absolute; empty if the files go to no folder.
    virtual QString folder() const { return {}; }
    /// The absolute path of a file that an earlier export left in the folder; empty if none did.
    virtual QString earlier(const QString& /*name*/) const { return {}; }

private:
    bool claim(const QString& name)
    {
        const qsizetype known = m_names.size();
        m_names << name;
        return m_names.size() > known;
    }
    virtual void take(const QString& name, const FileMaker& make) = 0;
    virtual void takeSeed(const QString& name, QByteArrayView bytes) = 0;

    QSet<QString> m_names;
};

} // namespace terrace
