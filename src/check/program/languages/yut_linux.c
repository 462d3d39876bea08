/* Linked into a program that has threads or calls tmpfile, so that our limits do not change those. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Each thread would otherwise take as much memory as the main stack may. */
__attribute__((constructor(101))) static void give_threads_their_usual_stack(void) {
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    pthread_attr_setstacksize(&usual, 8 << 20);
    pthread_setattr_default_np(&usual);
}

/* The library's own ignores TMPDIR. */
FILE *tmpfile(void) {
    char name[] = "temporary-XXXXXX";
    int file = mkstemp(name);
    if (file < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+");
}
