#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "base/text.h"
#include "core/arithmetic.h"
#include "core/expression.h"
#include "core/symbol.h"

namespace temper {

/// Recursive descent, one method for each level of Python's precedence. It also keeps names apart from integers.
class Expression::Parser {
 public:
  Parser(std::string_view text, const Scope& scope, const Location& where)
      : text_(trim(text)), rest_(text_), scope_(scope), where_(where) {}

  Expression parse() {
    if (text_.size() > longest) fail(fmt::format("more than {} characters", longest), "name its parts under 'derived'");
    advance();
    const Term root = conditional();
    if (!token_.empty()) unexpected();
    Expression result;
    nodes_.push_back(nodes_[root.index]);
    result.nodes_ = std::move(nodes_);
    result.source_ = std::make_shared<const Source>(Source{std::string(text_), where_, root.names});
    return result;
  }

  std::vector<std::string> words() {
    std::vector<std::string> result;
    for (advance(); !token_.empty(); advance()) {
      if (is_word(token_[0]) && !trim(rest_).starts_with('(')) result.emplace_back(token_);
    }
    return result;
  }

 private:
  struct Term {
    uint16_t index = 0;
    size_t depth = 1;
    size_t steps = 1;  // to evaluate it, which counts a shared operand each time
    std::vector<std::string> names;
  };

  struct Infix {
    std::string_view token;
    int precedence;
    Operator op;
  };

  static constexpr std::array<Infix, 10> infixes = {{{"|", 1, Operator::bit_or},
                                                     {"^", 2, Operator::bit_xor},
                                                     {"&", 3, Operator::bit_and},
                                                     {"<<", 4, Operator::shift_left},
                                                     {">>", 4, Operator::shift_right},
                                                     {"+", 5, Operator::add},
                                                     {"-", 5, Operator::subtract},
                                                     {"*", 6, Operator::multiply},
                                                     {"//", 6, Operator::floor_divide},
                                                     {"%", 6, Operator::modulo}}};

  [[noreturn]] void fail(const std::string& cause, const std::string& suggestion) const {
    throw InputError(where_, fmt::format("{} in {}", cause, quote(text_)), suggestion);
  }

  [[noreturn]] void unexpected() const {
    if (token_.empty()) fail("unexpected end", "complete the expression; quote it if it has a comma");
    const char* advice = token_ == "/"                                       ? "use // or cdiv() to divide"
                         : token_ == "="                                     ? "use == to compare"
                         : token_ == "&&" || token_ == "||" || token_ == "!" ? "use and, or, not"
                                                                             : "expressions have Python's syntax";
    fail("unexpected " + quote(token_), advice);
  }

  [[noreturn]] void too_deep() const {
    fail(fmt::format("nesting deeper than {}", deepest), "name its parts under 'derived'");
  }

  static bool is_word(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; }

  void advance() {
    constexpr std::array<std::string_view, 10> pairs = {"**", "//", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||"};
    rest_ = trim(rest_);
    size_t length = std::ranges::find_if_not(rest_, is_word) - rest_.begin();
    if (rest_.starts_with('\'') || rest_.starts_with('"')) {
      length = rest_.find(rest_[0], 1) + 1;
      if (length == 0) fail("an unclosed quote", "close it");
    } else if (length == 0) {
      length = std::ranges::count(pairs, rest_.substr(0, 2)) > 0 ? 2 : 1;
    }
    token_ = rest_.substr(0, length);
    rest_.remove_prefix(token_.size());
  }

  bool accept(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) unexpected();
  }

  Term add(const Node& node, std::initializer_list<const Term*> operands = {}) {
    Term term{.index = static_cast<uint16_t>(nodes_.size())};
    for (const Term* operand : operands) {
      term.depth = std::max(term.depth, operand->depth + 1);
      term.steps += operand->steps;
    }
    if (term.depth > deepest || term.steps > 3 * longest || nodes_.size() > 3 * longest) too_deep();
    nodes_.push_back(node);
    return term;
  }

  Term constant(int64_t value) { return add({.value = value}); }

  Term link(Operator op, const Term& first, const Term& second) {
    return add({.op = op, .left = first.index, .right = second.index}, {&first, &second});
  }

  const Term& integer(const Term& term) const {
    if (!term.names.empty()) fail("a name is used as a number", "compare it with ==, != or in");
    return term;
  }

  Term arithmetic(Operator op, const Term& first, const Term& second) {
    return link(op, integer(first), integer(second));
  }

  Term negation(const Term& term) { return arithmetic(Operator::equal, term, constant(0)); }

