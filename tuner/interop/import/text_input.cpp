#include "interop/import/text_input.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>

#include <fcntl.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/text.h"

namespace temper::import {
namespace {

constexpr size_t head_bytes = size_t{1} << 18;
constexpr size_t longest_line = size_t{1} << 16;

/// How many bytes of UTF-16 hold whole characters.
size_t whole_characters(std::string_view bytes, bool is_big_endian) {
  const size_t size = bytes.size() / 2 * 2;
  const bool ends_within_pair = size >= 2 && (bytes[size - (is_big_endian ? 2 : 1)] & 0xFC) == 0xD8;
  return ends_within_pair ? size - 2 : size;
}

}  // namespace

TextInput::TextInput(const fs::path& path) : name_(path.string()), file_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_.is_open()) text_ = to_unix_text(read_file(path));  // which throws, with the cause and a suggestion
}

TextInput::TextInput(std::string_view bytes, std::string name) : name_(std::move(name)), text_(to_unix_text(bytes)) {}

bool TextInput::read_more() {
  if (!file_.is_open()) return false;
  std::array<char, 1 << 16> chunk{};
  const ssize_t count = read(file_.get(), chunk.data(), chunk.size());
  if (count < 0 && errno == EINTR) return true;
  if (count < 0) throw InputError({name_}, "cannot be read: " + last_system_error(), "name a file");
  if (count == 0) file_ = FileDescriptor();
  undecoded_.append(chunk.data(), count);

  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  if (!mark_) {
    if (undecoded_.size() < utf8_mark.size() && count > 0) return true;
    const bool is_utf16 = undecoded_.starts_with("\xFE\xFF") || undecoded_.starts_with("\xFF\xFE");
    mark_ = undecoded_.starts_with(utf8_mark) || is_utf16 ? undecoded_.substr(0, is_utf16 ? 2 : 3) : "";
    undecoded_.erase(0, mark_->size());
    if (!is_utf16) mark_ = utf8_mark;
  }
  const size_t size = *mark_ == utf8_mark ? undecoded_.size() : whole_characters(undecoded_, *mark_ == "\xFE\xFF");
  const std::string decoded = to_utf8(*mark_ + undecoded_.substr(0, size));
  undecoded_.erase(0, size);
  for (const char c : decoded) {
    if (c != '\n' || !follows_return_) text_ += c == '\r' ? '\n' : c;
    follows_return_ = c == '\r';
  }
  return true;
}

std::string_view TextInput::head() {
  while (text_.size() < head_bytes && read_more()) continue;
  fits_in_head_ = text_.size() < head_bytes;
  return std::string_view(text_).substr(0, head_bytes);
}

std::string TextInput::whole(size_t limit) {
  while (text_.size() <= limit && read_more()) continue;
  if (text_.size() > limit) throw InputError({name_}, "is larger than the limit of " + format_bytes(limit), "split it");
  return std::exchange(text_, {});
}

std::optional<std::string_view> TextInput::next_line() {
  size_t end = text_.find('\n', taken_);
  while (end == std::string::npos) {
    text_.erase(0, std::max(std::exchange(taken_, 0), text_.size() - std::min(text_.size(), longest_line)));
    const size_t searched = text_.size();
    if (read_more()) {
      end = text_.find('\n', searched);
    } else if (text_.empty()) {
      return std::nullopt;
    } else {
      end = text_.size();
      text_ += '\n';
    }
  }
  if (line_ < INT_MAX) ++line_;
  const size_t begin = std::max(std::exchange(taken_, end + 1), end - std::min(end, longest_line));
  return std::string_view(text_).substr(begin, end - begin);
}

std::string plain_text(std::string_view text) {
  std::string plain;
  while (true) {
    const auto at = static_cast<size_t>(std::ranges::find_if(text, [](char c) { return c == '\xC2' || c == '\x1B'; }) -
                                        text.begin());
    plain += text.substr(0, at);
    if (at == text.size()) return plain;
    text.remove_prefix(at);
    const size_t end = text.starts_with("\x1B[") ? text.find_first_not_of("0123456789;", 2) : std::string_view::npos;
    if (end != std::string_view::npos && text[end] == 'm') {
      text.remove_prefix(end + 1);
    } else {
      const bool is_space = text.starts_with("\xC2\xA0");
      plain += is_space ? ' ' : text[0];
      text.remove_prefix(is_space ? 2 : 1);
    }
  }
}

}  // namespace temper::import
