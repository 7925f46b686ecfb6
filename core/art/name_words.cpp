#include "art/name_words.h"

namespace terrace {
namespace {

enum class Sign { Gap, Digit, Capital, Letter };

/// The bytes of other alphabets count as small letters.
Sign signOf(unsigned char byte)
{
    if (byte >= '0' && byte <= '9')
        return Sign::Digit;
    if (byte >= 'A' && byte <= 'Z')
        return Sign::Capital;
    return (byte >= 'a' && byte <= 'z') || byte >= 0x80 ? Sign::Letter : Sign::Gap;
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name)
{
    std::vector<std::string> words;
    Sign before = Sign::Gap;
    for (const char byte : name) {
        const Sign sign = signOf(byte);
        if (sign != Sign::Gap) {
            if (sign != before && (before != Sign::Capital || sign != Sign::Letter))
                words.emplace_back();
            words.back() += sign == Sign::Capital ? static_cast<char>(byte - 'A' + 'a') : byte;
        }
        before = sign;
    }
    return words;
}

bool isNumberWord(std::string_view word)
{
    return !word.empty() && signOf(word.front()) == Sign::Digit;
}

} // namespace terrace
