#include "base/output_file.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <optional>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/csv.h"
#include "base/file_links.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/text.h"

namespace temper {
namespace {

constexpr std::string_view seal_opening = "Checksum from ";

/// Of a path such as /dev/stdout or /dev/fd/63. Opening it again would lose its place in a file.
std::optional<int> descriptor_named_by(const fs::path& path) {
  if (path == "-") return STDOUT_FILENO;
  for (const fs::path& link : link_chain(path)) {
    const std::optional<double> number = to_number(link.filename().string());
    if (std::error_code ignored; number && fs::equivalent(link.parent_path(), "/proc/self/fd", ignored))
      return fs::is_symlink(link, ignored) ? static_cast<int>(*number) : -1;
  }
  return std::nullopt;
}

/// Changes whenever the file does.
std::string version_of(const fs::path& path) {
  struct stat status{};
  stat(path.c_str(), &status);
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

/// A piece at a time, since digest() copies what it is given.
std::string checksum(std::string_view bytes) {
  constexpr size_t piece = size_t{1} << 20;
  constexpr size_t digits = 16;
  std::string sum;
  for (size_t at = 0; at <= bytes.size(); at += piece) sum = digest({sum, bytes.substr(at, piece)});
  return sum.substr(0, digits);
}

/// Nothing if it cannot be read, or is too large to be ours.
std::optional<std::string> try_to_read(const fs::path& path) {
  constexpr size_t largest_output = 2'000'000'000;
  std::error_code ignored;
  try {
    if (fs::is_regular_file(path, ignored) && fs::file_size(path, ignored) <= largest_output)
      return read_file(path, largest_output);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): its caller takes it for someone else's
  }
  return std::nullopt;
}

fs::path beside(const fs::path& path, std::string_view prefix, std::string_view suffix) {
  constexpr size_t longest_stem = 200;
  const fs::path file = link_chain(path).back();
  return file.parent_path() / fmt::format("{}{}{}", prefix, file.filename().string().substr(0, longest_stem), suffix);
}

/// The latest seals of a file that has no comments. A seal is added before its bytes are written, and those before it
/// stay, so the file matches one of them wherever its writer is killed.
class SealFile {
 public:
  explicit SealFile(const fs::path& output) : path_(beside(output, ".", ".seal")) {}

  std::vector<std::string> seals() const { return split(try_to_read(path_).value_or(""), "\r\n"); }

  void add(const std::string& seal) const {
    constexpr size_t most_seals = 4;
    std::vector<std::string> all = seals();
    std::erase(all, seal);
    all.insert(all.begin(), seal);
    all.resize(std::min(all.size(), most_seals));
    try {
      write_file_atomically(path_, join(all, "\n") + '\n');
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file may be writable where its folder is not
    }
  }

