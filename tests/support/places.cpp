#include "support/places.h"

#include <QCoreApplication>
#include <QDir>

namespace terrace::test {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(TERRACE_SOURCE_DIR)).filePath(relative));
}

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/terrace";
}

QString corpusPath(const QString& relative)
{
    const QDir corpus(sourcePath("../shared/corpus"));
    return corpus.exists() ? QDir::cleanPath(corpus.filePath(relative)) : QString();
}

} // namespace terrace::test