  Term equality(Operator op, const Term& left, const Term& right) {
    if (left.names.empty() != right.names.empty()) fail("a name is compared with a number", "put names in quotes");
    const auto is_open = [](const Term& term) { return std::ranges::count(term.names, Variable::any_name) > 0; };
    const bool disjoint = std::ranges::find_first_of(left.names, right.names) == left.names.end();
    if (!left.names.empty() && disjoint && !is_open(left) && !is_open(right)) {
      const bool left_is_odd = left.names.size() < right.names.size();
      const std::string& odd = (left_is_odd ? left : right).names[0];
      fail(fmt::format("{} can never match", quote(odd)), suggest(odd, (left_is_odd ? right : left).names));
    }
    return link(op, left, right);
  }

  /// Runs `level`, and bounds the parser's own recursion.
  Term nested(Term (Parser::*level)()) {
    if (++nesting_ > deepest) too_deep();
    Term term = (this->*level)();
    --nesting_;
    return term;
  }

  Term conditional() {
    Term value = disjunction();
    if (!accept("if")) return value;
    const Term condition = disjunction();
    expect("else");
    const Term otherwise = nested(&Parser::conditional);
    if (value.names.empty() != otherwise.names.empty()) fail("'if' gives a name or a number", "give one kind");
    Term term = add({Operator::choose, value.index, otherwise.index, integer(condition).index},
                    {&value, &otherwise, &condition});
    term.names = value.names;
    for (const std::string& name : otherwise.names) {
      if (std::ranges::count(term.names, name) == 0) term.names.push_back(name);
    }
    return term;
  }

  Term disjunction() {
    Term term = conjunction();
    while (accept("or")) term = arithmetic(Operator::either, term, conjunction());
    return term;
  }

  Term conjunction() {
    Term term = inversion();
    while (accept("and")) term = arithmetic(Operator::both, term, inversion());
    return term;
  }

  Term inversion() { return accept("not") ? negation(nested(&Parser::inversion)) : comparison(); }

  Term comparison() {
    Term left = infix(0);
    if (accept("in")) return membership(left);
    if (accept("not")) {
      expect("in");
      return negation(membership(left));
    }
    constexpr std::array<std::string_view, 6> relations = {"==", "!=", "<", "<=", ">", ">="};
    std::optional<Term> chain;
    while (std::ranges::count(relations, token_) > 0) {
      const std::string_view relation = token_;
      advance();
      const Term right = infix(0);
      const Operator order = relation.size() == 1 ? Operator::less : Operator::less_or_equal;
      const Term step = relation[0] == '<' ? arithmetic(order, left, right)
                        : relation[0] == '>'
                            ? arithmetic(order, right, left)
                            : equality(relation == "==" ? Operator::equal : Operator::unequal, left, right);
      chain = chain ? link(Operator::both, *chain, step) : step;
      left = right;
    }
    return chain.value_or(left);
  }

  Term membership(const Term& wanted) {
    if (const std::optional<size_t> slot = scope_.find(token_); slot && scope_[*slot].is_set) {
      advance();
      return set_membership(wanted, *slot);
    }
    const std::string_view closer = token_ == "[" ? "]" : ")";
    expect(closer == "]" ? "[" : "(");
    std::optional<Term> found;
    for (const Term& item : sequence(closer)) {
      const Term same = equality(Operator::equal, wanted, item);
      found = found ? link(Operator::either, *found, same) : same;
    }
    return found ? *found : constant(0);
  }

  /// One test for each of the set's names that `wanted` may be.
  Term set_membership(const Term& wanted, size_t slot) {
    if (wanted.names.empty()) fail("a number is looked for among names", "put names in quotes");
    const std::vector<std::string>& members = scope_[slot].names;
    const Term bits = add({.op = Operator::variable, .value = static_cast<int64_t>(slot)});
    std::optional<Term> found;
    for (size_t i = 0; i < members.size(); ++i) {
      if (std::ranges::count(wanted.names, members[i]) == 0) continue;
      const Term is_held = negation(negation(link(Operator::bit_and, bits, constant(int64_t{1} << i))));
      const Term same = link(Operator::both, link(Operator::equal, wanted, name(members[i])), is_held);
      found = found ? link(Operator::either, *found, same) : same;
    }
    if (!found) fail(fmt::format("{} can never match", quote(wanted.names[0])), suggest(wanted.names[0], members));
    return *found;
  }

  std::vector<Term> sequence(std::string_view closer) {
    std::vector<Term> items;
    while (!accept(closer)) {
      items.push_back(nested(&Parser::conditional));
      if (token_ != closer) expect(",");
    }
    return items;
  }

  Term infix(int above) {
    Term term = unary();
    for (;;) {
      const auto* found = std::ranges::find(infixes, token_, &Infix::token);
      if (found == infixes.end() || found->precedence <= above) return term;
      advance();
      term = arithmetic(found->op, term, infix(found->precedence));
    }
  }

