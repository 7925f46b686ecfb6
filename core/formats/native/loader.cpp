#include "formats/linker.h"
#include "formats/native/additions.h"
#include "formats/native/cell_lines.h"
#include "formats/native/derived_schema.h"
#include "formats/native/native_file.h"
#include "formats/native/type_schema.h"
#include "formats/repair/repair.h"
#include "formats/syntax/document.h"
#include "formats/tiled/kept_settings.h"

#include <utility>

namespace terrace::files {
namespace {

/// Fills what the schema describes from JSON, checking types and ranges, and uses the JSON up.
class Loader {
public:
    template <typename T>
    using Ref = T&;
    static constexpr bool loads = true;

    explicit Loader(const Paths& paths)
        : m_paths(paths)
    {
    }

    /// The first key that the schema didn't ask for.
    const std::optional<Json>& unknownKey() const { return m_unknownKey; }

    template <typename Fill>
    void object(Json& json, Fill&& fill)
    {
        json.expect(Json::Kind::Object);
        Json* outer = std::exchange(m_object, &json);
        fill();
        m_object = outer;
        for (const Json& member : json.items) {
            if (!member.key.empty() && !m_unknownKey)
                m_unknownKey = Json{.place = member.place, .key = member.key};
        }
    }

    template <typename T>
    void member(const char* key, T& value, const std::type_identity_t<T>& /*fallback*/ = {}, Range range = {})
    {
        take(key, [&](Json& json) { load(json, value, range); });
    }

    template <typename Owner>
    void fields(const Fields<Owner>& rows, Owner& owner)
    {
        for (const Field<Owner>& field : rows)
            take(field.key, [&](const Json& json) { field.set(owner, valueFor(field, json)); });
    }

    template <typename Owner>
    void table(const char* key, const Fields<Owner>& rows, Owner& owner)
    {
        take(key, [&](Json& json) { object(json, [&] { fields(rows, owner); }); });
    }

    template <typename Enum>
    void choice(const char* key, Enum& value, std::initializer_list<const char*> words)
    {
        take(key, [&](const Json& json) {
            const auto word = std::find(words.begin(), words.end(), json.text);
            if (word == words.end())
                failValue(json.place, key, json.text);
            value = static_cast<Enum>(word - words.begin());
        });
    }

    void path(const char* key, std::string& value, bool isOpened = true)
    {
        member(key, value);
        if (!value.empty())
            value = isOpened ? m_paths.locate(value) : m_paths.absolute(value);
    }

    void bytes(const char* key, std::string& value)
    {
        take(key, [&](const Json& json) {
            std::optional<std::string> decoded = fromBase64(json.text);
            if (!decoded)
                failValue(json.place, key, json.text);
            value = std::move(*decoded);
        });
    }

    template <typename T>
    void cells(const char* key, CellMap<T>& value, bool /*evenIfEmpty*/)
    {
        member(key, value);
    }

private:
    template <typename Use>
    void take(std::string_view key, Use&& use)
    {
        if (Json* json = m_object->find(key)) {
            use(*json);
            *json = {};
        }
    }

    static FieldValue valueFor(const FieldInfo& field, const Json& json)
    {
        if (json.kind == Json::Kind::Null && field.optional)
            return {};
        if (field.kind == FieldKind::Flag) {
            json.expect(Json::Kind::Flag);
            return json.text == "true";
        }
        json.expect(field.kind == FieldKind::Whole || field.kind == FieldKind::Number ? Json::Kind::Number
                                                                                      : Json::Kind::Text);
        if (field.kind == FieldKind::Whole)
            return static_cast<double>(readWhole(json.place, field.key, json.text, field.range));
        if (field.kind == FieldKind::Number)
            return readNumber(json.place, field.key, json.text, field.range);
        if (!field.accepts(json.text))
            failValue(json.place, field.key, json.text);
        return json.text;
    }

    static void load(Json& json, std::string& text, Range /*range*/)
    {
        json.expect(Json::Kind::Text);
        text = std::move(json.text);
    }

