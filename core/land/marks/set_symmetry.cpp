#include "land/marks/set_symmetry.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace terrace {

SetSymmetry::SetSymmetry(std::span<const int> labels, int marks, int step)
    : m_marks(marks)
    , m_step(step)
{
    for (std::size_t first = 0; first < labels.size(); first += marks)
        ++m_counts[combinationOf(labels.subspan(first, marks))];
}

SetSymmetry::Combination SetSymmetry::combinationOf(std::span<const int> labels)
{
    Combination combination = 0;
    for (const int label : labels)
        combination = combination << 8 | static_cast<std::uint8_t>(label + 1);
    return combination;
}

SetSymmetry::Combination SetSymmetry::turned(Combination combination) const
{
    const int bits = 8 * m_step;
    return combination >> bits | (combination & ((Combination{1} << bits) - 1)) << (8 * m_marks - bits);
}

SetSymmetry::Combination SetSymmetry::familyOf(Combination combination) const
{
    Combination least = combination;
    for (Combination turn = turned(combination); turn != combination; turn = turned(turn))
        least = std::min(least, turn);
    return least;
}

int SetSymmetry::countOf(Combination combination) const
{
    const auto found = m_counts.find(combination);
    return found != m_counts.end() ? found->second : 0;
}

double SetSymmetry::scoreOf(Combination family) const
{
    constexpr double strayCost = 0.35;
    double turns = 0;
    double present = 0;
    double sum = 0;
    double squares = 0;
    for (Combination turn = family; turns == 0 || turn != family; turn = turned(turn)) {
        const double count = countOf(turn);
        ++turns;
        present += count > 0 ? 1 : 0;
        sum += count;
        squares += count * count;
    }
    if (turns == 1 || sum == 0)
        return 0;
    // From 0, where one turn has all the tiles, to 1, where each has as many.
    const double evenness = (sum * sum / squares - 1) / (turns - 1);
    const double even = turns * std::pow(evenness, 2.5);
    return even - strayCost * (present - even);
}

double SetSymmetry::score() const
{
    std::vector<Combination> families;
    families.reserve(m_counts.size());
    for (const auto& entry : m_counts)
        families.push_back(familyOf(entry.first));
    std::ranges::sort(families);
    double sum = 0;
    for (auto family = families.begin(); family != families.end();
         family = std::upper_bound(family, families.end(), *family))
        sum += scoreOf(*family);
    return sum;
}

void SetSymmetry::replace(std::span<const int> before, std::span<const int> after)
{
    if (const auto old = m_counts.find(combinationOf(before)); --old->second == 0)
        m_counts.erase(old);
    ++m_counts[combinationOf(after)];
}

double SetSymmetry::gainOf(std::span<const int> before, std::span<const int> after)
{
    const Combination from = familyOf(combinationOf(before));
    const Combination to = familyOf(combinationOf(after));
    const auto both = [&] { return scoreOf(from) + (to != from ? scoreOf(to) : 0); };
    const double was = both();
    replace(before, after);
    const double now = both();
    replace(after, before); // NOLINT(readability-suspicious-call-argument): this takes it back.
    return now - was;
}

bool SetSymmetry::isStray(std::span<const int> labels) const
{
    const Combination own = combinationOf(labels);
    int balance = 1;
    for (Combination turn = turned(own); turn != own; turn = turned(turn))
        balance += countOf(turn) > 0 ? 1 : -1;
    return balance < 0;
}

} // namespace terrace
