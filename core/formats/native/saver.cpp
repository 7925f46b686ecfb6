#include "formats/native/additions.h"
#include "formats/native/cell_lines.h"
#include "formats/native/derived_schema.h"
#include "formats/native/native_file.h"
#include "formats/native/type_schema.h"

#include <utility>

namespace terrace::files {
namespace {

template <typename T>
bool isSame(const T& a, const T& b)
{
    return a == b;
}

/// g++ 12 wrongly warns of a null pointer where `==` is given an empty list of numbers.
bool isSame(const std::vector<int>& a, const std::vector<int>& b)
{
    return std::ranges::equal(a, b, std::equal_to());
}

/// Turns what the schema describes into JSON, leaving out defaults.
class Saver {
public:
    template <typename T>
    using Ref = const T&;
    static constexpr bool loads = false;

    /// With `renumbering`, single tiles name their tileset by its place in that scene's list.
    explicit Saver(const Paths& paths, const Scene* renumbering = nullptr)
        : m_paths(paths)
        , m_renumbering(renumbering)
    {
    }

    /// The object that `fill` describes.
    template <typename Fill>
    Json object(bool oneLine, Fill&& fill)
    {
        Json json = Json::object(oneLine);
        Json* outer = std::exchange(m_object, &json);
        fill();
        m_object = outer;
        return json;
    }

    template <typename T>
    void member(const char* key, const T& value, const std::type_identity_t<T>& fallback = {}, Range /*range*/ = {})
    {
        if (!isSame(value, fallback))
            m_object->add(key, save(value));
    }

    template <typename Owner>
    void fields(const Fields<Owner>& rows, const Owner& owner)
    {
        static const Owner plain{};
        for (const Field<Owner>& field : rows) {
            if (const FieldValue value = field.get(owner); value != field.get(plain))
                m_object->add(field.key, std::visit([&](const auto& held) { return save(held); }, value));
        }
    }

    template <typename Owner>
    void table(const char* key, const Fields<Owner>& rows, const Owner& owner)
    {
        if (Json json = object(true, [&] { fields(rows, owner); }); !json.items.empty())
            m_object->add(key, std::move(json));
    }

    template <typename Enum>
    void choice(const char* key, Enum value, std::initializer_list<const char*> words)
    {
        if (value != Enum{})
            member(key, std::string(std::data(words)[static_cast<std::size_t>(value)]));
    }

    void path(const char* key, const std::string& value, bool /*isOpened*/ = true)
    {
        if (!value.empty())
            member(key, m_paths.relative(value));
    }

    void bytes(const char* key, const std::string& value) { member(key, toBase64(value)); }

    template <typename T>
    void cells(const char* key, const CellMap<T>& value, bool evenIfEmpty)
    {
        if (evenIfEmpty || !value.isEmpty())
            m_object->add(key, save(value));
    }

private:
    static Json save(std::monostate) { return {}; }
    static Json save(const std::string& text) { return Json::ofText(text); }
    static Json save(Colour colour) { return Json::ofText(toText(colour)); }
    Json save(Vec2 point) { return list(std::array{point.x, point.y}); }
    Json save(Point point) { return list(std::array{point.x, point.y}); }
    Json save(Cell cell) { return list(std::array{cell.x, cell.y}); }
    Json save(const Rect& rect) { return list(std::array{rect.left, rect.top, rect.right, rect.bottom}); }

    Json save(TileRef tile)
    {
        for (std::size_t i = 0; m_renumbering && i < m_renumbering->tilesets.size(); ++i) {
            if (m_renumbering->tilesets[i]->id == tile.tilesetId()) {
                tile = TileRef::of(static_cast<int>(i) + 1, tile.tileId(), tile.flags());
                break;
            }
        }
        std::array<char, 2 * longestCellWord> word{};
        return Json::ofText({word.data(), CellWords<TileRef>().write(word.data(), tile)});
    }

    Json save(const Extras& extras)
    {
        Markup markup = *extras;
        m_paths.makeRelative(markup);
        return save(markup);
    }

    Json save(const PropList& props)
    {
        Json json = Json::array();
        props.forEach([&](const Prop& prop) { json.items.push_back(save(prop)); });
        return json;
    }

    template <typename T>
    Json save(const CellMap<T>& value)
    {
        return cellLines(value);
    }

    template <typename T>
    Json save(const std::optional<T>& value)
    {
        return value ? save(*value) : Json();
    }

    template <typename T>
    Json save(const Shared<T>& value)
    {
        return save(*value);
    }

    template <typename T>
    Json save(const std::map<int, T>& byId)
    {
        Json json = Json::object();
        for (const auto& [id, value] : byId)
            json.add(std::to_string(id), save(value));
        return json;
    }

    template <typename T>
    Json save(const T& value)
    {
        if constexpr (std::is_same_v<T, bool>)
            return Json::ofFlag(value);
        else if constexpr (std::is_arithmetic_v<T>)
            return Json::ofNumber(value);
        else if constexpr (std::ranges::range<T>)
            return list(value);
        else
            return object(!spreadsOverLines<T>, [&] { describe(*this, value); });
    }

    template <typename List>
    Json list(const List& values)
    {
        Json json = Json::array();
        for (const auto& value : values)
            json.items.push_back(save(value));
        json.oneLine = json.items.empty() || json.items.front().kind != Json::Kind::Object;
        return json;
    }

    const Paths& m_paths;
    const Scene* m_renumbering;
    Json* m_object = nullptr;
};

/// The first two keys share a line, so that the head of a file says all that is needed to recognise it.
std::string textWithHead(const Json& root, const std::string& format, int version)
{
    std::string text = writeJson(root);
    const std::string head = R"({"format": ")" + format + R"(", "version": )" + std::to_string(version);
    text.replace(0, 1, root.items.empty() ? head : head + ',');
    text += '\n';
    return text;
}

} // namespace

std::string writeNativeScene(const Scene& scene, const QString& path, Progress* progress)
{
    const Paths paths(path);
    Saver saver(paths);
    Json root = saver.object(false, [&] { describe(saver, scene); });
    setAdditionsApart(root);
    report(progress, 0.5);
    return textWithHead(root, "terrace", nativeVersion);
}

std::string writeOwnData(const Scene& scene, const Paths& paths)
{
    Saver saver(paths, &scene);
    const Json data = saver.object(true, [&] { describeOwnData(saver, scene); });
    return data.items.empty() ? std::string() : writeJson(data);
}

std::string writeNativeProject(const StoredProject& project, const Paths& paths)
{
    Saver saver(paths);
    return textWithHead(saver.object(false, [&] { describe(saver, project); }), "terrace-project", projectVersion);
}

std::string writeTypesText(const TypeBook& book, const Paths& paths)
{
    Saver saver(paths);
    return writeJson(saver.object(true, [&] { describe(saver, book); }));
}

} // namespace terrace::files
