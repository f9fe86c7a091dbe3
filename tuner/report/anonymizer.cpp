#include "report/anonymizer.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <functional>
#include <string_view>
#include <system_error>
#include <utility>

#include <pwd.h>
#include <unistd.h>

#include "base/files.h"
#include "base/process.h"
#include "core/text.h"

namespace temper {
namespace {

bool is_in_word(const std::string& text, size_t at) {
  return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
}

void replace_words(std::string& text, const std::string& word, std::string_view with) {
  for (size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    const bool follows_escape = at >= 2 && text[at - 2] == '\\';
    if ((is_in_word(text, at - 1) && !follows_escape) || is_in_word(text, at + word.size())) continue;
    text.replace(at, word.size(), with);
    at += with.size() - 1;
  }
}

/// The name of a library or a source is its maker's, and helps with a bug. Any other may be the user's.
std::string file_name_to_keep(const fs::path& path) {
  constexpr std::array known = {".so", ".h", ".hip", ".cpp"};
  const std::string name = path.filename();
  const bool is_known = name.find(".so.") != std::string::npos || std::ranges::count(known, path.extension()) > 0;
  return is_known ? "/" + name : "";
}

std::string without_paths(const std::string& text) {
  constexpr const char* ends = " \t\r\n\"'`(),:;<>[]{}=\\";
  std::string result;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find_first_of(ends, at), text.size());
    const std::string word = text.substr(at, end - at);
    // A compiler's option may come first, as in -I/include.
    const size_t start = word.starts_with('-') ? word.find('/') : word.find_first_not_of(".~");
    const bool is_path = start != std::string::npos && word[start] == '/' && start + 1 < word.size();
    result += is_path && word != "/dev/kfd" ? "<path>" + file_name_to_keep(word) : word;
    const size_t next = std::min(end + (text[end] == '\\' ? 2 : 1), text.size());  // past an escape, such as JSON's \n
    result += text.substr(end, next - end);
    at = next;
  }
  return result;
}

void sort_longest_first(std::vector<std::string>& texts) {
  std::erase_if(texts, [](const std::string& text) { return text.size() < 2; });
  std::ranges::sort(texts, std::greater(), &std::string::size);
}

}  // namespace

Anonymizer::Anonymizer(std::vector<std::string> folders, std::vector<std::string> names)
    : folders_(std::move(folders)), names_(std::move(names)) {
  for (std::string& folder : folders_) folder.erase(folder.find_last_not_of('/') + 1);
  sort_longest_first(folders_);
  sort_longest_first(names_);
}

Anonymizer Anonymizer::for_this_process() {
  std::error_code ignored;
  std::vector<std::string> folders = {fs::current_path(ignored),
                                      fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path()};
  for (char* const* variable = environ; *variable != nullptr; ++variable) {
    const std::string_view assignment = *variable;
    for (const fs::path path : split(assignment.substr(assignment.find('=') + 1), ":")) {
      if (!path.has_parent_path()) continue;
      // A file's own name may be worth keeping.
      const fs::path folder = file_name_to_keep(path).empty() ? path : path.parent_path();
      if (!folder.is_absolute() && !assignment.starts_with("TEMPER_")) continue;
      folders.push_back(folder);
      folders.push_back(fs::canonical(folder, ignored));
    }
  }

  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  const std::string host_name = host.data();
  std::vector<std::string> names = {host_name, host_name.substr(0, host_name.find('.'))};
  for (const char* variable : {"USER", "LOGNAME", "SUDO_USER", "HOSTNAME"})
    names.push_back(environment(variable).value_or(""));
  if (const passwd* user = getpwuid(getuid())) names.emplace_back(user->pw_name);
  return {std::move(folders), std::move(names)};
}

std::string Anonymizer::operator()(std::string text) const {
  for (const std::string& folder : folders_) replace_words(text, folder, "/folder");
  text = without_paths(text);
  for (const std::string& name : names_) replace_words(text, name, "<name>");
  return text;
}

}  // namespace temper
