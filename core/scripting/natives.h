#pragma once

#include "scripting/scene_slot.h"

#include <functional>
#include <map>
#include <tuple>

namespace terrace {

/// A script's value as a C++ one. A point is `{x, y}`, a rectangle also has `width` and `height`, and a ThingRef is
/// an array of its members.
void fromScript(const QVariant& value, ThingRef& ref);
void fromScript(const QVariant& value, Cell& cell);
void fromScript(const QVariant& value, Vec2& point);
void fromScript(const QVariant& value, Rect& rect);
void fromScript(const QVariant& value, TileRef& tile);
void fromScript(const QVariant& value, std::string& text);
void fromScript(const QVariant& value, int& number);

template <typename T>
void fromScript(const QVariant& value, T& other)
{
    other = value.value<T>();
}

template <typename T>
void fromScript(const QVariant& value, std::shared_ptr<T>& handle)
{
    handle = value.value<std::shared_ptr<T>>();
    if (!handle)
        throw ScriptError(ScriptError::tr("An argument is missing, or is of the wrong type."));
}

template <typename T>
void fromScript(const QVariant& value, std::vector<T>& list)
{
    for (const QVariant& item : value.toList())
        fromScript(item, list.emplace_back());
}

template <typename T>
T scriptValue(const QVariant& value)
{
    T result{};
    fromScript(value, result);
    return result;
}

QVariant toScript(Cell cell);
QVariant toScript(Vec2 point);
QVariant toScript(const Rect& rect);
QVariant toScript(TileRef tile);
QVariant toScript(const std::string& text);
QVariant toScript(const QStringList& list);

template <typename T>
QVariant toScript(const T& other)
{
    return QVariant::fromValue(other);
}

template <typename T>
QVariant toScript(const std::vector<T>& list)
{
    QVariantList items;
    for (const T& item : list)
        items.push_back(toScript(item));
    return items;
}

/// The functions on which resources/scripting builds the interface that scripts see.
class Natives {
public:
    struct Native {
        std::function<QVariant(const QVariantList&)> run;
        bool needsMainThread = false;
    };

    /// A later one of the same name takes its place.
    template <typename Function>
    void add(const QString& name, Function function)
    {
        m_table[name] = {wrapped(std::function(std::move(function))), false};
    }

    /// For one that touches documents or widgets.
    template <typename Function>
    void addOnMain(const QString& name, Function function)
    {
        m_table[name] = {wrapped(std::function(std::move(function))), true};
    }

    const std::map<QString, Native>& table() const { return m_table; }

private:
    template <typename Result, typename... Arguments>
    static std::function<QVariant(const QVariantList&)> wrapped(std::function<Result(Arguments...)> function)
    {
        return [function = std::move(function)]([[maybe_unused]] const QVariantList& given) {
            std::tuple<std::decay_t<Arguments>...> arguments;
            std::apply(
                [&](auto&... each) {
                    [[maybe_unused]] qsizetype next = 0;
                    (fromScript(given.value(next++), each), ...);
                },
                arguments);
            if constexpr (std::is_void_v<Result>) {
                std::apply(function, arguments);
                return QVariant();
            } else {
                return toScript(std::apply(function, arguments));
            }
        };
    }

    std::map<QString, Native> m_table;
};

void addSettingNatives(Natives& natives);
void addPropertyNatives(Natives& natives);
void addLayerNatives(Natives& natives);
void addCellNatives(Natives& natives);
void addTilesetNatives(Natives& natives);
void addWorldNatives(Natives& natives);
void addFileNatives(Natives& natives);
void addImageNatives(Natives& natives);
void addAssetNatives(Natives& natives);

} // namespace terrace
