#include "space/first_release.h"

#include <array>
#include <string_view>
#include <vector>

#include "space/source_files.h"

namespace temper {
namespace {

constexpr const char* prelude = "temper/core.h";

struct Amendment {
  std::string_view old_text;
  std::string_view new_text;
};

constexpr std::array amendments = {
    // The emulator's headers are always today's. They include the dialect, which must be the one that the rest has.
    Amendment{"temper/emulator_mma.h", "temper/emulator/mma.h"},
    Amendment{"temper/emulator_ptx.h", "temper/emulator/ptx.h"},
    Amendment{"temper/language.h", "temper/core/language.h"},
    // An activation that an epilogue does not know would be left out.
    Amendment{R"(  if constexpr (cfg::activation == name("silu")))",
              R"(  if constexpr (cfg::activation == name("gelu_tanh")) {
    using T = decltype(x);
    return x < -32 ? T(0) : x / (1 + exp(x * (T(-1.59576912160573071176) - T(0.07135481627260024878) * x * x)));
  }
  if constexpr (cfg::activation == name("silu")))"}};

std::vector<std::string> builtin_names_in(std::string_view text) {
  constexpr std::string_view opening = "\"temper/";
  std::vector<std::string> names;
  for (size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1))
    names.emplace_back(text.substr(at + 1, text.find('"', at + 1) - at - 1));
  return names;
}

void add_header(const std::string& path, TemplateFiles& files) {
  const std::optional<std::string> text = files.texts.contains(path) ? std::nullopt : read_first_release_header(path);
  if (!text) return;
  files.texts[path] = *text;
  for (const std::string& name : builtin_names_in(*text)) add_header(name, files);
}

}  // namespace

std::optional<std::string> read_first_release_header(const std::string& path) {
  if (path == "temper/language.h") return "#include \"temper/core/language.h\"\n";
  std::optional<std::string> text =
      read_embedded("0.1.0/" + (path == "temper/core/language.h" ? "temper/language.h" : path));
  for (const auto& [old_text, new_text] : amendments) {
    if (const size_t at = text ? text->find(old_text) : std::string::npos; at != std::string::npos)
      text->replace(at, old_text.size(), new_text);
  }
  return text;
}

TemplateFiles with_stored_headers(TemplateFiles files) {
  if (files.texts.contains(prelude)) return files;
  const TemplateFiles own = files;
  add_header(prelude, files);
  for (const auto& [path, text] : own.texts) {
    for (const std::string& name : builtin_names_in(text)) add_header(name, files);
  }
  return files;
}

}  // namespace temper
