#pragma once

#include <QObject>
#include <QStringList>

namespace terrace {

/// The scenes that were last opened or saved, newest first, kept in the user's settings.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static QStringList paths();
    /// Where a file dialog should begin when nothing suggests a better place.
    static QString folder();

    void add(const QString& path);
    void remove(const QString& path);
    void clear() { store({}); }

signals:
    void changed();

private:
    void store(const QStringList& newPaths);
};

} // namespace terrace
