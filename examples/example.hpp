// What the C++ examples share. Each runs as `NAME_example_cpp [LOGIC [DEVICE]]`, where LOGIC may be a bundle.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include <temper/temper.hpp>

/// A real program has hipMalloc or cudaMalloc for this.
template <class Element>
class DeviceVector {
 public:
  DeviceVector(const temper::Library& library, size_t size) : library_(library.get()), size_(size) {
    temper::check(temper_malloc(library_, size * sizeof(Element), &memory_));
  }

  DeviceVector(const temper::Library& library, const std::vector<Element>& host) : DeviceVector(library, host.size()) {
    temper::check(temper_upload(library_, memory_, host.data(), size_ * sizeof(Element)));
  }

  DeviceVector(const DeviceVector&) = delete;
  DeviceVector& operator=(const DeviceVector&) = delete;
  ~DeviceVector() { temper_free(library_, memory_); }

  Element* data() const { return static_cast<Element*>(memory_); }
  temper::Workspace as_workspace() const { return {memory_, size_ * sizeof(Element)}; }

  std::vector<Element> download() const {
    std::vector<Element> host(size_);
    temper::check(temper_download(library_, host.data(), memory_, size_ * sizeof(Element)));
    return host;
  }

 private:
  temper_library* library_;
  size_t size_;
  void* memory_ = nullptr;
};

/// Sums of these are exact in any order.
inline std::vector<float> small_integers(size_t count) {
  std::vector<float> values(count);
  for (float& value : values) value = static_cast<float>(std::rand() % 7 - 3);
  return values;
}

/// Opens the library for `example`, which returns its result and the right one.
template <class Example>
int run_example(int argc, char** argv, const Example& example) try {
  const temper::Library library(argc > 1 ? argv[1] : nullptr, argc > 2 ? argv[2] : nullptr);
  const auto [result, expected] = example(library);
  size_t wrong = 0;
  for (size_t i = 0; i < expected.size(); ++i) wrong += result.at(i) != expected[i];
  std::printf("%zu of %zu elements are wrong\n", wrong, expected.size());
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const temper::Failure& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return EXIT_FAILURE;
}
