#include "cli/program.h"

int main(int count, char** words) {
  temper::Team alone;
  return temper::cli::run({words + 1, words + count}, alone);
}
