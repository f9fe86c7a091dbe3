// Plans one kernel, whose code is in a file.
#pragma once

#include <fstream>
#include <iterator>

#include "executable.h"
#include "launcher.h"

namespace temper_export::detail {

struct Exported {
  const Architecture* architecture;
  const Operation* operation;
  Kernel kernel;
  const int64_t* example;  // the fields of the problem that it was compiled for
};

Exported exported();

}  // namespace temper_export::detail

namespace temper_export {

Plan plan(const std::string& code_path, const std::string& text) {
  using namespace detail;
  const Exported own = exported();
  const Problem problem(text, [&](const std::string& name) -> const Operation& {
    if (name != own.operation->name) throw Failure(text + ": the kernel is for " + own.operation->name);
    return *own.operation;
  });
  for (const size_t i : own.kernel.family->compiled_fields) {
    if (problem.values[i] == own.example[i]) continue;
    problem.fail(std::string("the kernel was compiled for another ") + own.operation->fields[i].name);
  }
  const auto state = std::make_shared<Plan::State>(Request{problem, own.architecture, Device::current()});
  if (state->request.device.arch != own.architecture->name) {
    problem.fail(std::string("the kernel is for ") + own.architecture->name + ", not " + state->request.device.arch);
  }
  const Binding binding(own.kernel, state->request);
  if (!binding.is_valid()) problem.fail(binding.text() + " does not serve it");

  std::ifstream file(code_path, std::ios::binary);
  std::string code(std::istreambuf_iterator<char>(file), {});
  if (code.empty()) throw Failure(code_path + ": cannot be read, or is empty");
  state->load(binding, std::make_shared<Module>(std::move(code)));
  return Plan(state);
}

}  // namespace temper_export
