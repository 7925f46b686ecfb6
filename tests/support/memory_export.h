#pragma once

#include "engines/export.h"
#include "engines/exporters.h"

#include <algorithm>

namespace terrace::test {

struct ExportFile {
    QString name;
    QByteArray bytes;
};

/// An export that is kept in memory.
struct ExportResult final : ExportSink {
    std::vector<ExportFile> files;
    QStringList warnings;

    /// Empty if there is no such file.
    QByteArray file(const QString& name) const
    {
        const auto found = std::ranges::find(files, name, &ExportFile::name);
        return found != files.end() ? found->bytes : QByteArray();
    }

private:
    void take(const QString& name, const FileMaker& make) override
    {
        QByteArray bytes;
        make([&](QByteArrayView part) { bytes.append(part); });
        files.push_back({name, bytes});
    }

    void takeSeed(const QString& name, QByteArrayView bytes) override { files.push_back({name, bytes.toByteArray()}); }
};

inline ExportResult exportInMemory(const Stage& stage, const Exporter& exporter)
{
    ExportResult result;
    result.warnings = exportScene(stage, exporter, result);
    return result;
}

} // namespace terrace::test
