/* Writes the records and snapshots of a probed copy, as C or as C++. `trace.rs` describes the files. */
#include "yut_probe.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER = 1 << 14, MOST_RECORDS = 1 << 27, MOST_SNAPSHOTS = 50000, MOST_VALUES = 600 };
int yut_looking, yut_room;
static unsigned records[BUFFER];
static int filled, snapshots_taken;
static long long count, first, last;
static FILE *trace, *stretches, *snapshots;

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

static int next_stretch(void) {
    double from, to; /* MinGW's older runtimes cannot read %lld. */
    if (fscanf(stretches, "%lf %lf", &from, &to) != 2) return 0;
    first = (long long)from, last = (long long)to;
    return 1;
}

static void begin(void) {
    stretches = fopen("yut_stretches.txt", "r");
    if (next_stretch()) {
        snapshots = fopen("yut_snapshots.txt", "w");
        return;
    }
    trace = fopen("yut_records.bin", "wb");
    atexit(save);
    signal(SIGSEGV, crashed), signal(SIGABRT, crashed), signal(SIGFPE, crashed);
}

int yut_at(int site, long long value) {
    if (!stretches) begin();
    if (snapshots) {
        if (count > last && !next_stretch()) _Exit(0);
        yut_looking = first <= count && count < last;
        return first <= count++;
    }
    if (count++ >= MOST_RECORDS) return 0;
    records[filled++] = site | (unsigned)value << 12;
    if (filled == BUFFER) save();
    return 0;
}

int yut_enter(int site) { return yut_at(site, 0), site; }
void yut_exit(int *site) { yut_at(*site + 1, 0); }
void yut_text(const char *text) { fputs(text, snapshots); }
void yut_integer(long long value) { yut_room--, fprintf(snapshots, "%.0f", (double)value); }
void yut_begin(int site) { fprintf(snapshots, "[%d,%d", (int)count - 1, site); }
void yut_variable(void) { yut_room = MOST_VALUES, yut_text(","); }
void yut_record(const void *address) { yut_text("{\"@\":"), yut_integer((long long)address); }

int yut_end(void) {
    yut_text("]\n");
    fflush(snapshots);
    if (++snapshots_taken == MOST_SNAPSHOTS) _Exit(0);
    return 1;
}

static void write_row(const int *ints, int length) {
    yut_text("[");
    for (int at = 0; at < length && at < YUT_MOST_ITEMS; at++) yut_text(at ? "," : ""), yut_integer(ints[at]);
    yut_text("]");
}

void yut_ints(int dimensions, const void *start, int bytes, int row_bytes) {
    const int *ints = (const int *)start;
    yut_variable();
    if (dimensions < 0 || !ints) {
        yut_text("null");
    } else if (dimensions == 0) {
        yut_integer(*ints);
    } else if (dimensions == 1) {
        write_row(ints, bytes / 4);
    } else {
        yut_text("[");
        for (int at = 0; at < bytes && yut_room > 0; at += row_bytes) {
            yut_text(at ? "," : ""), write_row(ints + at / 4, row_bytes / 4);
        }
        yut_text("]");
    }
}
