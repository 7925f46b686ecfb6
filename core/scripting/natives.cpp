#include "scripting/natives.h"

#include "model/limits.h"

#include <cmath>

namespace terrace {
namespace {

double memberOf(const QVariantMap& value, const char* key, double limit)
{
    bool isNumber = false;
    const double number = value.value(key).toDouble(&isNumber);
    checkRange(key, isNumber ? number : std::nan(""), -limit, limit);
    return number;
}

int wholeMemberOf(const QVariantMap& value, const char* key)
{
    return static_cast<int>(memberOf(value, key, limits::pixelCoordinate));
}

} // namespace

void fromScript(const QVariant& value, ThingRef& ref)
{
    const QVariantList parts = value.toList();
    ref = {scriptValue<SlotPtr>(parts.value(0)), static_cast<ThingRef::Kind>(parts.value(1).toInt()),
           parts.value(2).toInt(), parts.value(3).toInt()};
}

void fromScript(const QVariant& value, Cell& cell)
{
    const QVariantMap members = value.toMap();
    cell = {static_cast<int>(memberOf(members, "x", limits::cellCoordinate)),
            static_cast<int>(memberOf(members, "y", limits::cellCoordinate))};
}

void fromScript(const QVariant& value, Vec2& point)
{
    const QVariantMap members = value.toMap();
    point = {memberOf(members, "x", limits::pixelCoordinate), memberOf(members, "y", limits::pixelCoordinate)};
}

void fromScript(const QVariant& value, Rect& rect)
{
    const QVariantMap members = value.toMap();
    rect = Rect::at({wholeMemberOf(members, "x"), wholeMemberOf(members, "y")},
                    {wholeMemberOf(members, "width"), wholeMemberOf(members, "height")});
}

void fromScript(const QVariant& value, TileRef& tile)
{
    tile = {static_cast<std::uint32_t>(value.toLongLong())};
}

void fromScript(const QVariant& value, std::string& text)
{
    text = value.toString().toStdString();
}

void fromScript(const QVariant& value, int& number)
{
    const double exact = value.toDouble();
    checkRange(ScriptError::tr("A whole number"), exact, std::numeric_limits<int>::min(),
               std::numeric_limits<int>::max());
    number = static_cast<int>(exact);
}

QVariant toScript(Cell cell)
{
    return QVariantMap{{"x", cell.x}, {"y", cell.y}};
}

QVariant toScript(Vec2 point)
{
    return QVariantMap{{"x", point.x}, {"y", point.y}};
}

QVariant toScript(const Rect& rect)
{
    return QVariantMap{{"x", rect.left}, {"y", rect.top}, {"width", rect.width()}, {"height", rect.height()}};
}

QVariant toScript(TileRef tile)
{
    return static_cast<double>(tile.bits);
}

QVariant toScript(const std::string& text)
{
    return QString::fromStdString(text);
}

QVariant toScript(const QStringList& list)
{
    return QVariantList(list.begin(), list.end());
}

} // namespace terrace
