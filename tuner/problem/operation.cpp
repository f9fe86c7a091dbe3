#include "problem/operation.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/embedded.h"
#include "base/number_type.h"
#include "base/symbol.h"
#include "base/text.h"

namespace temper {
namespace {

Expression read_expression(const YamlNode& node, std::string_view what, const Scope& scope) {
  return Expression::parse(node.text(what), scope, node.where());
}

std::vector<Expression> read_expressions(const YamlNode& node, std::string_view what, const Scope& scope) {
  std::vector<Expression> result;
  for (const YamlNode& item : node.items()) result.push_back(read_integer_expression(item, what, scope));
  return result;
}

Field read_field(const std::string& name, const YamlNode& node, const Scope& earlier) {
  node.allow_keys(name, {"kind", "of", "or", "default", "when"});
  const std::vector<std::string> kinds = {"size", "stride", "scalar", "type", "choice"};
  const std::string kind = node.required("kind").text("kind");
  const auto known = std::ranges::find(kinds, kind);
  if (known == kinds.end()) throw InputError(node.where(), "unknown kind " + quote(kind), suggest(kind, kinds));

  Field field{.name = name, .kind = static_cast<Field::Kind>(known - kinds.begin())};
  if (field.kind == Field::Kind::type) {
    for (const NumberType& type : number_types()) field.names.emplace_back(type.name);
  }
  for (const YamlNode& item : node[field.kind == Field::Kind::type ? "or" : "of"].items()) {
    field.names.push_back(item.text(name));
  }
  if (const auto fallback = node.find("default")) field.fallback = read_expression(*fallback, "default", earlier);
  if (const auto when = node.find("when")) field.when = read_integer_expression(*when, "when", earlier);
  return field;
}

BufferSpec read_buffer(const std::string& name, const YamlNode& node, const Operation& operation) {
  node.allow_keys(
      name, {"type", "extents", "strides", "when", "output", "read", "summed_axis", "may_be", "opposes", "starts"});
  const Scope& scope = operation.scope;
  BufferSpec buffer{.name = name,
                    .type = read_expression(node.required("type"), "type", scope),
                    .extents = read_expressions(node.required("extents"), "extents", scope),
                    .strides = read_expressions(node["strides"], "strides", scope)};
  if (const auto when = node.find("when")) buffer.when = read_integer_expression(*when, "when", scope);
  if (const auto output = node.find("output")) buffer.is_output = output->boolean("output");
  if (const auto read = node.find("read")) buffer.is_read = read_integer_expression(*read, "read", scope);
  if (const auto axis = node.find("summed_axis")) buffer.summed_axis = axis->integer("summed_axis");
  if (const auto input = node.find("may_be")) buffer.may_be = operation.find_buffer(input->text("may_be"));
  if (const auto opposes = node.find("opposes")) buffer.opposes = opposes->boolean("opposes");
  if (const auto starts = node.find("starts")) {
    buffer.starts = {read_integer_expression(starts->required("total"), "total", scope),
                     read_integer_expression(starts->required("longest"), "longest", scope)};
  }
  return buffer;
}

std::string_view as_truth(std::string_view text) {
  const std::string word = lower(text);
  if (word == "1" || word == "yes" || word == "on") return "true";
  return word == "0" || word == "no" || word == "off" || word == "none" ? "false" : text;
}

}  // namespace

Expression read_integer_expression(const YamlNode& node, std::string_view what, const Scope& scope) {
  Expression expression = read_expression(node, what, scope);
  if (!expression.names().empty()) {
    throw InputError(node.where(),
                     fmt::format("{} gives a name, and {} needs a number", quote(expression.text()), what),
                     "compare it with ==");
  }
  return expression;
}

FieldValue Field::parse(std::string_view text, const Location& where) const {
  text = trim(text);
  if (kind == Kind::scalar) {
    if (equal_ignoring_case(text, "other")) return FieldValue::of_scalar(FieldValue::other);
    if (const std::optional<double> number = to_number(text)) return FieldValue::of_scalar(*number);
    throw InputError(where, fmt::format("{} is {}, which is not a number", name, quote(text)), "write one such as 0.5");
  }
  if (!is_named()) {
    const int64_t value = parse_integer(text, name, where);
    if (value < 0) throw InputError(where, fmt::format("{} is {}, which is negative", name, value), "use 0 or more");
    return {value};
  }
  if (names == std::vector<std::string>{"false", "true"}) text = as_truth(text);
  const NumberType* type = kind == Kind::type ? find_number_type(text) : nullptr;
  for (const std::string& known : names) {
    if (equal_ignoring_case(known, type != nullptr ? type->name : text)) return {symbol(known)};
  }
  throw InputError(where, fmt::format("unknown {} {}", name, quote(text)), suggest(text, names));
}

std::string Field::format(int64_t value) const {
  if (kind == Kind::scalar && value == FieldValue::other) return "other";
  const auto known = std::ranges::find(names, value, symbol);
  return known == names.end() ? std::to_string(value) : *known;
}

Operation Operation::parse(const YamlNode& root) {
  root.allow_keys("an operation", {"operation", "fields", "derived", "requires", "buffers", "flops", "verification"});
  Operation operation{.name = root.required("operation").text("operation")};
  Scope& scope = operation.scope;
  for (const auto& [key, node] : root.required("fields").entries("fields")) {
    const Field& field = operation.fields.emplace_back(read_field(key.text("a field"), node, scope));
    scope.add({field.name, field.names}, key.where());
  }
  for (const auto& [key, node] : root["derived"].entries("derived")) {
    const Expression& value = operation.derived.emplace_back(read_expression(node, "a derived value", scope));
    scope.add({key.text("a name"), value.names()}, key.where());
  }
  for (const auto& [key, node] : root["requires"].entries("requires")) {
    operation.requirements.push_back(
        {operation.field(key.text("a field"), key.where()), read_integer_expression(node, "requires", scope)});
  }
  for (const auto& [key, node] : root.required("buffers").entries("buffers")) {
    operation.buffers.push_back(read_buffer(key.text("a buffer"), node, operation));
  }
  operation.flop_factors = read_expressions(root.required("flops"), "flops", scope);

  const YamlNode verification = root.required("verification");
  verification.allow_keys("verification", {"terms", "accumulator_bits", "exact", "rounded_bits", "kept_terms"});
  const auto read = [&](const char* key) { return read_integer_expression(verification.required(key), key, scope); };
  operation.terms = read("terms");
  operation.accumulator_bits = read("accumulator_bits");
  operation.exact = read("exact");
  if (verification.find("rounded_bits")) operation.rounded_bits = read("rounded_bits");
  if (verification.find("kept_terms")) operation.kept_terms = read("kept_terms");
  return operation;
}

std::optional<size_t> Operation::find_field(std::string_view field) const {
  const auto found =
      std::ranges::find_if(fields, [&](const Field& own) { return equal_ignoring_case(own.name, field); });
  return found == fields.end() ? std::nullopt : std::optional<size_t>(found - fields.begin());
}

size_t Operation::field(std::string_view field, const Location& where) const {
  if (const std::optional<size_t> index = find_field(field)) return *index;
  throw InputError(where, fmt::format("{} has no field {}", name, quote(field)), suggest(field, field_names()));
}

std::optional<size_t> Operation::find_buffer(std::string_view buffer) const {
  const auto found = std::ranges::find(buffers, buffer, &BufferSpec::name);
  return found == buffers.end() ? std::nullopt : std::optional<size_t>(found - buffers.begin());
}

std::vector<std::string> Operation::field_names() const {
  std::vector<std::string> result(fields.size());
  std::ranges::transform(fields, result.begin(), &Field::name);
  return result;
}

std::span<const Operation> builtin_operations() {
  static const std::vector<Operation> operations = [] {
    std::vector<Operation> all;
    for (const auto& [path, text] : embedded_files()) {
      if (path.ends_with("/operation.yaml")) all.push_back(Operation::parse(YamlNode::parse(text, std::string(path))));
    }
    return all;
  }();
  return operations;
}

const Operation& find_operation(std::string_view name, const Location& where) {
  std::vector<std::string> known;
  for (const Operation& operation : builtin_operations()) {
    if (equal_ignoring_case(operation.name, name)) return operation;
    known.push_back(operation.name);
  }
  throw InputError(where, "unknown op " + quote(name), suggest(name, known));
}

}  // namespace temper
