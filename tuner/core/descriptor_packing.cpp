#include "core/descriptor_packing.h"

#include <algorithm>
#include <tuple>
#include <type_traits>

#include "core/arithmetic.h"
#include "core/launch_shape.h"

namespace temper {
namespace {

// What is stored of each type, in order.

auto members(Target& v) { return std::tie(v.arch, v.gfx, v.sm, v.wave_size, v.lds_bytes); }
auto members(Architecture& v) {
  return std::tie(v.family, v.registers, v.dies, v.matrix_types, v.dot_types, v.features);
}
auto members(Expression::Node& v) { return std::tie(v.op, v.left, v.right, v.condition, v.value); }
auto members(Field& v) { return std::tie(v.name, v.kind, v.names, v.fallback, v.when); }
auto members(Requirement& v) { return std::tie(v.field, v.condition); }
auto members(BufferSpec& v) { return std::tie(v.name, v.type, v.extents, v.strides, v.when, v.is_output, v.is_read); }
auto members(Operation& v) { return std::tie(v.name, v.fields, v.derived, v.requirements, v.buffers, v.flop_factors); }
auto members(Parameter& v) { return std::tie(v.name, v.values, v.names, v.is_compiled); }
auto members(DerivedValue& v) { return std::tie(v.slot, v.value); }
auto members(Condition& v) { return std::tie(v.holds, v.label); }
auto members(WorkspaceRegion& v) { return std::tie(v.name, v.bytes, v.is_zeroed); }
auto members(Storage& v) { return std::tie(v.is_workspace, v.index); }
auto members(argument::Integer& v) { return std::tie(v.value, v.bytes); }
auto members(argument::Real& v) { return std::tie(v.scalar, v.constant, v.bytes); }
auto members(argument::Pointer& v) { return std::tie(v.storage, v.offset); }
auto members(argument::WholeProblem& /*v*/) { return std::tie(); }
auto members(argument::TensorMap::Im2col& v) { return std::tie(v.axes, v.lower, v.upper, v.steps); }
auto members(argument::TensorMap& v) {
  return std::tie(v.storage, v.when, v.type, v.extents, v.strides, v.box, v.swizzle, v.im2col);
}
auto members(LaunchSpec& v) {
  return std::tie(v.kernel, v.when, v.repeat, v.grid, v.block, v.cluster, v.lds, v.dependent, v.arguments);
}
auto members(Rules& v) {
  return std::tie(v.problem_derived, v.applies, v.derived, v.constraints, v.workspace_bytes, v.estimate,
                  v.has_estimate);
}
auto members(Template::Slots& v) { return std::tie(v.device, v.parameters, v.derived, v.launch); }
auto members(Template& v) {
  return std::tie(v.name, v.identity, v.targets, v.priority, v.slots, v.is_compiled, v.parameters, v.rules, v.alignment,
                  v.workspace, v.launches);
}
auto members(std::pair<size_t, Expression>& v) { return std::tie(v.first, v.second); }

/// Whether operands come first, and evaluating takes no more stack and time than the parser allows.
bool is_sound(const std::vector<Expression::Node>& nodes) {
  std::vector<size_t> depths(nodes.size(), 1);
  std::vector<size_t> steps(nodes.size(), 1);
  for (size_t i = 0; i < nodes.size(); ++i) {
    const Expression::Node& node = nodes[i];
    const std::array<size_t, 3> operands = {node.left, node.right, node.condition};
    const size_t count = node.op <= Operator::variable ? 0 : node.op == Operator::choose ? 3 : 2;
    for (size_t k = 0; k < count; ++k) {
      if (operands[k] >= i) return false;
      depths[i] = std::max(depths[i], depths[operands[k]] + 1);
      steps[i] += steps[operands[k]];
    }
    if (node.op > Operator::size_of || depths[i] > Expression::deepest || steps[i] > 3 * Expression::longest)
      return false;
  }
  return !nodes.empty();
}

/// Takes values to a Packer, or from an Unpacker, so that the two cannot disagree.
template <class Stream>
class Transfer {
 public:
  explicit Transfer(Stream& stream, Location where = {}) : stream_(stream), where_(std::move(where)) {}

  /// The greatest slot that an unpacked expression reads, if any does.
  std::optional<size_t> last_slot;

  template <class Value>
  void operator()(Value& value) {
    if constexpr (std::is_class_v<Value>) {
      std::apply([&](auto&... each) { ((*this)(each), ...); }, members(value));
    } else if constexpr (is_reading) {
      value = static_cast<Value>(stream_.number());
    } else {
      stream_.number(static_cast<uint64_t>(value));
    }
  }

  void operator()(double& value) {
    if constexpr (is_reading) {
      value = stream_.real();
    } else {
      stream_.real(value);
    }
  }

  void operator()(std::string& text) {
    if constexpr (is_reading) {
      text = stream_.text();
    } else {
      stream_.text(text);
    }
  }

  template <class Item>
  void operator()(std::vector<Item>& items) {
    size_t count = items.size();
    (*this)(count);
    for (size_t i = 0; i < count; ++i) {  // one at a time, as the count may be damaged
      if (i == items.size()) items.emplace_back();
      Item item = std::move(items[i]);
      (*this)(item);
      items[i] = std::move(item);
    }
  }

