#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "core/expression.h"

namespace temper {

/// Expressions compiled into one run of instructions, for values that are asked for often. What is known beforehand is
/// worked out once, and what expressions share is computed once.
class Formula {
 public:
  class Builder;

  /// Nothing if it met an overflow or a division by zero. It computes both sides of an `if`, `and` or `or`, so the
  /// expressions themselves may still have a value.
  std::optional<int64_t> operator()(const int64_t* inputs, const int64_t* more_inputs = nullptr) const;

  bool reads_more_input(size_t index) const;

 private:
  /// Register 0 is unused. The inputs follow, then each step's result, and from `most_registers` on the constants.
  using Register = uint16_t;
  static constexpr size_t most_registers = 2048;

  /// Two operators have no other use here: `variable` ends the run with 0 if its operand is 0, and `constant` ends it
  /// with its operand.
  struct Step {
    Operator op{};
    Register left = 0;
    Register right = 0;
    Register condition = 0;
  };

  size_t inputs_ = 0;
  size_t more_inputs_ = 0;
  std::vector<int64_t> constants_;
  std::vector<Step> steps_;  // none if there were too many
};

class Formula::Builder {
 public:
  /// The first `inputs` slots are given to each run, unless they are set here. So are `more_inputs` from `more_slot`
  /// on.
  explicit Builder(size_t inputs, size_t more_slot = 0, size_t more_inputs = 0);

  void set(size_t slot, int64_t value) { slots_.at(slot) = {0, value}; }
  void define(size_t slot, const Expression& value) { slots_.at(slot) = compile(value); }

  /// A formula that computes only what `result` needs.
  Formula value_of(const Expression& result);

  /// The expression's value, if no input can change it.
  std::optional<int64_t> constant(const Expression& expression);

  /// Adds to what the next two formulas test: that the condition has this outcome.
  void expect(const Expression& condition, bool holds = true);

  /// Gives 0 at the first outcome that is not as expected, and otherwise 1.
  Formula expectations() const;

  /// The same, but before it gives 1 it computes every definition, as one may fail.
  Formula expectations_and_definitions() const;

 private:
  class Layout;

  /// An operand of 0 stands for the constant.
  struct Instruction {
    Operator op{};
    Register left = 0;
    Register right = 0;
    Register condition = 0;
    int64_t constant = 0;

    auto key() const { return std::tie(op, left, right, condition, constant); }
  };

  struct Operand {
    Register source = 0;
    int64_t constant = 0;

    bool is_constant() const { return source == 0; }
    bool is(int64_t value) const { return is_constant() && constant == value; }
  };

  Operand compile(const Expression& expression) { return compile(expression, expression.nodes().size() - 1); }
  Operand compile(const Expression& expression, size_t node);
  Operand simplify(Operator op, Operand left, Operand right);
  Operand emit(Operator op, Operand left, Operand right, Operand condition);
  Formula test_expectations(size_t also_computed) const;
  size_t next_register() const { return first_result_ + instructions_.size(); }

  size_t inputs_;
  size_t first_result_;
  std::vector<Operand> slots_;
  std::vector<Instruction> instructions_;
  std::vector<Register> results_;  // a hash table of the instructions, in which 0 is a free place
  std::vector<Operand> expected_;
};

}  // namespace temper