    static void load(Json& json, Colour& colour, Range /*range*/)
    {
        const std::optional<Colour> parsed = parseColour(json.text);
        if (!parsed)
            failValue(json.place, json.key, json.text);
        colour = *parsed;
    }

    static void load(Json& json, TileRef& tile, Range /*range*/)
    {
        const char* end = json.text.data() + json.text.size();
        if (CellWords<TileRef>().read(json.text.data(), end, tile) != end)
            failValue(json.place, json.key, json.text);
    }

    void load(Json& json, Vec2& point, Range range) { tuple(json, range, point.x, point.y); }
    void load(Json& json, Point& point, Range range) { tuple(json, range, point.x, point.y); }
    void load(Json& json, Cell& cell, Range range) { tuple(json, range, cell.x, cell.y); }
    void load(Json& json, Rect& rect, Range range) { tuple(json, range, rect.left, rect.top, rect.right, rect.bottom); }

    void load(Json& json, Extras& extras, Range range)
    {
        load(json, extras.edit(), range);
        m_paths.makeAbsolute(extras.edit());
    }

    void load(Json& json, Property& property, Range /*range*/)
    {
        if (++m_propertyDepth > limits::nesting + 1)
            failTooDeep(json.place);
        object(json, [&] { describe(*this, property); });
        --m_propertyDepth;
    }

    void load(Json& json, PropList& props, Range range)
    {
        for (Json& item : itemsOf(json)) {
            Prop prop;
            load(item, prop, range);
            props.append(std::move(prop));
            item = {};
        }
    }

    template <typename T>
    void load(Json& json, CellMap<T>& value, [[maybe_unused]] Range range)
    {
        json.expect(Json::Kind::Array);
        for (const Json& line : json.items) {
            line.expect(Json::Kind::Text);
            if (!line.text.empty() && !readCellLine(line.text, value)) {
                fail(line.place,
                     QCoreApplication::translate("Files", "\"%1\" is not a line of cells within %2 of the origin")
                         .arg(excerpt(line.text), QString::number(limits::cellCoordinate)));
            }
        }
        if constexpr (std::is_integral_v<T>) {
            value.forEach([&](Cell cell, T held) {
                if (held < range.minimum || held > range.maximum) {
                    fail(json.place,
                         QCoreApplication::translate("Files", "cell %1, %2 holds %3, which is outside %4 to %5")
                             .arg(cell.x)
                             .arg(cell.y)
                             .arg(held)
                             .arg(range.minimum)
                             .arg(range.maximum));
                }
            });
        }
    }

    template <typename T>
    void load(Json& json, std::optional<T>& value, Range range)
    {
        if (json.kind != Json::Kind::Null)
            load(json, value.emplace(), range);
    }

    template <typename T>
    void load(Json& json, Shared<T>& value, Range range)
    {
        load(json, value.edit(), range);
    }

    template <typename T>
    void load(Json& json, std::vector<T>& values, Range range)
    {
        for (Json& item : itemsOf(json))
            load(item, values.emplace_back(), range);
    }

    template <typename T, std::size_t size>
    void load(Json& json, std::array<T, size>& values, Range range)
    {
        std::apply([&](auto&... each) { tuple(json, range, each...); }, values);
    }

    template <typename T>
    void load(Json& json, std::map<int, T>& byId, Range range)
    {
        json.expect(Json::Kind::Object);
        for (Json& item : json.items)
            load(item, byId[readWhole(item.place, json.key, item.key, tileIdRange)], range);
    }

    template <typename T>
    void load(Json& json, T& value, Range range)
    {
        if constexpr (std::is_same_v<T, bool>) {
            json.expect(Json::Kind::Flag);
            value = json.text == "true";
        } else if constexpr (std::is_arithmetic_v<T>) {
            json.expect(Json::Kind::Number);
            value = static_cast<T>(std::is_integral_v<T> ? readWhole(json.place, json.key, json.text, range)
                                                         : readNumber(json.place, json.key, json.text, range));
        } else {
            object(json, [&] { describe(*this, value); });
        }
    }

