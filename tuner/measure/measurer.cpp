#include "measure/measurer.h"

#include "base/log.h"
#include "base/text.h"
#include "measure/template_json.h"
#include "space/declaration.h"

namespace temper {

Measurer::Measurer(FoundDevice device, double timeout_seconds)
    : device_(std::move(device)), timeout_seconds_(timeout_seconds), worker_({"measure", device_.name}) {
  worker_.start();  // so that it opens the device while the first kernels compile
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
  for (int attempt = 1;; ++attempt) {
    const bool is_last = attempt == Worker::most_attempts;
    try {
      is_in_reference_ = false;
      Json reply = exchange(compose(task, implementations, problem));
      const Verdict verdict = Verdict::from_json(reply["verdict"]);
      if (is_in_reference_) throw Unsupported("its reference kernel failed: " + verdict.message);
      if (reply.has("blocks_problem")) throw Unsupported(verdict.message);
      // A pause may have gone into its times. Medians withstand a few, so a run that is always throttled goes on.
      if (!worker_.was_suspended() || !verdict.is_ok() || is_last) return reply;
    } catch (const WorkerDisturbed& disturbance) {
      if (is_last) throw;
      log::debug("measuring again, since {}", disturbance.what());
    }
  }
}

Json Measurer::compose(Json request, const std::vector<Implementation>& implementations, const Problem& problem) {
  if (!worker_.is_running()) sent_.clear();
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
    if (tmpl.files && sent_.insert(name).second) templates.set(name, to_json(*tmpl.files));
  }
  if (const Operation& operation = problem.operation(); operation.is_custom && sent_.insert(operation.hash).second)
    request.set("declaration", to_json(declaration_of(operation).files));
  request.set("problem", problem.text());
  request.set("kernels", std::move(named));
  request.set("templates", std::move(templates));
  return request;
}

Json Measurer::exchange(const Json& request) {
  try {
    worker_.send(request);
    Json reply = await_reply();
    if (reply.has("is_spent")) worker_.stop();
    return reply;
  } catch (const WorkerLost& lost) {
    return Json::object({{"verdict", Verdict{lost.status, lost.what()}.to_json()}});
  }
}

Json Measurer::await_reply() {
  // The reference and the driver are not the candidate's fault, and get far longer.
  constexpr double own_work_seconds = 900;
  for (double runs = 0;;) {
    const double limit = runs > 0 ? runs * timeout_seconds_ : std::max(own_work_seconds, timeout_seconds_);
    const std::optional<Json> message = worker_.receive(std::min(deadline_, seconds_from_now(limit)));
    if (message && !message->has("runs")) return *message;
    if (message && Clock::now() < deadline_) {
      runs = (*message)["runs"].number();
      is_in_reference_ = message->has("in_reference") && (*message)["in_reference"].boolean();
      continue;
    }
    if (Clock::now() >= deadline_) {
      worker_.stop();
      throw OutOfTime();
    }
    worker_.time_out(runs > 0 ? fmt::format("it ran for more than {:g} s (--timeout)", timeout_seconds_)
                              : "the device did not answer in " + format_duration(limit));
  }
}

}  // namespace temper
