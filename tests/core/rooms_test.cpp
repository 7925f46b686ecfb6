#include "support/places.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace terrace::test;

/// The linker doesn't mind an #include that goes the wrong way, so this reads the sources.
class RoomsTest : public QObject {
    Q_OBJECT

    /// Each may include itself and the rooms of the ranks before it, so no feature includes another.
    const QList<QStringList> m_ranks{
        {"core/grid"},
        {"core/depth"},
        {"core/model"},
        {"core/art"},
        {"core/draw"},
        {"core/edit"},
        {"core/land"},
        {"core/play"},
        {"core/analysis"},
        {"core/formats"},
        {"core/images"},
        {"core/engines"},
        {"core/reports"},
        {"core/projects"},
        {"core/session"},
        {"core/scripting"},
        {"widgets/theme"},
        {"widgets/forms"},
        {"widgets/canvas"},
        {"widgets/calibration", "widgets/depth", "widgets/export", "widgets/layers", "widgets/links",
         "widgets/painting", "widgets/play", "widgets/project", "widgets/props", "widgets/rules", "widgets/scripts",
         "widgets/solids", "widgets/terrain", "widgets/tilesets", "widgets/types", "widgets/world"},
        {"widgets/window"},
        {"app"},
    };

    /// -1 for no room.
    qsizetype rankOf(const QString& room) const
    {
        const auto rank = std::ranges::find_if(m_ranks, [&](const QStringList& rooms) { return rooms.contains(room); });
        return rank == m_ranks.end() ? -1 : rank - m_ranks.begin();
    }

    /// The room of a header that is named as an #include names it; empty for other libraries' headers.
    static QString roomOf(const QString& header)
    {
        for (const QString& folder : QStringList{"core/", "widgets/"}) {
            if (QFileInfo::exists(sourcePath(folder + header)))
                return folder + header.section('/', 0, 0);
        }
        return QFileInfo::exists(sourcePath("app/" + header)) || header.startsWith("app/") ? "app" : QString();
    }

    bool mayInclude(const QString& room, const QString& header) const
    {
        static const QRegularExpression qt("^(Q[A-Zt]|q[a-z_]+\\.h$)");
        if (header.contains("../"))
            return false;
        if (header.contains(qt))
            return rankOf(room) >= rankOf("core/formats");
        return roomOf(header) == room || rankOf(roomOf(header)) < rankOf(room);
    }

    static QStringList includesOf(const QString& source)
    {
        static const QRegularExpression include("^\\s*#\\s*include\\s*[<\"]([^>\"]+)",
                                                QRegularExpression::MultilineOption);
        QStringList headers;
        for (const QRegularExpressionMatch& match : include.globalMatch(source))
            headers << match.captured(1);
        return headers;
    }

private slots:
    void judgesAnInclude_data()
    {
        QTest::addColumn<QString>("room");
        QTest::addColumn<QString>("header");
        QTest::addColumn<bool>("allowed");
        const auto row = [](const QString& room, const QString& header, bool allowed) {
            QTest::newRow(qPrintable(header + " in " + room)) << room << header << allowed;
        };
        row("core/model", "grid/cell.h", true);
        row("core/model", "model/scene.h", true);
        row("core/grid", "queue", true);
        row("core/formats", "QString", true);
        row("core/grid", "model/scene.h", false);
        row("core/grid", "../model/scene.h", false);
        row("core/analysis", "QString", false);
        row("core/draw", "QtCore/qglobal.h", false);
        row("core/draw", "qglobal.h", false);
        row("core/engines", "session/document.h", false);
        row("core/session", "forms/form.h", false);
        row("widgets/props", "canvas/canvas.h", true);
        row("widgets/props", "depth/parts.h", true);
        row("widgets/props", "depth/depth_panel.h", false);
        row("widgets/canvas", "props/prop_tools.h", false);
        row("widgets/window", "props/prop_tools.h", true);
        row("widgets/window", "app/main.h", false);
    }

    void judgesAnInclude()
    {
        QFETCH(QString, room);
        QFETCH(QString, header);
        QFETCH(bool, allowed);
        QCOMPARE(mayInclude(room, header), allowed);
    }

    void findsIncludes()
    {
        QCOMPARE(includesOf("#include <a>\n  #  include \"b/c.h\"\n// #include <d>\n"), (QStringList{"a", "b/c.h"}));
    }

    void noIncludeGoesTheWrongWay()
    {
        const QDir root(sourcePath({}));
        QStringList faults;
        for (const QString& folder : QStringList{"core", "widgets"}) {
            QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                QFile file(files.next());
                const QString path = root.relativeFilePath(file.fileName());
                const QString room = path.section('/', 0, 1);
                QVERIFY2(rankOf(room) >= 0, qPrintable(path + " is in no known room"));
                QVERIFY(file.open(QIODevice::ReadOnly));
                for (const QString& header : includesOf(QString::fromUtf8(file.readAll()))) {
                    if (!mayInclude(room, header))
                        faults << path + " includes " + header;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

TERRACE_TEST(RoomsTest)
#include "rooms_test.moc"
