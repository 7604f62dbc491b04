#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each target defines this. libFuzzer calls it, and so does replay.c with the corpus. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
