#include "space/space_edits.h"

#include <algorithm>
#include <exception>

#include "base/text.h"
#include "space/descriptor.h"

namespace temper {
namespace {

/// Whether the expression reads the slot, itself or through derived values.
bool depends_on(const Expression& expression, size_t slot, const Template& family) {
  std::vector<bool> affected(Scope::capacity);
  affected[slot] = true;
  const auto is_affected = [&](const Expression& value) {
    return std::ranges::any_of(value.slots(), [&](size_t used) { return affected[used]; });
  };
  for (const auto& [derived, value] : family.rules.derived) affected[derived] = is_affected(value);
  return is_affected(expression);
}

void edit(SpaceDefinition& space, const YamlNode& node) {
  const Template& family = *space.family;
  std::vector<bool> is_edited(family.parameters.size());
  for (const auto& [key, value] : node.entries(family.name)) {
    if (equal_ignoring_case(key.text("a parameter"), "constraints")) {
      for (const YamlNode& item : value.items()) space.conditions.push_back(read_condition(item, family));
      continue;
    }
    const size_t index = family.parameter(key.text("a parameter"), key.where());
    if (is_edited[index]) {
      throw InputError(key.where(), "duplicate key " + quote(family.parameters[index].name), "remove one");
    }
    is_edited[index] = true;
    space.values[index] = read_parameter_values(value, family.parameters[index]);
    // Values that the user lists are worth trying, whatever the descriptor thinks of them.
    std::erase_if(space.hints, [&](const Condition& hint) {
      return depends_on(hint.holds, family.slots.parameters + index, family);
    });
  }
}

/// A constraint that names no template binds each one that has its names.
void constrain(std::vector<SpaceDefinition>& spaces, const YamlNode& node) {
  std::exception_ptr first_error;
  bool is_used = false;
  for (SpaceDefinition& space : spaces) {
    try {
      space.conditions.push_back(read_condition(node, *space.family));
      is_used = true;
    } catch (const InputError& error) {
      const bool has_suggestion = std::string_view(error.what()).find("did you mean") != std::string_view::npos;
      if (!first_error || has_suggestion) first_error = std::current_exception();
    }
  }
  if (!is_used && first_error) std::rethrow_exception(first_error);
}

}  // namespace

std::vector<SpaceDefinition> define_spaces(const WorkItem& item, const Catalog& catalog,
                                           const std::vector<std::string>& only) {
  // Edits are checked against every template, since one file may serve several operations and --template choices.
  std::vector<SpaceDefinition> spaces(catalog.templates().begin(), catalog.templates().end());
  const auto named = [&](const YamlNode& name) -> SpaceDefinition& {
    return *std::ranges::find(spaces, catalog.get(name.text("a template"), name.where()), &SpaceDefinition::family);
  };
  std::vector<std::string> listed;
  for (const YamlNode& node : item.edits->templates) {
    if (node.is_map()) {
      for (const auto& [name, edits] : node.entries("templates")) edit(named(name), edits);
      continue;
    }
    listed.clear();
    for (const YamlNode& name : node.items()) listed.push_back(named(name).family->name);
  }
  for (const YamlNode& node : item.edits->constraints) constrain(spaces, node);

  std::erase_if(spaces, [&](const SpaceDefinition& space) {
    const auto omits = [&](const auto& names) {
      const auto is_own = [&](const std::string& name) { return equal_ignoring_case(name, space.family->name); };
      return !names.empty() && std::ranges::none_of(names, is_own);
    };
    return space.family->operation != &item.problem.operation() || omits(only) || omits(listed);
  });
  return spaces;
}

}  // namespace temper
