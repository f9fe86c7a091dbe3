#include "base/output_file.h"

#include <csignal>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/rejected.h"

namespace temper {
namespace {

using testing::ExitedWithCode;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

class Writing : public testing::Test {
 protected:
  static struct stat status_of(const fs::path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return status;
  }

  /// Permissions do not bind root. For a child process.
  void become_ordinary_user() const {
    constexpr int nobody = 65534;
    if (geteuid() != 0) return;
    if (chown(folder_.path().c_str(), nobody, nobody) != 0 || chown(file_.c_str(), nobody, nobody) != 0 ||
        setgid(nobody) != 0 || setuid(nobody) != 0) {
      _exit(3);
    }
  }

  /// Exits with 1, and the message, if `action` throws.
  template <class Action>
  [[noreturn]] static void exit_after(const Action& action) {
    try {
      action();
    } catch (const Error& error) {
      fmt::print(stderr, "{}", error.what());
      _exit(1);
    }
    _exit(0);
  }

  TemporaryFolder folder_;
  fs::path file_ = folder_ / "out";
};

TEST_F(Writing, GoesThroughLinksOfEveryKind) {
  fs::create_symlink("deep/target", folder_ / "dangling");
  fs::create_symlink("dangling", file_);
  write_file_atomically(file_, "first");
  write_file_atomically(file_, "second");
  EXPECT_TRUE(fs::is_symlink(file_) && fs::is_symlink(folder_ / "dangling"));
  EXPECT_EQ(read_file(folder_ / "deep/target"), "second");

  fs::create_hard_link(folder_ / "deep/target", folder_ / "twin");
  for (const char* text : {"a longer text", "short"}) {
    write_file_atomically(file_, text);
    EXPECT_EQ(read_file(folder_ / "twin"), text);
  }
  fs::create_symlink("loop", folder_ / "loop");
  EXPECT_THAT([&] { write_file_atomically(folder_ / "loop", ""); }, ThrowsMessage<Error>(HasSubstr("links")));
}

TEST_F(Writing, KeepsPermissionsAndOwnerAndObeysTheUmask) {
  const mode_t usual = umask(027);
  write_file_atomically(file_, "first");
  umask(usual);
  EXPECT_EQ(status_of(file_).st_mode & ALLPERMS, 0640);

  const uid_t owner = geteuid() == 0 ? 12345 : geteuid();
  ASSERT_EQ(chown(file_.c_str(), owner, getegid()) + chmod(file_.c_str(), 0606), 0);
  write_file_atomically(file_, "second");
  EXPECT_EQ(status_of(file_).st_mode & ALLPERMS, 0606);
  EXPECT_EQ(status_of(file_).st_uid, owner);
}

TEST_F(Writing, TakesTheLongestNameAndAFifo) {
  const fs::path longest = folder_ / std::string(255, 'n');
  write_file_atomically(longest, "text");
  EXPECT_EQ(read_file(longest), "text");

  ASSERT_EQ(mkfifo(file_.c_str(), 0600), 0);
  const std::jthread writer([&] { write_file_atomically(file_, "piped"); });
  EXPECT_EQ(read_file(file_), "piped");
  EXPECT_TRUE(fs::is_fifo(file_));
}

TEST_F(Writing, AsksTheFilesPermissionsAndNotItsFolders) {
  write_file_atomically(file_, "old");
  const auto write_with_modes = [&](mode_t of_file, mode_t of_folder) {
    become_ordinary_user();
    chmod(file_.c_str(), of_file);
    chmod(folder_.path().c_str(), of_folder);
    exit_after([&] { write_file_atomically(file_, "new"); });
  };
  EXPECT_EXIT(write_with_modes(0444, 0755), ExitedWithCode(1), "Permission denied");
  EXPECT_EQ(read_file(file_), "old");
  EXPECT_EXIT(write_with_modes(0644, 0555), ExitedWithCode(0), "");
  EXPECT_EQ(read_file(file_), "new");
  chmod(folder_.path().c_str(), 0755);
}

TEST_F(Writing, LeavesTheOldFileWhenThereIsNoRoom) {
  write_file_atomically(file_, "old");
  const auto write_past_limit = [&] {
    const rlimit limit{1000, 1000};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) _exit(3);
    exit_after([&] { write_file_atomically(file_, std::string(2000, 'x')); });
  };
  EXPECT_EXIT(write_past_limit(), ExitedWithCode(1), "too large");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
  fs::create_hard_link(file_, folder_ / "twin");
  EXPECT_EXIT(write_past_limit(), ExitedWithCode(1), "too large");
  EXPECT_EQ(read_file(file_), "old");
}

class Outputs : public Writing {
 protected:
  void expect_kept(const OutputKind& kind, const std::string& cause = "may hold your edits") const {
    EXPECT_THAT([&] { OutputFile(file_, kind, {}); }, rejected(cause)) << read_file(file_);
  }