 private:
  fs::path path_;
};

/// Cuts the last line off `text`. Whatever follows the comment becomes part of the seal, and so breaks it.
std::vector<std::string> take_seal_from_comment(std::string& text, const OutputKind& kind) {
  const size_t at = text.rfind(kind.comment_start + std::string(seal_opening));
  if (at == std::string::npos) return {};
  const std::string line = text.substr(at);
  text.resize(at);
  return {line.ends_with('\n') ? line.substr(0, line.size() - 1) : line};
}

/// Named as by `cp --backup=numbered`.
void back_up(const fs::path& path) {
  fs::path backup;
  std::error_code ignored;
  for (int number = 1; backup.empty() || fs::exists(backup, ignored); ++number)
    backup = beside(path, "", fmt::format(".~{}~", number));
  write_file_atomically(backup, read_file(path, SIZE_MAX));
  log::warn("{} had no checksum to show that it is unedited, so it is kept as {}", path.string(), backup.string());
}

}  // namespace

OutputKind table_output(std::string writer, std::string header) {
  return {.writer = std::move(writer), .recognizes = [header = std::move(header)](std::string_view text) {
            return text.starts_with(header) && is_as_written(text);
          }};
}

OutputFile::OutputFile(fs::path path, OutputKind kind, OverwritePolicy policy)
    : path_(std::move(path)), kind_(std::move(kind)), policy_(std::move(policy)) {
  if (const std::optional<int> number = descriptor_named_by(path_)) {
    inherited_ = FileDescriptor(fcntl(*number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    if (!inherited_.is_open() || (fcntl(inherited_.get(), F_GETFL) & O_ACCMODE) == O_RDONLY)
      throw InputError({path_.string()}, "is not open for writing", "name another file");
    if (*number == STDOUT_FILENO && std::fflush(stdout) == 0) dup2(STDERR_FILENO, STDOUT_FILENO);
    return;
  }
  require_writable();
  const std::string version = version_of(path_);
  accepted_standing_ = require_own(nullptr);
  if (!kind_.is_for_editing) accepted_version_ = version;
}

bool OutputFile::is_stream() const {
  std::error_code ignored;
  return inherited_.is_open() || fs::is_other(path_, ignored);
}

void OutputFile::require_writable() const {
  if (path_.empty()) throw InputError({}, "an output's name is empty", "name a file, or write - for standard output");
  const Location where{path_.string()};
  if (std::error_code ignored; !path_.has_filename() || fs::is_directory(path_, ignored))
    throw InputError(where, "is a folder", "name a file");
  if (access(path_.c_str(), W_OK) == 0) return;
  if (errno != ENOENT && errno != ENOTDIR)
    throw InputError(where, "cannot be written: " + last_system_error(), "name another file");
  require_writable_folder(fs::absolute(link_chain(path_).back()).parent_path());
}

OutputFile::Standing OutputFile::require_own(const std::string_view* new_bytes) const {
  std::error_code ignored;
  if (policy_.force || is_stream() || !fs::exists(path_, ignored)) return Standing::dispensable;
  const auto kept = [&](const std::string& cause) {
    return InputError({path_.string()}, cause, "write elsewhere, or pass --force to replace it");
  };
  for (const fs::path& input : policy_.inputs) {
    if (fs::equivalent(input, path_, ignored)) throw kept("is an input of this command");
  }
  const std::string foreign =
      fmt::format("is not {} that '{}' wrote, or may hold your edits", kind_.noun, kind_.writer);
  std::optional<std::string> old = try_to_read(path_);
  if (!old) throw kept(foreign);
  if (old->empty()) return Standing::dispensable;  // as from mktemp
  const std::vector<std::string> seals =
      kind_.comment_start.empty() ? SealFile(path_).seals() : take_seal_from_comment(*old, kind_);
  if (std::ranges::count(seals, seal_of(*old)) > 0) return Standing::dispensable;
  if (kind_.reproduces && kind_.reproduces(*old)) return Standing::reproduced;
  if (!seals.empty() || !kind_.recognizes) throw kept(foreign);
  if (new_bytes != nullptr && *old == *new_bytes) return Standing::dispensable;
  if ((kind_.is_for_editing && new_bytes != nullptr) || !kind_.recognizes(*old)) throw kept(foreign);
  return Standing::recognized;
}

// Files in users' hands hold these very words.
std::string OutputFile::seal_of(std::string_view bytes) const {
  return fmt::format("{}{}'{}', which replaces this file only while it is unedited: {}{}", kind_.comment_start,
                     seal_opening, kind_.writer, checksum(bytes), kind_.comment_end);
}

OutputFile::Standing OutputFile::standing_before(std::string_view bytes) const {
  const bool is_settled = version_of(path_) == accepted_version_ && accepted_standing_ != Standing::recognized;
  return is_settled ? accepted_standing_ : require_own(&bytes);
}

void OutputFile::check(std::string_view bytes) const { standing_before(bytes); }

void OutputFile::adopt() const {
  if (accepted_standing_ != Standing::reproduced) return;
  const std::optional<std::string> bytes = try_to_read(path_);
  if (bytes && version_of(path_) == accepted_version_) SealFile(path_).add(seal_of(*bytes));
}

void OutputFile::write(std::string_view bytes) const {
  if (standing_before(bytes) == Standing::recognized) back_up(path_);
  const std::string seal = seal_of(bytes);
  const bool has_comments = !kind_.comment_start.empty();
  const std::string with_comment = has_comments ? fmt::format("{}{}\n", bytes, seal) : "";
  const std::string_view sealed = has_comments ? with_comment : bytes;
  if (inherited_.is_open()) {
    if (inherited_.write_all(sealed)) return;
    const std::string cause = last_system_error();
    throw Error(fmt::format("cannot write {}: {}", path_ == "-" ? "the output" : path_.string(), cause));
  }
  if (!has_comments && !is_stream()) SealFile(path_).add(seal);
  write_file_atomically(path_, sealed);
}

void OutputFile::write_draft(std::string_view bytes) const {
  if (!is_stream()) write(bytes);
}

}  // namespace temper
