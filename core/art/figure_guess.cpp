#include "art/figure_guess.h"

#include <algorithm>
#include <limits>

namespace terrace {
namespace {

/// Shadows are fainter.
constexpr int figureAlpha = 160;

/// The idle figure in each direction.
std::vector<Picture> idleViews(const Character& character, const ArtLibrary& art)
{
    std::vector<Picture> views;
    views.reserve(character.directions);
    for (int direction = 0; direction < character.directions; ++direction)
        views.push_back(frameOfCharacter(character, direction, character.clip("idle").first, art));
    return views;
}

/// The pixels in which one outline differs from the other's mirror image.
int mirrorMisfit(const Picture& one, const Picture& other)
{
    const Rect a = one.boundsOfAlpha(figureAlpha);
    const Rect b = other.boundsOfAlpha(figureAlpha);
    const Rect compared = a.united({a.left, b.top, a.left + b.width(), b.bottom});
    int misfit = 0;
    for (int y = compared.top; y < compared.bottom; ++y) {
        for (int x = compared.left; x < compared.right; ++x) {
            const bool mirrored = alphaOf(other.at(b.right - 1 - (x - a.left), y)) >= figureAlpha;
            misfit += (alphaOf(one.at(x, y)) >= figureAlpha) != mirrored ? 1 : 0;
        }
    }
    return misfit;
}

double lightnessOfHead(const Picture& view)
{
    const Rect body = view.boundsOfAlpha(figureAlpha);
    double sum = 0;
    int count = 0;
    for (int y = body.top; y < body.top + body.height() / 4; ++y) {
        for (int x = body.left; x < body.right; ++x) {
            if (const Pixel pixel = view.at(x, y); alphaOf(pixel) >= figureAlpha) {
                sum += (pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255);
                ++count;
            }
        }
    }
    return sum / std::max(1, count);
}

} // namespace

Picture frameOfCharacter(const Character& character, int direction, int frame, const ArtLibrary& art)
{
    const int index = direction * character.framesInDirection + frame;
    const bool isLoose = index >= 0 && index < std::ssize(character.frames);
    const PicturePtr picture = art.image(isLoose ? character.frames[index] : character.sheet);
    if (!picture)
        return Picture(character.frameSize);
    const Point spare = picture->size() - character.frameSize;
    return picture->copy(isLoose ? Rect::at({spare.x / 2, spare.y}, character.frameSize)
                                 : character.frameOf(direction, frame));
}

Vec2 guessFoot(const Character& character, const ArtLibrary& art)
{
    Vec2 sum(0);
    for (const Picture& view : idleViews(character, art)) {
        const Rect body = view.boundsOfAlpha(figureAlpha);
        // Seen from above, the nearer foot lies a little below the point between the two.
        sum += body.isEmpty() ? Vec2(view.width() / 2.0, view.height())
                              : Vec2(body.centre().x, body.bottom - body.width() / 6.0);
    }
    return rounded(sum / static_cast<double>(character.directions));
}

double guessFirstDirection(const Character& character, const ArtLibrary& art)
{
    const std::vector<Picture> views = idleViews(character, art);
    const int count = character.directions;
    // Counted in half steps, since four diagonal views have none that faces the viewer.
    int front = 0;
    int leastMisfit = std::numeric_limits<int>::max();
    for (int axis = 0; axis < count; ++axis) {
        int misfit = 0;
        for (int i = 0; i < count; ++i)
            misfit += mirrorMisfit(views[i], views[floorMod(axis - i, count)]);
        if (misfit < leastMisfit) {
            leastMisfit = misfit;
            front = axis;
        }
    }
    if (lightnessOfHead(views[(front + count) / 2 % count]) > lightnessOfHead(views[front / 2]))
        front += count;
    constexpr double south = 90;
    return std::fmod(south + 360 - 180.0 * front / count, 360);
}

double heightOfCharacter(const Character& character, const ArtLibrary& art)
{
    double height = 0;
    for (const Picture& view : idleViews(character, art)) {
        if (const Rect body = view.boundsOfAlpha(figureAlpha); !body.isEmpty())
            height = std::max(height, character.pivot.y - body.top);
    }
    return height * character.scale;
}

} // namespace terrace
