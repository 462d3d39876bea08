package yutprobe;

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;

/** Writes the records and snapshots of a probed copy. `trace.rs` describes the files. */
public final class Probe {
    private static final int NO_NUMBER = -(1 << 19), MOST_RECORDS = 1 << 27, MOST_SNAPSHOTS = 50_000;
    private static final int MOST_ITEMS = 64, MOST_VALUES = 600, DEEPEST = 4;
    private static final ByteBuffer records = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private static final Deque<Long> stretches = new ArrayDeque<>();
    private static PrintStream trace, snapshots;
    private static long count, first, last = -1;
    private static int snapshotsTaken, room;
    public static boolean looking;

    static {
        try {
            for (String line : Files.readAllLines(Paths.get("yut_stretches.txt"))) {
                for (String word : line.split(" ")) stretches.add(Long.parseLong(word));
            }
            if (stretches.isEmpty()) {
                trace = new PrintStream("yut_records.bin");
                Runtime.getRuntime().addShutdownHook(new Thread(Probe::save));
            } else {
                snapshots = new PrintStream("yut_snapshots.txt", "UTF-8");
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void save() {
        trace.write(records.array(), 0, records.position());
        trace.flush();
        records.clear();
    }

    public static boolean at(int site, long value) {
        if (snapshots != null) {
            if (count > last) {
                if (stretches.isEmpty()) Runtime.getRuntime().halt(0);
                first = stretches.remove();
                last = stretches.remove();
            }
            looking = first <= count && count < last;
            return first <= count++;
        }
        if (count++ >= MOST_RECORDS) return false;
        records.putInt(site | (int) value << 12);
        if (!records.hasRemaining()) save();
        return false;
    }

    public static boolean at(int site, Object value) {
        return at(site, value instanceof Integer ? (long) (Integer) value : NO_NUMBER);
    }

    public static int then(boolean probe, int result) { return result; }
    public static long then(boolean probe, long result) { return result; }
    public static <T> T then(boolean probe, T result) { return result; }

    public static boolean show(int site, Object[] variables) {
        StringJoiner line = new StringJoiner(",", "[", "]\n").add("" + (count - 1)).add("" + site);
        for (Object variable : variables) {
            room = MOST_VALUES;
            line.add(json(variable, 0));
        }
        snapshots.print(line);
        snapshots.flush();
        if (++snapshotsTaken == MOST_SNAPSHOTS) Runtime.getRuntime().halt(0);
        return true;
    }

    private static String json(Object value, int depth) {
        room--;
        if (value instanceof Boolean) return value.toString();
        if (value instanceof Number) return Long.toString(((Number) value).longValue());
        if (value == null || depth == DEEPEST || room < 0) return "null";
        if (value instanceof Collection) {
            if (((Collection<?>) value).size() > MOST_VALUES) return "null";
            value = ((Collection<?>) value).toArray();
        }
        if (!value.getClass().isArray()) return record(value, depth);
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int at = 0; at < Math.min(MOST_ITEMS, Array.getLength(value)); at++) {
            items.add(json(Array.get(value, at), depth + 1));
        }
        return items.toString();
    }

    private static String record(Object value, int depth) {
        StringJoiner fields = new StringJoiner(",", "{", "}");
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (room < 0 || !(entry.getKey() instanceof Number)) break;
                fields.add("\"" + entry.getKey() + "\":" + json(entry.getValue(), depth + 1));
            }
            return fields.toString();
        }
        fields.add("\"@\":" + System.identityHashCode(value));
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                fields.add("\"" + field.getName() + "\":" + json(field.get(value), depth + 1));
            } catch (RuntimeException | IllegalAccessException closed) {
                return "null";
            }
        }
        return fields.toString();
    }
}