  Term unary() {
    if (accept("+")) return integer(nested(&Parser::unary));
    if (accept("~")) return arithmetic(Operator::bit_xor, nested(&Parser::unary), constant(-1));
    if (accept("-")) return arithmetic(Operator::multiply, nested(&Parser::unary), constant(-1));
    const Term base = primary();
    return accept("**") ? arithmetic(Operator::power, base, nested(&Parser::unary)) : base;
  }

  Term primary() {
    if (accept("(")) {
      Term term = nested(&Parser::conditional);
      expect(")");
      return term;
    }
    if (accept("True") || accept("true")) return constant(1);
    if (accept("False") || accept("false")) return constant(0);
    const std::string_view word = token_;
    const bool is_quoted = word.starts_with('\'') || word.starts_with('"');
    if (!is_quoted && (word.empty() || !is_word(word[0]))) unexpected();
    advance();
    if (is_quoted) return name(word.substr(1, word.size() - 2));
    if (std::isdigit(word[0]) != 0) return number(word);
    return accept("(") ? call(word, sequence(")")) : variable(word);
  }

  Term name(std::string_view text) {
    Term term = constant(symbol(text));
    term.names = {std::string(text)};
    return term;
  }

  Term number(std::string_view word) {
    const bool is_hexadecimal = word.starts_with("0x");
    std::string digits(word.substr(is_hexadecimal ? 2 : 0));
    std::erase(digits, '_');
    int64_t value = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, is_hexadecimal ? 16 : 10);
    if (error != std::errc() || end != last) fail(quote(word) + " is not a 64-bit integer", "use whole numbers");
    return constant(value);
  }

  Term variable(std::string_view word) {
    const std::optional<size_t> slot = scope_.find(word);
    if (!slot) fail("unknown name " + quote(word), suggest(word, scope_.names()));
    if (scope_[*slot].is_set) fail(quote(word) + " is a set", fmt::format("write NAME in {}", word));
    if (const std::string_view why = scope_[*slot].restriction; !why.empty())
      fail(quote(word) + " cannot be used", std::string(why));
    Term term = add({.op = Operator::variable, .value = static_cast<int64_t>(*slot)});
    term.names = scope_[*slot].names;
    return term;
  }

  Term call(std::string_view function, const std::vector<Term>& arguments) {
    const auto require = [&](bool satisfied, std::string_view wanted) {
      if (!satisfied) fail(fmt::format("wrong arguments for {}()", function), fmt::format("give it {}", wanted));
    };
    if (function == "cdiv") {
      require(arguments.size() == 2, "two numbers");
      return arithmetic(Operator::ceil_divide, arguments[0], arguments[1]);
    }
    if (function == "abs") {
      require(arguments.size() == 1, "one number");
      return link(Operator::maximum, arguments[0], arithmetic(Operator::multiply, arguments[0], constant(-1)));
    }
    if (function == "log2") {
      require(arguments.size() == 1, "one number");
      return arithmetic(Operator::log2, arguments[0], constant(0));
    }
    if (function == "is_power_of_two") {
      require(!arguments.empty(), "one number or more");
      Term all = constant(1);
      for (const Term& each : arguments) {
        const Term exponent = arithmetic(Operator::log2, arithmetic(Operator::maximum, each, constant(1)), constant(0));
        const Term power = arithmetic(Operator::shift_left, constant(1), exponent);
        all = arithmetic(Operator::bit_and, all, arithmetic(Operator::equal, each, power));
      }
      return all;
    }
    if (function == "sizeof") {
      require(arguments.size() == 1 && !arguments[0].names.empty(), "one type");
      return link(Operator::size_of, arguments[0], constant(0));
    }
    if (function != "min" && function != "max") {
      fail("unknown function " + quote(function),
           suggest(function, {"cdiv", "min", "max", "abs", "log2", "is_power_of_two", "sizeof"}));
    }
    require(arguments.size() >= 2, "two numbers or more");
    Term term = arguments[0];
    for (size_t i = 1; i < arguments.size(); ++i) {
      term = arithmetic(function == "min" ? Operator::minimum : Operator::maximum, term, arguments[i]);
    }
    return term;
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view token_;
  const Scope& scope_;
  const Location& where_;
  std::vector<Node> nodes_;
  size_t nesting_ = 0;
};

Expression Expression::parse(std::string_view text, const Scope& scope, const Location& where) {
  return Parser(text, scope, where).parse();
}

std::vector<std::string> Expression::words_in(std::string_view text, const Location& where) {
  const Scope none;
  return Parser(text, none, where).words();
}

}  // namespace temper
