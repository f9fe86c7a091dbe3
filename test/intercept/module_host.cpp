// Runs the main function of a module that it opens as Python would, out of sight of the rest of the process.
#include <dlfcn.h>

int main(int count, char** words) {
  void* module = dlopen(words[1], RTLD_NOW | RTLD_LOCAL);
  return reinterpret_cast<int (*)(int, char**)>(dlsym(module, "main"))(count - 1, words + 1);
}
