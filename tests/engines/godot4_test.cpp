#include "draw/framing.h"
#include "engines/exported.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

using namespace terrace;
using namespace terrace::test;

/// Draws a scene of Godot 4 by the rules of its documentation, as far as an export uses them.
class GodotReader {
public:
    explicit GodotReader(const Exported& exported)
    {
        static const QRegularExpression attribute("(\\w+)=\"([^\"]*)\"");
        for (const QString& line : QString::fromUtf8(readFile(exported.path("scene.tscn"))).split('\n')) {
            if (line.startsWith('[')) {
                m_sections.push_back({{"section", line.mid(1).section(' ', 0, 0)}});
                for (const QRegularExpressionMatch& match : attribute.globalMatch(line))
                    m_sections.back()[match.captured(1)] = match.captured(2);
            } else if (line.contains(" = ")) {
                m_sections.back()[line.section(" = ", 0, 0)] = line.section(" = ", 1);
            }
        }
        for (const Section& section : m_sections) {
            if (section["section"] == "ext_resource" && section["type"] == "Texture2D")
                m_textures[section["id"]] = loadPicture(exported.path(section["path"]));
            else if (section["section"] == "sub_resource")
                m_resources[section["id"]] = &section;
            else if (section.contains("parent"))
                m_children[section["parent"]].push_back(&section);
        }
    }

    Picture draw(const Rect& view)
    {
        m_picture = Picture(view.size());
        drawChildren(".", false, -Vec2(view.topLeft()));
        return m_picture;
    }

private:
    using Section = QMap<QString, QString>;

    static Vec2 pairIn(const QString& value, int first = 0)
    {
        const QStringList numbers = value.section('(', 1).remove(')').split(',');
        return {numbers.value(first).toDouble(), numbers.value(first + 1).toDouble()};
    }

    static QString idIn(const QString& reference) { return reference.section('"', 1, 1); }

    /// A corner between two pixels would blur or shift the art, so it is drawn far off.
    void drawRegion(const Section& node, const QString& texture, Vec2 from, Vec2 size, Vec2 corner)
    {
        Picture art = m_textures.at(idIn(texture)).copy(Rect::at(rounded(from), rounded(size)));
        for (Pixel& pixel : std::span(art.row(0), node.contains("modulate") ? art.rect().area() : 0))
            pixel = faded(pixel, roundToInt(pairIn(node["modulate"], 2).y * 255));
        m_picture.draw(art, rounded(corner) + (lengthOf(corner - Vec2(rounded(corner))) < 0.01 ? 0 : 50));
    }

    void drawChildren(const QString& path, bool sortsByY, Vec2 origin)
    {
        std::vector<const Section*> children = m_children[path];
        if (sortsByY)
            std::ranges::stable_sort(children, {}, [](const Section* node) { return pairIn((*node)["position"]).y; });
        for (const Section* child : children) {
            const Section& node = *child;
            const Vec2 at = origin + pairIn(node["position"]);
            if (node["type"] == "Sprite2D")
                drawRegion(node, node["texture"], pairIn(node["region_rect"]), pairIn(node["region_rect"], 2),
                           at + pairIn(node["offset"]));
            else if (node["type"] == "TileMapLayer")
                drawTileMap(node, at);
            drawChildren(path == "." ? node["name"] : path + '/' + node["name"], node["y_sort_enabled"] == "true", at);
        }
    }

    /// TileMapLayer.map_to_local
    static Vec2 middleOf(Point cell, const Section& tileSet)
    {
        const int shape = tileSet["tile_shape"].toInt();
        const int layout = tileSet["tile_layout"].toInt();
        const int across = tileSet["tile_offset_axis"].toInt();
        Vec2 place = cell;
        if (shape != 0 && layout == 5)
            place = {(cell.x - cell.y) / 2.0, cell.x + cell.y};
        else if (shape != 0 && (floorMod(cell[1 - across], 2) == 1) == (layout == 0))
            place[across] += 0.5;
        place[1 - across] *= shape == 0 ? 1 : shape == 1 ? 0.5 : 0.75;
        return (place + 0.5) * pairIn(tileSet["tile_size"]);
    }

    void drawTileMap(const Section& node, Vec2 origin)
    {
        const Section& tileSet = *m_resources.at(idIn(node["tile_set"]));
        const QByteArray data = QByteArray::fromBase64(idIn(node["tile_map_data"]).toLatin1());
        std::vector<std::tuple<double, double, int>> cells;
        for (qsizetype at = 2; at < data.size(); at += 12) {
            const auto number = [&](int index) {
                return qFromLittleEndian<qint16>(data.constData() + at + 2 * qsizetype{index});
            };
            const Vec2 middle = middleOf({number(0), number(1)}, tileSet);
            cells.emplace_back(middle.y, middle.x, number(2));
        }
        std::ranges::sort(cells);
        for (const auto& [y, x, id] : cells) {
            const Section& source = *m_resources.at(idIn(tileSet["sources/" + QString::number(id)]));
            const Vec2 size = pairIn(source["texture_region_size"]);
            drawRegion(node, source["texture"], pairIn(source["margins"]), size,
                       origin + Vec2(x, y) - size / 2.0 - pairIn(source["0:0/0/texture_origin"]));
        }
    }

    std::vector<Section> m_sections;
    std::map<QString, Picture> m_textures;
    std::map<QString, const Section*> m_resources;
    std::map<QString, std::vector<const Section*>> m_children;
    Picture m_picture;
};

class Godot4Test : public QObject {
    Q_OBJECT

    static Picture redrawn(const Exported& exported, const Rect& view) { return GodotReader(exported).draw(view); }

private slots:
    // E1 and E3 too.
    void itsFilesRedrawTheScene_data()
    {
        QTest::addColumn<QString>("scene");
        QStringList names = hexLayoutNames() << "village"
                                             << "island"
                                             << "lab";
        for (const NamedGrid& each : allGrids())
            names << each.name;
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }
    void itsFilesRedrawTheScene()
    {
        QFETCH(QString, scene);
        const auto stage = namedStage(scene);
        const Exported exported(*stage, "godot");
        QCOMPARE(wrongShare(redrawn(exported, artFrame(*stage)), renderView(*stage, artFrame(*stage))), 0);
        if (hexLayoutNames().contains(scene) || scene == "village" || scene == "island")
            QVERIFY(readFile(exported.path("scene.tscn")).contains("TileMapLayer"));
    }

    // E2
    void hexStepsAreKeptOrSpritesStandIn()
    {
        const Exported fits(*clutter(hexagonalGrid(Shifted::Rows, 64, 64, 26), Order::Exact, 1).stage(), "godot");
        QVERIFY(readFile(fits.path("scene.tscn")).contains("tile_size = Vector2i(64, 60)"));
        QVERIFY(fits.result.warnings.filter("sprites").isEmpty());

        const Exported misfit(*clutter(hexagonalGrid(Shifted::Rows, 64, 64, 28), Order::Exact, 1).stage(), "godot");
        QVERIFY(!readFile(misfit.path("scene.tscn")).contains("TileMapLayer"));
        QVERIFY(!misfit.result.warnings.filter("sprites").isEmpty());
    }
};

TERRACE_TEST(Godot4Test)
#include "godot4_test.moc"
