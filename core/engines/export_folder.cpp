#include "engines/export_folder.h"

#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "model/job_scope.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace terrace {

namespace {

constexpr const char* writtenListName = ".terrace-export";

QByteArray hashOfBytes(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace

ExportFolder::ExportFolder(const QString& path, const std::vector<ExportFile>& files, SourceFiles sources)
    : m_folder(path)
    , m_files(files)
    , m_sources(std::move(sources))
{
    if (const QFileInfo list(m_folder.filePath(writtenListName)); list.isFile()) {
        for (const QByteArray& line : readFile(list.filePath()).split('\n')) {
            const QString name = QString::fromUtf8(line.mid(line.indexOf(' ') + 1)).trimmed();
            if (!name.isEmpty() && QDir::isRelativePath(name) && !name.contains(".."))
                m_written.insert(name, line.left(line.indexOf(' ')));
        }
    }
    for (const ExportFile& file : files) {
        stopIfCancelled();
        const QByteArray wanted = hashOfBytes(file.bytes);
        const QByteArray present = hashOnDisk(file.name);
        m_wanted.insert(file.name, wanted);
        if (present == wanted) {
            m_unchanged << file.name;
            continue;
        }
        m_sources.checkSpared(m_folder.filePath(file.name));
        if (!present.isEmpty() && !m_written.contains(file.name, present)) {
            checkSameContent(m_folder.filePath(file.name), contentForName(file.name));
            (m_written.contains(file.name, wanted) ? m_kept : m_conflicts) << file.name;
        }
    }
}

/// Empty if nothing is there.
QByteArray ExportFolder::hashOnDisk(const QString& name) const
{
    const QFileInfo file(m_folder.filePath(name));
    if (file.isFile())
        return hashOfBytes(readFile(file.filePath()));
    return file.exists() || file.isSymLink() ? "not a file" : "";
}

void ExportFolder::writeList(const QMultiMap<QString, QByteArray>& hashes) const
{
    QByteArray text;
    for (auto entry = hashes.begin(); entry != hashes.end(); ++entry)
        text += entry.value() + ' ' + entry.key().toUtf8() + '\n';
    writeFile(m_folder.filePath(writtenListName), text);
}

void ExportFolder::write(Overwriting overwriting) const
{
    if (overwriting == Overwriting::Nothing && !m_conflicts.isEmpty()) {
        throw FileError(m_folder.path(), {},
                        QCoreApplication::translate(
                            "Export", "nothing was exported, because these files are not Terrace's or were changed: %1")
                            .arg(m_conflicts.mid(0, 10).join(", ")));
    }
    makeFolder(m_folder.path());
    // If writing is cut short, both the old files and the new ones are still known as ours.
    writeList(m_written + m_wanted);
    for (const ExportFile& file : m_files) {
        stopIfCancelled();
        if (m_unchanged.contains(file.name) || (overwriting != Overwriting::Everything && m_kept.contains(file.name)))
            continue;
        makeFolder(QFileInfo(m_folder.filePath(file.name)).path());
        writeFile(m_folder.filePath(file.name), file.bytes);
    }
    QMultiMap<QString, QByteArray> listed = m_wanted;
    for (const QString& name : m_written.uniqueKeys()) {
        const bool isInside =
            QFileInfo(m_folder.filePath(name)).canonicalFilePath().startsWith(m_folder.canonicalPath() + '/');
        if (m_wanted.contains(name) || !isInside)
            continue;
        if (m_sources.contains(m_folder.filePath(name)) || !m_written.contains(name, hashOnDisk(name))
            || !QFile::remove(m_folder.filePath(name)))
            listed.insert(name, m_written.value(name));
        for (QString parent = QFileInfo(name).path(); parent != "." && m_folder.rmdir(parent);)
            parent = QFileInfo(parent).path();
    }
    writeList(listed);
}

} // namespace terrace
