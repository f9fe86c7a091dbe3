#include "core/expression.h"

#include <array>
#include <random>

#include "base/rejected.h"
#include "core/formula.h"
#include "core/symbol.h"

namespace temper {
namespace {

const Scope scope = [] {
  Scope names;
  for (const char* name : {"a", "b", "c"}) names.add({name});
  names.add({"dtype", {"fp16", "fp32"}});
  return names;
}();

Expression parse(const std::string& text) { return Expression::parse(text, scope, {"t.yaml", 3}); }

int64_t evaluate(const std::string& text) {
  return parse(text)(std::array<int64_t, 4>{7, -2, 0, symbol("fp16")}.data());
}

std::string repeated(const std::string& text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

TEST(Expression, MeansWhatPythonMeans) {
  const std::vector<std::pair<std::string, int64_t>> cases = {
      {"a // b", -4},
      {"a % b", -1},
      {"-a % 3", 2},
      {"cdiv(a, 2)", 4},
      {"cdiv(a, b)", -3},
      {"-2 ** 2", -4},
      {"2 ** 3 ** 2", 512},
      {"1 < a < 7", 0},
      {"b < c <= 0 != a", 1},
      {"c or a", 7},
      {"a and b", -2},
      {"c and a // c", 0},
      {"not a == 3", 1},
      {"1 if c else 2 if a else 3", 2},
      {"a in (1, 7,)", 1},
      {"a not in [7]", 0},
      {"0x10 + 1_000", 1016},
      {"min(a, b, c) + abs(b)", 0},
      {"(-1) ** 1001", -1},
      {"log2(a) + log2(1) + log2(1 << 62)", 64},
      {"is_power_of_two(1, 64, 1 << 62)", 1},
      {"is_power_of_two(4, 96) + is_power_of_two(0) + is_power_of_two(-4)", 0},
      {"sizeof(dtype)", 2},
      {"dtype == \"fp16\"", 1},
      {"sizeof('fp64' if a else dtype)", 8}};
  for (const auto& [text, value] : cases) EXPECT_EQ(evaluate(text), value) << text;
}

TEST(Expression, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"a / 2", "t.yaml:3: unexpected '/' in 'a / 2'; use // or cdiv()"},
      {"a && b", "use and, or, not"},
      {"a = 1", "use =="},
      {"dtyp == 'fp16'", "did you mean 'dtype'?"},
      {"dtype == 'fp61'", "did you mean 'fp16'?"},
      {"dtype + 1", "a name is used as a number"},
      {"dtype == 2", "a name is compared with a number"},
      {"cdiv(a)", "give it two numbers"},
      {"1.5", "not a 64-bit integer"},
      {"(a", "unexpected end"},
      {"", "unexpected end"},
      {"'a", "an unclosed quote"},
      {"a // c", "division by zero"},
      {"log2(c)", "the logarithm of a number below 1"},
      {"2 ** 63", "overflow"},
      {"9223372036854775808", "not a 64-bit integer"},
      {"1 << b", "a negative shift"}};
  for (const auto& each : cases) EXPECT_THAT([&] { evaluate(each.first); }, rejected(each.second)) << each.first;
}

TEST(Expression, HasLimitsOnDepthAndLength) {
  EXPECT_EQ(evaluate(repeated("(", 150) + "a" + repeated(")", 150)), 7);
  for (const std::string opening : {"(", "-", "not ", "a+", "a**", "abs(", "1 if a else "}) {
    EXPECT_THAT([&] { parse(repeated(opening, 1000) + "a"); }, rejected("nesting deeper than 200")) << opening;
  }
  // abs() uses its operand twice, so this would take 2^50 steps.
  EXPECT_THAT([] { parse(repeated("abs(", 50) + "a" + repeated(")", 50)); }, rejected("nesting deeper"));
  EXPECT_THAT([] { parse(repeated("1", 20'001)); }, rejected("more than 20000 characters"));
}

/// Writes random expressions with no more brackets than Python needs, and works out their values in 128 bits.
class ExpressionWriter {
 public:
  struct Written {
    std::string text;
    int precedence;
    std::optional<int64_t> value;  // none after overflow or division by zero
  };

  explicit ExpressionWriter(uint64_t seed) : random_(seed) {
    for (int64_t& value : values) value = static_cast<int64_t>(random_()) >> (random_() % 4 == 0 ? 8 : 59);
  }

  Written write(int depth) {
    if (depth == 0 || random_() % 8 == 0) return leaf();
    const Written left = write(depth - 1);
    const Written right = write(depth - 1);
    const size_t choice = random_() % (operators.size() + 3);
    if (choice < operators.size()) return infix(operators[choice], left, right);
    if (choice == operators.size())
      return {"~" + operand(left, 11), 11, left.value ? std::optional(~*left.value) : left.value};
    if (choice == operators.size() + 1) {
      return {"not " + operand(left, 3), 3, left.value ? std::optional<int64_t>(*left.value == 0) : left.value};
    }
    const Written condition = leaf();
    return {operand(left, 1) + " if " + condition.text + " else " + right.text, 0,
            condition.value != 0 ? left.value : right.value};
  }

  std::array<int64_t, 3> values{};

 private:
  using Wide = __int128;
  static constexpr Wide invalid = Wide{1} << 100;

  struct Operator {
    std::string token;
    int precedence;
    Wide (*apply)(Wide, Wide);
  };

  static Wide modulo(Wide x, Wide y) { return y == 0 ? invalid : (x % y + y) % y; }

  inline static const std::vector<Operator> operators = {
      {"or", 1, [](Wide x, Wide y) { return x != 0 ? x : y; }},
      {"and", 2, [](Wide x, Wide y) { return x != 0 ? y : x; }},
      {"<", 4, [](Wide x, Wide y) -> Wide { return x < y; }},
      {">=", 4, [](Wide x, Wide y) -> Wide { return x >= y; }},
      {"!=", 4, [](Wide x, Wide y) -> Wide { return x != y; }},
      {"|", 5, [](Wide x, Wide y) { return x | y; }},
      {"^", 6, [](Wide x, Wide y) { return x ^ y; }},
      {"&", 7, [](Wide x, Wide y) { return x & y; }},
      {"<<", 8, [](Wide x, Wide y) { return y < 0 ? invalid : x * (Wide{1} << std::min<Wide>(y, 64)); }},
      {">>", 8, [](Wide x, Wide y) { return y < 0 ? invalid : x >> std::min<Wide>(y, 100); }},
      {"+", 9, [](Wide x, Wide y) { return x + y; }},
      {"-", 9, [](Wide x, Wide y) { return x - y; }},
      {"*", 10, [](Wide x, Wide y) { return x * y; }},
      {"%", 10, modulo},
      {"//", 10, [](Wide x, Wide y) { return y == 0 ? invalid : (x - modulo(x, y)) / y; }}};

  static std::string operand(const Written& written, int least_precedence) {
    return written.precedence < least_precedence ? "(" + written.text + ")" : written.text;
  }

  static Written infix(const Operator& op, const Written& left, const Written& right) {
    const bool would_chain = op.precedence == 4;
    Written result{
        operand(left, op.precedence + would_chain) + " " + op.token + " " + operand(right, op.precedence + 1),
        op.precedence};
    if (left.value && op.token == (left.value != 0 ? "or" : "and")) {
      result.value = left.value;
    } else if (left.value && right.value) {
      const Wide value = op.apply(*left.value, *right.value);
      if (value == static_cast<int64_t>(value)) result.value = value;
    }
    return result;
  }

  Written leaf() {
    const size_t choice = random_() % 8;
    if (choice < values.size()) return {scope[choice].name, 12, values[choice]};
    return {std::to_string(choice - 3), 12, choice - 3};
  }

  std::mt19937_64 random_;
};

TEST(Expression, AgreesWithAModelOnRandomExpressions) {
  int errors = 0;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    ExpressionWriter writer(seed);
    const ExpressionWriter::Written written = writer.write(4);
    SCOPED_TRACE(written.text);
    const auto value = [&] { return parse(written.text)(writer.values.data()); };
    if (written.value) {
      ASSERT_EQ(value(), written.value);
    } else {
      ASSERT_THROW(value(), ArithmeticError);
      ++errors;
    }
  }
  EXPECT_THAT(errors, testing::AllOf(testing::Gt(100), testing::Lt(1500)));
}

TEST(Formula, AgreesWithTheModelOrGivesUpWhateverIsKnownBeforehand) {
  int answers = 0;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    ExpressionWriter writer(seed);
    const ExpressionWriter::Written written = writer.write(3);
    SCOPED_TRACE(written.text);
    Formula::Builder builder(writer.values.size());
    for (size_t slot = 0; slot < writer.values.size(); ++slot) {
      if ((seed >> slot & 1) != 0) builder.set(slot, writer.values[slot]);
    }
    builder.expect(parse(written.text));
    const std::optional<int64_t> holds = builder.expectations_and_definitions()(writer.values.data());
    if (!holds) continue;
    ++answers;
    ASSERT_EQ(holds, written.value.value_or(0) != 0);
    if (!written.value) continue;
    ASSERT_EQ(builder.value_of(parse(written.text))(writer.values.data()).value_or(*written.value), written.value);
  }
  EXPECT_GT(answers, 2000);
}

TEST(Formula, GivesUpWhenItIsTooLong) {
  Formula::Builder builder(1);
  const std::array<int64_t, 1> zero = {0};
  for (int steps = 1; steps <= 3000; ++steps) {
    builder.define(0, parse("a + 1"));
    if (steps == 1000) {
      EXPECT_EQ(builder.value_of(parse("a"))(zero.data()), 1000);
    }
  }
  EXPECT_EQ(builder.value_of(parse("a"))(zero.data()), std::nullopt);
}

}  // namespace
}  // namespace temper
