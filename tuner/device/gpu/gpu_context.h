#pragma once

#include <memory>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "device/gpu/driver.h"

namespace temper::gpu {

/// One GPU's context in one driver. Every call goes through it, so any thread may make it, whatever GPU it is using.
class GpuContext {
 public:
  GpuContext(std::shared_ptr<const Driver> driver, ContextHandle handle)
      : driver_(std::move(driver)), handle_(handle) {}

  /// Makes the context current while it lives, and then restores the thread's own.
  class Scope {
   public:
    explicit Scope(const GpuContext& context) : context_(context), previous_(context.driver().current_context()) {
      if (previous_ != context_.handle_) status_ = context_.driver().make_current(context_.handle_);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      if (previous_ != context_.handle_) std::ignore = context_.driver().make_current(previous_);
    }

    hipError_t status() const { return status_; }

   private:
    const GpuContext& context_;
    ContextHandle previous_;
    hipError_t status_ = hipSuccess;
  };

  const Driver& driver() const { return *driver_; }

  /// Returns `work(driver)`, run in this context.
  template <class Work>
  auto with_driver(const Work& work) const {
    const Scope scope(*this);
    driver_->check(scope.status(), "select the GPU");
    return work(*driver_);
  }

  /// Calls a function of the table in this context, and returns its status.
  template <class Function, class... Arguments>
  hipError_t try_call(Function Api::* function, Arguments... arguments) const noexcept {
    const Scope scope(*this);
    return scope.status() == hipSuccess ? (driver_->api().*function)(arguments...) : scope.status();
  }

  /// The same, but throws "cannot `action`: cause".
  template <class Function, class... Arguments>
  void call(std::string_view action, Function Api::* function, Arguments... arguments) const {
    driver_->check(try_call(function, arguments...), action);
  }

 private:
  std::shared_ptr<const Driver> driver_;
  ContextHandle handle_;
};

/// Gives a handle back to the driver. That fails only after a fault, which has been reported already.
template <auto destroy>
struct Destroyer {
  GpuContext context;

  template <class Object>
  void operator()(Object* handle) const noexcept {
    std::ignore = context.try_call(destroy, handle);
  }
};

template <class Handle, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<destroy>>;

}  // namespace temper::gpu
