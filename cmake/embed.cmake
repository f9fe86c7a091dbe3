# Writes OUTPUT, a source file that defines temper::embedded_files() with the files of ROOT's templates/ and tuner/core/,
# and those in the archive of the first release's headers.
set(templates ${ROOT}/templates)
file(GLOB_RECURSE files ${templates}/*.yaml ${templates}/*.hip ${templates}/*.h ${templates}/*.set
     ${ROOT}/tuner/core/*.h ${ROOT}/tuner/core/*.cpp)
list(SORT files)
set(rows "")
foreach(file IN LISTS files)
  file(READ ${file} text)
  file(RELATIVE_PATH path ${ROOT} ${file})
  string(REGEX MATCH "/(.*)" ignored ${path})
  set(path ${CMAKE_MATCH_1})
  string(APPEND rows "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
set(unpacked ${CMAKE_CURRENT_BINARY_DIR}/unpacked)
file(REMOVE_RECURSE ${unpacked})
file(ARCHIVE_EXTRACT INPUT ${ROOT}/tuner/space/headers-0.1.0.tar.gz DESTINATION ${unpacked}/0.1.0)
file(GLOB_RECURSE paths RELATIVE ${unpacked} ${unpacked}/*.h)
foreach(path IN LISTS paths)
  file(READ ${unpacked}/${path} text)
  string(APPEND rows "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(REMOVE_RECURSE ${unpacked})
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"

std::span<const temper::EmbeddedFile> temper::embedded_files() {
  static const EmbeddedFile files[] = {\n${rows}  };
  return files;
}
")
