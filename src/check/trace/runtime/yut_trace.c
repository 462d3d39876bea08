/* Writes the log of a traced copy, as C or as C++. `log.rs` describes it. */
#include "yut_trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define YUT_UNKNOWN "{\"@\":\"unknown\"}"
enum { YUT_MOST_VARIABLES = 1024, YUT_LONGEST_TEXT = 1 << 17, YUT_LARGEST_ARRAY = 1 << 20, YUT_SHORT_ARRAY = 32 };
int yut_is_stepping, yut_is_keying, yut_room;
/* MinGW's older runtimes cannot read or write %lld, so the counts are doubles. */
static struct { double stepped, steps, keyed, calls, work, values, prints; } yut_most, yut_seen;
static struct { char *text; int is_too_large; } yut_variables[YUT_MOST_VARIABLES];
static char yut_buffer[YUT_LONGEST_TEXT];
static yut_size yut_length;
static int yut_current = -1;
static FILE *yut_log;

static void yut_finish(void) { fprintf(yut_log, "d %.0f\n", yut_seen.calls); }

__attribute__((constructor(101))) static void yut_start(void) {
    FILE *limits = fopen("yut_limits.txt", "r");
    yut_log = fopen("yut_log.txt", "wb");
    if (fscanf(limits, "%lf %lf %lf %lf %lf %lf %lf", &yut_most.stepped, &yut_most.steps, &yut_most.keyed,
               &yut_most.calls, &yut_most.work, &yut_most.values, &yut_most.prints) != 7) abort();
    yut_is_stepping = yut_most.stepped > 0, yut_is_keying = yut_most.keyed > 0;
    atexit(yut_finish);
}

yut_frame yut_enter(void) {
    static unsigned ticks;
    yut_frame frame = {(int)ticks, yut_current};
    yut_current = (int)ticks++;
    if (++yut_seen.calls > yut_most.calls || ticks % 65536 == 0) {
        fprintf(yut_log, "n %.0f\n", yut_seen.calls), fflush(yut_log);
        if (yut_seen.calls > yut_most.calls) _exit(0);
    }
    return frame;
}

void yut_leave(yut_frame *frame) {
    yut_current = frame->parent;
    if (yut_is_stepping) fprintf(yut_log, "x %d\n", frame->id), fflush(yut_log);
}

int yut_event(int site, int call) {
    int has_worked_enough = yut_seen.work > yut_most.work;
    if (yut_is_stepping && (yut_seen.calls > yut_most.stepped || ++yut_seen.steps > yut_most.steps || has_worked_enough)) {
        fputs("k\n", yut_log), yut_is_stepping = 0, yut_seen.work = 0;
    } else if (!yut_is_stepping && (yut_seen.calls > yut_most.keyed || has_worked_enough)) {
        fputs("z\n", yut_log), yut_is_keying = 0;
    }
    if (yut_is_stepping && yut_most.prints) fflush(stdout), fprintf(yut_log, "o %ld\n", (long)lseek(1, 0, SEEK_CUR));
    if (yut_is_keying) yut_seen.work += 3 * fprintf(yut_log, "e %d %d\n", site, call);
    /* A crash leaves no chance to do this later. */
    fflush(yut_log);
    return 1;
}

void yut_text(const char *text) {
    while (*text && yut_length < YUT_LONGEST_TEXT - 1) yut_buffer[yut_length++] = *text++;
    if (*text) yut_room = -1;
}

void yut_natural(unsigned long long value) {
    char digits[24] = {0}, *first = digits + 23;
    do *--first = (char)('0' + value % 10); while (value /= 10);
    yut_text(first);
}

void yut_integer(long long value) {
    yut_text(value < 0 ? "-" : ""), yut_natural(value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value);
}

void yut_real(double value) {
    char text[64];
    snprintf(text, sizeof text, "{\"@\":\"word\",\"text\":\"%.15g\"}", value), yut_text(text);
}

void yut_string(const char *start, yut_size length) {
    yut_text("\"");
    for (yut_size at = 0; at < length && yut_room >= 0; at++) {
        char symbol[8] = {start[at]};
        if ((unsigned char)*symbol < ' ' || *symbol == '"' || *symbol == '\\') snprintf(symbol, 8, "\\u%04x", start[at] & 0xff);
        yut_text(symbol);
    }
    yut_text("\"");
}

/* As a byte, because one that was never set may hold anything. */
void yut_bool(const void *it) { yut_text(*(const char *)it ? "true" : "false"); }
void yut_char(const void *it) { *(const char *)it < ' ' ? yut_integer(*(const char *)it) : yut_string((const char *)it, 1); }
void yut_unknown(const void *it) { (void)it, yut_text(YUT_UNKNOWN); }

/* The zeros at the end of a long array, or of a table, are left out. */
static void yut_array(const char *start, yut_writer writer, int rank, const yut_size *sizes) {
    if (rank == 0) {
        writer(start);
        return;
    }
    yut_size item = sizes[1], all = item ? sizes[0] / item : 0, count = all;
    int is_long = sizes[0] > YUT_SHORT_ARRAY * sizes[rank];
    for (const char *last = start + sizes[0] - item; is_long && count > 1; last -= item, count--) {
        if (*last || memcmp(last, last + 1, item - 1)) break;
    }
    yut_seen.work += rank == 1 ? (all - count) / 4 : sizes[0] / 256;
    yut_text("{\"@\":\"array\",\"length\":"), yut_natural(all), yut_text(",\"items\":[");
    for (yut_size at = 0; at < count && --yut_room >= 0; at++) {
        yut_text(at ? "," : ""), yut_array(start + at * item, writer, rank - 1, sizes + 1);
    }
    yut_text("]}");
}

static const char *yut_text_of(const void *start, yut_writer writer, int rank, const yut_size *sizes) {
    yut_length = 0, yut_room = sizes[0] > YUT_LARGEST_ARRAY ? -1 : (int)yut_most.values;
    if (yut_room > 0) yut_array((const char *)start, writer, rank, sizes);
    yut_buffer[yut_length] = 0, yut_seen.work += yut_length / 3;
    return yut_room < 0 ? YUT_UNKNOWN : yut_buffer;
}

void yut_show(int variable, const void *start, yut_writer writer, int rank, yut_size a, yut_size b, yut_size c, yut_size d) {
    yut_size sizes[] = {a, b, c, d};
    if (yut_variables[variable].is_too_large) return;
    const char *text = yut_text_of(start, writer, rank, sizes);
    char **last = &yut_variables[variable].text;
    yut_variables[variable].is_too_large = yut_room < 0 && variable > 0;
    if (*last && !strcmp(*last, text)) return;
    *last = strcpy((char *)realloc(*last, strlen(text) + 1), text);
    yut_seen.work += 3 * fprintf(yut_log, "v %d %s\n", variable, text);
}

void yut_log_item(int site, int call, const void *item, yut_writer writer) {
    yut_size size = 0;
    yut_seen.work += 3 * fprintf(yut_log, "i %d %d %s\n", site, call, yut_text_of(item, writer, 0, &size));
}