    template <typename... Numbers>
    void tuple(Json& json, Range range, Numbers&... numbers)
    {
        if (itemsOf(json).size() != sizeof...(numbers))
            failValue(json.place, json.key, writeJson(json));
        auto item = json.items.begin();
        (load(*item++, numbers, range), ...);
    }

    /// The items take the array's key, so that an error in one can name it.
    static std::vector<Json>& itemsOf(Json& json)
    {
        json.expect(Json::Kind::Array);
        for (Json& item : json.items)
            item.key = json.key;
        return json.items;
    }

    const Paths& m_paths;
    Json* m_object = nullptr;
    int m_propertyDepth = 0;
    std::optional<Json> m_unknownKey;
};

QString unknownKeyMessage(const Json& unknownKey)
{
    return QCoreApplication::translate("Files", "this version of Terrace doesn't know \"%1\"")
        .arg(excerpt(unknownKey.key));
}

/// Fails for a version after `newest`.
int takeVersion(Json& root, int newest)
{
    const int version = readWhole(root.place, "version", root.textAt("version"), {1, 1e9});
    if (version > newest) {
        fail({},
             QCoreApplication::translate("Files",
                                         "a newer Terrace saved this, in format version %1; this one reads version %2")
                 .arg(version)
                 .arg(newest));
    }
    std::erase_if(root.items, [](const Json& member) { return member.key == "format" || member.key == "version"; });
    return version;
}

} // namespace

bool isNativeScene(const Json& root)
{
    return root.textAt("format") == "terrace";
}

Scene readNativeScene(Json root, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings,
                      Progress* progress)
{
    const int version = takeVersion(root, nativeVersion);
    Scene scene;
    const Paths paths(path);
    Linker linker(scene, path, art, warnings);
    takeAdditionsIn(root, [&](Place place, const QString& cause) { linker.warn(place, cause); });
    Loader loader(paths);
    loader.object(root, [&] { describe(loader, scene); });
    checkSize(scene.grid, {});
    for (const auto repair : {repairIds, repairLayerTree}) {
        for (const QString& cause : repair(scene))
            linker.warn({}, cause);
    }
    adoptKeptSettings(scene);
    if (version == 1 && scene.depth.order == Order::Tiled) {
        for (Layer& layer : scene.layers)
            layer.keepsPicture = layer.kind != LayerKind::Group;
    }
    report(progress, (1 + parsingShare) / 2);

    if (const std::optional<Json>& unknownKey = loader.unknownKey())
        linker.warn(unknownKey->place, unknownKeyMessage(*unknownKey));
    for (Shared<Tileset>& tileset : std::exchange(scene.tilesets, {}))
        linker.addTileset(std::move(tileset.edit()), {});
    linker.refreshTemplates();
    linker.finish();
    return scene;
}

void readOwnData(std::string_view text, Scene& scene, const Paths& paths)
{
    Json data = parseJson(text);
    Loader loader(paths);
    loader.object(data, [&] { describeOwnData(loader, scene); });
    if (const std::optional<Json>& unknownKey = loader.unknownKey())
        fail({}, unknownKeyMessage(*unknownKey));
}

StoredProject readNativeProject(Json root, const Paths& paths, std::vector<FileNote>& warnings)
{
    if (root.textAt("format") != "terrace-project")
        fail({}, QCoreApplication::translate("Files", "this is not a Terrace project"));
    takeVersion(root, projectVersion);
    StoredProject project;
    Loader loader(paths);
    loader.object(root, [&] { describe(loader, project); });
    if (const std::optional<Json>& unknown = loader.unknownKey())
        warnings.push_back({{}, unknown->place.text(), unknownKeyMessage(*unknown)});
    return project;
}

TypeBook readTypesText(std::string_view text, const Paths& paths)
{
    Json data = parseJson(text);
    TypeBook book;
    Loader loader(paths);
    loader.object(data, [&] { describe(loader, book); });
    return book;
}

} // namespace terrace::files
