#include "interop/importer.h"

#include <fmt/core.h>

#include "base/log.h"
#include "base/text.h"
#include "interop/import/ck_instances.h"
#include "interop/import/format.h"
#include "interop/import/log_file.h"
#include "interop/import/problem_writer.h"
#include "interop/import/size_table.h"
#include "interop/import/tensile_config.h"
#include "interop/import/tensile_logic.h"

namespace temper {
namespace {

using import::Format;

constexpr size_t largest_table = size_t{256} << 20;  // of CSV, or of Tensile's logic

}  // namespace

std::optional<YamlNode> Importer::read(import::TextInput input) {
  const std::string head(input.head());
  const std::string file = input.name();
  const Format format = import::recognize(head);
  const auto parse = [&](const YamlLimits& limits = {}) {
    return YamlNode::parse(input.whole(limits.bytes), file, limits);
  };
  if (format == Format::native) return parse();
  if (format != Format::tensile_size_list) read_waiting_config(std::nullopt);
  has_bare_sizes_ =
      has_bare_sizes_ || format == Format::size_table || (format == Format::tensile_size_list && !waiting_config_);
  switch (format) {
    case Format::native:
    case Format::log:
      if (import::read_log(input, findings_)) break;
      // A problem file with a mistake in it gets the error that says which.
      if (import::starts_like_yaml(head)) {
        if (input.fits_in_head()) return YamlNode::parse(head, file);
        if (fs::path(file).extension() == ".yaml") return YamlNode::load(file);
      }
      throw InputError({file}, "this is not a problem file, and holds no call, size or instance that Temper can import",
                       "docs/import.md lists the formats");
    case Format::size_table: import::read_size_table(input.whole(largest_table), file, assumed_, findings_); break;
    case Format::ck_instances: import::read_ck_instances(input, findings_); break;
    case Format::tensile_logic: import::read_tensile_logic(parse({.bytes = largest_table}), findings_); break;
    case Format::tensile_config:
      waiting_config_ = import::parse_tensile_config(input.whole(YamlLimits().bytes), file, findings_.summary);
      if (!import::awaits_size_list(*waiting_config_)) read_waiting_config(std::nullopt);
      break;
    case Format::tensile_size_list:
      waiting_config_ ? read_waiting_config(parse()) : import::read_tensile_size_list(parse(), assumed_, findings_);
      break;
  }
  files_.push_back(file);
  return std::nullopt;
}

void Importer::read_waiting_config(const std::optional<YamlNode>& size_list) {
  if (const std::optional<YamlNode> config = std::exchange(waiting_config_, std::nullopt)) {
    import::read_tensile_config(*config, size_list, findings_);
  }
}

Importer::Result Importer::finish() {
  read_waiting_config(std::nullopt);
  const size_t problems = findings_.calls().size();
  const size_t candidates = findings_.common().size();
  std::vector<std::string> gains;
  if (problems > 0 || candidates == 0) gains.push_back(counted(problems, "problem"));
  if (candidates > 0) gains.push_back(counted(candidates, "candidate"));
  const std::string source = files_.size() == 1 ? files_[0] : counted(files_.size(), "file");

  std::vector<std::string> comments = {fmt::format("Imported {} from {}:", join(gains, " and "), source)};
  log::info("imported {} from {}", join(gains, " and "), source);
  for (const auto& [verb, text] : findings_.summary.lines(source)) {
    comments.push_back("- " + text);
    verb == import::Verb::skipped ? log::warn("{}", text) : log::info("  {}", text);
  }
  if (!assumed_.empty() && !has_bare_sizes_) log::warn("--assume has no effect: it is for tables and lists of sizes");
  if (problems == 0 && candidates == 0) {
    if (const std::optional<InputError>& skip = findings_.summary.first_skip()) throw InputError(*skip);
    throw InputError({source}, "holds no problem", "list at least one");
  }
  std::string text = import::write_problem_file(findings_, fs::path(files_.at(0)).stem(), comments);
  if (text.size() > YamlLimits().bytes) {
    throw InputError({source}, "its problem file would pass the limit of " + format_bytes(YamlLimits().bytes),
                     "import less at a time");
  }
  YamlNode root = YamlNode::parse(text, source + ", as imported");
  return {std::move(text), std::move(root)};
}

YamlNode import_candidate_set(const fs::path& path) {
  Importer importer;
  const std::optional<YamlNode> own = importer.read(import::TextInput(path));
  return own ? *own : importer.finish().root;
}

}  // namespace temper
