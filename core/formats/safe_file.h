#pragma once

#include <QByteArray>
#include <QSaveFile>

namespace terrace {

/// Writes a file that appears whole on `commit`, or not at all. Every call may throw FileError.
class SafeFile {
public:
    explicit SafeFile(const QString& path);

    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail();

    QSaveFile m_file;
};

void writeFile(const QString& path, QByteArrayView bytes);

/// The whole of a regular file. Throws FileError.
QByteArray readFile(const QString& path);

} // namespace terrace
