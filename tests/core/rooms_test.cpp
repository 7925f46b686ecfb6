#include "support/places.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace terrace::test;

/// The linker doesn't mind an #include that goes the wrong way, so this reads the sources.
class RoomsTest : public QObject {
    Q_OBJECT

    /// Each may include itself and those before it.
    const QStringList m_rooms{"grid",     "depth",   "model", "art",     "draw",    "edit", "play",
                              "analysis", "formats", "paint", "engines", "widgets", "app"};

    /// The room of a header that is named as an #include names it; empty for other libraries' headers.
    static QString roomOf(const QString& header)
    {
        if (QFileInfo::exists(sourcePath("core/" + header)))
            return header.section('/', 0, 0);
        for (const char* folder : {"widgets", "app"}) {
            if (QFileInfo::exists(sourcePath(folder) + '/' + header) || header.startsWith(QString(folder) + '/'))
                return folder;
        }
        return {};
    }

    bool mayInclude(const QString& room, const QString& header) const
    {
        static const QRegularExpression qt("^(Q[A-Zt]|q[a-z_]+\\.h$)");
        if (header.contains("../"))
            return false;
        if (header.contains(qt))
            return m_rooms.indexOf(room) >= m_rooms.indexOf("formats");
        return m_rooms.indexOf(roomOf(header)) <= m_rooms.indexOf(room);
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
        row("model", "grid/cell.h", true);
        row("model", "model/scene.h", true);
        row("grid", "queue", true);
        row("formats", "QString", true);
        row("grid", "model/scene.h", false);
        row("grid", "../model/scene.h", false);
        row("analysis", "QString", false);
        row("draw", "QtCore/qglobal.h", false);
        row("draw", "qglobal.h", false);
        row("engines", "document/document.h", false);
        row("widgets", "app/main.h", false);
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
                const QString room = folder == "core" ? path.section('/', 1, 1) : folder;
                QVERIFY2(m_rooms.contains(room), qPrintable(path + " is in no known room"));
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
