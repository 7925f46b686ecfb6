#include "spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace terrace {
namespace {

/// How many letters must be added, dropped or replaced.
int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int replaced = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString likeliestWord(const QString& typed, const QStringList& words)
{
    const QString plain = typed.toLower().remove('-');
    QString best;
    int fewest = 3;
    for (const QString& word : words) {
        const QString bare = QString(word).remove('-');
        const int slips = plain.size() >= 3 && bare.startsWith(plain) ? 0 : editDistance(plain, bare);
        if (slips < fewest) {
            fewest = slips;
            best = word;
        }
    }
    return best;
}

} // namespace terrace
