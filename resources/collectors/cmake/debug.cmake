# Included after each project() call, for a build whose variables gdb can read.
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-O0;-g;-fno-lto>")
