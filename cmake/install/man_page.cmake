# Writes the man page `page` from the help of `program`.

# What `temper ARGN` prints, escaped for roff.
function(help_text result)
  execute_process(COMMAND ${program} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_text(version --version)
help_text(overview --help)
string(STRIP "${version}" version)
file(WRITE ${page} ".TH TEMPER 1 \"\" \"${version}\"
.SH NAME
temper \\- tune GPU kernels
.SH DESCRIPTION
.nf
${overview}.fi
.SH COMMANDS
")

string(REGEX MATCHALL "\n  [a-z]+  " commands "${overview}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  help_text(help ${command} --help)
  file(APPEND ${page} ".SS ${command}\n.nf\n${help}.fi\n")
endforeach()

file(APPEND ${page} ".SH EXIT STATUS
0 done; 1 some problem got no verified kernel, or a check failed; 2 bad input or usage.
.SH SEE ALSO
The manual, in share/doc/temper/docs under the same prefix.
")
