#include "land/marks/labelling.h"

#include "land/marks/set_symmetry.h"
#include "model/job_scope.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace terrace {
namespace {

constexpr int mostTerrains = 20;
/// What a further terrain must add to the symmetry.
constexpr double terrainCost = 0.8;

int countOfLabels(const std::vector<int>& labels)
{
    return labels.empty() ? 0 : std::ranges::max(labels) + 1;
}

} // namespace

Labeller::Labeller(MarkSamples samples, int marks, int step)
    : m_samples(std::move(samples))
    , m_marks(marks)
    , m_step(step)
{
}

std::vector<Labeller::Rival> Labeller::rivalsOf(const std::vector<int>& labels) const
{
    const Features means = meansOf(m_samples.rows, labels, countOfLabels(labels));
    std::set<int> used(labels.begin(), labels.end());
    used.erase(clearLabel);
    std::vector<Rival> rivals(labels.size());
    for (int row = 0; row < m_samples.rows.size(); ++row) {
        if (labels[row] == clearLabel)
            continue;
        const auto away = [&](int label) {
            return std::sqrt(squaredDistance(m_samples.rows[row], means[label])) + 1e-6;
        };
        const double own = away(labels[row]);
        for (const int label : used) {
            if (const double other = away(label);
                label != labels[row] && (other - own) / (other + own) <= rivals[row].margin)
                rivals[row] = {label, (other - own) / (other + own)};
        }
    }
    return rivals;
}

Labelling Labeller::scored(std::vector<int> labels) const
{
    // One terrain beside transparency is a likely reading, and one terrain alone is not.
    const double marginOfOne = std::ranges::count(labels, clearLabel) > 0 ? 0.8 : -0.3;
    double margins = 0;
    double counted = 1e-9;
    const std::vector<Rival> rivals = rivalsOf(labels);
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (labels[row] != clearLabel) {
            margins += rivals[row].label == clearLabel ? marginOfOne : rivals[row].margin;
            ++counted;
        }
    }
    const double symmetry = SetSymmetry(labels, m_marks, m_step).score();
    const double tiles = static_cast<double>(labels.size()) / m_marks;
    const auto terrains = static_cast<double>(std::set(labels.begin(), labels.end()).size());
    return {std::move(labels), symmetry,
            std::max(0.0, symmetry) + (6 + tiles / 10) * margins / counted - terrainCost * terrains};
}

std::vector<int> Labeller::settled(std::vector<int> labels, const std::map<int, int>& fixed) const
{
    for (int round = 0; round < 3; ++round) {
        const std::vector<Rival> rivals = rivalsOf(labels);
        for (int row = 0; row < std::ssize(labels); ++row)
            labels[row] = rivals[row].margin < 0 && !fixed.contains(row) ? rivals[row].label : labels[row];
    }
    return labels;
}

Labelling Labeller::withClustersJoined(Labelling labelling) const
{
    constexpr int nearestTried = 3;
    for (bool improved = true; improved;) {
        stopIfCancelled();
        const int count = compactLabels(labelling.labels);
        const Features means = meansOf(m_samples.rows, labelling.labels, count);
        std::vector<int> best;
        double most = labelling.symmetry - terrainCost;
        for (int gone = 0; gone < count; ++gone) {
            std::multimap<float, int> byDistance;
            for (int kept = 0; kept < count; ++kept)
                byDistance.emplace(squaredDistance(means[gone], means[kept]), kept);
            for (int tried = 0; const auto& [distance, kept] : byDistance) {
                if (kept == gone || ++tried > nearestTried)
                    continue;
                std::vector<int> joined = labelling.labels;
                std::ranges::replace(joined, gone, kept);
                if (const double symmetry = SetSymmetry(joined, m_marks, m_step).score(); symmetry > most) {
                    most = symmetry;
                    best = std::move(joined);
                }
            }
        }
        Labelling next = best.empty() ? labelling : scored(std::move(best));
        improved = next.score > labelling.score;
        if (improved)
            labelling = std::move(next);
    }
    return labelling;
}

