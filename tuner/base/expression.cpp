#include "base/expression.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/number_type.h"
#include "base/text.h"

namespace temper {

size_t Scope::add(Variable variable, const Location& where) {
  if (find(variable.name)) {
    throw InputError(where, fmt::format("the name {} is already taken", quote(variable.name)), "choose another");
  }
  if (size() == capacity) throw InputError(where, fmt::format("more than {} names", capacity), "inline some of them");
  variables_.push_back(std::move(variable));
  return size() - 1;
}

std::optional<size_t> Scope::find(std::string_view name) const {
  const auto found = std::ranges::find(variables_, name, &Variable::name);
  return found == variables_.end() ? std::nullopt : std::optional<size_t>(found - variables_.begin());
}

std::vector<std::string> Scope::names() const {
  std::vector<std::string> result(size());
  std::ranges::transform(variables_, result.begin(), &Variable::name);
  return result;
}

Expression::Expression(int64_t constant)
    : nodes_{{.value = constant}}, source_(std::make_shared<const Source>(Source{std::to_string(constant)})) {}

void Expression::fail(const char* cause) const {
  throw ArithmeticError(where(), fmt::format("{} in {}", cause, quote(text())));
}

[[gnu::always_inline]] inline int64_t Expression::apply(Operator op, int64_t left, int64_t right) const {
  int64_t result = 0;
  const auto checked = [&](bool overflowed) {
    if (overflowed) fail("overflow");
    return result;
  };
  const auto remainder = [&] {
    if (right == 0) fail("division by zero");
    return right == -1 ? 0 : left % right;
  };
  const auto quotient = [&] {
    if (right == 0) fail("division by zero");
    return right == -1 ? checked(__builtin_sub_overflow(0, left, &result)) : left / right;
  };
  const auto count = [&] {
    if (right < 0) fail("a negative shift or power");
    return right;
  };
  const bool same_sign = (left < 0) == (right < 0);

  switch (op) {
    case Operator::add: return checked(__builtin_add_overflow(left, right, &result));
    case Operator::subtract: return checked(__builtin_sub_overflow(left, right, &result));
    case Operator::multiply: return checked(__builtin_mul_overflow(left, right, &result));
    case Operator::floor_divide: return quotient() - (!same_sign && remainder() != 0 ? 1 : 0);
    case Operator::ceil_divide: return quotient() + (same_sign && remainder() != 0 ? 1 : 0);
    case Operator::modulo: return remainder() + (!same_sign && remainder() != 0 ? right : 0);
    case Operator::power:
      result = 1;
      // Past 64 factors only 0, 1 and -1 do not overflow, and for them only the parity matters.
      for (int64_t i = std::min(count(), 64 + count() % 2); i > 0; --i) {
        checked(__builtin_mul_overflow(result, left, &result));
      }
      return result;
    case Operator::shift_left:
      return checked(__builtin_mul_overflow(left, uint64_t{1} << std::min<int64_t>(count(), 63), &result) ||
                     (count() > 63 && left != 0));
    case Operator::shift_right: return left >> std::min<int64_t>(count(), 63);
    case Operator::bit_and: return left & right;
    case Operator::bit_or: return left | right;
    case Operator::bit_xor: return left ^ right;
    case Operator::equal: return left == right ? 1 : 0;
    case Operator::unequal: return left != right ? 1 : 0;
    case Operator::less: return left < right ? 1 : 0;
    case Operator::less_or_equal: return left <= right ? 1 : 0;
    case Operator::minimum: return std::min(left, right);
    case Operator::maximum: return std::max(left, right);
    default: {
      const NumberType* type = find_number_type(left);
      return type != nullptr ? type->bytes : 0;
    }
  }
}

int64_t Expression::evaluate(const Node& node, const int64_t* values) const {
  // Most operands are leaves, and reading those here saves a call.
  const auto operand = [&](uint16_t index) __attribute__((always_inline)) {
    const Node& child = nodes_[index];
    if (child.op == Operator::constant) return child.value;
    return child.op == Operator::variable ? values[child.value] : evaluate(child, values);
  };
  if (node.op > Operator::either) {
    const int64_t left = operand(node.left);
    return apply(node.op, left, operand(node.right));
  }
  if (node.op == Operator::constant) return node.value;
  if (node.op == Operator::variable) return values[node.value];
  if (node.op == Operator::choose) return operand(operand(node.condition) != 0 ? node.left : node.right);
  const int64_t left = operand(node.left);
  return (left != 0) == (node.op == Operator::both) ? operand(node.right) : left;
}

Expression Expression::folded(std::span<const std::optional<int64_t>> known) const {
  // Each node is rewritten where it stands, so the indexes hold. Operands that fall out of use are never visited.
  Expression result = *this;
  std::vector<Node>& nodes = result.nodes_;
  for (Node& node : nodes) {
    const Node left = nodes[node.left];
    const Node right = nodes[node.right];
    if (node.op == Operator::variable) {
      const auto slot = static_cast<size_t>(node.value);
      if (const auto value = slot < known.size() ? known[slot] : std::nullopt) node = {.value = *value};
    } else if (node.op == Operator::choose) {
      const Node condition = nodes[node.condition];
      if (condition.op == Operator::constant) node = condition.value != 0 ? left : right;
    } else if (node.op == Operator::both || node.op == Operator::either) {
      if (left.op == Operator::constant) node = (left.value != 0) == (node.op == Operator::both) ? right : left;
    } else if (node.op != Operator::constant && right.op == Operator::constant) {
      const bool divides = node.op == Operator::floor_divide || node.op == Operator::ceil_divide;
      if ((node.op == Operator::multiply || divides) && right.value == 1) {
        node = left;
      } else if (left.op == Operator::constant) {
        try {
          node = {.value = apply(node.op, left.value, right.value)};
        } catch (const ArithmeticError&) {  // NOLINT(bugprone-empty-catch): it fails again if it is ever reached
        }
      }
    }
  }
  return result;
}

std::optional<int64_t> Expression::constant() const {
  return nodes_.back().op == Operator::constant ? std::optional(nodes_.back().value) : std::nullopt;
}

std::vector<size_t> Expression::slots() const {
  std::vector<size_t> result;
  for (const Node& node : nodes_) {
    if (node.op == Operator::variable) result.push_back(node.value);
  }
  return result;
}

}  // namespace temper
