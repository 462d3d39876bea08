/* Writes the records of a watched run, as C or as C++. `trace.rs` describes the three files. */
#include "yut_probe.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER = 1 << 14, MOST_RECORDS = 1 << 27 };
static unsigned records[BUFFER];
static int filled;
static long long count, next_stop = -1;
static FILE *trace, *stops, *values;

static void save(void) {
    fwrite(records, 4, filled, trace);
    fflush(trace);
    filled = 0;
}

static void crashed(int number) {
    save();
    signal(number, SIG_DFL);
    raise(number);
}

static int find_next_stop(void) { return fscanf(stops, "%lld%*[^\n]", &next_stop) == 1; }

static void begin(void) {
    stops = fopen("yut_stops.txt", "r");
    trace = fopen("yut_trace.bin", "wb");
    if (find_next_stop()) values = fopen("yut_values.txt", "w");
    atexit(save);
    signal(SIGSEGV, crashed), signal(SIGABRT, crashed), signal(SIGFPE, crashed);
}

int yut_at(int site, long long value) {
    if (!trace) begin();
    if (count++ == next_stop) return fprintf(values, "%d", site);
    if (values || count > MOST_RECORDS) return 0;
    if (value < YUT_NO_NUMBER || value >= -YUT_NO_NUMBER) value = YUT_NO_NUMBER;
    records[filled++] = site | (unsigned)value << 12;
    if (filled == BUFFER) save();
    return 0;
}

yut_frame yut_enter(int site) { return yut_at(site, 0), site; }
void yut_exit(yut_frame *frame) { yut_at(*frame + 1, 0); }
void yut_text(const char *text) { fputs(text, values); }
void yut_integer(long long value) { fprintf(values, "%lld", value); }

void yut_ints(int dimensions, const void *start, int bytes) {
    const int *ints = (const int *)start;
    yut_text("\t");
    if (dimensions < 0 || bytes > 400) {
        yut_text("?");
    } else if (dimensions == 0) {
        yut_integer(*ints);
    } else {
        for (int at = 0; at < bytes / 4; at += dimensions) {
            yut_text(at ? ", " : "[");
            if (dimensions == 1) yut_integer(ints[at]);
            else fprintf(values, "[%d, %d]", ints[at], ints[at + 1]);
        }
        yut_text("]");
    }
}

int yut_shown(void) {
    yut_text("\n");
    fflush(values);
    if (!find_next_stop()) _Exit(0);
    return 0;
}