Features Labeller::deviationsOf(const std::vector<int>& rows, bool pooled) const
{
    Features own(m_samples.rows.length());
    std::vector<int> marks;
    std::vector<int> tiles;
    for (const int row : rows) {
        own.add(m_samples.rows[row]);
        marks.push_back(row % m_marks);
        tiles.push_back(row / m_marks);
    }
    const Features bySlot = meansOf(own, marks, m_marks);
    for (int i = 0; i < own.size(); ++i)
        std::ranges::transform(own[i], bySlot[marks[i]], own[i].begin(), std::minus());
    const int tileCount = compactLabels(tiles);
    const Features byTile = meansOf(own, tiles, tileCount);
    for (int i = 0; pooled && i < own.size(); ++i)
        std::ranges::copy(byTile[tiles[i]], own[i].begin());
    return own;
}

Labelling Labeller::withClustersSplit(Labelling labelling) const
{
    constexpr int mostParts = 4;
    constexpr double leastGain = 7;
    for (int label = 0; label < countOfLabels(labelling.labels) && countOfLabels(labelling.labels) < mostTerrains;
         ++label) {
        stopIfCancelled();
        const Labelling before = labelling;
        const int count = countOfLabels(before.labels);
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(before.labels); ++row) {
            if (before.labels[row] == label)
                rows.push_back(row);
        }
        double most = 0;
        for (const bool pooled : {false, true}) {
            const Features deviations = deviationsOf(rows, pooled);
            for (const std::vector<int>& parts :
                 joinedClusters(deviations, kMeans(deviations, 3 * mostParts), mostParts, 1)) {
                std::vector<int> split = before.labels;
                for (std::size_t i = 0; i < rows.size(); ++i)
                    split[rows[i]] = parts[i] == 0 ? label : count + parts[i] - 1;
                const double symmetry = SetSymmetry(split, m_marks, m_step).score();
                if (const double gain = symmetry - before.symmetry - leastGain * std::ranges::max(parts); gain > most) {
                    most = gain;
                    labelling = {std::move(split), symmetry, before.score + gain};
                }
            }
        }
    }
    return labelling;
}

Labelling Labeller::completed(Labelling labelling, const std::map<int, int>& fixed) const
{
    // A set that is meant to be turned has each combination once.
    if (labelling.symmetry <= 0)
        return labelling;
    std::vector<int>& labels = labelling.labels;
    const std::vector<Rival> rivals = rivalsOf(labels);
    std::multimap<double, int> closestFirst;
    for (int row = 0; row < std::ssize(labels); ++row) {
        if (rivals[row].label != clearLabel && !fixed.contains(row))
            closestFirst.emplace(rivals[row].margin, row);
    }
    SetSymmetry symmetry(labels, m_marks, m_step);
    for (int round = 0; round < 2; ++round) {
        for (const auto& [margin, row] : closestFirst) {
            const std::span<int> own =
                std::span(labels).subspan(static_cast<std::size_t>(row - row % m_marks), m_marks);
            std::vector<int> other(own.begin(), own.end());
            other[row % m_marks] = rivals[row].label;
            const double cost = 0.5 + 8 * std::max(0.0, margin);
            if (const double gain = symmetry.gainOf(own, other); gain > cost) {
                symmetry.replace(own, other);
                labels[row] = rivals[row].label;
                labelling.symmetry += gain;
                labelling.score += (gain - cost) / 2;
            }
        }
    }
    return labelling;
}

