#pragma once

#include <QString>

#include <string>
#include <unordered_map>
#include <vector>

namespace faultline {

/// Splits names and text into word stems and numbers them: "parseDates" and "date_parser" share two.
class Vocabulary {
public:
    /// `text` must outlive the vocabulary, which keeps the answer.
    const std::vector<int>& wordsOf(std::string_view text);
    std::vector<int> wordsOf(const QString& text);

    int size() const { return int(m_spellings.size()); }
    /// The word as it was first met, rather than its stem.
    QString spelling(int word) const { return QString::fromStdString(m_spellings[word]); }

private:
    std::vector<int> split(std::string_view text);

    std::unordered_map<std::string, int> m_stems;
    std::vector<std::string> m_spellings;
    std::unordered_map<std::string_view, std::vector<int>> m_splits;
};

} // namespace faultline
