#include "search/gaussian_process.h"

#include <algorithm>
#include <cmath>

namespace temper::search {
namespace {

constexpr float noise_variance = 0.01F;

/// The pivot of a Cholesky factor's new row. Rounding can leave the variance just below zero.
float pivot(float variance) { return std::sqrt(std::max(variance, 0.0F) + noise_variance); }

auto lower_triangle(auto& factor, Eigen::Index size) {
  return factor.topLeftCorner(size, size).template triangularView<Eigen::Lower>();
}

}  // namespace

GaussianProcess::GaussianProcess(const Covariance& covariance, size_t most_candidates, size_t most_trials)
    : covariance_(covariance),
      factor_(most_trials, most_trials),
      finished_factor_(most_trials, most_trials),
      projections_(most_trials, most_candidates),
      weights_(Eigen::VectorXf::Zero(most_trials)),
      mean_(most_candidates),
      variance_(most_candidates) {}

Eigen::VectorXf GaussianProcess::covariances(const Features& one, std::span<const Features> others) const {
  Eigen::VectorXf result(others.size());
  covariance_.evaluate(one, others, {result.data(), others.size()});
  return result;
}

void GaussianProcess::add_candidate(Features features) {
  const Eigen::Index index = std::ssize(candidates_);
  const Eigen::Index trials = std::ssize(trials_);
  const Eigen::VectorXf projection = lower_triangle(factor_, trials).solve(covariances(features, trials_));
  projections_.col(index).head(trials) = projection;
  mean_[index] = features.promise + projection.dot(weights_.head(trials));
  variance_[index] = covariances(features, {&features, 1})[0] - projection.squaredNorm();
  candidates_.push_back(std::move(features));
}

void GaussianProcess::add_trial(size_t candidate) {
  const Eigen::Index index = std::ssize(trials_);
  const Eigen::Index candidates = std::ssize(candidates_);
  const Eigen::VectorXf projection = projections_.col(candidate).head(index);
  factor_.row(index).head(index) = projection;
  factor_(index, index) = pivot(variance_[candidate]);

  Eigen::VectorXf row = covariances(candidates_[candidate], candidates_);
  row.noalias() -= projections_.topLeftCorner(index, candidates).transpose() * projection;
  row /= factor_(index, index);
  projections_.row(index).head(candidates) = row;
  variance_.head(candidates) -= row.cwiseAbs2();
  trials_.push_back(candidates_[candidate]);
}

void GaussianProcess::finish_trial(size_t trial) {
  const Eigen::Index index = std::ssize(finished_);
  const Features& features = trials_[trial];
  const Eigen::VectorXf projection = lower_triangle(finished_factor_, index).solve(covariances(features, finished_));
  finished_factor_.row(index).head(index) = projection;
  finished_factor_(index, index) = pivot(covariances(features, {&features, 1})[0] - projection.squaredNorm());
  finished_.push_back(features);
  finished_trials_.push_back(trial);
}

void GaussianProcess::fit(std::span<const float> scores) {
  const Eigen::Index finished = std::ssize(finished_);
  Eigen::VectorXf influence(finished);
  for (Eigen::Index i = 0; i < finished; ++i) influence[i] = scores[i] - finished_[i].promise;
  lower_triangle(finished_factor_, finished).solveInPlace(influence);
  lower_triangle(finished_factor_, finished).transpose().solveInPlace(influence);

  // The mean is K(candidates, finished) influence, and K(candidates, trials) = projections^T L^T.
  weights_.setZero();
  for (Eigen::Index i = 0; i < finished; ++i) {
    const size_t trial = finished_trials_[i];
    weights_.head(trial + 1) += influence[i] * factor_.row(trial).head(trial + 1).transpose();
  }
  const Eigen::Index trials = std::ssize(trials_);
  const Eigen::Index candidates = std::ssize(candidates_);
  for (Eigen::Index i = 0; i < candidates; ++i) mean_[i] = candidates_[i].promise;
  mean_.head(candidates).noalias() +=
      projections_.topLeftCorner(trials, candidates).transpose() * weights_.head(trials);
}

}  // namespace temper::search