Labelling Labeller::best() const
{
    constexpr int smallClusters = 48;
    constexpr std::size_t refined = 3;
    Features drawn(m_samples.rows.length());
    for (int row = 0; row < m_samples.rows.size(); ++row) {
        if (!m_samples.isClear[row])
            drawn.add(m_samples.rows[row]);
    }
    const std::vector<int> small = kMeans(drawn, smallClusters);
    std::vector<Labelling> tried{scored(std::vector(m_samples.isClear.size(), clearLabel))};
    if (drawn.size() > 0)
        tried.clear();
    for (const double sizeWeight : {1.0, 0.4}) {
        for (const std::vector<int>& level : joinedClusters(drawn, small, mostTerrains, sizeWeight)) {
            stopIfCancelled();
            std::vector<int> labels;
            for (auto next = level.begin(); const bool isClear : m_samples.isClear)
                labels.push_back(isClear ? clearLabel : *next++);
            tried.push_back(scored(std::move(labels)));
        }
    }
    std::ranges::stable_sort(tried, std::greater(), &Labelling::score);
    tried.erase(std::ranges::unique(tried, {}, &Labelling::labels).begin(), tried.end());
    tried.resize(std::min(tried.size(), refined));
    for (Labelling& each : tried) {
        each = std::max(withClustersJoined(scored(settled(each.labels))), withClustersJoined(each),
                        [](const Labelling& a, const Labelling& b) { return a.score < b.score; });
        each = completed(std::move(each));
    }
    return std::ranges::max(tried, {}, &Labelling::score);
}

std::vector<int> Labeller::byExamples(std::vector<int> labels, const std::map<int, int>& corrections) const
{
    const Features means = meansOf(m_samples.rows, labels, countOfLabels(labels));
    for (int row = 0; row < m_samples.rows.size(); ++row) {
        float nearest = labels[row] == clearLabel ? std::numeric_limits<float>::max()
                                                  : squaredDistance(m_samples.rows[row], means[labels[row]]);
        for (const auto& [example, label] : corrections) {
            const float away = squaredDistance(m_samples.rows[row], m_samples.rows[example]);
            if (!m_samples.isClear[row] && !m_samples.isClear[example] && away <= nearest) {
                nearest = away;
                labels[row] = label;
            }
        }
    }
    return labels;
}

Labelling Labeller::corrected(const std::vector<int>& labels, const std::map<int, int>& corrections) const
{
    // A correction may mean a slip, a terrain that was missed, or two that are one.
    std::vector<int> joined = labels;
    for (const auto& [row, label] : corrections) {
        const int was = labels[row];
        if (was != clearLabel
            && std::ranges::none_of(corrections, [&](const auto& other) { return other.second == was; }))
            std::ranges::replace(joined, was, label);
    }
    const auto withCorrections = [&](std::vector<int> changed) {
        for (const auto& [row, label] : corrections)
            changed[row] = label;
        return changed;
    };
    const std::vector<int> learnt = withCorrections(byExamples(labels, corrections));
    std::vector<Labelling> tried;
    for (const std::vector<int>& each :
         {learnt, settled(learnt, corrections), withCorrections(joined), withCorrections(labels)})
        tried.push_back(completed(scored(each), corrections));
    // A designer who corrects one mark seldom means that its whole terrain should go.
    tried[2].score -= 2 * terrainCost;
    return std::ranges::max(tried, {}, &Labelling::score);
}

std::vector<bool> Labeller::doubtsIn(const std::vector<int>& labels) const
{
    constexpr double closeCall = 0.12;
    const SetSymmetry symmetry(labels, m_marks, m_step);
    const bool isSymmetric = symmetry.score() > 4;
    const std::vector<Rival> rivals = rivalsOf(labels);
    std::vector<bool> doubts(labels.size());
    for (std::size_t first = 0; first < labels.size(); first += m_marks) {
        const std::span<const Rival> own = std::span(rivals).subspan(first, m_marks);
        for (std::size_t i = 0; i < own.size(); ++i)
            doubts[first + i] = own[i].margin < closeCall;
        if (isSymmetric && symmetry.isStray(std::span(labels).subspan(first, m_marks)))
            doubts[first + (std::ranges::min_element(own, {}, &Rival::margin) - own.begin())] = true;
    }
    return doubts;
}

} // namespace terrace