  template <class Item>
  void operator()(std::optional<Item>& item) {
    bool is_present = item.has_value();
    (*this)(is_present);
    if (is_present) (*this)(item ? *item : item.emplace(Item()));
  }

  void operator()(std::map<size_t, Expression>& map) {
    std::vector<std::pair<size_t, Expression>> pairs(map.begin(), map.end());
    (*this)(pairs);
    map.insert(pairs.begin(), pairs.end());
  }

  void operator()(ArgumentSpec& spec) {
    if constexpr (is_reading) {
      const std::array<ArgumentSpec, std::variant_size_v<ArgumentSpec>> blanks = {
          argument::Integer(), argument::Real(), argument::Pointer(), argument::WholeProblem(), argument::TensorMap()};
      spec = blanks[stream_.below(blanks.size())];
    } else {
      stream_.number(spec.index());
    }
    std::visit(*this, spec);
  }

  void operator()(Expression& expression) {
    std::vector<Expression::Node> nodes = expression.nodes();
    std::string text = expression.text();
    if constexpr (is_reading) nodes.clear();
    (*this)(nodes);
    (*this)(text);
    if constexpr (is_reading) {
      stream_.require(is_sound(nodes));
      expression = Expression(std::move(nodes), std::move(text), where_);
      for (const size_t slot : expression.slots()) last_slot = std::max(last_slot.value_or(0), slot);
    }
  }

 private:
  static constexpr bool is_reading = std::is_same_v<Stream, Unpacker>;

  Stream& stream_;
  Location where_;
};

/// Whether an argument refers only to what its template and operation have.
struct ArgumentCheck {
  const Template& tmpl;

  bool has(const Storage& storage) const {
    return storage.index < (storage.is_workspace ? tmpl.workspace.size() : tmpl.operation->buffers.size());
  }

  bool operator()(const argument::Integer& spec) const { return spec.bytes == 4 || spec.bytes == 8; }
  bool operator()(const argument::Pointer& spec) const { return has(spec.storage); }
  bool operator()(const argument::WholeProblem& /*spec*/) const { return true; }

  bool operator()(const argument::Real& spec) const {
    return (spec.bytes == 4 || spec.bytes == 8) && (!spec.scalar || *spec.scalar < tmpl.operation->scalar_count());
  }

  bool operator()(const argument::TensorMap& spec) const {
    const size_t rank = spec.extents.size();
    return has(spec.storage) && rank <= highest_rank && spec.strides.size() + 1 == rank &&
           spec.box.size() == (spec.im2col ? 2 : rank) && (!spec.im2col || spec.im2col->lower.size() + 2 == rank);
  }
};

}  // namespace

void pack(Target target, Packer& out) {
  Architecture facts = *target.facts;
  Transfer{out}(target);
  Transfer{out}(facts);
}

void pack(Operation operation, Packer& out) { Transfer{out}(operation); }
void pack(Template tmpl, Packer& out) { Transfer{out}(tmpl); }

Target unpack_target(Unpacker& in, Architecture& facts) {
  Target target;
  Transfer{in}(target);
  Transfer{in}(facts);
  target.facts = &facts;
  return target;
}

Operation unpack_operation(Unpacker& in, const Location& where) {
  Operation operation;
  Transfer transfer(in, where);
  transfer(operation);
  in.require(transfer.last_slot < operation.value_count() && operation.value_count() <= Scope::capacity);
  in.require(!operation.buffers.empty() && operation.buffers.size() <= Operation::most_buffers);
  for (const Field& field : operation.fields)
    in.require(!field.name.empty() && (field.kind != Field::Kind::scalar || !field.is_named()));
  for (const Requirement& requirement : operation.requirements) in.require(requirement.field < operation.fields.size());
  for (const BufferSpec& buffer : operation.buffers)
    in.require(buffer.strides.empty() || buffer.strides.size() == buffer.extents.size());
  return operation;
}

Template unpack_template(Unpacker& in, const Operation& operation, const Location& where) {
  Template tmpl;
  tmpl.operation = &operation;
  Transfer transfer(in, where);
  transfer(tmpl);
  const Template::Slots& slots = tmpl.slots;
  in.require(slots.device == operation.value_count() && slots.parameters - slots.device <= device_facts().size());
  in.require(slots.parameters + tmpl.parameters.size() <= slots.launch && slots.launch <= Scope::capacity - 3);
  in.require(transfer.last_slot < Scope::capacity && tmpl.is_compiled.size() == slots.launch);
  for (const auto* list : {&tmpl.rules.problem_derived, &tmpl.rules.derived}) {
    for (const DerivedValue& derived : *list) in.require(derived.slot < slots.launch);
  }
  in.require(tmpl.alignment.empty() || tmpl.alignment.rbegin()->first < operation.buffers.size());
  for (const LaunchSpec& launch : tmpl.launches) {
    in.require(std::max({launch.grid.size(), launch.block.size(), launch.cluster.size()}) <= Extent3().size());
    for (const ArgumentSpec& spec : launch.arguments) in.require(std::visit(ArgumentCheck{tmpl}, spec));
  }
  return tmpl;
}

}  // namespace temper
