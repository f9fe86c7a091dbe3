#include "measure/measurer.h"

#include "base/log.h"
#include "base/text.h"
#include "measure/template_json.h"
#include "space/declaration.h"

namespace temper {

Measurer::Measurer(FoundDevice device, double timeout_seconds)
    : device_(std::move(device)), timeout_seconds_(timeout_seconds), shared_(std::make_shared<Shared>(device_.name)) {
  shared_->worker.start();  // so that it opens the device while the first kernels compile
}

double Measurer::busy_seconds() const {
  const std::scoped_lock lock(shared_->turn);
  return shared_->busy_seconds;
}

Verdict Measurer::screen(const Implementation& implementation, const Problem& problem) {
  return ask(Json::object({{"task", "screen"}}), {implementation}, problem).verdict;
}

Verdict Measurer::admit(const Implementation& implementation, const Problem& problem) {
  return ask(Json::object({{"task", "admit"}}), {implementation}, problem).verdict;
}

Verdict Measurer::time_against(const Implementation& implementation, const Implementation& anchor, double anchor_us,
                               const Problem& problem) {
  return ask(Json::object({{"task", "time"}, {"anchor_us", anchor_us}}), {implementation, anchor}, problem).verdict;
}

Measurer::JointTiming Measurer::time_together(const std::vector<Implementation>& implementations,
                                              const Problem& problem) {
  return ask(Json::object({{"task", "time_together"}}), implementations, problem);
}

Measurer::Offers Measurer::offers(const std::string& solver, const Problem& problem) {
  const Json reply = converse(Json::object({{"task", "offers"}, {"solver", solver}}), {}, problem);
  Offers offers{Verdict::from_json(reply["verdict"])};
  if (!offers.verdict.is_ok()) return offers;
  for (const std::string& variant : reply["variants"].texts())
    offers.variants.push_back({solver, reply["version"].text(), variant});
  return offers;
}

Measurer::JointTiming Measurer::ask(const Json& task, const std::vector<Implementation>& implementations,
                                    const Problem& problem) {
  const Json reply = converse(task, implementations, problem);
  JointTiming joint{Verdict::from_json(reply["verdict"])};
  if (!reply.has("timings")) return joint;
  for (const Json& each : reply["timings"].items()) joint.timings.push_back(Timing::from_json(each));
  return joint;
}

Json Measurer::converse(const Json& task, const std::vector<Implementation>& implementations, const Problem& problem) {
  const Clock::time_point asked = Clock::now();
  const std::scoped_lock lock(shared_->turn);
  stop_if_interrupted();
  if (Clock::now() >= deadline_) throw OutOfTime();
  // Cutting a request short costs every copy its worker, so the wait for the turn is not counted against it.
  const Clock::time_point deadline =
      deadline_ == Clock::time_point::max() ? deadline_ : deadline_ + (Clock::now() - asked);
  if (client_ == 0) client_ = ++shared_->clients;
  for (int attempt = 1;; ++attempt) {
    const bool is_last = attempt == Worker::most_attempts;
    try {
      is_in_reference_ = false;
      Json reply = exchange(compose(task, implementations, problem), deadline);
      const Verdict verdict = Verdict::from_json(reply["verdict"]);
      if (is_in_reference_) throw Unsupported("its reference kernel failed: " + verdict.message);
      if (reply.has("blocks_problem")) throw Unsupported(verdict.message);
      // A pause may have gone into its times. Medians withstand a few, so a run that is always throttled goes on.
      if (!shared_->worker.was_suspended() || !verdict.is_ok() || is_last) return reply;
    } catch (const WorkerDisturbed& disturbance) {
      if (is_last) throw;
      log::debug("measuring again, since {}", disturbance.what());
    }
  }
}

Json Measurer::compose(Json request, const std::vector<Implementation>& implementations, const Problem& problem) {
  if (!shared_->worker.is_running()) shared_->sent.clear();
  Json named = Json::array();
  Json templates = Json::object();
  for (const Implementation& implementation : implementations) {
    if (const auto* variant = std::get_if<SolverVariant>(&implementation)) {
      named.append(Json::object({{"solver", variant->template_name}, {"params", variant->parameters}}));
      continue;
    }
    const auto& kernel = std::get<Kernel>(implementation);
    const Template& tmpl = *kernel.tmpl;
    // The copy of a template in the logic may share its name with another.
    const std::string name = tmpl.files ? tmpl.name + " " + tmpl.identity : tmpl.name;
    named.append(Json::object({{"template", name}, {"params", kernel.parameter_text()}}));
    if (tmpl.files && shared_->sent.insert(name).second) templates.set(name, to_json(*tmpl.files));
  }
  if (const Operation& operation = problem.operation();
      operation.is_custom && shared_->sent.insert(operation.hash).second)
    request.set("declaration", to_json(declaration_of(operation).files));
  request.set("client", client_);
  request.set("problem", problem.text());
  request.set("kernels", std::move(named));
  request.set("templates", std::move(templates));
  return request;
}

Json Measurer::exchange(const Json& request, Clock::time_point deadline) {
  const Clock::time_point start = Clock::now();
  try {
    shared_->worker.send(request);
    Json reply = await_reply(deadline);
    shared_->busy_seconds += seconds_since(start);
    if (reply.has("is_spent")) shared_->worker.stop();
    return reply;
  } catch (const WorkerLost& lost) {
    return Json::object({{"verdict", Verdict{lost.status, lost.what()}.to_json()}});
  } catch (...) {
    shared_->worker.stop();  // or the next request would get this one's reply
    throw;
  }
}

Json Measurer::await_reply(Clock::time_point deadline) {
  // The reference and the driver are not the candidate's fault, and get far longer.
  constexpr double own_work_seconds = 900;
  for (double runs = 0;;) {
    const double limit = runs > 0 ? runs * timeout_seconds_ : std::max(own_work_seconds, timeout_seconds_);
    const std::optional<Json> message = shared_->worker.receive(std::min(deadline, seconds_from_now(limit)));
    if (message && !message->has("runs")) return *message;
    if (message && Clock::now() < deadline) {
      runs = (*message)["runs"].number();
      is_in_reference_ = message->has("in_reference") && (*message)["in_reference"].boolean();
      continue;
    }
    if (Clock::now() >= deadline) throw OutOfTime();
    shared_->worker.time_out(runs > 0 ? fmt::format("it ran for more than {:g} s (--timeout)", timeout_seconds_)
                                      : "the device did not answer in " + format_duration(limit));
  }
}

}  // namespace temper
