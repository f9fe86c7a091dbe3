# Writes OUTPUT, a source file that defines temper::embedded_files() with every file under ROOT.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*.yaml ${ROOT}/*.hip ${ROOT}/*.h ${ROOT}/*.set)
list(SORT paths)
set(rows "")
foreach(path IN LISTS paths)
  file(READ ${ROOT}/${path} text)
  string(APPEND rows "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"

std::span<const temper::EmbeddedFile> temper::embedded_files() {
  static const EmbeddedFile files[] = {\n${rows}  };
  return files;
}
")
