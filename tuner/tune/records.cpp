#include "tune/records.h"

#include <algorithm>
#include <functional>

#include "measure/template_json.h"
#include "space/first_release.h"

namespace temper {
namespace {

Json kernel_json(const StoredKernel& kernel) {
  return Json::object(
      {{"template", kernel.template_name}, {"source_hash", kernel.source_hash}, {"params", kernel.parameters}});
}

StoredKernel kernel_from(const Json& json) {
  return {json["template"].text(), json["source_hash"].text(), json["params"].text()};
}

Json rival_json(const SolverResult& rival) {
  Json json = Json::object({{"variant", kernel_json(rival.variant)},
                            {"verdict", rival.verdict.to_json()},
                            {"is_vendor", rival.is_vendor},
                            {"has_won", rival.has_won}});
  if (rival.default_us) json.set("default_us", *rival.default_us);
  return json;
}

SolverResult rival_from(const Json& json) {
  return {kernel_from(json["variant"]), Verdict::from_json(json["verdict"]), json["is_vendor"].boolean(),
          json["has_won"].boolean(),
          json.has("default_us") ? std::optional(json["default_us"].number()) : std::nullopt};
}

}  // namespace

Json Subject::to_json() const {
  return Json::object({{"problem", problem.text()},
                       {"tag", tag},
                       {"weight", weight},
                       {"arch", device.target.name()},
                       {"compute_units", device.compute_units},
                       {"l2_bytes", device.l2_bytes},
                       {"model", device.model}});
}

Subject Subject::from_json(const Json& json, const CustomOperations& custom) {
  const DeviceInfo device{.target = Target::parse(json["arch"].text()),
                          .compute_units = json["compute_units"].integer(),
                          .l2_bytes = json["l2_bytes"].integer(),
                          .model = json["model"].text()};
  return {Problem::parse(json["problem"].text(), {}, custom), device, json["tag"].text(), json["weight"].number()};
}

Json CandidateRecord::to_json() const {
  return Json::object({{"kernel", kernel_json(kernel)},
                       {"compiler", compiler},
                       {"search", search},
                       {"verdict", verdict.to_json()},
                       {"is_default", is_default}});
}

CandidateRecord CandidateRecord::from_json(const Json& json) {
  return {kernel_from(json["kernel"]), json["compiler"].text(), json["search"].text(),
          Verdict::from_json(json["verdict"]), json["is_default"].boolean()};
}

const SolverResult* Outcome::winning_solver() const {
  const auto found = std::ranges::find(rivals, true, &SolverResult::has_won);
  return found == rivals.end() ? nullptr : &*found;
}

std::optional<double> Outcome::vendor_default_us() const {
  std::optional<double> least;
  for (const SolverResult& rival : rivals) {
    if (rival.default_us && (!least || rival.default_us < least)) least = rival.default_us;
  }
  return least;
}

Winner Outcome::winner(const Subject& subject) const {
  Winner won{subject.device, compiler_version, subject.problem, {kernel, verdict.timing.time_us}, beaten, files};
  won.entry.vendor_us = vendor_default_us();
  if (const SolverResult* rival = winning_solver()) won.entry.solver = {rival->variant, rival->verdict.timing.time_us};
  for (const SolverResult& rival : rivals) {
    if (rival.was_judged()) won.solvers.push_back(rival.variant.template_name);
  }
  return won;
}

Json Outcome::to_json() const {
  Json json = Json::object({{"verdict", verdict.to_json()}});
  if (!has_winner()) return json;
  Json timings = Json::object();
  for (const auto& [id, timing] : finalists) timings.set(id, timing.to_json());
  json.set("kernel", kernel_json(kernel));
  json.set("compiler", compiler);
  json.set("compiler_version", compiler_version);
  json.set("finalists", std::move(timings));
  json.set("beaten", Json::array_of(beaten));
  json.set("scale", scale);
  if (files) json.set("template", temper::to_json(*files));
  if (footprint) json.set("footprint", footprint->to_json());
  if (rivals.empty()) return json;
  Json met = Json::array();
  for (const SolverResult& rival : rivals) met.append(rival_json(rival));
  json.set("rivals", std::move(met));
  json.set("offered", offered);
  return json;
}

Outcome Outcome::from_json(const Json& json) {
  Outcome outcome{Verdict::from_json(json["verdict"])};
  if (!outcome.has_winner()) return outcome;
  outcome.kernel = kernel_from(json["kernel"]);
  outcome.compiler = json["compiler"].text();
  outcome.compiler_version = json["compiler_version"].text();
  for (const auto& [id, timing] : json["finalists"].members()) outcome.finalists[id] = Timing::from_json(timing);
  outcome.beaten = json["beaten"].texts();
  outcome.scale = json["scale"].number();
  if (json.has("template")) outcome.files = with_stored_headers(template_files_from(json["template"]));
  if (json.has("footprint")) outcome.footprint = Footprint::from_json(json["footprint"]);
  if (!json.has("rivals")) return outcome;
  for (const Json& rival : json["rivals"].items()) outcome.rivals.push_back(rival_from(rival));
  outcome.offered = json["offered"].text();
  return outcome;
}

const Outcome* History::last_win() const {
  const auto found = std::find_if(outcomes.rbegin(), outcomes.rend(), std::mem_fn(&Outcome::has_winner));
  return found == outcomes.rend() ? nullptr : &*found;
}

bool History::disproves(const StoredKernel& kernel) const {
  const auto last = std::ranges::find(candidates.rbegin(), candidates.rend(), kernel, &CandidateRecord::kernel);
  return last != candidates.rend() && last->verdict.proves_wrong();
}

std::vector<CandidateRecord> History::current_candidates() const {
  std::vector<CandidateRecord> current;
  std::map<std::pair<std::string_view, std::string_view>, size_t> positions;
  for (const CandidateRecord& record : candidates) {
    const auto [position, is_new] =
        positions.try_emplace({record.kernel.template_name, record.kernel.parameters}, current.size());
    (is_new ? current.emplace_back() : current[position->second]) = record;
  }
  const Outcome* win = last_win();
  if (win == nullptr) return current;
  for (CandidateRecord& record : current) {
    Timing& timing = record.verdict.timing;
    timing.time_us *= win->scale;
    const auto finalist = win->finalists.find(record.kernel.id());
    if (record.verdict.is_ok() && finalist != win->finalists.end()) timing = finalist->second;
    const auto rival = std::ranges::find(win->rivals, record.kernel, &SolverResult::variant);
    if (record.verdict.is_ok() && rival != win->rivals.end()) timing = rival->verdict.timing;
  }
  return current;
}

}  // namespace temper
