#pragma once

#include <QtGlobal>

/// Compiles a function twice, and picks the form with AVX2 and POPCNT at run time where the processor has them.
/// Only for work on integers, whose results cannot differ.
#if defined(Q_PROCESSOR_X86_64) && defined(__GLIBC__) && !defined(Q_CC_CLANG) && !defined(__SANITIZE_ADDRESS__)
#define FAULTLINE_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define FAULTLINE_VECTORISED
#endif
