// A thin C++ wrapper of temper.h: handles that free themselves, and exceptions for status codes.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>

#include "temper.h"

namespace temper {

class Failure : public std::runtime_error {
 public:
  explicit Failure(temper_status status) : std::runtime_error(temper_last_error()), status_(status) {}
  temper_status status() const { return status_; }

 private:
  temper_status status_;
};

inline void check(temper_status status) {
  if (status != TEMPER_OK) throw Failure(status);
}

struct Workspace {
  void* memory = nullptr;
  size_t size = 0;
};

class Plan {
 public:
  explicit Plan(temper_plan* handle) : handle_(handle, temper_plan_destroy) {}

  size_t workspace_size() const { return temper_plan_workspace_size(get()); }
  temper_match match() const { return temper_plan_match(get()); }
  std::string kernel() const { return temper_plan_kernel(get()); }

  void run(std::initializer_list<const void*> buffers, Workspace workspace = {}, void* stream = nullptr,
           std::initializer_list<double> scalars = {}) const {
    check(temper_run(get(), const_cast<void* const*>(buffers.begin()), buffers.size(), scalars.begin(), scalars.size(),
                     workspace.memory, workspace.size, stream));
  }

  temper_plan* get() const { return handle_.get(); }

 private:
  std::unique_ptr<temper_plan, void (*)(temper_plan*)> handle_;
};

class Library {
 public:
  explicit Library(const char* logic = nullptr, const char* device = nullptr) : handle_(nullptr, temper_close) {
    temper_library* handle = nullptr;
    check(temper_open(logic, device, &handle));
    handle_.reset(handle);
  }

  std::string device() const { return temper_device(get()); }

  Plan plan(const std::string& problem, size_t workspace_limit = TEMPER_NO_WORKSPACE_LIMIT) const {
    temper_plan* handle = nullptr;
    check(temper_plan_create(get(), problem.c_str(), workspace_limit, &handle));
    return Plan(handle);
  }

  temper_library* get() const { return handle_.get(); }

 private:
  std::unique_ptr<temper_library, void (*)(temper_library*)> handle_;
};

}  // namespace temper
