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

    QString m_path;
    QSaveFile m_file;
};

void writeFile(const QString& path, QByteArrayView bytes);

/// Also makes the folders above it. Throws FileError.
void makeFolder(const QString& path);

/// Throws FileError if a file of this size is past the limit.
void checkFileSize(const QString& path, qint64 bytes);

/// The whole of a regular file. Throws FileError.
QByteArray readFile(const QString& path);

} // namespace terrace
