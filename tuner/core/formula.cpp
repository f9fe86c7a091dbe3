#include "core/formula.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/arithmetic.h"

namespace temper {
namespace {

struct Undefined {};

constexpr auto give_up = [](const char* /*cause*/) { throw Undefined(); };

}  // namespace

std::optional<int64_t> Formula::operator()(const int64_t* inputs, const int64_t* more_inputs) const {
  if (steps_.empty()) return std::nullopt;
  std::array<int64_t, 2 * most_registers> registers;  // each is written before it is read
  int64_t* next = std::copy_n(more_inputs, more_inputs_, std::copy_n(inputs, inputs_, &registers[1]));
  std::copy(constants_.begin(), constants_.end(), &registers[most_registers]);
  try {
    for (const Step* step = steps_.data();; ++step, ++next) {
      // With its operator known, each case is a few instructions. Selection spends most of its time here.
      const auto apply = [&](Operator op) __attribute__((always_inline)) {
        *next = calculate(op, registers[step->left], registers[step->right], 0, give_up);
      };
      switch (step->op) {
        case Operator::constant: return registers[step->left];
        case Operator::variable:
          if (registers[step->left] == 0) return 0;
          break;
        case Operator::choose: *next = registers[registers[step->condition] != 0 ? step->left : step->right]; break;
        case Operator::both: apply(Operator::both); break;
        case Operator::either: apply(Operator::either); break;
        case Operator::add: apply(Operator::add); break;
        case Operator::subtract: apply(Operator::subtract); break;
        case Operator::multiply: apply(Operator::multiply); break;
        case Operator::floor_divide: apply(Operator::floor_divide); break;
        case Operator::modulo: apply(Operator::modulo); break;
        case Operator::ceil_divide: apply(Operator::ceil_divide); break;
        case Operator::shift_right: apply(Operator::shift_right); break;
        case Operator::bit_and: apply(Operator::bit_and); break;
        case Operator::bit_or: apply(Operator::bit_or); break;
        case Operator::equal: apply(Operator::equal); break;
        case Operator::unequal: apply(Operator::unequal); break;
        case Operator::less: apply(Operator::less); break;
        case Operator::less_or_equal: apply(Operator::less_or_equal); break;
        case Operator::minimum: apply(Operator::minimum); break;
        case Operator::maximum: apply(Operator::maximum); break;
        default: apply(step->op);
      }
    }
  } catch (const Undefined&) {
    return std::nullopt;
  }
}

bool Formula::reads_more_input(size_t index) const {
  const size_t source = 1 + inputs_ + index;
  return std::any_of(steps_.begin(), steps_.end(), [&](const Step& each) {
    return each.left == source || each.right == source || each.condition == source;
  });
}

/// Puts the builder's instructions in the order in which they are first needed.
class Formula::Builder::Layout {
 public:
  explicit Layout(const Builder& builder)
      : builder_(builder), moved_to_(builder.next_register()), is_required_(builder.next_register()) {
    formula_.inputs_ = builder.inputs_;
    formula_.more_inputs_ = builder.first_result_ - 1 - builder.inputs_;
  }

  Register place(Operand operand) {
    if (operand.is_constant()) {
      formula_.constants_.push_back(operand.constant);
      return std::min(most_registers + formula_.constants_.size(), 2 * most_registers) - 1;
    }
    if (operand.source < builder_.first_result_) return operand.source;
    Register& moved = moved_to_[operand.source];
    if (moved != 0) return moved;
    const auto& [op, left, right, condition, constant] =
        builder_.instructions_[operand.source - builder_.first_result_];
    if (op == Operator::constant) return moved = place({0, constant});
    return moved = append({op, place({left, constant}), place({right, constant}),
                           condition != 0 ? place({condition}) : Register()});
  }

  void require(Operand operand) {
    if (!is_required_[operand.source]) append({Operator::variable, place(operand)});
    is_required_[operand.source] = true;
  }

  Formula ending_with(Operand result) {
    const Register last = append({Operator::constant, place(result)});
    const bool fits = std::max({builder_.next_register(), size_t{last}, formula_.constants_.size()}) < most_registers;
    return fits ? std::move(formula_) : Formula();
  }

 private:
  Register append(const Step& step) {
    formula_.steps_.push_back(step);
    return std::min(builder_.first_result_ + formula_.steps_.size() - 1, most_registers);
  }

