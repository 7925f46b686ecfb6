#pragma once

#include "art/memo.h"
#include "art/picture.h"
#include "model/tileset.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace terrace {

/// Decoded pictures, kept outside the scene and shared by all its copies. Safe to use from any thread.
class ArtLibrary {
public:
    /// Gives an empty picture for a file that is missing, and throws std::runtime_error, in words for the user, for one
    /// that can't be decoded. It ignores the colour key.
    using Decoder = std::function<Picture(const ImageRef&)>;

    explicit ArtLibrary(Decoder decode);

    /// With its colour key applied; null if it can't be had.
    PicturePtr image(const ImageRef& source) const;
    /// Why a picture that is there can't be had; empty if it can, or is missing.
    std::string fault(const ImageRef& source) const;
    /// One tile's whole frame; null if it can't be had.
    PicturePtr tile(const Tileset& tileset, int tileId) const;

    /// Drops what was decoded from a file, so that it is read again.
    void forget(const std::string& path);
    /// Rises at each `forget`: whatever was made from the pictures before is out of date.
    int generation() const { return m_generation; }

    /// For one pass over many scenes, in which no file changes: from now on they share their tilesets, their guessed
    /// solids and their looks through `memo`. Call it before the library is used.
    void shareBetweenScenes() { m_memo = std::make_unique<Memo>(); }
    /// Null unless scenes share.
    Memo* memo() const { return m_memo.get(); }
    /// If it holds more than so many pixels, drops the pictures that nobody uses.
    void trim(std::int64_t pixels);

private:
    struct Entry {
        PicturePtr whole;
        std::string fault;
        std::map<std::array<int, 4>, PicturePtr> parts;
    };
    using Key = std::tuple<std::string, std::size_t, std::optional<std::uint32_t>>;

    Entry& entryFor(const ImageRef& source) const;

    Decoder m_decode;
    mutable std::mutex m_mutex;
    mutable std::map<Key, Entry> m_entries;
    std::atomic<int> m_generation = 0;
    std::unique_ptr<Memo> m_memo;
};

} // namespace terrace
