#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "logic/logic.h"
#include "logic/selection.h"

namespace temper {

/// What a bundle holds for one architecture and operation. It is stored with the operation's definition and the
/// templates' descriptors, so that it means the same to a libtemper whose built-in ones have changed.
struct BundleSection {
  Target target;
  const Operation* operation = nullptr;
  std::vector<std::shared_ptr<const Template>> templates;
  std::vector<Logic> logic;  // with no copies of templates
  std::vector<DefaultKernel> defaults;
  std::map<std::string, size_t> code;                 // by code_key(): which of the bundle's code objects
  std::shared_ptr<const Operation> stored_operation;  // in a section that was read, what `operation` points to
};

/// Equal for two kernels on one architecture if they compile to the same code for these problems.
std::string code_key(const Kernel& kernel, const Problem& problem);

std::string pack(const BundleSection& section);

/// Its templates have no source. `where` names the bundle in errors.
BundleSection unpack_section(std::string_view bytes, const Location& where);

/// The error for a bundle whose bytes are not those that were written.
InputError damaged_bundle(const Location& where, const std::string& sign);

}  // namespace temper
