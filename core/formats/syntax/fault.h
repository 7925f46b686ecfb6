#pragma once

#include "formats/file_error.h"
#include "model/field.h"

#include <QCoreApplication>

namespace terrace::files {

/// Where something stands in a text file, from 1; line 0 is nowhere in particular.
struct Place {
    int line = 0;
    int column = 0;

    QString text() const;
};

/// Throws a FileError that lacks only its path, which `inFile` adds.
[[noreturn]] void fail(Place place, const QString& cause);
[[noreturn]] void failTooDeep(Place place);

/// Runs `work`, and lays the errors that name no file at the door of `path`.
template <typename Work>
auto inFile(const QString& path, Work&& work)
{
    try {
        return work();
    } catch (const FileError& error) {
        if (!error.note().path.isEmpty())
            throw;
        throw FileError(path, error.note().place, error.note().cause);
    }
}

/// A piece of a file, cut short enough for a message.
QString excerpt(std::string_view text);

/// These read the text of the setting called `name`, or fail and say what it should have been.
double readNumber(Place place, std::string_view name, std::string_view text, Range range);
int readWhole(Place place, std::string_view name, std::string_view text, Range range);
[[noreturn]] void failValue(Place place, std::string_view name, std::string_view text);

} // namespace terrace::files
