#pragma once

#include <memory>
#include <string>

#include "core/template.h"
#include "space/source_files.h"

namespace temper {

/// What a descriptor with `op: custom` holds: an operation of the same name, its first template, and its reference.
struct Declaration {
  Operation operation;
  std::string definition;  // a hash of what it computes, which edits to its template leave as it is
  TemplateFiles files;
  std::shared_ptr<const Template> tmpl;
  std::shared_ptr<const Template> reference;
};

bool declares_operation(const YamlNode& descriptor);

/// The arguments are those of read_descriptor(). Throws InputError.
std::unique_ptr<Declaration> read_declaration(const YamlNode& root, const std::string& path, const FileReader& reader);

/// Problems point to their operation, so it is kept until the process ends. Equal files give the same object.
const Declaration& keep(std::unique_ptr<Declaration> declaration);

/// Of a user's operation.
const Declaration& declaration_of(const Operation& operation);

/// Of two versions of one operation: whether a kernel that is right for one is right for the other.
bool compute_the_same(const Operation& first, const Operation& second);

}  // namespace temper
