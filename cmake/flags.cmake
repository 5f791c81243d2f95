# The flags behind docs/determinism.md. They are PUBLIC because a user's controller does float arithmetic too.
function(footfall_require_exact_floats target)
  if(MSVC)
    target_compile_options(${target} PUBLIC /fp:precise PRIVATE /utf-8)
  else()
    target_compile_options(${target}
      # A fused multiply-add rounds once instead of twice, and only some CPUs have one.
      PUBLIC -ffp-contract=off
      # Lets sqrt be one instruction. It changes no result.
      PRIVATE -fno-math-errno)
  endif()
endfunction()

function(footfall_enable_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion
                                             $<$<BOOL:${FOOTFALL_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these inside the standard library's own string and variant code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
endfunction()
