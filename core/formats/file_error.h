#pragma once

#include <QString>

#include <stdexcept>

namespace terrace {

/// Something about a file that the user should hear. The words are already translated.
struct FileNote {
    enum class Kind { Other, MissingTileset, MissingTemplate, MissingPicture };

    QString path{};
    QString place{}; ///< Such as "line 12"; empty for the whole file.
    QString cause{};
    Kind kind = Kind::Other;

    /// "path, place: cause"
    QString message() const;
    bool operator==(const FileNote&) const = default;
};

/// The one error that readers and writers throw.
class FileError : public std::runtime_error {
public:
    FileError(const QString& path, const QString& place, const QString& cause);

    const FileNote& note() const { return m_note; }
    QString message() const { return m_note.message(); }

private:
    FileNote m_note;
};

} // namespace terrace