  const OutputKind notes_{.writer = "temper notes",
                          .comment_start = "# ",
                          .recognizes = [](std::string_view text) { return text.starts_with("notes"); },
                          .is_for_editing = true};
  const OutputKind table_ = table_output("temper table", "a,b\n");
};

TEST_F(Outputs, ReplaceTheirOwnCopiesUntilTheyAreEdited) {
  OutputFile(folder_ / "first", notes_, {}).write("notes 1\n");
  write_file_atomically(file_, read_file(folder_ / "first"));
  OutputFile(file_, notes_, {}).write("notes 2\n");
  const std::string written = read_file(file_);
  EXPECT_THAT(written, StartsWith("notes 2\n# Checksum from 'temper notes'"));

  OutputKind other = notes_;
  other.writer = "temper other";
  expect_kept(other);
  for (const std::string& edited : {written + "more\n", "notes 3" + written.substr(7), std::string("my own\n")}) {
    write_file_atomically(file_, edited);
    expect_kept(notes_);
  }
  OutputFile(file_, notes_, {.force = true}).write("notes 2\n");
  EXPECT_EQ(read_file(file_), written);
}

TEST_F(Outputs, WithNoSealAreReplacedOnlyIfNothingIsLost) {
  write_file_atomically(file_, "notes 1\n");
  const OutputFile output(file_, notes_, {});
  EXPECT_THAT([&] { output.write("notes 2\n"); }, rejected("may hold your edits"));
  output.write("notes 1\n");

  for (const char* text : {"", "a,b\n", "a,b\n1,\"x,\n\"\"\"\n"}) {
    write_file_atomically(file_, text);
    EXPECT_NO_THROW(OutputFile(file_, table_, {})) << text;
  }
  for (const char* text : {"a,b,notes\n1,2,3\n", "a,b\n1,2\nmy note\n", "a,b\n1,2,3\n", "a,b\n1,2\r\n", "a,b\n1,2"}) {
    write_file_atomically(file_, text);
    expect_kept(table_);
  }
}

TEST_F(Outputs, KeepATableWithAnEditedCellOrAnotherWriter) {
  OutputFile(file_, table_, {}).write("a,b\n1,2\n");
  expect_kept(table_output("temper other", "a,b\n"));
  std::ofstream(file_) << "a,b\n1,3\n";
  expect_kept(table_);
  write_file_atomically(file_, "a,b\n1,3\n");  // as `sed -i` saves
  expect_kept(table_);
}

TEST_F(Outputs, TakeTheirSealsAlongInACopiedFolder) {
  for (const char* name : {"first/out", "first/untouched"}) OutputFile(folder_ / name, table_, {}).write("a,b\n1,2\n");
  fs::copy(folder_ / "first", folder_.path(), fs::copy_options::recursive);
  write_file_atomically(file_, "a,b\n1,3\n");
  expect_kept(table_);
  OutputFile(folder_ / "untouched", table_, {}).write("a,b\n");
  EXPECT_FALSE(fs::exists(folder_ / "untouched.~1~"));
}

TEST_F(Outputs, KnowTheOldFileIfTheWriterDiedAfterSealingTheNew) {
  for (const char* text : {"a,b\n1,2\n", "a,b\n3,4\n"}) OutputFile(file_, table_, {}).write(text);
  write_file_atomically(file_, "a,b\n1,2\n");
  EXPECT_NO_THROW(OutputFile(file_, table_, {}));
}

TEST_F(Outputs, BackUpWhatOnlyItsFormShowsToBeTheirs) {
  write_file_atomically(file_, "a,b\n1,perhaps edited\n");
  write_file_atomically(folder_ / "out.~1~", "taken");
  const OutputFile output(file_, table_, {});
  output.write_draft("a,b\n");
  output.write("a,b\n1,2\n");
  EXPECT_EQ(read_file(folder_ / "out.~1~"), "taken");
  EXPECT_EQ(read_file(folder_ / "out.~2~"), "a,b\n1,perhaps edited\n");
  EXPECT_FALSE(fs::exists(folder_ / "out.~3~"));
}

TEST_F(Outputs, KeepAnInputByAnyName) {
  OutputFile(file_, table_, {}).write("a,b\n");
  fs::create_symlink(file_, folder_ / "soft");
  fs::create_hard_link(file_, folder_ / "hard");
  for (const char* input : {"./out", "soft", "hard"})
    EXPECT_THAT([&] { OutputFile(file_, table_, {.inputs = {folder_ / input}}); }, rejected("is an input"));
}

TEST_F(Outputs, AreRefusedBeforeTheWorkIfTheyCannotBeWritten) {
  write_file_atomically(file_, "");
  const std::vector<std::pair<fs::path, std::string>> cases = {{folder_.path(), "is a folder"},
                                                               {folder_ / "new/", "is a folder"},
                                                               {file_ / "x", "is not a folder"},
                                                               {"", "name is empty"},
                                                               {folder_ / std::string(256, 'n'), "too long"},
                                                               {"/dev/fd/999", "not open"}};
  for (const auto& [path, cause] : cases)
    EXPECT_THAT(([&, &name = path] { OutputFile(name, table_, {.force = true}); }), rejected(cause));
}

TEST_F(Outputs, AppendToWhatTheShellOpenedAndSendItNoDraft) {
  write_file_atomically(file_, "before\n");
  const FileDescriptor opened(open(file_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  const OutputFile output(fmt::format("/dev/fd/{}", opened.get()), table_, {});
  output.write_draft("a,b\n");
  output.write("a,b\n1,2\n");
  EXPECT_EQ(read_file(file_), "before\na,b\n1,2\n");
}

}  // namespace
}  // namespace temper
