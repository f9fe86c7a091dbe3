#include "problem/problem.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.h"

namespace temper {
namespace {

/// Nothing if the buffer is too large for its bytes to be counted.
std::optional<BufferLayout> lay_out(const BufferSpec& spec, const int64_t* values) {
  if (spec.when(values) == 0) return BufferLayout{};
  constexpr double largest = 0x1p56;
  BufferLayout layout{.type = find_number_type(spec.type(values)), .elements = 1};
  int64_t last = 0;
  for (size_t i = 0; i < spec.extents.size(); ++i) {
    const int64_t extent = spec.extents[i](values);
    const int64_t stride = spec.strides.empty() ? layout.elements : spec.strides[i](values);
    if (static_cast<double>(extent) * static_cast<double>(std::max(stride, layout.elements)) > largest) return {};
    layout.axes.push_back({extent, stride});
    layout.elements *= extent;
    last += (extent - 1) * stride;
  }
  layout.bytes = layout.elements == 0 ? 0 : (last + 1) * layout.type->bytes;
  return layout;
}

InputError overflow(const Location& where) {
  return {where, "the problem's sizes overflow 64 bits", "use smaller sizes"};
}

}  // namespace

Problem::Problem(const Operation& operation, const Fields& fields, const Location& where) : operation_(&operation) {
  values_.reserve(operation.scope.size());
  try {
    for (size_t i = 0; i < operation.fields.size(); ++i) {
      const Field& field = operation.fields[i];
      // The default is worked out even where a value is given, since text() compares the two.
      const int64_t fallback = field.fallback ? evaluate(*field.fallback) : 0;
      FieldValue value{fallback, static_cast<double>(fallback)};
      if (const std::optional<FieldValue>& given = fields.at(i); given && evaluate(field.when) != 0) {
        value = *given;
      } else if (!field.fallback) {
        throw InputError(where, fmt::format("this {} problem has no '{}'", operation.name, field.name),
                         field.is_named() ? "add it, with one of: " + join(field.names, ", ") : "add it");
      }
      values_.push_back(value.value);
      if (field.kind == Field::Kind::scalar) scalars_.push_back(value.scalar);
    }
    for (const Expression& derived : operation.derived) values_.push_back(evaluate(derived));
    for (const auto& [field, condition] : operation.requirements) {
      if (evaluate(condition) != 0) continue;
      throw InputError(where,
                       fmt::format("{} is {}, which does not fit {}", operation.fields[field].name,
                                   operation.fields[field].format(values_[field]), text()),
                       "it must hold that " + condition.text());
    }
    for (const BufferSpec& buffer : operation.buffers) {
      if (!lay_out(buffer, values_.data())) throw overflow(where);
    }
  } catch (const ArithmeticError&) {
    throw overflow(where);
  }
}

Problem Problem::parse(std::string_view text, const Location& where) {
  const auto assignments = parse_assignments(text, where);
  const auto is_op = [](const auto& assignment) { return equal_ignoring_case(assignment.first, "op"); };
  const auto op = std::ranges::find_if(assignments, is_op);
  if (op == assignments.end()) {
    throw InputError(where, fmt::format("{} names no op", quote(text)),
                     "write a problem as op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096");
  }
  const Operation& operation = find_operation(op->second, where);
  Fields fields(operation.fields.size());
  for (const auto& assignment : assignments) {
    if (&assignment == &*op) continue;
    const auto& [name, value] = assignment;
    if (is_op(assignment)) throw InputError(where, "'op' is given twice", "remove one");
    const size_t index = operation.field(name, where);
    if (fields[index]) throw InputError(where, quote(name) + " is given twice", "remove one");
    fields[index] = operation.fields[index].parse(value, where);
  }
  return {operation, fields, where};
}

Problem::Fields Problem::explicit_fields() const {
  Fields fields(operation_->fields.size());
  size_t scalar = 0;
  for (size_t i = 0; i < fields.size(); ++i) {
    const Field& field = operation_->fields[i];
    const double number = field.kind == Field::Kind::scalar ? scalars_[scalar++] : 0;
    if (!field.fallback || evaluate(*field.fallback) != values_[i]) fields[i] = FieldValue{values_[i], number};
  }
  return fields;
}

std::string Problem::describe(bool with_scalars) const {
  std::string text = "op=" + operation_->name;
  const Fields fields = explicit_fields();
  for (size_t i = 0; i < fields.size(); ++i) {
    const Field& field = operation_->fields[i];
    if (const std::optional<FieldValue>& given = fields[i]) {
      const bool as_number = with_scalars && field.kind == Field::Kind::scalar;
      text +=
          fmt::format(" {}={}", field.name, as_number ? fmt::format("{}", given->scalar) : field.format(given->value));
    }
  }
  return text;
}

std::string Problem::text() const { return describe(true); }
std::string Problem::key() const { return describe(false); }

std::vector<BufferLayout> Problem::buffers() const {
  std::vector<BufferLayout> layouts;
  layouts.reserve(operation_->buffers.size());
  for (const BufferSpec& spec : operation_->buffers) {
    layouts.push_back(lay_out(spec, values_.data()).value_or(BufferLayout{}));
  }
  return layouts;
}

double Problem::flops() const {
  double product = 1;
  for (const Expression& factor : operation_->flop_factors) product *= static_cast<double>(evaluate(factor));
  return product;
}

double Problem::bytes() const {
  double total = 0;
  const std::vector<BufferLayout> layouts = buffers();
  for (size_t i = 0; i < layouts.size(); ++i) {
    if (!layouts[i].is_used()) continue;
    const int64_t once = std::min(layouts[i].bytes, layouts[i].elements * layouts[i].type->bytes);
    total += static_cast<double>(once) * (evaluate(operation_->buffers[i].is_read) != 0 ? 2 : 1);
  }
  return total;
}

std::vector<std::pair<std::string, std::string>> parse_assignments(std::string_view text, const Location& where) {
  std::vector<std::pair<std::string, std::string>> assignments;
  std::set<std::string> names;
  for (const std::string& word : split(text, " \t\r\n")) {
    const size_t equals = word.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw InputError(where, fmt::format("{} is not name=value", quote(word)), "write m=4096, with no spaces inside");
    }
    const std::string name = word.substr(0, equals);
    if (!names.insert(name).second) throw InputError(where, quote(name) + " is given twice", "remove one");
    assignments.emplace_back(name, word.substr(equals + 1));
  }
  return assignments;
}

Problem shrink(const Problem& problem, double flops, double bytes) {
  const Operation& operation = problem.operation();
  Problem smaller = problem;
  while (smaller.flops() > flops || smaller.bytes() > bytes) {
    Problem::Fields fields = smaller.explicit_fields();
    size_t largest = 0;
    int64_t size = 0;
    for (size_t i = 0; i < fields.size(); ++i) {
      const Field::Kind kind = operation.fields[i].kind;
      if (kind == Field::Kind::stride) fields[i].reset();
      if (kind == Field::Kind::size && smaller.values()[i] > size) {
        largest = i;
        size = smaller.values()[i];
      }
    }
    if (size <= 1) break;
    fields[largest] = FieldValue{size >= 32 ? size / 32 * 16 + size % 16 : size / 2};
    smaller = Problem(operation, fields);
  }
  return smaller;
}

}  // namespace temper
