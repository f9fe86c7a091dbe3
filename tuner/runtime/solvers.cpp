#include "runtime/solvers.h"

#include <algorithm>
#include <bit>
#include <set>

#include <fmt/core.h>

#include "base/process.h"
#include "base/text.h"

namespace temper {
namespace {

void require_consent(const char* refusal) {
  if (refusal != nullptr) throw Unsupported(refusal);
}

/// A problem as plug-ins see it.
class Question {
 public:
  Question(const Problem& problem, const std::string& device_name) {
    const Operation& operation = problem.operation();
    texts_.reserve(operation.fields.size());
    for (size_t i = 0; i < operation.fields.size(); ++i) {
      const Field& field = operation.fields[i];
      const int64_t value = problem.values()[i];
      const bool is_number = field.kind == Field::Kind::size || field.kind == Field::Kind::stride;
      fields_.push_back({field.name.c_str(), texts_.emplace_back(field.format(value)).c_str(), is_number ? value : 0});
    }
    problem_ = {device_name.c_str(), operation.name.c_str(), fields_.data(), fields_.size()};
  }
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  const temper_solver_problem* get() const { return &problem_; }

 private:
  std::vector<std::string> texts_;
  std::vector<temper_solver_field> fields_;
  temper_solver_problem problem_;
};

class SolverExecutable final : public Executable {
 public:
  SolverExecutable(const temper_solver& solver, const std::string& variant, const Problem& problem, Device& device,
                   const std::string& device_name)
      : solver_(&solver), device_(&device), plan_(nullptr, {&solver, &device}) {
    size_t alignment = 1;
    device.in_context([&] {
      void* plan = nullptr;
      require_consent(solver.prepare(Question(problem, device_name).get(), variant.c_str(), &plan));
      plan_.reset(plan);
      workspace_bytes_ = static_cast<int64_t>(solver.workspace_size(plan));
      alignment = solver.alignment(plan);
    });
    if (workspace_bytes_ < 0 || !std::has_single_bit(alignment) || alignment > workspace_alignment) {
      throw Unsupported(fmt::format("it asks for {} bytes of workspace and an alignment of {}, which cannot be met",
                                    static_cast<size_t>(workspace_bytes_), alignment));
    }
    for (const BufferLayout& buffer : problem.buffers())
      alignments_.push_back(buffer.is_used() ? std::max<int64_t>(alignment, buffer.type->bytes) : 1);
  }

  int64_t workspace_bytes() const override { return workspace_bytes_; }
  std::span<const int64_t> alignments() const override { return alignments_; }
  bool blocks() const override { return (solver_->flags & TEMPER_SOLVER_BLOCKS) != 0; }

  void run(const RunArguments& arguments, Stream stream) const override {
    if (blocks()) device_->synchronize(std::exchange(stream, nullptr));
    const auto call = [&] {
      const char* failure =
          solver_->run(plan_.get(), arguments.buffers.data(), arguments.scalars.data(), arguments.workspace, stream);
      if (failure == nullptr) return;
      if (std::string_view(failure).starts_with(TEMPER_SOLVER_DECLINES)) throw Unsupported(failure);
      throw DeviceError(fmt::format("{} failed: {}", solver_->name, failure));
    };
    device_->in_context(std::cref(call));  // a reference needs no allocation
    if (blocks()) device_->synchronize(stream);
  }

 private:
  struct Releaser {
    const temper_solver* solver;
    Device* device;

    void operator()(void* plan) const {
      try {
        device->in_context([&] { solver->release(plan); });
      } catch (const DeviceError&) {
        // The context is gone, after a fault that has been reported already.
      }
    }
  };

  const temper_solver* solver_;
  Device* device_;
  std::unique_ptr<void, Releaser> plan_;
  int64_t workspace_bytes_ = 0;
  std::vector<int64_t> alignments_;
};

/// Calls `take` with each variant's text.
template <class Take>
void visit_offers(const temper_solver& solver, const Question& question, Device& device, Take take) {
  const auto offer = [](void* taker, const char* variant) noexcept {
    (*static_cast<Take*>(taker))(variant == nullptr ? "" : variant);
  };
  device.in_context([&] { require_consent(solver.applies(question.get(), offer, &take)); });
}

}  // namespace

std::vector<std::string> disabled_solver_names() {
  return split(lower(environment("TEMPER_DISABLE_SOLVERS").value_or("")), ", ");
}

bool Solver::is_switched_off() const {
  return std::ranges::any_of(disabled_solver_names(),
                             [&](const std::string& each) { return each == "all" || each == lower(name()); });
}

std::string Solver::version() const {
  const char* text = nullptr;
  require_consent(functions_->start(&text));
  return text == nullptr ? "" : text;
}

std::vector<SolverVariant> Solver::offers(const Problem& problem, Device& device,
                                          const std::string& device_name) const {
  const std::string release = version();
  std::vector<std::string> texts;
  std::set<std::string> seen;
  visit_offers(*functions_, Question(problem, device_name), device, [&](const char* text) {
    if (seen.insert(text).second) texts.emplace_back(text);
  });
  if (texts.empty()) throw Unsupported("it offers no variant");

  std::vector<SolverVariant> variants;
  for (const std::string& text : texts) {
    try {
      parse_assignments(text, {});  // as reports will
    } catch (const InputError&) {
      throw Unsupported(fmt::format("its variant {} is not NAME=VALUE words", quote(text)));
    }
    variants.push_back({name(), release, text});
  }
  return variants;
}

std::unique_ptr<Executable> Solver::load(const SolverVariant& variant, const Problem& problem, Device& device,
                                         const std::string& device_name) const {
  version();  // starts it
  bool is_offered = false;
  visit_offers(*functions_, Question(problem, device_name), device,
               [&](const char* text) { is_offered = is_offered || text == variant.parameters; });
  if (!is_offered) throw Unsupported("it no longer offers " + quote(variant.parameters));
  return std::make_unique<SolverExecutable>(*functions_, variant.parameters, problem, device, device_name);
}

}  // namespace temper
