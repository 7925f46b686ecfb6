#pragma once

#include <span>
#include <vector>

namespace terrace {

/// Rows of numbers, all of one length, which are compared by their distance.
class Features {
public:
    explicit Features(std::size_t length = 1, std::size_t rows = 0)
        : m_length(length)
        , m_values(length * rows)
    {
    }

    int size() const { return static_cast<int>(m_values.size() / m_length); }
    std::size_t length() const { return m_length; }
    std::span<const float> operator[](int row) const { return {&m_values[row * m_length], m_length}; }
    std::span<float> operator[](int row) { return {&m_values[row * m_length], m_length}; }
    void add(std::span<const float> row) { m_values.insert(m_values.end(), row.begin(), row.end()); }

private:
    std::size_t m_length;
    std::vector<float> m_values;
};

float squaredDistance(std::span<const float> a, std::span<const float> b);
int nearestRow(const Features& rows, std::span<const float> to);

/// The mean of the rows of each label below `count`. A negative label counts for none.
Features meansOf(const Features& rows, std::span<const int> labels, int count);

/// A label for each row, by k-means from seeds that lie far apart. There are fewer than `most` if rows repeat.
std::vector<int> kMeans(const Features& rows, int most);

/// Joins the clusters two at a time, down to one, and gives the labels after each step that leaves at most `most`.
/// With a `sizeWeight` of 1 this is Ward's method; with less, a small cluster that lies far off is kept for longer.
std::vector<std::vector<int>> joinedClusters(const Features& rows, std::vector<int> labels, int most,
                                             double sizeWeight);

/// Numbers the labels that are not negative from 0, in the order in which they are met, and returns how many there are.
int compactLabels(std::vector<int>& labels);

} // namespace terrace
