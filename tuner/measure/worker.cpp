#include "measure/worker.h"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/log.h"
#include "base/process.h"
#include "base/text.h"

namespace temper {
namespace {

/// By its own name if it still has one; a long run may see its program replaced.
std::string own_program() {
  constexpr const char* link = "/proc/self/exe";
  std::error_code ignored;
  const fs::path path = fs::read_symlink(link, ignored);
  return fs::exists(path, ignored) ? path.string() : link;
}

}  // namespace

void Worker::start() {
  if (is_running()) return;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw Error("cannot create a socket: " + last_system_error());
  }
  channel_ = Channel(FileDescriptor(ends[0]));
  const FileDescriptor theirs(ends[1]);
  output_ = FileDescriptor(memfd_create("temper-worker-output", MFD_CLOEXEC));
  if (!output_.is_open()) throw Error("cannot create a file in memory: " + last_system_error());
  fcntl(output_.get(), F_SETFL, O_APPEND);

  std::vector<std::string> command = {own_program(), "worker"};
  command.insert(command.end(), arguments_.begin(), arguments_.end());
  process_ = spawn(
      command,
      {{output_.get(), STDOUT_FILENO}, {output_.get(), STDERR_FILENO}, {theirs.get(), Channel::worker_descriptor}},
      true);
}

void Worker::stop() {
  if (!is_running()) return;
  kill(-process_, SIGKILL);
  wait_for(std::exchange(process_, 0));
}

void Worker::send(const Json& request) {
  start();
  channel_.send(request);
}

std::optional<Json> Worker::receive(Clock::time_point deadline) {
  std::optional<Json> message = channel_.receive(deadline);
  if (channel_.has_ended()) {
    kill(-process_, SIGKILL);
    const std::string cause = describe_wait_status(wait_for(std::exchange(process_, 0)));
    const std::string output = take_output();
    throw WorkerLost(Status::crash, output.empty() ? cause : fmt::format("{}: {}", cause, output));
  }
  if (!message) return std::nullopt;
  if (const std::string output = take_output(); !output.empty()) log::debug("a worker printed: {}", output);
  if (message->has("failure")) throw Error((*message)["failure"].text());
  return message;
}

std::string Worker::take_output() {
  std::array<char, 500> start{};
  const ssize_t count = pread(output_.get(), start.data(), start.size(), 0);
  if (count <= 0 || ftruncate(output_.get(), 0) != 0) return "";
  return join(split({start.data(), static_cast<size_t>(count)}, "\n"), " ");
}

}  // namespace temper
