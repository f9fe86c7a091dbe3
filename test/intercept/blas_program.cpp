// Makes the call that each argument describes, and prints who served it. After "fork", a child makes the rest too.
#include <cstdio>
#include <span>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

#include "intercept/call.h"

int main(int count, char** words) {
  for (const std::string word : std::span(words + 1, words + count)) {
    if (word == "fork") {
      std::fflush(stdout);
      if (fork() != 0) wait(nullptr);
      continue;
    }
    blas_program::Call call(word);
    const auto [issue, observe] = blas_program::prepare(call);
    std::printf("%s ", observe(issue).c_str());
  }
}
