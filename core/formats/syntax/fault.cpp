#include "formats/syntax/fault.h"

#include "formats/syntax/text.h"
#include "model/limits.h"

#include <cmath>

namespace terrace::files {

QString Place::text() const
{
    constexpr int longLine = 200;
    if (column > longLine)
        return QCoreApplication::translate("Files", "line %1, column %2").arg(line).arg(column);
    return line > 0 ? QCoreApplication::translate("Files", "line %1").arg(line) : QString();
}

void fail(Place place, const QString& cause)
{
    throw FileError({}, place.text(), cause);
}

void failTooDeep(Place place)
{
    fail(place,
         QCoreApplication::translate("Files", "things are nested too deeply; the limit is %1").arg(limits::nesting));
}

QString excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    const QString start = QString::fromStdString(std::string(text.substr(0, longest))).simplified();
    return text.size() > longest ? start + QChar(0x2026) : start;
}

double readNumber(Place place, std::string_view name, std::string_view text, Range range)
{
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        fail(place,
             QCoreApplication::translate("Files", "\"%1\" must be a number, not \"%2\"")
                 .arg(excerpt(name), excerpt(text)));
    }
    if (*number < range.minimum || *number > range.maximum) {
        fail(place,
             QCoreApplication::translate("Files", "\"%1\" is %2, but must be from %3 to %4")
                 .arg(excerpt(name), excerpt(text), excerpt(numberText(range.minimum)),
                      excerpt(numberText(range.maximum))));
    }
    return *number;
}

int readWhole(Place place, std::string_view name, std::string_view text, Range range)
{
    const double number = readNumber(place, name, text, range);
    if (number != std::floor(number)) {
        fail(place,
             QCoreApplication::translate("Files", "\"%1\" must be a whole number, not %2")
                 .arg(excerpt(name), excerpt(text)));
    }
    return static_cast<int>(number);
}

void failValue(Place place, std::string_view name, std::string_view text)
{
    fail(place, QCoreApplication::translate("Files", "\"%1\" can't be \"%2\"").arg(excerpt(name), excerpt(text)));
}

} // namespace terrace::files
