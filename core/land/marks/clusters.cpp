#include "land/marks/clusters.h"

#include "model/job_scope.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace terrace {

float squaredDistance(std::span<const float> a, std::span<const float> b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::plus(),
                                 [](float x, float y) { return (x - y) * (x - y); });
}

int nearestRow(const Features& rows, std::span<const float> to)
{
    int nearest = 0;
    float least = std::numeric_limits<float>::max();
    for (int row = 0; row < rows.size(); ++row) {
        if (const float away = squaredDistance(rows[row], to); away < least) {
            least = away;
            nearest = row;
        }
    }
    return nearest;
}

Features meansOf(const Features& rows, std::span<const int> labels, int count)
{
    Features means(rows.length(), count);
    std::vector<float> members(count);
    for (int row = 0; row < rows.size(); ++row) {
        if (labels[row] < 0)
            continue;
        const std::span<float> mean = means[labels[row]];
        const float share = 1 / ++members[labels[row]];
        std::ranges::transform(mean, rows[row], mean.begin(),
                               [&](float was, float value) { return was + (value - was) * share; });
    }
    return means;
}

int compactLabels(std::vector<int>& labels)
{
    std::map<int, int> numbers;
    for (int& label : labels)
        label = label < 0 ? label : numbers.try_emplace(label, static_cast<int>(numbers.size())).first->second;
    return static_cast<int>(numbers.size());
}

std::vector<int> kMeans(const Features& rows, int most)
{
    constexpr int rounds = 4;
    Features means(rows.length());
    std::vector<float> away(rows.size(), std::numeric_limits<float>::max());
    std::vector<int> labels(rows.size());
    for (int seed = 0; means.size() < most && seed < rows.size() && away[seed] > 1e-9F;) {
        for (int row = 0; row < rows.size(); ++row) {
            if (const float distance = squaredDistance(rows[row], rows[seed]); distance < away[row]) {
                away[row] = distance;
                labels[row] = means.size();
            }
        }
        means.add(rows[seed]);
        // As k-means++ does, but by the golden ratio instead of by lot, so that the result is always the same.
        double left = std::accumulate(away.begin(), away.end(), 0.0) * std::fmod(means.size() * 0.6180339887, 1.0);
        for (seed = 0; seed + 1 < rows.size() && (left -= away[seed]) >= 0;)
            ++seed;
    }
    for (int round = 0; round < rounds; ++round) {
        stopIfCancelled();
        const int count = compactLabels(labels);
        means = meansOf(rows, labels, count);
        for (int row = 0; row < rows.size(); ++row)
            labels[row] = nearestRow(means, rows[row]);
    }
    compactLabels(labels);
    return labels;
}

std::vector<std::vector<int>> joinedClusters(const Features& rows, std::vector<int> labels, int most, double sizeWeight)
{
    std::vector<std::vector<int>> levels;
    for (int count = compactLabels(labels); count > 0; --count) {
        if (count <= most)
            levels.push_back(labels);
        const Features means = meansOf(rows, labels, count);
        std::vector<double> sizes(count);
        for (const int label : labels)
            ++sizes[label];
        std::tuple<double, int, int> closest{std::numeric_limits<double>::max(), 0, 0};
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < a; ++b)
                closest = std::min(closest,
                                   {squaredDistance(means[a], means[b])
                                        * std::pow(sizes[a] * sizes[b] / (sizes[a] + sizes[b]), sizeWeight),
                                    a, b});
        }
        const auto [cost, gone, kept] = closest;
        for (int& label : labels)
            label = label == gone ? kept : label - (label > gone ? 1 : 0);
    }
    return levels;
}

} // namespace terrace
