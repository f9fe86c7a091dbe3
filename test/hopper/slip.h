// The built-in templates, as they are and with deliberate mistakes.
#pragma once

#include <ostream>
#include <stdexcept>

#include "space/catalog.h"

namespace temper::hopper {

inline std::shared_ptr<const Template> built_in(const std::string& name) {
  static const Catalog catalog;
  return catalog.get(name, {});
}

/// Throws if the source no longer has the text, as the test would then prove nothing.
inline std::shared_ptr<const Template> miswritten(const Template& family, const std::string& right,
                                                  const std::string& wrong) {
  const size_t at = family.body.find(right);
  if (at == std::string::npos) throw std::invalid_argument(family.name + " lacks the text: " + right);
  const auto changed = std::make_shared<Template>(family);
  changed->body.replace(at, right.size(), wrong);
  return changed;
}

/// A slip in the source, which the named case must notice if its passing is to mean anything.
struct Slip {
  std::string name;
  std::string case_name;
  std::string right, wrong;
  std::string symptom;
};

inline void PrintTo(const Slip& slip, std::ostream* stream) { *stream << slip.name; }

}  // namespace temper::hopper