  const Builder& builder_;
  std::vector<Register> moved_to_;
  std::vector<bool> is_required_;
  Formula formula_;
};

Formula::Builder::Builder(size_t inputs, size_t more_slot, size_t more_inputs)
    : inputs_(inputs), first_result_(1 + inputs + more_inputs), slots_(Scope::capacity), results_(2 * most_registers) {
  for (size_t slot = 0; slot < inputs; ++slot) slots_.at(slot).source = 1 + slot;
  for (size_t i = 0; i < more_inputs; ++i) slots_.at(more_slot + i).source = 1 + inputs + i;
}

Formula Formula::Builder::value_of(const Expression& result) {
  const Operand value = compile(result);
  return Layout(*this).ending_with(value);
}

std::optional<int64_t> Formula::Builder::constant(const Expression& expression) {
  const Operand value = compile(expression);
  return value.is_constant() && next_register() < most_registers ? std::optional(value.constant) : std::nullopt;
}

void Formula::Builder::expect(const Expression& condition, bool holds) {
  const Operand value = compile(condition);
  expected_.push_back(holds ? value : simplify(Operator::equal, value, {}));
}

Formula Formula::Builder::expectations() const { return test_expectations(0); }
Formula Formula::Builder::expectations_and_definitions() const { return test_expectations(instructions_.size()); }

Formula Formula::Builder::test_expectations(size_t also_computed) const {
  Layout layout(*this);
  for (const Operand& value : expected_) {
    if (value.is(0)) return Layout(*this).ending_with(value);
    if (!value.is_constant()) layout.require(value);
  }
  for (size_t i = 0; i < also_computed; ++i) layout.place({static_cast<Register>(first_result_ + i)});
  return layout.ending_with({0, 1});
}

Formula::Builder::Operand Formula::Builder::compile(const Expression& expression, size_t index) {
  const Expression::Node& node = expression.nodes()[index];
  if (node.op == Operator::constant) return {0, node.value};
  if (node.op == Operator::variable) return slots_[node.value];
  if (node.op == Operator::choose) {
    const Operand condition = compile(expression, node.condition);
    if (condition.is_constant()) return compile(expression, condition.is(0) ? node.right : node.left);
    const Operand left = compile(expression, node.left);
    return emit(node.op, left, compile(expression, node.right), condition);
  }
  const Operand left = compile(expression, node.left);
  const bool decides = left.is_constant() && node.op == (left.is(0) ? Operator::both : Operator::either);
  return decides ? left : simplify(node.op, left, compile(expression, node.right));
}

Formula::Builder::Operand Formula::Builder::simplify(Operator op, Operand left, Operand right) {
  if (left.is_constant() && right.is_constant()) {
    try {
      return {0, calculate(op, left.constant, right.constant, 0, give_up)};
    } catch (const Undefined&) {
      return emit(op, left, right, {});
    }
  }
  if (left.is_constant() && (op == Operator::both || op == Operator::either))
    return left.is(0) == (op == Operator::both) ? left : right;
  if (left.is_constant() && (op == Operator::add || op == Operator::multiply || op == Operator::bit_or))
    std::swap(left, right);
  if (right.is(0) &&
      (op == Operator::add || op == Operator::subtract || op == Operator::bit_or || op == Operator::either))
    return left;
  if (right.is(0) && (op == Operator::multiply || op == Operator::both)) return right;
  if (right.is(1) && (op == Operator::multiply || op == Operator::floor_divide || op == Operator::ceil_divide))
    return left;
  if (right.is_constant() && right.constant > 0 && (right.constant & (right.constant - 1)) == 0) {
    if (op == Operator::floor_divide)
      return emit(Operator::shift_right, left, {0, __builtin_ctzll(right.constant)}, {});
    if (op == Operator::modulo) return emit(Operator::bit_and, left, {0, right.constant - 1}, {});
  }
  return emit(op, left, right, {});
}

Formula::Builder::Operand Formula::Builder::emit(Operator op, Operand left, Operand right, Operand condition) {
  // An instruction has room for one constant.
  if (left.is_constant() && right.is_constant() && op != Operator::constant)
    left = emit(Operator::constant, left, {}, {});
  const Instruction instruction{op, left.source, right.source, condition.source,
                                left.is_constant() ? left.constant : right.constant};
  if (next_register() == most_registers) return left;  // no formula will be made
  uint64_t hash = static_cast<uint64_t>(instruction.constant);
  for (const uint64_t part : {static_cast<Register>(op), left.source, right.source, condition.source})
    hash = (hash + part) * 0x9E3779B97F4A7C15;
  for (size_t place = hash >> 32;; ++place) {
    Register& known = results_[place % (2 * most_registers)];
    if (known == 0) {
      known = next_register();
      instructions_.push_back(instruction);
    }
    if (instructions_[known - first_result_].key() == instruction.key()) return {known};
  }
}

}  // namespace temper
