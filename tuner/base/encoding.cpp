#include "base/encoding.h"

namespace temper {
namespace {

void append_utf8(std::string& text, char32_t code) {
  const int continuations = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  constexpr unsigned lead[] = {0x00, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[continuations] | code >> 6 * continuations);
  for (int i = continuations - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return std::string(bytes);

  const auto unit = [&](size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + big_endian]) | static_cast<unsigned char>(bytes[at + !big_endian])
                                                                    << 8;
  };
  std::string text;
  for (size_t at = 2; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    const bool starts_pair = (code & 0xFC00) == 0xD800 && at + 3 < bytes.size();
    if (starts_pair) code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at += 2) & 0x3FF));
    append_utf8(text, code);
  }
  return text;
}

std::string to_unix_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  return text;
}

}  // namespace temper
