#include "space/declaration.h"

#include <algorithm>
#include <mutex>

#include "base/hash.h"
#include "base/text.h"
#include "problem/operation_reader.h"
#include "space/descriptor.h"
#include "space/source_text.h"

namespace temper {
namespace {

struct Kept {
  std::mutex mutex;
  std::vector<std::unique_ptr<Declaration>> declarations;
};

Kept& kept() {
  static Kept all;
  return all;
}

std::string read_operation_name(const YamlNode& node) {
  std::string name = read_template_name(node);
  const auto is_named = [&](const Operation& builtin) { return equal_ignoring_case(builtin.name, name); };
  if (equal_ignoring_case(name, "custom") || std::ranges::any_of(builtin_operations(), is_named))
    throw InputError(node.where(), "an operation of your own cannot be called " + quote(name), "choose another name");
  return name;
}

/// The user's own code behind the reference, whose file may hold the template's kernels too.
std::string reference_code(const YamlNode& root, const std::string& path, const FileReader& reader,
                           const Template& reference) {
  const YamlNode source =
      (root["reference"].is_map() && root["reference"].find("source") ? root["reference"] : root)["source"];
  IncludeInliner inliner([&](const std::string& name) { return is_builtin(name) ? "" : reader(name); });
  Identifiers kernels;
  for (const LaunchSpec& launch : reference.launches) kernels.insert(launch.kernel);
  return text_behind(std::move(kernels),
                     inliner.expand(fs::path(path).parent_path() / source.text("source"), source.where()));
}

}  // namespace

bool declares_operation(const YamlNode& descriptor) {
  return descriptor["op"].is_scalar() && equal_ignoring_case(descriptor["op"].text("op"), "custom");
}

std::unique_ptr<Declaration> read_declaration(const YamlNode& root, const std::string& path, const FileReader& reader) {
  check_descriptor_keys(root);
  auto result = std::make_unique<Declaration>();
  Operation& operation = result->operation;
  operation = read_operation(read_operation_name(root.required("name")), root, root.map_here({}));
  operation.is_custom = true;

  result->files.descriptor = path;
  const FileReader recording = record_files(reader, result->files);
  Template reference = read_reference(root, path, recording, operation);
  const std::string code = reference_code(root, path, reader, reference);
  result->definition = digest(
      {root["reference"].is_map() ? code + canonical_text(root["reference"]) : "", canonical_text(root["buffers"])});
  operation.hash =
      digest({result->definition, code, canonical_text(root["fields"]), canonical_text(root["verification"])});
  Template tmpl = read_descriptor(root, path, recording, operation);
  tmpl.files = result->files;
  result->tmpl = std::make_shared<const Template>(std::move(tmpl));
  result->reference = std::make_shared<const Template>(std::move(reference));
  return result;
}

const Declaration& keep(std::unique_ptr<Declaration> declaration) {
  auto& [mutex, declarations] = kept();
  const std::scoped_lock lock(mutex);
  for (const std::unique_ptr<Declaration>& known : declarations) {
    if (known->files == declaration->files) return *known;
  }
  return *declarations.emplace_back(std::move(declaration));
}

const Declaration& declaration_of(const Operation& operation) {
  auto& [mutex, declarations] = kept();
  const std::scoped_lock lock(mutex);
  for (const std::unique_ptr<Declaration>& known : declarations) {
    if (&known->operation == &operation) return *known;
  }
  throw Error(operation.name + " has no declaration");
}

bool compute_the_same(const Operation& first, const Operation& second) {
  return &first == &second || declaration_of(first).definition == declaration_of(second).definition;
}

}  // namespace temper
