#pragma once

#include <span>
#include <vector>

#include <Eigen/Core>

#include "search/covariance.h"

namespace temper::search {

/// Predicts the score of each of a list of candidates. A trial is a candidate that is being measured: it shrinks the
/// variance around it at once, and moves the mean when its result is in. Both are numbered in the order of adding.
class GaussianProcess {
 public:
  GaussianProcess(const Covariance& covariance, size_t most_candidates, size_t most_trials);

  void add_candidate(Features features);
  void add_trial(size_t candidate);

  /// Says that a trial has a result. Its score comes with each later fit().
  void finish_trial(size_t trial);

  /// Takes the scores of all finished trials, in the order in which they finished.
  void fit(std::span<const float> scores);

  size_t trial_count() const { return trials_.size(); }
  float mean(size_t candidate) const { return mean_[candidate]; }
  float variance(size_t candidate) const { return variance_[candidate]; }

 private:
  using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

  Eigen::VectorXf covariances(const Features& one, std::span<const Features> others) const;

  const Covariance& covariance_;
  std::vector<Features> candidates_;
  std::vector<Features> trials_;
  std::vector<Features> finished_;
  std::vector<size_t> finished_trials_;

  // With these, a new trial or a new fit is one matrix-vector product, and nothing is ever factored again.
  Matrix factor_;            // L, the Cholesky factor of K(trials, trials) + noise
  Matrix finished_factor_;   // the same for the finished trials alone
  Matrix projections_;       // L^-1 K(trials, candidates)
  Eigen::VectorXf weights_;  // mean = promise + projections^T weights
  Eigen::VectorXf mean_;
  Eigen::VectorXf variance_;
};

}  // namespace temper::search
