// The data that kernels are verified on, and how close they must come. docs/verification.md gives the reasons.
#pragma once

#include <string>
#include <vector>

#include "measure/rig.h"
#include "problem/problem.h"

namespace temper {

struct TestData {
  std::string name;  // for messages
  verify::Pattern pattern;

  /// Small integers, thinned until their sums fit the output's type. The passes together cover every term.
  static std::vector<TestData> sparse_integers(const Problem& problem);

  /// Integers whose sums grow large and then cancel, which only a wide accumulator survives.
  static TestData cancelling(const Problem& problem);

  /// Small integers in one term of each sum, and zeros in the rest.
  static TestData one_term(int64_t term);

  static TestData random();

  /// Writes the elements of one of the problem's buffers.
  void fill(Rig& rig, const Problem& problem, size_t buffer, void* data) const;

  /// Numbers of the same classes as the problem's own.
  std::vector<double> scalars(const Problem& problem) const;

  verify::Tolerance tolerance(const Problem& problem, const NumberType& output) const;
};

}  // namespace temper
