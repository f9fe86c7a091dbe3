// Templates, and what they say of one kernel for one problem.
#pragma once

#include "problem.h"

namespace temper_export::detail {

struct Architecture {
  const char* name;
  int64_t lds_bytes;
  void (*describe)(const Device& device, int64_t* facts);  // the `device.*` of expressions
};

struct Parameter {
  const char* name;
  List<const char*> names;       // where its values are names
  List<int64_t> runtime_values;  // none if it is compiled in
};

class Executable;

struct Template {
  const char* name;
  int64_t priority;
  size_t device_slot;
  size_t parameter_slot;
  size_t launch_slot;
  List<size_t> compiled_fields;
  List<Parameter> parameters;
  bool has_estimate;
  bool (*is_valid)(Values& v);  // also sets the derived values
  int64_t (*workspace_bytes)(const Values& v);
  int64_t (*estimate)(const Values& v);
  void (*align)(const Values& v, int64_t* alignments);
  void (*plan)(Executable& to, Values& v);
};

struct Kernel {
  const Template* family;
  const int64_t* parameters;
};

struct Request {
  Problem problem;
  const Architecture* architecture;
  Device device;
};

/// The request must outlive it.
class Binding {
 public:
  Binding(const Kernel& kernel, const Request& request)
      : family_(kernel.family), request_(&request), values_(request.problem.values) {
    request.architecture->describe(request.device, &values_[family_->device_slot]);
    std::copy_n(kernel.parameters, family_->parameters.size, &values_[family_->parameter_slot]);
    // Until a kernel is loaded, one block on each compute unit is all that is certain.
    values_[family_->launch_slot] = 1;
    values_[family_->launch_slot + 1] = request.device.compute_units;
    evaluate();
  }

  Binding with(size_t parameter, int64_t value) const {
    Binding changed = *this;
    changed.values_[family_->parameter_slot + parameter] = value;
    changed.evaluate();
    return changed;
  }

  const Template& family() const { return *family_; }
  const Request& request() const { return *request_; }
  const Values& values() const { return values_; }
  bool is_valid() const { return is_valid_; }
  int64_t workspace_bytes() const { return workspace_bytes_; }

  std::vector<int64_t> alignments() const {
    const std::vector<Buffer>& buffers = request_->problem.buffers;
    std::vector<int64_t> result(buffers.size(), 1);
    family_->align(values_, result.data());
    for (size_t i = 0; i < buffers.size(); ++i) {
      result[i] = buffers[i].is_used ? std::max(result[i], buffers[i].element_bytes) : 1;
    }
    return result;
  }

  bool takes_any_pointer() const {
    const auto is_natural = [](int64_t alignment, const Buffer& buffer) {
      return !buffer.is_used || alignment <= buffer.element_bytes;
    };
    const std::vector<int64_t> wanted = alignments();
    return std::equal(wanted.begin(), wanted.end(), request_->problem.buffers.begin(), is_natural);
  }

  /// The template's model of the time. Without one, its blocks run in waves and share the work evenly.
  double estimate() const {
    try {
      const int64_t value = maximum(family_->estimate(values_), 1);
      if (family_->has_estimate) return static_cast<double>(value);
      const int64_t waves = (value - 1) / request_->device.compute_units + 1;
      const double flops = request_->problem.operation->flops(values_);
      return static_cast<double>(waves) * std::max(flops, 1.0) / static_cast<double>(value);
    } catch (const Undefined&) {
      return 0x1p63;
    }
  }

  std::string text() const {
    std::string result = family_->name;
    const int64_t* value = &values_[family_->parameter_slot];
    for (const Parameter& parameter : family_->parameters) {
      std::string word = std::to_string(*value);
      for (const char* name : parameter.names) {
        if (symbol(name) == *value) word = name;
      }
      result.append(" ").append(parameter.name).append("=").append(word);
      ++value;
    }
    return result;
  }

 private:
  void evaluate() {
    try {
      is_valid_ = family_->is_valid(values_);
      if (is_valid_) workspace_bytes_ = family_->workspace_bytes(values_);
    } catch (const Undefined&) {
      is_valid_ = false;
    }
  }

  const Template* family_;
  const Request* request_;
  Values values_;
  bool is_valid_ = false;
  int64_t workspace_bytes_ = 0;
};

using Extent = std::array<int64_t, 3>;

struct Shape {
  Extent block;
  Extent cluster;
  int64_t lds_bytes;
  bool is_dependent;
  Extent grid = {1, 1, 1};
};

/// The pixels that an im2col load walks over, along the first `axes` of those between channels and images.
struct PixelWalk {
  int64_t axes;  // 0 in a tiled map
  std::vector<int64_t> lower;
  std::vector<int64_t> upper;
  std::vector<int64_t> steps;
};

struct TensorMap {
  int64_t type;
  std::vector<int64_t> extents;
  std::vector<int64_t> strides;  // in elements, for every axis but the first
  std::vector<int64_t> box;
  int64_t swizzle_bytes;
  PixelWalk im2col;
};

inline int64_t volume(const Extent& extent) { return extent[0] * extent[1] * extent[2]; }

}  // namespace temper_export::detail
