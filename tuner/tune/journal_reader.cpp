#include "tune/journal_reader.h"

#include <algorithm>
#include <deque>
#include <fstream>
#include <unordered_map>

#include <fmt/core.h>

#include "measure/signals.h"
#include "measure/template_json.h"
#include "space/catalog.h"
#include "space/declaration.h"
#include "space/first_release.h"

namespace temper {
namespace {

template <class Record>
struct Stamped {
  int64_t stamp = 0;  // microseconds since 1970
  Record record;
};

/// Lines with the same subject, which is parsed and held once for them all.
struct Batch {
  Subject subject;
  int64_t last_stamp = 0;
  std::vector<Stamped<CandidateRecord>> candidates;
  std::vector<Stamped<Outcome>> outcomes;
};

void require_known_version(const Json& header, const Location& where) {
  if (const int64_t version = header["version"].integer(); version > journal_version) {
    throw InputError(
        where,
        fmt::format("this journal has format version {}, and this Temper reads up to {}", version, journal_version),
        "upgrade Temper, or name another folder with --results");
  }
}

/// Moves one kind of record out of the batches, oldest first.
template <class Record>
std::vector<Record> take_in_order(const std::vector<Batch*>& batches, std::vector<Stamped<Record>> Batch::* kind) {
  std::vector<Stamped<Record>*> lines;
  for (Batch* batch : batches) {
    for (Stamped<Record>& line : batch->*kind) lines.push_back(&line);
  }
  std::ranges::stable_sort(lines, {}, &Stamped<Record>::stamp);
  std::vector<Record> records;
  records.reserve(lines.size());
  for (Stamped<Record>* line : lines) records.push_back(std::move(line->record));
  for (Batch* batch : batches) batch->*kind = std::vector<Stamped<Record>>();
  return records;
}

class JournalReader {
 public:
  void read(const fs::path& path) {
    std::ifstream file(path);
    if (!file) throw InputError({path.string()}, "cannot be read: " + last_system_error(), "check its permissions");
    Location where{path.string()};
    declare({});
    const int64_t stamp_before = contents_.last_stamp;
    for (std::string text; std::getline(file, text);) {
      ++where.line;
      std::optional<Json> header;
      try {
        const Json json = Json::parse(text);
        if (json.has("format") && json["version"].integer() > 0) {
          header = json;
        } else if (json.has("declaration")) {
          const TemplateFiles files = with_stored_headers(template_files_from(json["declaration"]));
          CustomOperations custom = {restore_template(files, where.text())->operation};
          custom.insert(custom.end(), custom_.begin(), custom_.end());
          declare(std::move(custom));
        } else {
          add(json);
        }
      } catch (const Error& error) {
        const std::string damage = file.eof() ? "cut short" : fmt::format("damaged: {}", error.what());
        contents_.warnings.push_back(fmt::format("{}: dropped a line that is {}", where.text(), damage));
      }
      if (header) require_known_version(*header, where);
    }
    if (contents_.last_stamp > stamp_before) contents_.last_file = path;
  }

  JournalContents finish() && {
    by_subject_.clear();
    std::erase_if(batches_, [](const Batch& batch) { return batch.candidates.empty() && batch.outcomes.empty(); });
    std::ranges::stable_sort(batches_, {}, &Batch::last_stamp);
    std::map<std::string, const Operation*> latest;
    for (const Batch& batch : batches_)
      latest[batch.subject.problem.operation().name] = &batch.subject.problem.operation();

    std::map<Histories::key_type, std::vector<Batch*>> groups;
    for (Batch& batch : batches_) {
      Problem& problem = batch.subject.problem;
      contents_.last_tuned[&problem.operation()] = batch.last_stamp;
      const Operation* operation = latest.at(problem.operation().name);
      if (!compute_the_same(*operation, problem.operation())) batch.outcomes.clear();
      try {
        if (operation != &problem.operation()) problem = Problem::parse(problem.text(), {}, {operation});
      } catch (const InputError&) {
        continue;
      }
      groups[{batch.subject.device.id(), problem}].push_back(&batch);
    }
    for (const auto& [key, group] : groups) {
      contents_.histories.emplace(key,
                                  History{std::move(group.back()->subject), take_in_order(group, &Batch::candidates),
                                          take_in_order(group, &Batch::outcomes)});
    }
    return std::move(contents_);
  }

 private:
  /// The same text may mean another problem from here on.
  void declare(CustomOperations custom) {
    custom_ = std::move(custom);
    by_subject_.clear();
  }

  Batch& batch_of(const Json& subject) {
    Batch*& batch = by_subject_[subject.dump()];
    if (batch == nullptr) batch = &batches_.emplace_back(Batch{Subject::from_json(subject, custom_)});
    return *batch;
  }

  void add(const Json& line) {
    const int64_t stamp = line["at"].integer();
    Batch& batch = batch_of(line["subject"]);
    if (line.has("candidate")) {
      CandidateRecord record = CandidateRecord::from_json(line["candidate"]);
      if (!blames_outside_signal(record.verdict)) batch.candidates.push_back({stamp, std::move(record)});
    } else {
      batch.outcomes.push_back({stamp, Outcome::from_json(line["outcome"])});
    }
    batch.last_stamp = std::max(batch.last_stamp, stamp);
    contents_.last_stamp = std::max(contents_.last_stamp, stamp);
  }

  CustomOperations custom_;  // that the file has declared so far, the latest first
  std::deque<Batch> batches_;
  std::unordered_map<std::string, Batch*> by_subject_;
  JournalContents contents_;
};

}  // namespace

JournalContents read_journal(const std::vector<fs::path>& files) {
  JournalReader reader;
  for (const fs::path& file : files) reader.read(file);
  return std::move(reader).finish();
}

}  // namespace temper
